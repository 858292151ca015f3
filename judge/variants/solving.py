"""Runs a solution that has passed on inputs with no known answer, and reads what it answers."""

import contextlib
import functools
import itertools
import threading
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.authoring import Input
from judge.checkers.compare import is_number
from judge.checkers.tally import Reading
from judge.conventions import pinning
from judge.conventions.convention import Convention
from judge.engine import verdict
from judge.engine.examiner import Examiner, as_answers
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk, Plan
from judge.engine.subject import Subject
from judge.execution.facts import CRASHES, AbnormalExit, Event, FailedLoad, Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.worker import Abandon, never
from judge.model.errors import ChallengeError
from judge.model.records import Pairing, Result
from judge.model.types import (
    Fields,
    Misfit,
    OneOf,
    Rule,
    Truthy,
    Type,
    conform,
    map_leaves,
    parts_by_name,
)
from judge.model.values import SetValue, decode, encode, spell
from judge.variants import measures

# So many inputs go to one process of a function, or to one supervisor of a program.
_FUNCTION_BATCH, _PROGRAM_BATCH = 2000, 32
_SHORTEST_SECONDS, _TIMED_CASES = 0.1, 6
# Inputs of a new kind are skipped once so many of that kind have gone over a limit.
_STRIKES = 3
# An answer counts as over a limit if it is so much longer than any known one.
_LONG_ANSWER = 4096
_CACHED_OUTPUTS = 20_000
Ending = bytes | AbnormalExit


@dataclass(frozen=True)
class Reply:
    """What a solution did on one input."""

    input: Input
    outcome: Ending
    answer: bytes | None
    """The answer of the declared type that it stands for, as a line of plain data, if any."""

    @property
    def is_over_limit(self) -> bool:
        return isinstance(self.outcome, AbnormalExit) and self.outcome.status not in CRASHES

    @property
    def has_crashed(self) -> bool:
        is_exit = isinstance(self.outcome, AbnormalExit) and self.outcome.status in CRASHES
        return is_exit and not self.answer


class Solver:
    """A solution under one convention. It keeps its sandboxes until it is closed."""

    def __init__(
        self,
        plan: Plan,
        solution: Solution,
        convention: Convention,
        host: Host,
        pairings: Sequence[Pairing] = (),
        seconds: float | None = None,
    ) -> None:
        limits = plan.challenge.limits
        self.plan, self.solution = plan, solution
        self._convention, self._jobs = convention, host.jobs
        self._runner = Runner(solution, limits, host)
        self._subject = Subject(plan, self._runner, seconds or limits.time)
        self._examiner = Examiner(self._subject, convention)
        self._reading = Reading(pinned=tuple(pairings))
        self._checker = self._examiner.checker
        self.shares_process = convention.shares_process
        self._read_cached = functools.lru_cache(_CACHED_OUTPUTS, typed=True)(self._read)
        inputs, answers = plan.opening
        self._costly = _CostlyInputs(inputs)
        self._longest_answer = _LONG_ANSWER + 2 * max(map(len, answers))

    @classmethod
    def of_result(
        cls,
        plan: Plan,
        solution: Solution,
        result: Result,
        host: Host,
        seconds: float | None = None,
    ) -> "Solver":
        """Under the convention with which it passed. `seconds` overrules the time limit."""
        convention = pinning.read_pins(result.convention, plan.challenge).whole
        assert convention
        return cls(plan, solution, convention, host, result.pairings, seconds)

    @classmethod
    def of_reference(cls, plan: Plan) -> "Solver":
        assert plan.reference
        convention = Convention.plain(plan.challenge.default_format, Reading(names_only=True))
        return cls(plan, plan.reference.solution, convention, plan.reference.host)

    def close(self) -> None:
        self._runner.close()

    def ask(self, inputs: Sequence[Input], stop: Abandon = never, run: int = 0) -> list[Reply]:
        """With the full time limit, up to the first input that goes over a limit.

        Inputs that the convention cannot hand over are left out. Each `run` has its own hash seed.
        """
        replies: list[Reply] = []
        work = functools.partial(self._run, self._subject, run, None)
        with contextlib.closing(self._in_batches(work, inputs, stop)) as batches:
            for batch in batches:
                replies += batch
                if batch and batch[-1].is_over_limit:
                    break
        return replies

    def ask_briefly(self, inputs: Sequence[Input], stop: Abandon = never) -> list[Reply]:
        """With a short time limit. Inputs that go over it are left out, and so are similar ones."""
        work = functools.partial(self._run, self._hurried, 0, self._costly)
        return [reply for batch in self._in_batches(work, inputs, stop) for reply in batch]

    @functools.cached_property
    def _hurried(self) -> Subject:
        """Has the shortest limit that is at least twice what the largest known cases need."""
        largest = sorted(self.plan.opening[0], key=measures.simplicity)[-_TIMED_CASES:]
        seconds = _SHORTEST_SECONDS
        while seconds < self._subject.time:
            replies = self._run(self._subject._replace(time=seconds / 2), 0, None, largest, never)
            if not any(reply.is_over_limit for reply in replies):
                break
            seconds *= 3
        return self._subject._replace(time=min(seconds, self._subject.time))

    def _in_batches(
        self,
        work: Callable[[Sequence[Input], Abandon], list[Reply]],
        inputs: Sequence[Input],
        stop: Abandon,
    ) -> Generator[list[Reply], None, None]:
        size = _FUNCTION_BATCH if self.shares_process else _PROGRAM_BATCH
        batches = (inputs[at : at + size] for at in range(0, len(inputs), size))
        return in_order(work, batches, self._jobs, self._jobs, abandoned=stop)

    def _run(
        self,
        subject: Subject,
        run: int,
        costly: "_CostlyInputs | None",
        inputs: Sequence[Input],
        stop: Abandon,
    ) -> list[Reply]:
        """A process that ends early is started again on the rest."""
        replies: list[Reply] = []
        while not stop() and (inputs := costly.without(inputs) if costly else inputs):
            inputs, shaped = self._deliverable(inputs)
            done = 0
            with contextlib.closing(self._outcomes(subject, run, shaped)) as outcomes:
                for given, outcome in zip(inputs, outcomes, strict=False):
                    done += 1
                    if costly and self._is_costly(outcome):
                        costly.strike(given)
                        break
                    replies.append(reply := self._reply(given, outcome))
                    if costly and reply.answer:
                        costly.clear(given)
                    if reply.is_over_limit or stop():
                        return replies
            inputs = inputs[done:]
        return replies

    def _is_costly(self, outcome: Ending) -> bool:
        if isinstance(outcome, bytes):
            return len(outcome) > self._longest_answer
        is_answer = outcome.status in CRASHES and self._convention.answer.is_ending
        return isinstance(outcome, FailedLoad) or not (is_answer or outcome.status is Status.EXITED)

    def _deliverable(self, inputs: Sequence[Input]) -> tuple[Sequence[Input], Sequence[Input]]:
        """Those that the challenge's format can convert, and what they become."""
        try:
            return inputs, list(self._subject.shaped(self._convention, inputs))
        except ChallengeError:
            pieces = [self._deliverable([x]) for x in inputs] if len(inputs) > 1 else []
            return [x for kept, _ in pieces for x in kept], [x for _, new in pieces for x in new]

    def _outcomes(
        self, subject: Subject, run: int, shaped: Sequence[Input]
    ) -> Generator[Ending, None, None]:
        if not shaped:
            return
        with (
            subject.batch(self._convention, self.plan.hash_seed(run)) as batch,
            contextlib.closing(batch.run(shaped)) as events,
        ):
            for event in events:
                yield from [event] if isinstance(event, AbnormalExit) else event

    def _reply(self, given: Input, outcome: Ending) -> Reply:
        if isinstance(outcome, AbnormalExit):
            outcome = outcome._replace(place=0)
        if self._checker.needs_input:
            return Reply(given, outcome, self._read(outcome, given))
        return Reply(given, outcome, self._read_cached(outcome))

    def _read(self, outcome: Ending, given: Input = ()) -> bytes | None:
        """The first guess at its meaning for which the judge would pass this outcome."""
        (event,) = as_answers([_event(outcome)], self._convention.answer)
        output = event.output if isinstance(event, AbnormalExit) else event[0]
        guesses = _guesses(self._checker.read(output), self.plan.challenge.rule)
        return next((x for x in guesses if self.is_right(Reply(given, outcome, None), x)), None)

    def is_right(self, reply: Reply, answer: bytes) -> bool:
        """Whether the judge would pass the reply, if this were the expected answer."""
        notes = self._examiner.observations(self._reading)
        self._examiner.note([_event(reply.outcome)], Chunk(0, [reply.input], [answer]), notes)
        return not notes.earliest_fault(notes.tally.find())

    def stands_for(self, reply: Reply) -> str:
        """The answer, since two conventions may spell one answer differently."""
        return spell(decode(reply.answer)) if reply.answer else f"no answer ({self.show(reply)})"

    def show(self, reply: Reply) -> str:
        """Its output, or why there is none."""
        (event,) = as_answers([_event(reply.outcome)], self._convention.answer)
        if not isinstance(event, AbnormalExit):
            return self._checker.show(event[0])
        if reply.answer:
            return self._checker.show(event.output)
        fault = verdict.of_exit(event, None, self._examiner.terms)
        last_line = fault.message.strip().rpartition("\n")[2]
        return f"{fault.verdict}: {last_line or fault.sentence}"


def _event(outcome: Ending) -> Event:
    return [outcome] if isinstance(outcome, bytes) else outcome


def _guesses(readings: Iterator[Any], rule: Rule) -> Iterator[bytes]:
    """Any output may stand for an outcome, so there each outcome is a guess."""
    parts = parts_by_name(rule).values()
    for reading in [None] if isinstance(rule, OneOf | Truthy) else readings:
        values: Any = reading if isinstance(rule, Fields) else [reading]
        with contextlib.suppress(Misfit, TypeError, OverflowError):
            for guess in itertools.product(*map(_meanings, values, parts)):
                yield encode(guess if isinstance(rule, Fields) else guess[0])


def _meanings(value: Any, rule: Any) -> Sequence[Any]:
    if isinstance(rule, OneOf | Truthy):
        return rule.outcomes if isinstance(rule, OneOf) else (True, False)
    plain = map_leaves(value, rule.type, _as_declared, _as_list)
    return [conform(plain, rule.type)]


def _as_list(value: Any, _: Type) -> Any:
    return value.items if isinstance(value, SetValue) else value


def _as_declared(leaf: Any, declared: Type) -> Any:
    """`True`, `1` and `1.0` are one answer."""
    if isinstance(leaf, str):
        return str(leaf)
    if declared == "any" or not is_number(leaf):
        return leaf
    return bool(leaf) if declared == "boolean" else int(leaf) if leaf % 1 == 0 else float(leaf)


class _CostlyInputs:
    """Learns which inputs make a solution hang, such as negative or huge ones, and skips them.

    It blames only the traits that no answered input has had, so it skips no familiar input.
    """

    def __init__(self, answered: Sequence[Input]) -> None:
        self._lock = threading.Lock()
        self._answered = list(answered)
        """Their traits are computed only after some input has gone over a limit."""
        self._harmless: set[Hashable] = set()
        self._struck: list[frozenset[Hashable]] = []

    def clear(self, given: Input) -> None:
        self._answered.append(given)

    def strike(self, given: Input) -> None:
        self._struck.append(measures.traits(given))

    def without(self, inputs: Sequence[Input]) -> Sequence[Input]:
        if len(self._struck) < _STRIKES:
            return inputs
        with self._lock:
            while self._answered:
                self._harmless |= measures.traits(self._answered.pop())
            blamed = Counter(filter(None, (each - self._harmless for each in self._struck[:])))

        def strikes(traits: frozenset[Hashable]) -> int:
            return sum(count for each, count in blamed.items() if each <= traits)

        return [x for x in inputs if strikes(measures.traits(x)) < _STRIKES] if blamed else inputs
