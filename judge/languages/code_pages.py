"""The single-byte code pages of golfing languages. Counting needs no interpreter."""

import functools
from pathlib import Path
from typing import NamedTuple

from judge.model import documents
from judge.model.typed import read
from judge.model.types import MapOf

_HERE = Path(__file__).parent
_FILE = "code_page.yaml"


class CodePage(NamedTuple):
    characters: str
    """In byte order. Empty if that is unknown."""
    repertoire: str = ""
    """A source made wholly of these is a byte a character too, as in an earlier version's page."""
    aliases: str = ""
    """Characters that the interpreter reads as one of the page's."""
    escapes: tuple[tuple[int, int], ...] = ()
    """For other characters: each size in bytes, and the first code point that it cannot hold."""
    least_first_byte: int = 0
    """Where only a packed source is in the page, such a first byte marks it."""

    def size(self, character: str) -> int | None:
        """None if the page cannot hold it."""
        if character in self.characters or character in self.aliases:
            return 1
        return next((size for size, end in self.escapes if ord(character) < end), None)

    def decode(self, source: bytes) -> str:
        return "".join(self.characters[byte] for byte in source)

    def encode(self, text: str) -> bytes:
        """An alias, such as a line end, is the byte that it is in ASCII."""
        numbers = {character: byte for byte, character in enumerate(self.characters)}
        return bytes(numbers.get(character, ord(character)) for character in text)


def names() -> list[str]:
    return sorted(path.parent.name for path in _HERE.glob(f"*/{_FILE}"))


@functools.cache
def code_page(name: str) -> CodePage:
    keys = documents.load(_HERE / name / _FILE).fields("a code page", CodePage._fields)
    characters, repertoire = (
        "".join(row.text() for row in keys[key].items()) if key in keys else ""
        for key in ("characters", "repertoire")
    )
    aliases = keys["aliases"].text() if "aliases" in keys else ""
    escapes = read(keys["escapes"], MapOf("integer", "integer")) if "escapes" in keys else {}
    least = read(keys["least_first_byte"], "integer") if "least_first_byte" in keys else 0
    return CodePage(characters, repertoire, aliases, tuple(escapes.items()), least)
