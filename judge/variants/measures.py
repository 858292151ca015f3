"""The size and the look of an input, whatever its challenge."""

import itertools
from collections.abc import Hashable, Iterator
from typing import Any

_DEEPEST, _FEW_SYMBOLS = 2, 8


def size(value: Any) -> int:
    """Characters and digits, roughly."""
    if isinstance(value, str):
        return len(value)
    if isinstance(value, dict):
        return len(value) + sum(map(size, value.values()))
    if isinstance(value, list | tuple):
        return sum(size(item) or 1 for item in value)
    return 1 + value.bit_length() * 3 // 10 if isinstance(value, int) else 1


def magnitude(value: Any) -> float:
    """The largest number in it, apart from its sign."""
    if isinstance(value, dict | list | tuple):
        return max(map(magnitude, value.values() if isinstance(value, dict) else value), default=0)
    return abs(value) if isinstance(value, int | float) else 0


def looks(value: Any, place: Hashable = (), depth: int = 0) -> Iterator[Hashable]:
    """Coarse marks, in which inputs that a person would call varied differ."""
    if isinstance(value, tuple):
        for at, argument in enumerate(value):
            yield from looks(argument, at)
    elif isinstance(value, int):
        yield place, value < 0, value.bit_length().bit_length()
    elif isinstance(value, str | list | dict):
        items = list(map(repr, value))
        yield place, "length", len(items).bit_length()
        yield place, "different", len(set(items)).bit_length()
        for item, run in itertools.groupby(items):
            yield place, "run", item if isinstance(value, str) else "", len(list(run)).bit_length()
        if isinstance(value, str) and len(set(items)) <= min(_FEW_SYMBOLS, len(items) // 2):
            yield from ((place, "pair", pair) for pair in itertools.pairwise(items))
        if not isinstance(value, str) and depth < _DEEPEST:
            for part in value.values() if isinstance(value, dict) else value:
                yield from looks(part, (place,), depth + 1)
