"""A whole run of one solution under one convention."""

import contextlib
import itertools
import threading
import time
from collections.abc import Callable, Iterable
from typing import Protocol

from judge.checkers.tally import Finding
from judge.engine.examiner import Examiner, Fault, Observations
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk, Group
from judge.execution.batch import Batch
from judge.execution.facts import Function
from judge.execution.worker import Abandoned
from judge.model.records import Verdict
from judge.model.types import Exact, Fields

_FUNCTION_GROUP, _FORKED_GROUP, _PROGRAM_GROUP = 2000, 500, 24
_REPEATED = 4
# A contradiction is blamed once this many cases mostly agree on a pairing, or that many have run.
_ENOUGH_IF_CLEAR, _ENOUGH = 60, 200
# No program runs faster than this, in seconds a case.
_FASTEST_PROGRAM = 0.0005
NOT_DETERMINISTIC = "it is not deterministic: one input gave two different results"


class Progress(Protocol):
    def __call__(self, done: int, total: int) -> None: ...


class Trial:
    def __init__(self, examiner: Examiner, progress: Progress | None = None) -> None:
        self.examiner = examiner
        self.plan = examiner.plan
        self.progress = progress
        self.notes = examiner.notebook()
        self.finding = Finding((), None, 0)
        self.fault: Fault | None = None
        self.function = Function()
        self.sandboxed = True
        self.sampled = 0
        """Cases run before the domain, or all that have run so far."""
        self.seeds: list[tuple[int, int]] = []
        """The first position and the hash seed of each group."""
        self._running = self._total = 0
        self._lock = threading.Lock()

    @property
    def done(self) -> int:
        return self.notes.done

    @property
    def is_settled(self) -> bool:
        """Whether enough cases have run to know which of them to blame."""
        if self.notes.faults or not self.finding.contradiction:
            return True
        is_clear = self.done >= _ENOUGH_IF_CLEAR and 4 * self.finding.misfits <= self.done
        return is_clear or self.done >= min(_ENOUGH, self.plan.sample_size())

    def hash_seed_at(self, position: int) -> int:
        return next(seed for start, seed in reversed(self.seeds) if start <= position)

    def origin(self, position: int) -> tuple[str, str]:
        in_domain = self.done > self.sampled and position >= self.sampled
        return self.plan.origin(position, self.sampled if in_domain else None)

    def run(self, settle: bool = True, domain_seconds: float | None = None) -> "Trial":
        """With `domain_seconds`, the domain is added if it looks like taking no longer."""
        examiner, plan = self.examiner, self.plan
        is_function = examiner.convention.is_function
        language, domain = examiner.runner.language, plan.challenge.hooks.domain
        # A group that can be forked is the same group when it is not, and has the same seed.
        most = _PROGRAM_GROUP if language.warm is None else _FORKED_GROUP
        self._total = plan.sample_size()
        self._total += domain.size if domain and plan.selection.exhaustive else 0
        sizes = (2, _FUNCTION_GROUP) if is_function else (1, most)
        self._fold(plan.sampled_groups(language.processes, *sizes), settle)
        self.sampled = self.done
        if self.fault or not domain:
            return self
        groups = plan.domain_groups(self.done, None if is_function else most)
        if plan.selection.exhaustive:
            self._fold(groups, settle)
        elif domain_seconds and (is_function or domain.size * _FASTEST_PROGRAM < domain_seconds):
            self._total += domain.size
            self._fold_within(groups, settle, domain_seconds / domain.size)
        return self

    def adopt(self, fault: Fault, function: Function, sandboxed: bool) -> "Trial":
        """Stand for a run whose very first case is already known to end in this fault."""
        self.fault, self.function, self.sandboxed = fault, function, sandboxed
        self.notes.done = self.sampled = 1 if fault.observation else 0
        self.seeds = [(0, self.plan.hash_seed(0))]
        return self

    def _fold_within(self, groups: Iterable[Group], settle: bool, pace: float) -> None:
        began, before = time.monotonic(), self._running
        # Starting processes takes a moment that says nothing of the pace.
        grace = 2 + self.examiner.runner.language.startup
        late = threading.Event()

        def is_late() -> bool:
            if time.monotonic() - began > grace + pace * (self._running - before):
                late.set()
            return late.is_set()

        try:
            self._fold(groups, settle, is_late)
        except Abandoned:
            if not late.is_set():
                raise

    def _fold(self, groups: Iterable[Group], settle: bool, late: Callable[[], bool] = bool) -> None:
        def work(group: Group, abandoned: Callable[[], bool]) -> tuple[int, int, Observations]:
            notes = self._run_group(group, lambda: abandoned() or late())
            return group.chunks[0].start, group.hash_seed, notes

        # A function's groups can be large, so few are held at once.
        jobs = self.examiner.runner.host.jobs
        ahead = jobs if self.examiner.convention.is_function else None
        with contextlib.closing(in_order(work, groups, jobs, ahead)) as results:
            for start, hash_seed, notes in results:
                self.seeds.append((start, hash_seed))
                self._add(notes)
                if self.fault and (self.is_settled or not settle):
                    return

    def _run_group(self, group: Group, abandoned: Callable[[], bool]) -> Observations:
        notes = self.examiner.notebook()
        # The reference works one chunk ahead, which fills the gaps between the solution's.
        chunks = in_order(self.plan.answered, group.chunks, jobs=1, ahead=1, abandoned=abandoned)
        with self.examiner.batch(group.hash_seed, abandoned) as batch, contextlib.closing(chunks):
            for chunk in chunks:
                self.examiner.examine(batch, chunk, notes, progress=self._advance)
                if notes.faults:
                    break
            if group.chunks[0].start == 0:
                self.function = batch.function
                if not notes.faults and not notes.tally.find().contradiction:
                    self._repeat(batch, group.chunks[0], notes)
            self.sandboxed &= batch.worker.sandboxed
        return notes

    def _repeat(self, batch: Batch, chunk: Chunk, notes: Observations) -> None:
        """Where several outputs are right, only a second go shows a result that varies."""
        examiner = self.examiner
        rule = self.plan.challenge.rule
        parts = rule.rules.values() if isinstance(rule, Fields) else [rule]
        if all(isinstance(part, Exact) for part in parts):
            return
        assert chunk.expected
        again = examiner.notebook()
        first_few = Chunk(0, list(chunk.inputs)[:_REPEATED], chunk.expected[:_REPEATED])
        examiner.examine(batch, first_few, again)
        notes.faults += again.faults
        pairs = zip(notes.first_outputs, again.first_outputs, strict=False)
        for at, (first, second) in enumerate(pairs):
            if not notes.faults and not examiner.checker.same(first, second):
                later, earlier = (examiner.observation(chunk, at, each) for each in (second, first))
                fault = Fault(Verdict.WRONG_ANSWER, NOT_DETERMINISTIC, later, "", earlier)
                notes.faults.append(fault)

    def _advance(self, count: int) -> None:
        with self._lock:
            self._running += count
            if self.progress:
                self.progress(min(self._running, self._total), self._total)

    def _add(self, notes: Observations) -> None:
        ours = self.notes
        ours.done += notes.done
        ours.faults += notes.faults
        ours.first_outputs = ours.first_outputs or notes.first_outputs
        if len(ours.crashes) < _FUNCTION_GROUP:
            ours.crashes |= notes.crashes
        ours.layouts = notes.layouts | ours.layouts
        ours.tally.merge(notes.tally)
        self.finding = ours.tally.find()
        self.fault = earliest_fault(ours, self.finding)


def earliest_fault(notes: Observations, finding: Finding) -> Fault | None:
    faults = notes.faults[:1]
    if against := finding.contradiction:
        crash = notes.crashes.get(against.observation.position)
        verdict = Verdict.WRONG_ANSWER if crash is None else Verdict.RUNTIME_ERROR
        faults.append(
            Fault(
                verdict,
                against.reason,
                against.observation,
                crash or "",
                against.conflicts_with,
                True,
            )
        )
    layouts = sorted(notes.layouts.items(), key=lambda pair: pair[1].position)
    for (usual, example), (layout, observation) in itertools.combinations(layouts, 2):
        if layout.mark == usual.mark:
            reason = f"this is right only if {layout.mark} {layout.meaning}, but elsewhere"
            reason += f" it {usual.meaning}"
            faults.append(Fault(Verdict.WRONG_ANSWER, reason, observation, "", example))
    # A source that loaded for earlier groups and then did not has no position, and comes last.
    return min(
        faults, key=lambda f: f.observation.position if f.observation else notes.done, default=None
    )
