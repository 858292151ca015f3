"""Finds a language by its name, a file's extension or a post's heading."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from judge.languages.language import Language
from judge.languages.reading import FOLDER, bundled_names, read_bundled
from judge.model.errors import JudgeError, suggestion


@functools.cache
def _texts() -> dict[str, str]:
    """Reading every file is quick, but parsing them all would slow each start."""
    return {name: (FOLDER / name / "language.yaml").read_text("utf-8") for name in bundled_names()}


_bundled = functools.cache(read_bundled)


class Languages:
    """The bundled languages and a workspace's own, which win by name."""

    def __init__(self, added: dict[str, Language] | None = None) -> None:
        self._added = added or {}
        self.names = list(dict.fromkeys([*_texts(), *self._added]))

    def get(self, name: str) -> Language | None:
        return self._added.get(name) or (_bundled(name) if name in _texts() else None)

    def __iter__(self) -> Iterator[Language]:
        return filter(None, map(self.get, self.names))

    def _that_may_have(self, word: str) -> list[Language]:
        """Those that may have the word as an alias or extension, with the strongest claim first."""
        listed = re.compile(rf"(?m)^(aliases|extensions):.*[\[ ]\"?{re.escape(word)}\"?[],]")
        names = [x for x in self.names if x in self._added or listed.search(_texts()[x])]

        def claim(language: Language) -> tuple[bool, bool]:
            keeps = language.name in _texts() and _bundled(language.name).keeps_extensions
            return keeps, language.name in self._added

        return sorted(filter(None, map(self.get, names)), key=claim, reverse=True)

    def named(self, name: str) -> Language:
        wanted = name.lower()
        if language := self.get(wanted):
            return language
        for language in self._that_may_have(wanted):
            if wanted in (*language.aliases, *language.extensions):
                return language
        raise JudgeError(f"There is no language '{name}'. {suggestion(wanted, self.names)}")

    def for_extension(self, filename: str) -> Language | None:
        extension = Path(filename).suffix[1:].lower()
        return next((x for x in self._that_may_have(extension) if extension in x.extensions), None)

    def for_file(self, filename: str) -> Language:
        if language := self.for_extension(filename):
            return language
        raise JudgeError(
            f"The extension of {filename} names no language. Name one with -l, as in `-l python`;"
            " `judge languages` lists them."
        )

    def for_heading(self, text: str) -> list[Language]:
        """Every language that a heading's words can mean."""
        return [
            each
            for each in self
            if text.lower() in (each.name, each.title.lower(), *each.aliases)
            or (each.heading and re.fullmatch(each.heading, text, re.IGNORECASE))
        ]
