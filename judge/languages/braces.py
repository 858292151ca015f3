"""Reads the outline of a source whose blocks are in braces, for the harnesses that need one."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.languages.harness import NoFunction, Signature

_BRACKET = re.compile(r"[][(){}]")


class Definition(NamedTuple):
    name: str
    """Empty for a bare function expression."""
    start: int
    end: int
    parameters: str
    body: str


def blanked(source: str, pattern: str) -> str:
    """With spaces for whatever matches, such as comments and literals. Nothing moves."""
    return re.sub(pattern, lambda found: re.sub(".", " ", found[0]), source)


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


def spans(code: str, mark: str = ",", angles: bool = False) -> Iterator[tuple[int, int]]:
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


def parts(code: str, angles: bool = False) -> list[str]:
    """The items of a list that is parted by commas."""
    items = (code[start:end].strip() for start, end in spans(code, ",", angles))
    return [item for item in items if item]


def choose(definitions: Sequence[Definition], signature: Signature, is_program: bool) -> Definition:
    """The one function that is judged, by the rules in docs/languages.md."""
    named = {each.name: each for each in definitions if each.name}
    if signature.wanted:
        if signature.wanted not in named:
            others = f" It defines: {', '.join(named)}." if named else ""
            raise NoFunction(f"The source has no function named {signature.wanted}.{others}")
        return named[signature.wanted]
    if is_program or not definitions:
        raise NoFunction("The source has no function to call.")
    if signature.preferred in named:
        return named[signature.preferred]
    called = {
        word
        for each in definitions
        for word in _mentions(each.body) - set(re.findall(r"\w+", each.parameters)) - {each.name}
    }
    bare = [each for each in definitions if not each.name]
    return (bare or [each for each in definitions if each.name not in called] or definitions)[-1]


def _mentions(code: str) -> set[str]:
    """A member's name is no mention, but the end of a range is."""
    return {name for dots, name in re.findall(r"(\.*+)([\w$]+)", code) if dots != "."}


def greeting(chosen: Definition, definitions: Sequence[Definition]) -> str:
    """A driver's first reply, as a string literal."""
    others = {each.name: None for each in definitions if each.name not in ("", chosen.name)}
    return json.dumps(json.dumps([True, chosen.name or None, list(others), None]))


def counted(count: int) -> str:
    return f"{count} argument{'' if count == 1 else 's'}"
