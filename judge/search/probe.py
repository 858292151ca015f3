"""Runs invocations on a few cases, and keeps what happened for any reading to be tried on."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from judge.conventions.convention import BIGINT, CALLS, Convention, Way
from judge.conventions.shapes import Inputs
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk, Plan
from judge.engine.subject import Subject
from judge.execution import payloads, rendering
from judge.execution.batch import Batch
from judge.execution.facts import Abandon, AbnormalExit, Event, Function, Status
from judge.model.types import Truthy, outcomes_of

_PROBE_CASES = 3
# With two outcomes, a convention fits few cases by luck too often.
_OF_EACH_TRUTH = 3


class Probe(NamedTuple):
    events: tuple[Event, ...]
    """One for each case that was reached."""
    function: Function
    printed: bool
    printed_loading: bool
    sandboxed: bool
    seconds: float
    """The time that each case was allowed."""
    is_screened: bool = False
    """It shared a process with earlier tries, whose leavings may have spoiled it."""

    @property
    def hung(self) -> bool:
        return any(isinstance(x, AbnormalExit) and x.status is Status.TIMEOUT for x in self.events)

    @property
    def failed_to_load(self) -> AbnormalExit | None:
        first = self.events[0]
        return first if isinstance(first, AbnormalExit) and first.place < 0 else None

    @property
    def outcomes(self) -> tuple[object, ...]:
        """What happened, in a form that is equal for probes that saw the same."""
        return tuple(x[:6] if isinstance(x, AbnormalExit) else x[0] for x in self.events)

    @property
    def is_silent(self) -> bool:
        return set(self.outcomes) == {b""}


def probe_cases(plan: Plan) -> Chunk:
    """Early cases with different answers, which a wrong convention is least likely to fit."""
    inputs, expected = plan.opening
    rule = plan.challenge.rule
    each = _OF_EACH_TRUTH if isinstance(rule, Truthy) else 1
    places: dict[object, list[int]] = {}
    for at, line in enumerate(expected[:200]):
        places.setdefault(outcomes_of(rule, plan.expected_value(line)) or line, []).append(at)
        if len(places) == _PROBE_CASES:
            break
    # The first cases differ from each other, so that a constant output is soon ruled out.
    chosen = [found[turn] for turn in range(each) for found in places.values() if turn < len(found)]
    return Chunk(0, [inputs[at] for at in chosen], [expected[at] for at in chosen])


def rendering_of(subject: Subject, invocation: Convention, inputs: Inputs) -> object:
    """Equal for invocations that run the solution alike on these inputs."""
    call, shaped = subject.call(invocation), subject.shaped(invocation, inputs)
    signature = call.signature
    if invocation.delivery.way is Way.ENDLESS:
        return repr(call)
    if not signature or invocation.delivery.way not in CALLS:
        rendered = [rendering.invocation(each, call, subject.language) for each in shaped]
        return repr((signature, rendered))
    if signature.typing == BIGINT and not payloads.has_integers(shaped):
        signature = signature._replace(typing="")
    return repr((signature, shaped))


class Prober:
    """Probes on one set of cases. Invocations that run alike share a probe."""

    def __init__(self, subject: Subject, cases: Chunk) -> None:
        self.subject = subject
        self.cases = cases
        self._keys: dict[Convention, object] = {}
        self._probes: dict[object, Probe] = {}
        self._witnesses: dict[object, tuple[Convention, Probe]] = {}
        """For each way to start a driver, a try that had a new process and gave answers."""

    def key(self, invocation: Convention) -> object:
        if invocation not in self._keys:
            self._keys[invocation] = rendering_of(self.subject, invocation, self.cases.inputs)
        return self._keys[invocation]

    def known(self, invocation: Convention) -> Probe | None:
        return self._probes.get(self.key(invocation))

    def hung(self, seconds: float) -> int:
        """How many probes have run out of this much time, and had no more."""
        return sum(probe.hung and probe.seconds == seconds for probe in self._probes.values())

    def run(
        self, invocations: Sequence[Convention], seconds: float, count: int | None = None
    ) -> None:
        """Each in a process of its own, on all the cases or on the first `count`."""
        subject = self.subject._replace(time=seconds)
        distinct = {self.key(each): each for each in reversed(invocations)}

        def work(invocation: Convention, abandoned: Abandon) -> Probe:
            with subject.batch(invocation, subject.plan.hash_seed(0), abandoned) as batch:
                probe = self._probe(batch, invocation, count)
                is_clean = all(isinstance(event, list) for event in probe.events)
                if is_clean and subject.language.running.processes == 1:
                    # Its runtime is slow to start, and a function must be reusable anyway.
                    batch.park(invocation)
                return probe

        with contextlib.closing(in_order(work, distinct.values(), subject.jobs)) as found:
            for (key, invocation), probe in zip(distinct.items(), found, strict=True):
                self._probes[key] = probe
                if invocation.delivery.way in CALLS and isinstance(probe.events[0], list):
                    self._witnesses.setdefault(self._start(invocation), (invocation, probe))

    def _start(self, invocation: Convention) -> object:
        """All that a driver is told when it starts."""
        signature = self.subject.call(invocation).signature
        return signature and signature._replace(arguments=(), groups=(), answer="any")

    def screen(self, invocations: Iterable[Convention], seconds: float) -> None:
        """Try a function's shapes one after another in one process, which is far quicker.

        One that had a new process is tried again at the end. If it then differs, the process keeps
        state that the tries have changed, and only the first stands. A hang ends the screening too.
        """
        subject = self.subject._replace(time=seconds)
        groups: dict[object, dict[object, Convention]] = {}
        for each in invocations:
            if not self.known(each) and each.delivery.way in CALLS:
                groups.setdefault(self._start(each), {}).setdefault(self.key(each), each)

        def work(group: dict[object, Convention], abandoned: Abandon) -> dict[object, Probe]:
            first = next(iter(group.values()))
            with subject.batch(first, subject.plan.hash_seed(0), abandoned) as batch:
                probes = list(self._in_turn(batch, subject, group.values()))
                if len(probes) > 1 and not probes[-1].hung:
                    witness, before = self._witnesses.get(self._start(first), (first, probes[0]))
                    (again,) = self._in_turn(batch, subject, [witness])
                    probes = probes if again.outcomes == before.outcomes else probes[:1]
            probes[1:] = (probe._replace(is_screened=True) for probe in probes[1:])
            return dict(zip(group, probes, strict=False))

        with contextlib.closing(in_order(work, groups.values(), subject.jobs)) as found:
            for probes in found:
                self._probes |= probes

    def _in_turn(
        self, batch: Batch, subject: Subject, invocations: Iterable[Convention]
    ) -> Iterator[Probe]:
        for invocation in invocations:
            batch.call = subject.call(invocation, batch.call.hash_seed)
            probe = self._probe(batch, invocation, None)
            yield probe
            if probe.hung or probe.failed_to_load or batch.is_lost:
                return

    def _probe(self, batch: Batch, invocation: Convention, count: int | None) -> Probe:
        shaped = self.subject.shaped(invocation, list(self.cases.inputs)[:count])
        events: list[Event] = []
        for event in batch.run(shaped, past=[Status.LOST]):
            events += [event] if isinstance(event, AbnormalExit) else [[line] for line in event]
        return Probe(
            tuple(events),
            batch.function,
            batch.printed,
            batch.printed_loading,
            batch.is_sandboxed,
            batch.call.time,
        )
