"""Puts cases to a solution under one convention, and says what is wrong with each answer."""

import contextlib
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from judge.checkers.checker import Assessment, Checker
from judge.checkers.layout import Layout
from judge.checkers.tally import Observation, Reading, Tally, read_output_option
from judge.engine.plan import Chunk, Plan
from judge.execution.batch import Batch, open_batch
from judge.execution.facts import AbnormalExit, Call, Status
from judge.execution.rendering import Inputs
from judge.execution.runner import Runner
from judge.languages.dialect import dialect_of
from judge.model.errors import ConventionError
from judge.model.records import MEGABYTE, Convention, Verdict
from judge.model.types import Exact, choices

_CACHED_PAIR_LENGTH = 200
_CACHED_PAIRS = 20_000
_WORTH_COUNTING = 64
_PAIR_WEIGHT, _HELD_BYTES = 500, MEGABYTE


class Rules(NamedTuple):
    """How strictly a solution is run."""

    time: float
    strict: bool = False
    warm: bool = True


class Fault(NamedTuple):
    verdict: Verdict
    reason: str
    observation: Observation | None = None
    message: str = ""
    conflicts_with: Observation | None = None
    is_contradiction: bool = False
    """The output goes against the pairing. It may have come with a crash, which is forgiven."""


class Observations:
    """What was seen of some cases."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.pairs: Counter[tuple[bytes, bytes]] = Counter()
        """Answers and outputs that are counted, but not yet in the tally."""
        self.first_seen: list[tuple[Assessment, Observation]] = []
        self.done = 0
        self.faults: list[Fault] = []
        self.crashes: dict[int, str] = {}
        """Messages of cases that crashed after giving output, by position."""
        self.first_outputs: list[bytes] = []
        self.layouts: dict[Layout, Observation] = {}

    @property
    def tally(self) -> Tally:
        self.settle_pairs()
        return self._tally

    def settle_pairs(self) -> None:
        for cases, (assessment, first) in zip(self.pairs.values(), self.first_seen, strict=True):
            self._tally.add(assessment.labels, cases, first)
        self.pairs.clear()
        self.first_seen.clear()

    def note_right(self, assessment: Assessment, observation: Observation) -> None:
        self.tally.add(assessment.labels, 1, observation)
        for layout in assessment.layouts:
            self.layouts.setdefault(layout, observation)


class Examiner:
    def __init__(self, plan: Plan, runner: Runner, convention: Convention, rules: Rules) -> None:
        challenge, language = plan.challenge, runner.language
        self.plan = plan
        self.runner = runner
        self.convention = convention
        self.rules = rules
        self.reading = read_output_option(convention.output, choices(challenge.rule))
        self.checker = Checker(
            challenge.rule,
            prints=convention.prints,
            dialect=dialect_of(language),
            names_only=convention.output == "exact",
            custom=challenge.check,
        )
        self._assessed: dict[tuple[bytes, bytes], Assessment] = {}

    def changed(self, convention: Convention | None = None, **rules: Any) -> "Examiner":
        convention = convention or self.convention
        return Examiner(self.plan, self.runner, convention, self.rules._replace(**rules))

    @property
    def forks(self) -> bool:
        """Whether cases are forked from a warm interpreter."""
        is_warm = self.rules.warm and self.runner.language.warm is not None
        return is_warm and not self.convention.is_function

    def converted(self, inputs: Inputs) -> Inputs:
        shaped: Inputs = self.plan.challenge.convert(self.convention.format, inputs)
        return shaped

    def mutable_arguments(self) -> list[int]:
        """The arguments that could be left holding the answer, likeliest first."""
        inputs, expected = self.plan.opening
        answer = self.plan.expected_value(expected[0])
        arguments = self.converted(inputs[:1])[0]
        places = [at for at, each in enumerate(arguments) if isinstance(each, list | dict)]
        return sorted(places, key=lambda at: type(arguments[at]) is not type(answer))

    def _mutated(self) -> int:
        result, _, number = (self.convention.result or "").partition(":")
        if result != "mutate":
            return 0
        places = self.mutable_arguments()
        if not places or (number and int(number) - 1 not in places):
            raise ConventionError(
                f"--result {self.convention.result} needs a list or a map to hold the answer, and"
                f" the format '{self.convention.input}' has none there. Choose another --input."
            )
        return int(number) - 1 if number else places[0]

    @contextlib.contextmanager
    def batch(self, hash_seed: int, abandoned: Callable[[], bool] = bool) -> Iterator[Batch]:
        preferred = self.plan.challenge.file.function
        rules = self.rules
        call = Call(self.convention, hash_seed, rules.time, rules.warm, self._mutated(), preferred)
        with open_batch(self.runner, call, abandoned) as batch:
            yield batch

    def notebook(self, reading: Reading | None = None) -> Observations:
        return Observations(Tally(self.checker.choices, reading or self.reading))

    def examine(
        self,
        batch: Batch,
        chunk: Chunk,
        notes: Observations,
        *,
        keep_going: bool = False,
        progress: Callable[[int], None] | None = None,
        may_hold_back: bool = True,
    ) -> None:
        """Run a chunk into the notebook. It stops at the first fault, unless told to keep going."""
        # Holding results back pays only in the long tail of a run, where the reference answers.
        is_tail = chunk.start >= len(self.plan.opening[0])
        in_bulk = is_tail and may_hold_back and not self.runner.may_read_input
        at, ending = 0, None
        with contextlib.closing(batch.run(self.converted(chunk.inputs), in_bulk)) as events:
            for event in events:
                if isinstance(event, AbnormalExit) and event.place > at:
                    ending = event
                    break
                if isinstance(event, AbnormalExit):
                    count = self._note_mishap(event, chunk, notes)
                else:
                    count = self._note_outputs(event, chunk, at, notes, keep_going)
                at += count
                notes.done += count
                if progress:
                    progress(count)
                if notes.faults and not keep_going:
                    return
        if ending and chunk.expected:
            # The results held back before it were lost, and one of them may be an earlier fault.
            lost = slice(at, ending.place)
            again = Chunk(chunk.start + at, list(chunk.inputs)[lost], chunk.expected[lost])
            if in_bulk and not batch.worker.lost:
                self.examine(batch, again, notes, progress=progress, may_hold_back=False)
            if not notes.faults:
                notes.done += self._note_mishap(ending, chunk, notes)

    def observation(self, chunk: Chunk, at: int, output: bytes) -> Observation:
        assert chunk.expected
        expected = self.plan.expected_value(chunk.expected[at])
        return Observation(chunk.start + at, chunk.inputs[at], expected, output)

    def _note_outputs(
        self, outputs: list[bytes], chunk: Chunk, at: int, notes: Observations, keep_going: bool
    ) -> int:
        assert chunk.expected
        checker = self.checker
        expected = chunk.expected[at : at + len(outputs)]
        notes.first_outputs += outputs[: max(0, 8 - len(notes.first_outputs))]
        if not (checker.choices or checker.prints or checker.needs_input) and expected == outputs:
            return len(outputs)
        if checker.only_labels and len(outputs) >= _WORTH_COUNTING:
            self._count_labels(expected, outputs, chunk, at, notes)
            return len(outputs)
        for place, output in enumerate(outputs, at):
            assessment = self._assess(chunk, place, output)
            if not assessment.right:
                observation = self.observation(chunk, place, output)
                notes.faults.append(Fault(Verdict.WRONG_ANSWER, "", observation))
                if not keep_going:
                    return place - at + 1
            elif assessment.labels or assessment.layouts:
                notes.note_right(assessment, self.observation(chunk, place, output))
        return len(outputs)

    def _count_labels(
        self,
        expected: list[bytes],
        outputs: list[bytes],
        chunk: Chunk,
        at: int,
        notes: Observations,
    ) -> None:
        """Assess each distinct pair of answer and output once, at its first place."""
        before = len(notes.pairs)
        notes.pairs.update(zip(expected, outputs, strict=True))
        if len(notes.pairs) > before:
            pairs, place = list(zip(expected, outputs, strict=True)), -1
            for pair in itertools.islice(notes.pairs, before, None):
                place = pairs.index(pair, place + 1)
                assessment = self._assess(chunk, at + place, pair[1])
                notes.first_seen.append((assessment, self.observation(chunk, at + place, pair[1])))
        if sum(len(output) + _PAIR_WEIGHT for _, output in notes.pairs) > _HELD_BYTES:
            notes.settle_pairs()

    def _assess(self, chunk: Chunk, at: int, output: bytes) -> Assessment:
        assert chunk.expected
        pair = (chunk.expected[at], output)
        if known := self._assessed.get(pair):
            return known
        if self.checker.needs_input:
            return self.checker.assess(self.plan.expected_value(pair[0]), output, chunk.inputs[at])
        assessment = self.checker.assess(self.plan.expected_value(pair[0]), output)
        is_short = len(pair[0]) + len(output) < _CACHED_PAIR_LENGTH
        if is_short and len(self._assessed) < _CACHED_PAIRS:
            self._assessed[pair] = assessment
        return assessment

    def _note_mishap(self, mishap: AbnormalExit, chunk: Chunk, notes: Observations) -> int:
        observation = (
            self.observation(chunk, mishap.place, mishap.output) if mishap.place >= 0 else None
        )
        verdict, reason = self._ruling(mishap)
        # Silence is never one of a solution's own values, but it can be an exact, empty answer.
        may_be_empty = self.checker.prints and isinstance(self.checker.rule, Exact)
        has_answer = mishap.output.strip() or (may_be_empty and verdict is Verdict.RUNTIME_ERROR)
        if mishap.status == Status.EXITED and has_answer and observation:
            # As on code.golf, a crash after the right output is forgiven.
            assessment = self._assess(chunk, mishap.place, mishap.output)
            if assessment.right and not self.rules.strict:
                notes.note_right(assessment, observation)
                notes.first_outputs += [mishap.output] * (len(notes.first_outputs) < 8)
                notes.crashes[observation.position] = mishap.message
                return 1
        notes.faults.append(Fault(verdict, reason, observation, mishap.message))
        return 1 if observation else 0

    def _ruling(self, mishap: AbnormalExit) -> tuple[Verdict, str]:
        limits, loading = self.runner.limits, "" if mishap.place >= 0 else " while loading"
        match mishap.status:
            case Status.TIMEOUT:
                return Verdict.TIMEOUT, f"it ran past the limit of {self.rules.time:g} s{loading}"
            case Status.MEMORY:
                limit = f"{limits.memory // MEGABYTE} MB"
                return Verdict.MEMORY_LIMIT, f"it needed more than {limit} of memory{loading}"
            case Status.OUTPUT:
                limit = f"{limits.output / MEGABYTE:.3g} MB"
                return Verdict.OUTPUT_LIMIT, f"it gave more than {limit} of output{loading}"
            case Status.PROCESSES:
                return Verdict.RUNTIME_ERROR, f"it ran over {limits.processes} processes at once"
            case Status.LOST:
                return Verdict.RUNTIME_ERROR, f"its process ended{loading or ' with no answer'}"
        pattern = self.runner.language.syntax_error
        unparsed = loading and re.match(r"(Syntax|Indentation|Tab)Error", mishap.message)
        if unparsed or (pattern and self.convention.prints and re.search(pattern, mishap.message)):
            return Verdict.COMPILE_ERROR, "the source does not parse"
        if loading:
            return Verdict.RUNTIME_ERROR, "it could not be loaded as a function"
        if self.rules.strict and mishap.output.strip():
            return Verdict.RUNTIME_ERROR, "it crashed, which --strict fails whatever the output"
        return Verdict.RUNTIME_ERROR, "it crashed"
