"""Sorts the cases that a function got wrong into kinds of mistake. It runs nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from judge.authoring import Input
from judge.checkers.compare import equal, is_number
from judge.model.values import scalars


@dataclass(frozen=True)
class Mistake:
    """One wrong case, which may stand for others of its kind."""

    given: Input
    expected: Any
    got: Any = None
    difference: str = ""
    """Where a list or a map goes wrong."""
    error: str = ""
    """Why there is no result, if there is none."""
    count: int = 1
    position: int = 0
    needs_earlier_calls: bool = False
    """It is right when this is its first call."""


def by_kind(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The smallest example of each kind, the commonest kind first."""
    kinds: dict[object, list[Mistake]] = {}
    for mistake in mistakes:
        kinds.setdefault(_kind(mistake), []).append(mistake)
    examples = (
        replace(min(alike, key=lambda each: len(repr(each.given))), count=len(alike))
        for alike in kinds.values()
    )
    return sorted(examples, key=lambda each: -each.count)


def _kind(mistake: Mistake) -> object:
    if mistake.error:
        # The type of the error and its line. The words between may quote the input.
        return mistake.error.partition(":")[0], *re.findall(r"line \d+", mistake.error)
    *_, (key, expected, got) = _way_down("", mistake.expected, mistake.got)
    from_input = set(scalars(mistake.given, str, with_keys=True))

    def role(value: Any) -> object:
        """A word that is in the input, such as a name, differs from case to case."""
        if isinstance(value, str):
            return "given" if value in from_input else value if _is_word(value) else "text"
        if isinstance(value, bool):
            return value
        return "number" if is_number(value) else type(value).__name__

    is_low = is_number(expected) and is_number(got) and got < expected
    return key, role(expected), role(got), is_low


def _is_word(text: str) -> bool:
    return text.isalpha() and len(text) <= 12


def _way_down(key: str, expected: Any, got: Any) -> Iterator[tuple[str, Any, Any]]:
    """Down to the first part that differs, with the last key in words on the way there."""
    yield key, expected, got
    pairs: Iterable[tuple[Any, Any, Any]] = ()
    if isinstance(expected, dict) and isinstance(got, dict):
        pairs = ((name, each, got.get(name, got.get(str(name)))) for name, each in expected.items())
    elif isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        pairs = zip(range(len(got)), expected, got, strict=True)
    for name, ours, theirs in pairs:
        if not equal(ours, theirs):
            yield from _way_down(name if isinstance(name, str) else key, ours, theirs)
            return
