"""Finds a language by its name, a file's extension or a post's heading."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from judge.languages import libraries
from judge.languages.language import Language
from judge.languages.reading import FOLDER, bundled_names, read_bundled
from judge.model.errors import JudgeError, suggestion


@functools.cache
def _texts() -> dict[str, str]:
    """Reading every file is quick, but parsing them all would slow each start."""
    paths = {name: FOLDER / name / "language.yaml" for name in bundled_names()}
    return {name: "\n" + path.read_text("utf-8") for name, path in paths.items()}


_bundled = functools.cache(read_bundled)


class Languages:
    """The bundled languages and a workspace's own, which win by name."""

    def __init__(self, added: dict[str, Language] | None = None) -> None:
        self._added = added or {}
        self.names = list(dict.fromkeys([*_texts(), *self._added]))

    def get(self, name: str) -> Language | None:
        """The name may go on with libraries, as `python+numpy` does."""
        plain, *names = name.split("+")
        found = self._added.get(plain) or (_bundled(plain) if plain in _texts() else None)
        found = libraries.added(found, names) if found and names else found
        return found if found and set(found.libraries) == set(names) else None

    def __iter__(self) -> Iterator[Language]:
        return filter(None, map(self.get, self.names))

    def _with_line(self, pattern: str) -> Iterator[Language]:
        """The added ones, and those whose file has such a line. No other is parsed."""
        line = re.compile(f"\n{pattern}")
        names = (x for x in self.names if x in self._added or line.search(_texts()[x]))
        return filter(None, map(self.get, names))

    def with_one_library(self) -> Iterator[Language]:
        for language in self._with_line("libraries:"):
            for title in language.library_rules.libraries:
                yield libraries.added(language, [title.lower()])

    def _that_may_have(self, word: str) -> list[Language]:
        """Those that may have the word as an alias or extension, with the strongest claim first."""
        found = self._with_line(rf"(aliases|extensions):.*[\[ ]\"?{re.escape(word)}\"?[],]")

        def claim(language: Language) -> tuple[bool, bool]:
            keeps = language.name in _texts() and _bundled(language.name).keeps_extensions
            return keeps, language.name in self._added

        return sorted(found, key=claim, reverse=True)

    def named(self, name: str) -> Language:
        wanted = name.lower()
        if language := self.get(wanted):
            return language
        for language in self._that_may_have(wanted):
            if wanted in (*language.aliases, *language.extensions):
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

    def standing_in_for(self, name: str) -> list[Language]:
        return [
            each
            for each in self._with_line("stands_in_for:")
            if (pattern := each.family.stands_in_for) and re.fullmatch(pattern, name, re.IGNORECASE)
        ]

    def for_heading(self, text: str) -> list[Language]:
        """Every language that a heading's words can mean."""
        return [
            each
            for each in self
            if text.lower() in (each.name, each.title.lower(), *each.aliases)
            or (each.heading and re.fullmatch(each.heading, text, re.IGNORECASE))
        ]
