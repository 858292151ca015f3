"""Grows the cases of a scarce outcome into larger and more varied ones."""

import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence

from judge.audit.exploring import Explorer, Sample
from judge.variants.budget import Budget
from judge.variants.varying import neighbours, pumped

_PUMPED, _ROUNDS = 3, 2
_CONSIDERED = 1500


def grow(
    explorer: Explorer,
    belongs: Callable[[Sample], bool],
    count: int,
    budget: Budget,
    taken: Sequence[Sample],
) -> list[Sample]:
    """Up to `count` cases that belong and are not `taken`, and half as many that just miss."""

    def members(samples: Iterable[Sample]) -> list[Sample]:
        return sorted(filter(belongs, samples), key=lambda sample: sample.size)

    known = members([*explorer.default, *taken])
    chosen: list[Sample] = []
    if explorer.may_invent:
        seeds = (x for x in members(dict.fromkeys([*known, *explorer.found])) if x.size)
        for seed in list(itertools.islice(seeds, _PUMPED)):
            for series in pumped(seed.input):
                explorer.admit(series, budget)
                chosen += members(x for x in explorer.found if x.input in series)[-1:]
        for _ in range(_ROUNDS):
            explorer.breed(members([*known, *explorer.novel, *chosen]), budget)
    chosen = [sample for sample in dict.fromkeys(chosen) if sample not in taken][: count // 2]
    others = [x for x in members(explorer.found) if x not in chosen and x not in taken]
    chosen += _varied(others, [*known, *chosen], count - len(chosen))
    if not explorer.may_invent:
        return chosen
    # Add near misses, or a solution could tell this outcome just by the look of the input.
    near = (given for sample in chosen for given in neighbours(sample.input))
    misses = [sample for sample in explorer.admit(near, budget) if not belongs(sample)]
    return chosen + _varied(misses, [], len(chosen) // 2)


def _varied(samples: Sequence[Sample], known: Sequence[Sample], count: int) -> list[Sample]:
    """Repeatedly picks the sample with the most features not yet covered, or else the largest."""
    # An answer is a feature too.
    left = {
        x: x.features | {repr(x.answer)} for x in samples[:: -(1 + len(samples) // _CONSIDERED)]
    }
    covered: set[Hashable] = {feature for sample in known for feature in sample.features}
    chosen: list[Sample] = []
    while left and len(chosen) < count:
        chosen.append(max(left, key=lambda sample: len(left[sample] - covered)))
        features = left.pop(chosen[-1])
        # Start again once every feature is covered.
        covered = set(features) if features <= covered else covered | features
    return chosen
