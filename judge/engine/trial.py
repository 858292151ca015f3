"""A whole run of one solution under one convention."""

import contextlib
import threading
import time
from collections.abc import Iterable
from typing import Protocol

from judge.engine import verdict
from judge.engine.examiner import Examiner
from judge.engine.observations import Observations
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk, Group
from judge.engine.verdict import Fault
from judge.execution.batch import Batch
from judge.execution.facts import Function
from judge.execution.worker import Abandon, Abandoned, never
from judge.model.types import Exact, parts_by_name

_FUNCTION_GROUP, _FORKED_GROUP, _PROGRAM_GROUP = 2000, 500, 24
_REPEATED, _REVISITED = 4, 6
# A contradiction is blamed once this many cases mostly agree on a pairing, or that many have run.
_ENOUGH_IF_CLEAR, _ENOUGH = 60, 200
# No program runs faster than this, in processor seconds a case.
_FASTEST_PROGRAM = 0.001
# A domain is sent in chunks of up to so many cases, and its pace is known only after one.
_FIRST_CHUNK = 5000
# A solution that sleeps uses no processor time, so the clock bounds it too, far more loosely.
_CLOCK_FACTOR = 30


class Progress(Protocol):
    def __call__(self, done: int, total: int, news: str = "") -> None:
        """`news` is what is known of the result so far."""


class Trial:
    """Made for one examiner and run once. It then holds what was seen, and the fault if any."""

    def __init__(self, examiner: Examiner, progress: Progress | None = None) -> None:
        self.examiner = examiner
        self.convention = examiner.convention
        self.subject = examiner.subject
        self.plan, self.challenge = examiner.plan, examiner.challenge
        self.progress = progress
        self.notes = examiner.observations()
        self.finding = self.notes.tally.find()
        self.fault: Fault | None = None
        self.function = Function()
        self.sandboxed = True
        self.keeps_going = False
        self.domain_seconds: float | None = None
        self.is_domain_cut = False
        self.remark = ""
        """What its grader has to say of it."""
        self.sampled = 0
        """Cases run before the domain, or all that have run so far."""
        self.seeds: list[tuple[int, int]] = []
        """The first position and the hash seed of each group."""
        self._running = self._total = 0
        self._processor_seconds, self._timed_cases = 0.0, 0
        self._news = ""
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

    def run(
        self, *, settle: bool = True, domain_seconds: float | None = None, keep_going: bool = False
    ) -> "Trial":
        """With `domain_seconds`, the domain is added if it takes no more processor time."""
        plan, language = self.plan, self.subject.language
        domain, shares_process = plan.domain, self.convention.shares_process
        self.keeps_going, self.domain_seconds = keep_going, domain_seconds
        # A group that can be forked is the same group when it is not, and has the same seed.
        most = _FORKED_GROUP if language.running.can_fork else _PROGRAM_GROUP
        self._total = plan.sample_size()
        self._total += domain.size if domain and plan.selection.exhaustive else 0
        least, largest = (2, _FUNCTION_GROUP) if shares_process else (1, most)
        # Cases that went round again would be counted twice.
        groups = plan.sampled_groups(
            language.running.processes, 0 if keep_going else least, largest
        )
        self._fold(groups, settle=settle)
        self.sampled = self.done
        if not domain or (self.fault and not keep_going):
            return self
        groups = plan.domain_groups(self.done, None if shares_process else most)
        if plan.selection.exhaustive:
            self._fold(groups, settle=settle)
        elif domain_seconds and (shares_process or domain.size * _FASTEST_PROGRAM < domain_seconds):
            self._total += domain.size
            self._fold_within(groups, settle=settle, size=domain.size, seconds=domain_seconds)
        return self

    def adopt(self, fault: Fault, function: Function, *, sandboxed: bool) -> "Trial":
        """Record a fault that is already known for the first case, without running anything."""
        self.fault, self.function, self.sandboxed = fault, function, sandboxed
        self.notes.done = self.sampled = 1 if fault.observation else 0
        self.seeds = [(0, self.plan.hash_seed(0))]
        return self

    def _fold_within(
        self, groups: Iterable[Group], *, settle: bool, size: int, seconds: float
    ) -> None:
        sample_pace = self._processor_seconds / max(1, self._timed_cases)
        # Starting processes takes a moment that says nothing of the pace.
        grace = 4 * (1 + self.subject.language.running.startup)
        self.is_domain_cut = sample_pace * min(size, _FIRST_CHUNK) > 2 * seconds
        self._processor_seconds, self._timed_cases = 0, 0
        began = time.monotonic()

        def is_late() -> bool:
            allowed = grace + seconds * self._timed_cases / size
            is_slow = self._processor_seconds > allowed
            self.is_domain_cut |= is_slow or time.monotonic() - began > _CLOCK_FACTOR * allowed
            return self.is_domain_cut

        try:
            self._fold([] if self.is_domain_cut else groups, settle=settle, late=is_late)
        except Abandoned:
            if not self.is_domain_cut:
                raise

    def _fold(self, groups: Iterable[Group], *, settle: bool, late: Abandon = never) -> None:
        def work(group: Group, abandoned: Abandon) -> tuple[int, int, Observations]:
            notes = self._run_group(group, lambda: abandoned() or late())
            return group.chunks[0].start, group.hash_seed, notes

        # A function's groups can be large, so few are held at once.
        jobs = self.subject.jobs
        ahead = jobs if self.convention.is_function else None
        with contextlib.closing(in_order(work, groups, jobs, ahead)) as results:
            for start, hash_seed, notes in results:
                self.seeds.append((start, hash_seed))
                self.notes.merge(notes)
                self.finding = self.notes.tally.find()
                self.fault = self.notes.earliest_fault(self.finding)
                self._note_published(self.notes)
                goes_on = self.keeps_going and self.fault and self.fault.observation
                if self.fault and (self.is_settled or not settle) and not goes_on:
                    return

    def _run_group(self, group: Group, abandoned: Abandon) -> Observations:
        examiner, notes = self.examiner, self.examiner.observations()

        def advance(count: int) -> None:
            if group.chunks[0].start == 0:
                self._note_published(notes)
            self._advance(count)

        # The reference works one chunk ahead, which fills the gaps between the solution's.
        chunks = in_order(self.plan.answered, group.chunks, jobs=1, ahead=1, abandoned=abandoned)
        own = self.subject.own_process(self.convention, group.hash_seed)
        opened = self.subject.batch(self.convention, group.hash_seed, abandoned, own)
        with opened as batch, contextlib.closing(chunks):
            for chunk in chunks:
                before = batch.processor_seconds
                examiner.examine(batch, chunk, notes, keep_going=self.keeps_going, advance=advance)
                with self._lock:
                    self._processor_seconds += batch.processor_seconds - before
                    self._timed_cases += len(chunk.inputs)
                if notes.faults and not self.keeps_going:
                    break
            is_clean = not notes.faults and not self.keeps_going
            if group.chunks[0].start == 0:
                self.function = batch.function
                if is_clean and not notes.tally.find().contradiction:
                    self._repeat(batch, group.chunks[0], notes)
            if group.ends_opening and is_clean and not notes.faults:
                self._revisit(batch, notes)
            self.sandboxed &= batch.is_sandboxed
            self.subject.park(batch, self.convention, may_be_judged=False)
        return notes

    def _repeat(self, batch: Batch, chunk: Chunk, notes: Observations) -> None:
        """Where several outputs are right, run the first cases again to see if they vary."""
        examiner = self.examiner
        parts = parts_by_name(self.challenge.rule).values()
        if self.subject.may_vary or all(isinstance(part, Exact) for part in parts):
            return
        assert chunk.expected
        again = examiner.observations()
        first_few = Chunk(0, list(chunk.inputs)[:_REPEATED], chunk.expected[:_REPEATED])
        examiner.examine(batch, first_few, again)
        notes.faults += again.faults
        pairs = zip(notes.first_outputs, again.first_outputs, strict=False)
        for at, (first, second) in enumerate(pairs):
            if not notes.faults and not examiner.checker.same(first, second):
                later, earlier = (examiner.observation(chunk, at, each) for each in (second, first))
                notes.faults.append(verdict.variation(later, earlier))

    def _revisit(self, batch: Batch, notes: Observations) -> None:
        """A function that keeps state can be right for as long as its cases come in rising order,
        so one process also meets some backwards, and one twice running."""
        if not self.convention.shares_process:
            return
        inputs, expected = self.plan.opening
        last, done = len(inputs) - 1, notes.done
        places = sorted({last * step // (_REVISITED - 1) for step in range(_REVISITED)})
        middle = places[len(places) // 2]
        for at in (*reversed(places), middle, middle):
            if not notes.faults:
                self.examiner.examine(batch, Chunk(at, [inputs[at]], [expected[at]]), notes)
        notes.done = done

    def _note_published(self, notes: Observations) -> None:
        """`notes` start at the first case."""
        count = len(self.plan.published)
        is_due = count and notes.done >= count + len(self.plan.selection.given)
        if self.progress and is_due and not (self._news or notes.faults):
            is_right = not notes.tally.find().contradiction
            self._news = f"published: {count:,} of {count:,} right" if is_right else ""

    def _advance(self, count: int) -> None:
        with self._lock:
            self._running += count
            if self.progress:
                self.progress(min(self._running, self._total), self._total, self._news)
