"""The single-byte code pages of golfing languages. Counting needs no interpreter."""

import functools
from pathlib import Path
from typing import NamedTuple

from judge.model import documents

_HERE = Path(__file__).parent
_FILE = "code_page.yaml"


class CodePage(NamedTuple):
    characters: str
    aliases: str = ""
    """Characters that the interpreter reads as one of the page's."""


def names() -> list[str]:
    return sorted(path.parent.name for path in _HERE.glob(f"*/{_FILE}"))


@functools.cache
def code_page(name: str) -> CodePage:
    keys = documents.load(_HERE / name / _FILE).fields("a code page", CodePage._fields)
    characters = "".join(row.text() for row in keys["characters"].items())
    return CodePage(characters, keys["aliases"].text() if "aliases" in keys else "")
