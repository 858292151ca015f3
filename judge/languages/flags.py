"""Reads an entry's flags. They cost no bytes, so nothing about them may carry code."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from judge.languages.keys import Commands, Pattern, Patterns, Words
from judge.model.errors import ConventionError


class FlagRules(NamedTuple):
    """The flags that an entry may give, and those that its source suggests."""

    flags: Words = ()
    ordered_flags: Words = ()
    ordered_with: Commands = None
    flag_list: Pattern = ""
    flag_with_value: Pattern = ""
    flag_hints: Patterns = None
    post_flags: Patterns = None
    source_hints: Patterns = None
    program_flags: Words = ()

    def read(self, words: Iterable[str], title: str) -> tuple[str, ...]:
        """The flags in the table's order, so that neither order nor repeats can carry data."""
        chosen = [flag for word in " ".join(words).split() for flag in self._flags_in(word, title)]
        self._check_order(chosen, self.ordered_flags, title)
        for flag, others in (self.ordered_with or {}).items():
            if flag in chosen:
                self._check_order(chosen, (flag, *others), title)
        return tuple(flag for flag in self.flags if flag in chosen)

    def in_brief(self) -> list[str]:
        """The allowed flags, with those that may be listed together as `-MPOSIX=ceil,floor`."""
        lists: dict[str, dict[str, None]] = {}
        for flag in self.flags:
            stem, items = self._listed(flag) or (flag, [])
            lists.setdefault(stem + "=" if items else stem, {}).update(dict.fromkeys(items))
        return [stem + ",".join(items) for stem, items in lists.items()]

    def _check_order(self, chosen: list[str], group: Words, title: str) -> None:
        ordered = [flag for flag in self.flags if flag in group]
        if (given := [x for x in chosen if x in ordered]) != [x for x in ordered if x in given]:
            raise ConventionError(
                f"The order of '{' '.join(given)}' changes what {title} does, and so could"
                f" carry uncounted code. Give these once each, in this order: {' '.join(ordered)}."
            )

    def _listed(self, word: str) -> tuple[str, list[str]] | None:
        found = self.flag_list and re.fullmatch(f"({self.flag_list})[=+](.+)", word)
        return (found[1], word[found.end(1) + 1 :].split(",")) if found else None

    def _flags_in(self, word: str, title: str) -> list[str]:
        """A flag, a list such as `-MPOSIX=ceil,floor`, or a cluster such as `-0777pl`."""
        if word in self.flags:
            return [word]
        if listed := self._listed(word):
            parts = [f"{listed[0]}={item}" for item in listed[1]]
        elif self.flag_with_value and re.search(self.flag_with_value, word):
            parts = []
        else:
            parts = re.findall("0[0-7]*|.", word.removeprefix("-"))
        found = list(map(self._flag_for, parts))
        if not found or not all(found):
            brief = " ".join(self.in_brief())
            allowed = f"allows only: {brief}" if brief else "allows none"
            raise ConventionError(
                f"'{word}' is not an allowed flag, since a flag can carry uncounted code."
                f" {title} {allowed}."
            )
        return found

    def _flag_for(self, letter: str) -> str:
        return next((flag for flag in (letter, "-" + letter) if flag in self.flags), "")
