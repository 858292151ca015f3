"""Screens one original's changes, and looks for an input that each survivor fails."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.audit.exploring import Explorer, Sample
from judge.audit.findings import Suspect
from judge.audit.originals import Original
from judge.model.records import Verdict
from judge.search.screening import Miss, Screen
from judge.variants.budget import Budget

LIMITS = (Verdict.TIMEOUT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)
_FIRST_INPUTS, _MOST_INPUTS, _MOST_SOURCES = 100, 4000, 1024
_MOST_ROUNDS = 6


class Lead(NamedTuple):
    """A hole that screening found, and that the full judge has yet to confirm."""

    original: Original
    suspect: Suspect
    verdict: Verdict


@dataclass
class Haul:
    """The results of all the hunts in one audit."""

    leads: dict[Sample, list[Lead]] = field(default_factory=dict)
    """By the input that shows them. Each hunt tries these first, which keeps them few."""
    too_slow: set[Sample] = field(default_factory=set)
    """Inputs on which an entry goes over a limit. They would make unfair cases."""
    caught: int = 0
    untried: int = 0
    undecided: list[Suspect] = field(default_factory=list)


class Hunt:
    """Looks for holes with one original's changes. It may be stopped at any point, and `close`
    still counts every change."""

    def __init__(
        self, original: Original, screen: Screen, explorer: Explorer, haul: Haul, jobs: int
    ) -> None:
        self._original, self._screen = original, screen
        self._explorer, self._haul = explorer, haul
        self._first_sources = _MOST_SOURCES if original.is_quick else jobs
        self._open: list[Suspect] = []
        self._shown: dict[Suspect, tuple[Sample, Verdict]] = {}
        self.is_wrong = False
        """Whether the original itself fails on some input. Its changes then prove nothing."""

    def close(self) -> None:
        self._haul.undecided += self._open
        for suspect, (sample, verdict) in self._shown.items():
            self._haul.leads.setdefault(sample, []).append(Lead(self._original, suspect, verdict))

    def try_original(self, budget: Budget) -> None:
        known = dict.fromkeys([*self._haul.leads, *self._explorer.novel, *self._explorer.found])
        for lot in budget.batches(list(known), _FIRST_INPUTS, _MOST_INPUTS):
            if self._fair(lot) is None:
                return

    def try_changes(self, suspects: Sequence[Suspect], budget: Budget) -> None:
        self._haul.untried += len(suspects)
        for lot in budget.part(0.6).batches(suspects, self._first_sources, _MOST_SOURCES):
            misses = self._screen.sift([suspect.source for suspect in lot])
            self._haul.untried -= len(lot)
            # A change that does not even load is not counted, as no golfer would post it.
            self._haul.caught += sum(x is not None and not _is_broken(x) for x in misses)
            self._open += [suspect for suspect, x in zip(lot, misses, strict=True) if not x]
        # The likeliest inputs and their offspring come before the long tail.
        likely = dict.fromkeys([*self._haul.leads, *self._explorer.novel])
        rest = [sample for sample in self._explorer.found if sample not in likely]
        self._pursue(list(likely), budget)
        self._follow_up(budget)
        if self._pursue(rest, budget):
            self._follow_up(budget)
        if not self.is_wrong:
            self._economise(budget)

    def _follow_up(self, budget: Budget) -> None:
        """Varies the inputs that exposed one mistake, since similar inputs often expose others."""
        for _ in range(_MOST_ROUNDS if self._open and not self.is_wrong else 0):
            if not self._pursue(self._explorer.breed(self._witnesses(), budget), budget):
                return

    def _witnesses(self) -> list[Sample]:
        own = (sample for sample, _ in self._shown.values())
        return list(dict.fromkeys([*self._haul.leads, *own]))

    def _fair(self, samples: Sequence[Sample]) -> list[Sample] | None:
        """The samples on which the original keeps to the limits, or None if it gets one wrong."""
        fair = [sample for sample in samples if sample not in self._haul.too_slow]
        itself = self._original.unchanged()
        while shown := self._sift([itself], fair):
            sample, verdict = shown[itself]
            if verdict not in LIMITS:
                self._shown[itself], self.is_wrong = shown[itself], True
                return None
            self._haul.too_slow.add(sample)
            self._haul.too_slow.update(x for x in fair if x.size > sample.size)
            fair = [sample for sample in fair if sample not in self._haul.too_slow]
        return fair

    def _pursue(self, samples: Sequence[Sample], budget: Budget) -> bool:
        """Tries the undecided changes on these samples. True if some failed and some remain."""
        before = len(self._open)
        for lot in budget.batches(samples, _FIRST_INPUTS, _MOST_INPUTS):
            if not self._open or self.is_wrong or (fair := self._fair(lot)) is None:
                return False
            for suspects in budget.batches(self._open, self._first_sources, _MOST_SOURCES):
                self._shown |= self._sift(suspects, fair)
                self._open = [suspect for suspect in self._open if suspect not in self._shown]
        return 0 < len(self._open) < before

    def _economise(self, budget: Budget) -> None:
        """Reduces the number of new cases: a later input often exposes the earlier mistakes too."""
        own = [sample for sample in self._witnesses() if sample not in self._haul.leads]
        if len(own) > 1 and self._original.is_quick and not budget.is_spent():
            pending = [suspect for suspect, (x, _) in self._shown.items() if x in own]
            self._shown |= self._sift(pending, own[::-1])

    def _sift(
        self, suspects: Sequence[Suspect], samples: Sequence[Sample]
    ) -> dict[Suspect, tuple[Sample, Verdict]]:
        by_identity = {id(sample.input): sample for sample in samples}
        misses = self._screen.sift([x.source for x in suspects], [x.input for x in samples])
        return {
            suspect: (by_identity[id(miss.input)], miss.verdict)
            for suspect, miss in zip(suspects, misses, strict=True)
            if miss and id(miss.input) in by_identity
        }


def _is_broken(miss: Miss) -> bool:
    return miss.input is None and miss.verdict not in LIMITS
