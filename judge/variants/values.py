"""Makes values from scratch for one place in an input, such as "the items of the second argument".

Each kind of place offers boundary values, an enumeration from the simplest value up, and random
values. All three take the known values at that place, and the sources' constants, as hints.
"""

import functools
import itertools
import math
import string
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from judge.model.types import ListOf, MapOf, RecordOf, Type
from judge.variants.constants import Constants

_PRINTABLE = "a0A " + string.ascii_letters + string.digits + string.punctuation
# A list or a text is made as long as a constant only up to this length.
_LONGEST = 1100
# Products of two constants are tried for the first so many.
_MOST_FACTORS = 12
# The enumeration of lists and texts uses so many different items.
_FEW_ITEMS = 4
_NEGATIVE_EVERY = 6


@dataclass(frozen=True)
class Hints:
    constants: Constants
    reach: int
    """The largest magnitude of a random number."""


@dataclass
class Draw:
    """The choices that all parts of one random input share. Independent choices would seldom give
    a rectangular grid, two lists of one length, or equal items."""

    rng: Random
    is_typical: bool
    """Every part keeps to the lengths, ranges and characters of the known values."""
    style: float
    """Picks the kind of number, so that a whole list can be small, or negative."""
    repeats: float
    """The chance that a part repeats an earlier one."""
    lengths: dict[int, int] | None
    """By depth, if all lists and texts at one depth are to have the same length."""
    earlier: dict[object, list[Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, rng: Random) -> "Draw":
        repeats, lengths = rng.choice((0, 0, 0.3, 0.6)), rng.random() < 0.6
        return cls(rng, rng.random() < 0.4, rng.random(), repeats, {} if lengths else None)

    def or_earlier(self, kind: object, value: Any) -> Any:
        earlier = self.earlier.setdefault(kind, [])
        if earlier and self.rng.random() < self.repeats:
            return self.rng.choice(earlier)
        earlier.append(value)
        return value


def distinct(values: Iterable[Any]) -> list[Any]:
    """In order. Unlike a set, it takes lists, and tells 1 from True."""
    return list({repr(value): value for value in values}.values())


def alternating(*series: Iterable[Any]) -> Iterator[Any]:
    """The first of each, then the second of each, and so on."""
    missing = object()
    rows = itertools.zip_longest(*series, fillvalue=missing)
    return (value for row in rows for value in row if value is not missing)


class Values:
    """Offers only the known values. It serves for booleans, and for a mix of types."""

    def __init__(self, known: Sequence[Any]) -> None:
        self.known = distinct(known)

    @functools.cached_property
    def boundaries(self) -> list[Any]:
        """The likeliest to matter come first."""
        return distinct(self._boundaries())

    def _boundaries(self) -> Iterable[Any]:
        return self.known

    def nth(self, index: int) -> Any:
        return self.known[index % len(self.known)]

    def random(self, draw: Draw, depth: int) -> Any:
        return draw.rng.choice(self.known)


class _Integers(Values):
    def __init__(self, known: Sequence[Any], hints: Hints) -> None:
        super().__init__(known or [0, 9])
        self.hints = hints
        self.low, self.high = math.floor(min(self.known)), math.ceil(max(self.known))
        self.constants = hints.constants.integers

    def _boundaries(self) -> Iterator[Any]:
        yield from (0, 1, 2, -1, 3)
        factors = [x for x in self.constants if x > 1][:_MOST_FACTORS]
        products = [x * y for x in factors for y in (2, 3, *factors)]
        powers = [base**power for power in range(1, 64) for base in (10, 2)]
        others = [x for x in alternating(products, powers) if x < self.hints.reach]
        for value in (*self.constants, self.low, self.high, *(-x for x in factors), *others):
            yield from (value, value - 1, value + 1)

    @functools.cached_property
    def _typical(self) -> list[Any]:
        return [x for x in [*self.known, *self.boundaries] if self.low <= x <= self.high]

    def nth(self, index: int) -> Any:
        turn, place = divmod(index + 3, _NEGATIVE_EVERY)
        return index - turn if place else -turn

    def random(self, draw: Draw, depth: int) -> Any:
        rng = draw.rng
        style = draw.style if rng.random() < 0.7 else rng.random()
        if 0.4 <= style < 0.55:
            value = self._multiple(rng)
        elif draw.is_typical:
            value = rng.choice(self._typical) if style < 0.4 else rng.randint(self.low, self.high)
        elif style < 0.2:
            value = rng.randint(0, 9)
        elif style < 0.4:
            value = rng.choice(self.boundaries[: rng.choice((5, 20, len(self.boundaries)))])
        elif style < 0.7:
            value = rng.randint(-9, 9) if style < 0.65 else rng.randint(-99, -1)
        elif style < 0.95:
            span = max(20, self.high - self.low)
            value = rng.randint(self.low - span // 2, self.high + span)
        else:
            value = rng.choice((1, 1, 1, -1)) * int(min(self.hints.reach, 2**999) ** rng.random())
        return draw.or_earlier(type(self), value)

    def _multiple(self, rng: Random) -> int:
        """Of a constant, near the known values: 1900 is where a leap year depends on 100."""
        factor = rng.choice(self.constants or [1]) or 1
        near = rng.randint(self.low, self.high + factor) // factor * factor
        return near + rng.choice((0, 0, 0, 1, -1))


class _Numbers(_Integers):
    def __init__(self, known: Sequence[Any], hints: Hints) -> None:
        super().__init__([x for x in known if math.isfinite(x)], hints)

    def _boundaries(self) -> Iterator[Any]:
        steps = (0, 0.5, -0.5, 0.001, -0.001)
        near = (round(x + step, 9) for x in (0, *self.hints.constants.numbers) for step in steps)
        return alternating(super()._boundaries(), near)

    def nth(self, index: int) -> Any:
        return super().nth(index // 2) + (0.5 if index % 2 else 0)

    def random(self, draw: Draw, depth: int) -> Any:
        whole, digits = super().random(draw, depth), draw.rng.randrange(4)
        return round(whole + draw.rng.random(), digits) if digits and abs(whole) < 1e12 else whole


class _Characters(Values):
    """`known` has the commonest first."""

    def __init__(self, texts: Sequence[str], hints: Hints) -> None:
        super().__init__([x for x, _ in Counter("".join(texts)).most_common()] or ["a"])
        spelled = "".join(hints.constants.texts)
        codes = [*hints.constants.integers, *map(ord, spelled), *map(ord, self.known)]
        near = [chr(x + step) for x in codes for step in (0, -1, 1) if 32 <= x + step < 127]
        self.likely = distinct([*self.known, *spelled])
        self.near = distinct(near) or self.known

    def _boundaries(self) -> Iterable[Any]:
        return alternating(self.likely, _PRINTABLE, self.near)

    def random(self, draw: Draw, depth: int) -> Any:
        style = draw.style if draw.rng.random() < 0.7 else 0
        if draw.is_typical or style < 0.3:
            pool = self.known
        else:
            pool = self.likely if style < 0.6 else self.near if style < 0.8 else self.boundaries
        return draw.or_earlier(str, draw.rng.choice(pool))


class _Lists(Values):
    def __init__(self, known: Sequence[Any], items: Values, hints: Hints) -> None:
        super().__init__(known or [self._made_of([items.nth(0)])])
        self.items = items
        self.lengths = [len(each) for each in self.known]
        near = (x + step for x in hints.constants.integers for step in (0, 1, -1))
        self.special_lengths = [x for x in near if 2 < x <= _LONGEST]

    def _made_of(self, items: Iterable[Any]) -> Any:
        return list(items)

    def _parts(self, value: Any) -> list[Any]:
        return list(value)

    def _boundaries(self) -> Iterator[Any]:
        edges, usual = self.items.boundaries, self._parts(max(self.known, key=len))
        short = self._parts(min(self.known, key=lambda each: abs(len(each) - 3)))
        series = (
            ([x] for x in edges),
            map(list, itertools.product(edges[:_FEW_ITEMS], repeat=2)),
            ([x, *short[1:]] for x in edges),
            ([*short[:-1], x] for x in edges),
            ([x] * max(2, len(short)) for x in edges),
            (itertools.islice(itertools.cycle(usual), x) for x in self.special_lengths),
        )
        return map(self._made_of, [[], *alternating(*series)])

    def nth(self, index: int) -> Any:
        digits = []
        while index:
            index, digit = divmod(index - 1, _FEW_ITEMS)
            digits.append(digit)
        return self._made_of(map(self.items.nth, reversed(digits)))

    def _length(self, draw: Draw, depth: int) -> int:
        rng, roll = draw.rng, draw.rng.random()
        if draw.is_typical:
            length = rng.choice(self.lengths)
        elif roll < 0.03 and self.special_lengths and not depth:
            length = rng.choice(self.special_lengths)
        else:
            length = rng.randint(0, 5 if roll < 0.6 else max(10, 2 * max(self.lengths)))
        return length if draw.lengths is None else draw.lengths.setdefault(depth, length)

    def random(self, draw: Draw, depth: int) -> Any:
        items = [self.items.random(draw, depth + 1) for _ in range(self._length(draw, depth))]
        return self._made_of(items)


class _Texts(_Lists):
    def __init__(self, known: Sequence[str], hints: Hints) -> None:
        super().__init__(known, _Characters(known, hints), hints)
        self.spelled = hints.constants.texts
        self.words = [word for text in self.known for word in text.split()] or [""]
        self.columns: dict[int, list[list[str]]] = {}
        """For each length, the characters that known texts have at each position."""
        for length in set(self.lengths):
            rows = (text for text in self.known if len(text) == length)
            self.columns[length] = list(map(distinct, zip(*rows, strict=True)))

    def _made_of(self, items: Iterable[Any]) -> Any:
        return "".join(items)

    def _boundaries(self) -> Iterator[Any]:
        changed = (
            each
            for text in self.known[:_FEW_ITEMS]
            for each in (text.upper(), text.lower(), f" {text}", f"{text} ", f"{text}  {text}")
        )
        return alternating(super()._boundaries(), self.spelled, changed)

    def random(self, draw: Draw, depth: int) -> Any:
        rng, roll = draw.rng, draw.rng.random()
        if draw.is_typical and draw.style < 0.8:
            columns = enumerate(self.columns[rng.choice(self.lengths)])
            return "".join([draw.or_earlier((self, at), rng.choice(x)) for at, x in columns])
        if roll < 0.25:
            pool = self.spelled if roll < 0.1 and self.spelled else self.words
            return rng.choice(("", " ", " ")).join(rng.choices(pool, k=rng.choice((1, 1, 2, 3, 5))))
        return super().random(draw, depth)


class _Maps(_Lists):
    """Made of pairs of a key and a value."""

    def _made_of(self, items: Iterable[Any]) -> Any:
        return dict(items)

    def _parts(self, value: Any) -> list[Any]:
        return list(value.items())


class Tuples(Values):
    """A fixed number of places: the arguments of an input, or the fields of a record."""

    def __init__(self, types: Sequence[Type], known: Sequence[Sequence[Any]], hints: Hints) -> None:
        self.places = [
            _values_for(declared, [row[at] for row in known], hints)
            for at, declared in enumerate(types)
        ]
        self.rows = list(known) or [[place.nth(0) for place in self.places]]
        super().__init__(list(map(self._made_of, self.rows)))

    def _made_of(self, parts: Iterable[Any]) -> Any:
        return tuple(parts)

    def _boundaries(self) -> Iterator[Any]:
        """The first few in every combination, and each one among known values."""
        rows, edges = self.rows, [place.boundaries for place in self.places]
        corners = itertools.islice(itertools.product(*(each[:3] for each in edges)), 3**4)

        def placed(at: int, shift: int) -> Iterator[list[Any]]:
            for index, value in enumerate(edges[at]):
                row = rows[(index + shift) % len(rows)]
                yield [*row[:at], value, *row[at + 1 :]]

        alone = (placed(at, shift) for shift in range(2) for at in range(len(edges)))
        return map(self._made_of, alternating(corners, *alone))

    def nth(self, index: int) -> Any:
        return self._made_of(place.nth(index) for place in self.places)

    def enumerated(self) -> Iterator[Any]:
        """Every combination of the first k values of each place, for k = 1, 2, 3 and so on."""
        columns: list[list[Any]] = [[] for _ in self.places]
        for index in itertools.count():
            for column, place in zip(columns, self.places, strict=True):
                column.append(place.nth(index))
            for at, column in enumerate(columns):
                before = (each[:-1] for each in columns[:at])
                yield from itertools.product(*before, column[-1:], *columns[at + 1 :])

    def random(self, draw: Draw, depth: int) -> Any:
        return self._made_of([place.random(draw, depth) for place in self.places])


class _Records(Tuples):
    def __init__(self, declared: RecordOf, known: Sequence[Any], hints: Hints) -> None:
        self.names = list(declared.fields)
        rows = [[each[name] for name in self.names] for each in known]
        super().__init__(list(declared.fields.values()), rows, hints)

    def _made_of(self, parts: Iterable[Any]) -> Any:
        return dict(zip(self.names, parts, strict=True))


def _values_for(declared: Type, known: Sequence[Any], hints: Hints) -> Values:
    match _narrowed(known) if declared == "any" else declared:
        case "integer":
            return _Integers(known, hints)
        case "number":
            return _Numbers(known, hints)
        case "text":
            return _Texts(known, hints)
        case "boolean":
            return Values([False, True])
        case ListOf(item):
            items = [x for each in known for x in each]
            return _Lists(known, _values_for(item, items, hints), hints)
        case MapOf(key, value):
            pairs = [pair for each in known for pair in each.items()]
            return _Maps(known, Tuples([key, value], pairs, hints), hints)
        case RecordOf() as record:
            return _Records(record, known, hints)
    return Values(known)


def _narrowed(known: Sequence[Any]) -> Type:
    """The type of the known values, where the declared one is `any`."""
    kinds = set(map(type, known))
    types: list[tuple[set[type], Type]] = [
        ({int}, "integer"),
        ({int, float}, "number"),
        ({str}, "text"),
        ({bool}, "boolean"),
        ({list}, ListOf("any")),
    ]
    return next((declared for classes, declared in types if kinds <= classes), "any")
