"""Reads the outline of a source whose blocks are in braces, for the harnesses that need one."""

import json
import re
from collections.abc import Iterator, Sequence

from judge.languages.definitions import Definition

_BRACKET = re.compile(r"[][(){}]")


def closing(code: str, start: int, pair: str = "") -> int:
    """The position after the bracket that closes the one at `start`, or else the end.

    With `pair`, only those two brackets count.
    """
    depth = 0
    for found in _BRACKET.finditer(code, start):
        if not pair or found[0] in pair:
            depth += 1 if found[0] in "([{" else -1
            if depth <= 0:
                return found.end()
    return len(code)


def spans(code: str, mark: str = ",", *, angles: bool = False) -> Iterator[tuple[int, int]]:
    """The parts between the marks that are in no bracket. With `angles`, `<>` are brackets."""
    depth = start = 0
    for at, character in enumerate(code):
        is_angle = angles and code[at - 1 : at + 1] != "->"
        depth += character in "([{" or (is_angle and character == "<")
        depth -= character in ")]}" or (is_angle and character == ">")
        if character in mark and depth <= 0:
            yield start, at
            start = at + 1
    yield start, len(code)


def parts(code: str, *, angles: bool = False) -> list[str]:
    """The items of a list that is parted by commas."""
    items = (code[start:end].strip() for start, end in spans(code, ",", angles=angles))
    return [item for item in items if item]


def greeting(chosen: Definition, definitions: Sequence[Definition]) -> str:
    """A driver's first reply, as a string literal."""
    others = {each.name: None for each in definitions if each.name not in ("", chosen.name)}
    return json.dumps(json.dumps([True, chosen.name or None, list(others), None]))


def counted(count: int) -> str:
    return f"{count} argument{'' if count == 1 else 's'}"
