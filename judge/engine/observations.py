"""What was seen of a solution on some cases."""

from collections import Counter

from judge.checkers.checker import Assessment
from judge.checkers.layout import ListLayout
from judge.checkers.tally import Finding, Observation, Tally
from judge.engine import verdict
from judge.engine.verdict import Fault

FIRST_OUTPUTS = 32
_MOST_CRASHES = 2000


class Observations:
    """An examiner fills one for each group, and a trial merges them in order."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.pairs: Counter[tuple[bytes, bytes]] = Counter()
        """Answers and outputs that are counted, but not yet in the tally."""
        self.first_seen: list[tuple[Assessment, Observation]] = []
        self.done = 0
        self.faults: list[Fault] = []
        self.fault_count = 0
        """Merging keeps only the first fault, and counts them all."""
        self.crashes: dict[int, str] = {}
        """Messages of cases that crashed after giving output, by position."""
        self.first_outputs: list[bytes] = []
        self.layouts: dict[ListLayout, Observation] = {}

    @property
    def tally(self) -> Tally:
        self.settle_pairs()
        return self._tally

    def settle_pairs(self) -> None:
        for cases, (assessment, first) in zip(self.pairs.values(), self.first_seen, strict=True):
            self._tally.add(assessment.labels, cases, first)
        self.pairs.clear()
        self.first_seen.clear()

    def note_outputs(self, outputs: list[bytes]) -> None:
        self.first_outputs += outputs[: FIRST_OUTPUTS - len(self.first_outputs)]

    def note_right(self, assessment: Assessment, observation: Observation) -> None:
        self.tally.add(assessment.labels, 1, observation)
        for layout in assessment.layouts:
            self.layouts.setdefault(layout, observation)

    def merge(self, later: "Observations") -> None:
        self.done += later.done
        self.faults = (self.faults + later.faults)[:1]
        self.fault_count += len(later.faults)
        self.note_outputs(later.first_outputs)
        if len(self.crashes) < _MOST_CRASHES:
            self.crashes |= later.crashes
        self.layouts = later.layouts | self.layouts
        self.tally.merge(later.tally)

    def earliest_fault(self, finding: Finding) -> Fault | None:
        return verdict.earliest(self.faults, finding, self.crashes, self.layouts)
