"""The one inventor of inputs. It needs no generator: only types, known inputs and sources."""

import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random

from judge.authoring import Input
from judge.model.types import Type
from judge.variants import measures
from judge.variants.constants import Constants
from judge.variants.values import Draw, Hints, Tuples
from judge.variants.varying import Parts, Varier, parts_of

# An input is large if it is over twice the known ones, and over this size or this magnitude.
_GROWTH, _SMALL_SIZE, _SMALL_MAGNITUDE = 2, 40, 10_000
# Large inputs can be slow to answer, so apart from boundaries only this share of a round is large.
_LARGE_SHARE = 0.04
# A strategy sits out the rest of a round after so many repeated or illegal inputs in a row.
_MOST_MISSES = 200
_TRIES_AN_INPUT = 12
_MOST_SWEPT, _LARGEST_FAMILY = 8, 40


class Inventor:
    """Never gives an input twice, or a known one. The same arguments give the same inputs.

    Inputs share parts with each other and with the known ones, so none may be changed in place.
    """

    def __init__(
        self,
        types: Sequence[Type],
        known: Sequence[Input],
        sources: Iterable[str],
        *,
        seed: int,
        is_legal: Callable[[Input], bool] = lambda _: True,
        reach: int = 0,
    ) -> None:
        """Random numbers go up to twice the known ones, or up to `reach` if that is more."""
        self._types, self._known, self._is_legal = types, known, is_legal
        self._rng = Random(seed)
        self.constants = Constants.of(sources)
        self._magnitude = max(_SMALL_MAGNITUDE, int(_GROWTH * measures.magnitude(known)))
        self._size = max(_SMALL_SIZE, _GROWTH * max(map(measures.size, known)))
        self._values = Tuples(types, known, Hints(self.constants, max(reach, self._magnitude)))
        self.varier = Varier(types, self.constants, self._rng)
        self._seen = set(map(repr, known))
        self._families: dict[Hashable, list[Input]] = {}
        self._parents: list[list[Input]] = []
        self._parts: dict[int, Parts] = {}
        enumerated, varied, drawn = self._values.enumerated(), self._varied(), self._drawn()
        self._boundaries = iter(self._values.boundaries)
        # They take turns, so one that is listed twice gives twice as many inputs.
        self._strategies = [self._boundaries, enumerated, varied, drawn] * 2 + [self._swept()]

    def boundaries(self, count: int) -> list[Input]:
        """Only the boundary inputs, simplest first: zero, empty, next to a constant, and so on."""
        chosen = itertools.islice(filter(self._admit, self._boundaries), count)
        return sorted(chosen, key=measures.simplicity)

    def invent(self, count: int) -> list[Input]:
        """Up to `count` more inputs of every kind, simplest first. Fewer, if few are left."""
        found: list[Input] = []
        large_left = _LARGE_SHARE * count
        misses = dict.fromkeys(self._strategies if self._types else (), 0)
        for strategy in itertools.islice(
            itertools.cycle(self._strategies), _TRIES_AN_INPUT * count + _MOST_MISSES
        ):
            if len(found) == count or not misses:
                break
            if strategy not in misses:
                continue
            given = next(strategy, ())
            is_rationed = strategy is not self._boundaries and self.is_large(given)
            if given and (large_left > 0 or not is_rationed) and self._admit(given):
                found.append(given)
                large_left -= is_rationed
                misses[strategy] = 0
            elif given and misses[strategy] < _MOST_MISSES:
                misses[strategy] += 1
            else:
                del misses[strategy]
        return sorted(found, key=measures.simplicity)

    def is_large(self, given: Input) -> bool:
        return measures.magnitude(given) > self._magnitude or measures.size(given) > self._size

    def adopt(self, given: Input, family: Hashable) -> None:
        """Vary this input too. Each family is varied equally often, so if inputs are grouped by
        their answers, those with a rare answer get more than their share."""
        if len(self._families.get(family, ())) < _LARGEST_FAMILY and not self.is_large(given):
            if family not in self._families:
                self._parents.append(self._families.setdefault(family, []))
            self._families[family].append(given)

    def _admit(self, given: Input) -> bool:
        if (key := repr(given)) in self._seen:
            return False
        self._seen.add(key)
        return self._is_legal(given)

    def _drawn(self) -> Iterator[Input]:
        while True:
            yield self._values.random(Draw.of(self._rng), 0)

    def _swept(self) -> Iterator[Input]:
        """Known inputs with one integer moved ever further, which is dense where cases live."""
        bases = self._known[:: -(-len(self._known) // _MOST_SWEPT)]
        places = [(x, at) for x in bases for at, value in enumerate(x) if type(value) is int]
        for distance in itertools.count(1) if places else ():
            for (given, at), step in itertools.product(places, (distance, -distance)):
                yield (*given[:at], given[at] + step, *given[at + 1 :])

    def _parent(self) -> Input:
        rng = self._rng
        is_adopted = self._parents and rng.random() < 0.7
        return rng.choice(rng.choice(self._parents) if is_adopted else self._known)

    def _varied(self) -> Iterator[Input]:
        while True:
            parent, donor = self._parent(), self._parent()
            if id(donor) not in self._parts:
                self._parts[id(donor)] = parts_of(donor, self._types)
            yield self.varier.vary(parent, self._parts[id(donor)])
