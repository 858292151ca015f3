"""Finds a language by its name, a file's extension or a post's heading."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from judge.languages import libraries
from judge.languages.language import Language
from judge.languages.reading import bundled_texts, read_bundled
from judge.model.errors import JudgeError, suggestion

_bundled = functools.cache(read_bundled)


class Languages:
    """The bundled languages and a workspace's own, which win by name."""

    def __init__(self, added: dict[str, Language] | None = None) -> None:
        self._added = added or {}
        self.names = list(dict.fromkeys([*bundled_texts(), *self._added]))

    def get(self, name: str) -> Language | None:
        """The name may go on with libraries, as `python+numpy` does."""
        plain, *names = name.split("+")
        found = self._added.get(plain) or (_bundled(plain) if plain in bundled_texts() else None)
        found = libraries.added(found, names) if found and names else found
        return found if found and set(found.libraries) == set(names) else None

    def __iter__(self) -> Iterator[Language]:
        return filter(None, map(self.get, self.names))

    def _with_line(self, pattern: str) -> Iterator[Language]:
        """The added ones, and those whose file has such a line. No other is parsed."""
        return self._among(set(_lines(pattern)))

    def with_one_library(self) -> Iterator[Language]:
        for language in self._with_line("libraries:"):
            for title in language.library_rules.libraries:
                yield libraries.added(language, [title.lower()])

    def _that_may_have(self, word: str) -> list[Language]:
        """Those that may have the word as an alias or extension, with the strongest claim first."""
        found = self._with_line(rf"(aliases|extensions):.*[\[ ]\"?{re.escape(word)}\"?[],]")

        def claim(language: Language) -> tuple[bool, bool]:
            keeps = language.name in bundled_texts() and _bundled(language.name).keeps_extensions
            return keeps, language.name in self._added

        return sorted(found, key=claim, reverse=True)

    def named(self, name: str) -> Language:
        wanted = name.lower()
        if language := self.get(wanted):
            return language
        for language in self._that_may_have(wanted):
            if wanted in (*language.aliases, *language.extensions):
                return language
        for language in self.for_heading(name):
            if wanted == language.title.lower():
                return language
        plain, _, added = wanted.partition("+")
        if added.isalnum() and (language := self.get(f"{self.named(plain).name}+{added}")):
            return language
        for language in self.with_one_library():
            if language.libraries == [wanted]:
                return language
        raise JudgeError(f"There is no language '{name}'. {suggestion(wanted, self.names)}")

    def sharing_extension(self, filename: str) -> list[Language]:
        extension = Path(filename).suffix[1:].lower()
        return [each for each in self._that_may_have(extension) if extension in each.extensions]

    def for_extension(self, filename: str) -> Language | None:
        return next(iter(self.sharing_extension(filename)), None)

    def for_file(self, filename: str) -> Language:
        if language := self.for_extension(filename):
            return language
        raise JudgeError(
            f"The extension of {filename} names no language. Name one with -l, as in `-l python`;"
            " `judge languages` lists them."
        )

    def _among(self, bundled: set[str]) -> Iterator[Language]:
        """These, and the added ones."""
        names = (name for name in self.names if name in bundled or name in self._added)
        return filter(None, map(self.get, names))

    def standing_in_for(self, name: str) -> list[Language]:
        found = self._among(_matching("stands_in_for", name))
        return [each for each in found if _fits(each.family.stands_in_for, name)]

    def for_heading(self, text: str) -> list[Language]:
        """Every language that a heading's words can mean."""
        word = text.lower()
        listed = _lines(rf"(title|aliases):.*(?i:{re.escape(word)})")
        return [
            each
            for each in self._among({word, *listed, *_matching("heading", text)})
            if word in (each.name, each.title.lower(), *each.aliases) or _fits(each.heading, text)
        ]


def _lines(pattern: str) -> dict[str, re.Match[str]]:
    """For each bundled language whose file has such a line, that line."""
    line = re.compile(f"\n{pattern}")
    return {name: x for name, text in bundled_texts().items() if (x := line.search("\n" + text))}


def _matching(key: str, text: str) -> set[str]:
    """The bundled languages whose pattern under this key matches. A test sees to it that each such
    pattern is on one line, in single quotes."""
    found = _lines(f"{key}: '(.*)'").items()
    return {name for name, line in found if _fits(line[1].replace("''", "'"), text)}


def _fits(pattern: str, text: str) -> bool:
    return bool(pattern and re.fullmatch(pattern, text, re.IGNORECASE))
