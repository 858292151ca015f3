"""Makes new inputs by changing and splicing known ones."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from judge.authoring import Input
from judge.model.types import RecordOf, Type, inner_type
from judge.variants.constants import Constants

Parts = dict[str, list[Any]]
"""The values in an input, at any depth, by their declared type."""
_PUMPS = (2, 3, 4, 6, 8, 12, 16)
_LONGEST_FILL, _MOST_NEIGHBOURS = 1000, 40
_DIGITS = re.compile("[0-9]{1,18}")


def _keys(value: Any) -> Sequence[Any]:
    return list(value) if isinstance(value, dict) else range(len(value))


def parts_of(given: Input, types: Sequence[Type]) -> Parts:
    parts: Parts = {}
    values = list(zip(given, types, strict=True))
    for value, declared in values:
        parts.setdefault(repr(declared), []).append(value)
        if isinstance(value, list | dict):
            values += [(value[key], inner_type(declared, key)) for key in _keys(value)]
    return parts


def _stretched(value: Any, times: int) -> Any:
    items = [item for item in value for _ in range(times)]
    return "".join(items) if isinstance(value, str) else items


def pumped(given: Input) -> Iterator[list[Input]]:
    """Two series of ever larger inputs: with each item repeated, and with the whole repeated."""
    ways: list[Callable[[Any, int], Any]] = [_stretched, lambda value, times: value * times]
    for way in ways:
        yield [
            tuple(way(x, times) if isinstance(x, str | list) else x for x in given)
            for times in _PUMPS
        ]


def neighbours(given: Input) -> Iterator[Input]:
    """Inputs that differ only slightly: two items swapped, or an integer off by one."""
    for at, value in enumerate(given):
        others: list[Any] = [value - 1, value + 1] if type(value) is int else []
        if isinstance(value, str | list):
            places = range(0, len(value) - 1, 1 + len(value) // _MOST_NEIGHBOURS)
            others = [_swapped(value, place) for place in places]
        yield from ((*given[:at], other, *given[at + 1 :]) for other in others)


def _swapped(items: Any, at: int) -> Any:
    return items[:at] + items[at : at + 2][::-1] + items[at + 2 :]


class Varier:
    """What it makes shares parts with what it was given, so neither may be changed in place."""

    def __init__(self, types: Sequence[Type], constants: Constants, rng: Random) -> None:
        self._types = types
        self._rng = rng
        self._donor: Parts = {}
        self._integers = [0, *constants.integers]
        self._texts = ["", *constants.texts]

    def vary(self, given: Input, donor: Parts) -> Input:
        """Makes a few changes, which may splice in parts of the donor."""
        rng, arguments = self._rng, list(given)
        self._donor = donor
        for _ in range(rng.choice((1, 1, 1, 2, 2, 4)) if arguments else 0):
            at, other = rng.randrange(len(arguments)), rng.randrange(len(arguments))
            if at != other and self._types[at] == self._types[other] and rng.random() < 0.15:
                arguments[at], arguments[other] = arguments[other], arguments[at]
            else:
                arguments[at] = self._changed(arguments[at], self._types[at])
        return tuple(arguments)

    def _changed(self, value: Any, declared: Type) -> Any:
        rng = self._rng
        other = rng.choice(self._donor.get(repr(declared), [value]))
        if rng.random() < 0.2:
            return other
        if isinstance(value, bool):
            return not value
        if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            return self._number(value, declared)
        if type(other) is not type(value):
            other = value
        if isinstance(value, str):
            return self._text(value, other)
        if not isinstance(value, list | dict):
            return other
        if value and (isinstance(declared, RecordOf) or rng.random() < 0.55):
            return self._with_changed_part(value, declared)
        return self._map(value, other) if isinstance(value, dict) else self._sequence(value, other)

    def _constant(self) -> int:
        return self._rng.choice(self._integers) + self._rng.choice((-1, 0, 0, 1))

    def _number(self, value: float, declared: Type) -> float:
        rng = self._rng
        if declared == "number" and rng.random() < 0.2:
            return rng.choice((self._constant(), value // 1)) + rng.choice((-0.5, -0.01, 0.01, 0.5))
        near = (value + 1, value - 1, value + rng.randint(-9, 9), -value, 2 * value, value // 2)
        constant = self._constant()
        return rng.choice((*near, constant, constant, -constant, constant * rng.randint(2, 20)))

    def _text(self, value: str, other: str) -> str:
        rng = self._rng
        constant, roll = rng.choice(self._texts), rng.random()
        if roll < 0.05:
            return constant
        if roll < 0.15 and value:
            at = rng.randrange(len(value))
            nudged = chr(min(0x7E, max(0x20, ord(value[at]) + rng.choice((-1, 1)))))
            return value[:at] + rng.choice((nudged, value[at].swapcase())) + value[at + 1 :]
        if roll > 0.7 and (numbers := list(_DIGITS.finditer(value))):
            # As in "12:05", where the width matters.
            old = rng.choice(numbers)
            new = str(abs(self._number(int(old[0]), "integer")))
            new = new.zfill(len(old[0])) if rng.random() < 0.5 else new
            return value[: old.start()] + new + value[old.end() :]
        if roll > 0.6 and (gaps := re.findall(r"[\s,;:./-]", value)):
            gap: str = rng.choice(gaps)
            return gap.join(self._sequence(value.split(gap), other.split(gap)))
        return "".join(self._sequence(list(value), list(constant if roll < 0.3 else other)))

    def _with_changed_part(self, value: list[Any] | dict[Any, Any], declared: Type) -> Any:
        rng, copy = self._rng, value.copy()
        key, other = rng.choice(_keys(value)), rng.choice(_keys(value))
        copy[key] = self._changed(value[key], inner_type(declared, key))
        is_counted = {type(x) for x in (value[key], value[other], copy[key])} == {int}
        if is_counted and key != other and rng.random() < 0.3:
            # Counts often have to keep their sum.
            copy[other] -= copy[key] - value[key]
        return copy

    def _map(self, value: dict[Any, Any], other: dict[Any, Any]) -> dict[Any, Any]:
        return dict(self._sequence(list(value.items()), list(other.items())))

    def _sequence(self, items: list[Any], other: list[Any]) -> list[Any]:
        rng = self._rng
        start, end = sorted(rng.randint(0, len(items)) for _ in range(2))
        head, span, tail = items[:start], items[start:end], items[end:]
        cut, at = rng.randint(0, len(other)), rng.randrange(len(items) or 1)
        one = [rng.choice(other)] if other else []
        length = min(_LONGEST_FILL, self._constant())
        moves: list[Callable[[], list[Any]]] = [
            lambda: head + tail,
            lambda: span,
            lambda: head + span + span + tail,
            lambda: head + span[::-1] + tail,
            lambda: head + tail + span,
            lambda: head + other[cut:],
            lambda: items[:at] + other[at:],
            lambda: head + other + span + tail,
            lambda: items + other,
            lambda: other[:cut] + items + other[cut:],
            lambda: head + one + span + tail,
            lambda: items[:at] + items[at + 1 :],
            lambda: items[:at] + one + items[at + 1 :],
            lambda: items[:at] + (other[at : at + 1] or one) + items[at + 1 :],
            lambda: _swapped(items, at),
            lambda: head + one * len(span) + tail,
            lambda: [x for item in items for x in (one if item == items[at] else [item])],
            lambda: _stretched(items, rng.randint(2, 4)),
            lambda: (items * (length // (len(items) or 1) + 1))[:length],
            lambda: sorted(items, key=_order, reverse=rng.random() < 0.5),
        ]
        return rng.choice(moves)()


def _order(item: Any) -> tuple[float, str]:
    return (item, "") if isinstance(item, int | float) else (0, repr(item))
