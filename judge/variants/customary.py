"""Guesses whether an invented input is in a question's domain, where no validator says."""

import functools
import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from judge.authoring import Input
from judge.model.values import scalars

_OVERFLOW = 2**31
# Text with no more letters than this is a code, such as DNA, and takes no others.
_SMALL_ALPHABET = 5


_leaves = functools.partial(scalars, with_keys=True)


class Customs:
    """An input is customary if all that is unusual in it is also in some published input."""

    def __init__(self, published: Sequence[Input]) -> None:
        self._allowed = {trait for given in published for trait in _traits(given)}
        self._texts = [set(_leaves(column, str)) for column in zip(*published, strict=True)]

    def allow(self, given: Input) -> bool:
        if not (fits_32_bits(given) and self._allowed.issuperset(_traits(given))):
            return False
        pairs = zip(given, self._texts, strict=True)
        return all(_is_like(text, known) for value, known in pairs for text in _leaves(value, str))


def fits_32_bits(value: Any) -> bool:
    """Past that, right answers in different languages overflow or round differently."""
    numbers = _leaves(value, int | float)
    return all(abs(number) < _OVERFLOW and math.isfinite(number) for number in numbers)


def _traits(given: Input) -> Iterator[Hashable]:
    for at, argument in enumerate(given):
        yield from ((at, trait) for trait in _unusual(argument))
    if len({len(each) for each in given if isinstance(each, list | str)}) > 1:
        yield "lengths differ"


def _unusual(value: Any, depth: int = 0) -> Iterator[Hashable]:
    if isinstance(value, int | float):
        yield depth, "zero" if not value else "negative" if value < 0 else "positive"
    elif isinstance(value, str | list | dict):
        yield depth, "empty" if not value else "filled"
    if isinstance(value, list):
        if len({len(row) for row in value if isinstance(row, list | str)}) > 1:
            yield depth, "ragged"
        numbers = [item for item in value if isinstance(item, int | float)]
        if any(a > b for a, b in itertools.pairwise(numbers)):
            yield depth, "unsorted"
    for item in value.values() if isinstance(value, dict) else value if type(value) is list else ():
        yield from _unusual(item, depth + 1)


def _is_like(text: str, known: set[str]) -> bool:
    """Text with a structure, such as a clock time or an expression, is left whole."""
    if text in known:
        return True
    structured = [each for each in known if not (each.replace(" ", "").isalpha() or each.isdigit())]
    if 2 * len(structured) > len(known):
        return False
    seen = set("".join(known))
    if len(seen) <= _SMALL_ALPHABET:
        return set(text) <= seen
    is_spaced_alike = text == " ".join(text.split()) or any("  " in each for each in known)
    return is_spaced_alike and set(map(_kind, text)) <= set(map(_kind, seen))


def _kind(character: str) -> str:
    ranges = (("a", "z"), ("A", "Z"), ("0", "9"))
    return next((low for low, high in ranges if low <= character <= high), character)
