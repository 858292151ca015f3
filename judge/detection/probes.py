"""Runs a solution on a few cases, and caches what it did with each.

The cache is keyed by what the solution is really given, so conventions that hand a case over
alike share one run of it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.authoring import Input
from judge.conventions.convention import BIGINT, CALLS, Convention, Way
from judge.engine.parallel import in_order
from judge.engine.plan import Plan
from judge.engine.subject import Subject
from judge.execution import payloads, rendering
from judge.execution.batch import Batch
from judge.execution.facts import CRASHES, AbnormalExit, Event, FailedLoad, Function, Status
from judge.execution.worker import Abandon
from judge.model.types import Truthy, outcomes_of

_PROBE_CASES = 3
# With only two outcomes, a convention fits a few cases by luck too often.
_OF_EACH_TRUTH = 3
_SEARCHED = 200


class ProbeCase(NamedTuple):
    position: int
    """In the full run."""
    input: Input
    expected: bytes


class CaseRun(NamedTuple):
    """What a solution did with one case."""

    event: Event
    seconds: float
    """The time that it was allowed."""
    function: Function
    printed: bool
    printed_loading: bool
    read_input: bool
    is_sandboxed: bool
    is_screened: bool = False
    """It shared a process with other conventions, whose calls may have left state behind."""

    @property
    def ending(self) -> object:
        """Equal for runs that did the same."""
        event = self.event
        if isinstance(event, AbnormalExit):
            return event._replace(place=0, used=0, waited=0)
        return event[0]

    @property
    def timed_out(self) -> bool:
        return isinstance(self.event, AbnormalExit) and self.event.status is Status.TIMEOUT

    @property
    def is_final(self) -> bool:
        """After a limit or a failed load, further cases would show nothing more."""
        is_limit = isinstance(self.event, AbnormalExit) and self.event.status not in CRASHES
        return is_limit or isinstance(self.event, FailedLoad)


class Probe(NamedTuple):
    """The cases that have been run under one convention, and those that have not yet."""

    cases: tuple[ProbeCase, ...]
    runs: tuple[CaseRun, ...]
    missing: tuple[ProbeCase, ...]

    @property
    def is_screened(self) -> bool:
        return any(run.is_screened for run in self.runs)

    @property
    def timed_out(self) -> bool:
        return any(run.timed_out for run in self.runs)


IsEnough = Callable[[Convention, Probe], bool]


def first_cases(plan: Plan, count: int) -> list[ProbeCase]:
    inputs, expected = plan.opening
    return list(map(ProbeCase, range(count), inputs, expected))


def probe_cases(plan: Plan) -> list[ProbeCase]:
    """Early cases with different answers, which a wrong convention is least likely to fit."""
    rule = plan.challenge.rule
    by_answer: dict[object, list[ProbeCase]] = {}
    for case in first_cases(plan, _SEARCHED):
        answer = outcomes_of(rule, plan.expected_value(case.expected)) or case.expected
        by_answer.setdefault(answer, []).append(case)
        if len(by_answer) == _PROBE_CASES:
            break
    # Different answers come first, so that a constant output is soon ruled out.
    turns = range(_OF_EACH_TRUTH if isinstance(rule, Truthy) else 1)
    return [cases[turn] for turn in turns for cases in by_answer.values() if turn < len(cases)]


class Prober:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.seconds = subject.time
        """The time that a case is allowed. A timeout under a shorter limit counts as not run."""
        self._keys: dict[tuple[Convention, int], object] = {}
        self._runs: dict[object, CaseRun] = {}
        self._witnesses: dict[object, tuple[Convention, ProbeCase, CaseRun]] = {}
        """For each way to start a driver, a call that had a new process and gave an answer."""

    def key(self, convention: Convention, case: ProbeCase) -> object:
        """Equal for conventions that run the solution alike on this case."""
        name = (convention.invocation, case.position)
        if name not in self._keys:
            self._keys[name] = self._render(convention.invocation, case.input)
        return self._keys[name]

    def _render(self, invocation: Convention, given: Input) -> object:
        call, (shaped,) = self.subject.call(invocation), self.subject.shaped(invocation, [given])
        signature, way = call.signature, invocation.delivery.way
        if way is Way.ENDLESS:
            return repr((call, given))
        if not signature or way not in CALLS:
            return repr((signature, rendering.invocation(shaped, call, self.subject.language)))
        if signature.typing == BIGINT and not payloads.has_integers([shaped]):
            signature = signature._replace(typing="")
        return repr((signature, shaped))

    def known(self, convention: Convention, cases: Sequence[ProbeCase]) -> Probe:
        found, missing = [], []
        for case in cases:
            run = self._runs.get(self.key(convention, case))
            if not run or (run.timed_out and run.seconds < self.seconds):
                missing.append(case)
                continue
            found.append((case, run))
            if run.is_final:
                missing.clear()
                break
        return Probe(tuple(x for x, _ in found), tuple(x for _, x in found), tuple(missing))

    def forget(self, convention: Convention, cases: Sequence[ProbeCase]) -> None:
        """Drop what screening saw, so that the next probe gets a process of its own."""
        for key in (self.key(convention, case) for case in cases):
            if key in self._runs and self._runs[key].is_screened:
                del self._runs[key]

    def run(
        self, conventions: Sequence[Convention], cases: Sequence[ProbeCase], is_enough: IsEnough
    ) -> None:
        """Probe each in a process of its own, side by side. Where each case costs a process, it
        stops as soon as `is_enough` says so."""
        subject = self.subject._replace(time=self.seconds)

        def work(convention: Convention, abandoned: Abandon) -> None:
            at_once = convention.delivery.way in (*CALLS, Way.ENDLESS)
            own = subject.own_process(convention, seed := subject.plan.hash_seed(0))
            with subject.batch(convention, seed, abandoned, own) as batch:
                probe = self.known(convention, cases)
                while probe.missing and not is_enough(convention, probe):
                    chosen = probe.missing if at_once else probe.missing[:1]
                    runs = self._run(batch, convention, chosen)
                    self._store(convention, chosen, runs)
                    if convention.shares_process and isinstance(runs[0].event, list):
                        witness = convention, chosen[0], runs[0]
                        self._witnesses.setdefault(subject.driver_start(convention), witness)
                    probe = self.known(convention, cases)
                is_clean = all(isinstance(run.event, list) for run in probe.runs)
                subject.park(batch, convention, may_be_judged=is_clean)

        list(in_order(work, conventions, subject.jobs))

    def screen(self, conventions: Sequence[Convention], cases: Sequence[ProbeCase]) -> None:
        """Call a function under many conventions in one process, which is far quicker.

        A call that once had a new process is made again at the end. If it then differs, the
        function keeps state that the others have changed, and what they gave is thrown away.
        """
        subject = self.subject._replace(time=self.seconds)
        groups: dict[object, dict[object, Convention]] = {}
        for each in conventions:
            keys = tuple(self.key(each, case) for case in cases)
            groups.setdefault(subject.driver_start(each), {}).setdefault(keys, each)

        def work(group: dict[object, Convention], abandoned: Abandon) -> None:
            first = next(iter(group.values()))
            start = subject.driver_start(first)
            with subject.batch(first, subject.plan.hash_seed(0), abandoned, start) as batch:
                self._screen(batch, subject, list(group.values()), cases)
                subject.park(batch, first, may_be_judged=False)

        list(in_order(work, groups.values(), subject.jobs))

    def _screen(
        self, batch: Batch, subject: Subject, group: list[Convention], cases: Sequence[ProbeCase]
    ) -> None:
        start, seen = subject.driver_start(group[0]), []
        for convention in group:
            is_new, missing = batch.is_fresh, self.known(convention, cases).missing
            batch.call = subject.call(convention, batch.call.hash_seed)
            if not (runs := self._run(batch, convention, missing) if missing else []):
                continue
            if is_new:
                self._store(convention, missing, runs)
                self._witnesses.setdefault(start, (convention, missing[0], runs[0]))
            else:
                seen.append((convention, missing, [x._replace(is_screened=True) for x in runs]))
            if runs[-1].timed_out or isinstance(runs[-1].event, FailedLoad) or batch.is_lost:
                break
        else:
            if seen and start in self._witnesses:
                convention, case, before = self._witnesses[start]
                batch.call = subject.call(convention, batch.call.hash_seed)
                if self._run(batch, convention, [case])[0].ending != before.ending:
                    return
        for convention, missing, runs in seen:
            self._store(convention, missing, runs)

    def _store(
        self, convention: Convention, cases: Sequence[ProbeCase], runs: list[CaseRun]
    ) -> None:
        for case, run in zip(cases, runs, strict=False):
            self._runs[self.key(convention, case)] = run

    def _run(
        self, batch: Batch, convention: Convention, cases: Sequence[ProbeCase]
    ) -> list[CaseRun]:
        shaped = self.subject.shaped(convention, [case.input for case in cases])
        events: list[Event] = []
        for event in batch.run(shaped, past=[Status.LOST]):
            events += [event] if isinstance(event, AbnormalExit) else [[line] for line in event]
        return [
            CaseRun(
                event,
                batch.call.time,
                batch.function,
                batch.printed,
                batch.printed_loading,
                batch.read_input,
                batch.is_sandboxed,
            )
            for event in events
        ]
