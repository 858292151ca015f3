"""The size and other traits of an input, whatever its challenge."""

import itertools
import math
from collections.abc import Hashable, Iterator
from typing import Any

from judge.model.values import scalars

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
    return max(map(abs, _numbers(value)), default=0)


def simplicity(value: Any) -> tuple[bool, int, float]:
    """A key that sorts the simplest first. Negative numbers come last, as few tasks mean them."""
    numbers = list(_numbers(value))
    return min(numbers, default=0) < 0, size(value), sum(map(abs, map(int, numbers)))


def _numbers(value: Any) -> Iterator[float]:
    return (x for x in scalars(value, int | float) if isinstance(x, int) or math.isfinite(x))


def traits(given: tuple[Any, ...]) -> frozenset[Hashable]:
    """What may make a solution hang. A larger input has every trait of size that a smaller has."""
    found: set[Hashable] = set()
    for at, argument in enumerate(given):
        numbers = list(_numbers(argument))
        extents = {
            "size": size(argument),
            "high": max(numbers, default=0),
            "low": -min(numbers, default=0),
        }
        for name, extent in extents.items():
            found.update((at, name, bit) for bit in range(int(max(0, extent)).bit_length()))
        found.update((at, "has", number) for number in (0, 1) if number in numbers)
        found.update([(at, "empty")] if argument in ("", [], {}) else [])
    integers = [argument for argument in given if isinstance(argument, int)]
    pairs = enumerate(itertools.pairwise(integers))
    found.update((at, "order", (a > b) - (a < b)) for at, (a, b) in pairs)
    return frozenset(found)


def looks(value: Any, place: Hashable = (), depth: int = 0) -> Iterator[Hashable]:
    """Coarse features, such as lengths and runs. Inputs that differ in them look varied."""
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
