"""Puts cases to a solution under one convention, and notes what is wrong with each answer."""

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from judge.authoring import Input
from judge.checkers.checker import Assessment
from judge.checkers.tally import Observation, Reading, Tally
from judge.conventions.convention import Answer, Channel, Convention
from judge.engine import verdict
from judge.engine.observations import Observations
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.execution.batch import Batch
from judge.execution.facts import CRASHES, AbnormalExit, Event, FailedLoad, Status
from judge.execution.worker import Abandon, never
from judge.model.errors import ChallengeError
from judge.model.records import MEGABYTE
from judge.model.types import Exact, Truthy

_CACHED_PAIR_LENGTH = 200
_CACHED_PAIRS = 20_000
_WORTH_COUNTING = 64
_PAIR_WEIGHT, _HELD_BYTES = 500, MEGABYTE
Advance = Callable[[int], None]


def as_answers(events: Iterable[Event], answer: Answer) -> Iterator[Event]:
    """Where the answer is how a case ends, each ending becomes a value. A limit never does."""
    for event in events:
        if not answer.is_ending:
            yield event
        elif not isinstance(event, AbnormalExit):
            yield [b"true" if answer.channel is Channel.ERROR else b"0"] * len(event)
        elif event.status not in CRASHES or isinstance(event, FailedLoad):
            yield event
        elif answer.channel is Channel.ERROR:
            yield [b"true" if event.code == 0 else b"false"]
        elif event.code is not None and event.code >= 0:
            yield [b"%d" % event.code]
        else:
            yield event._replace(output=b"")


class Examiner:
    """Made for one convention, and shared by the threads of a run. What it sees goes into the
    `Observations` that it is handed."""

    def __init__(self, subject: Subject, convention: Convention) -> None:
        self.subject = subject
        self.plan, self.challenge = subject.plan, subject.challenge
        self.convention = convention
        self.checker = subject.checker(convention, self._satisfies)
        limits = self.challenge.limits._replace(time=subject.time)
        self.terms = verdict.Terms(limits, subject.language, subject.is_strict)
        self._assessed: dict[tuple[bytes, bytes], Assessment] = {}

    def changed(self, **terms: Any) -> "Examiner":
        return Examiner(self.subject._replace(**terms), self.convention)

    @property
    def forks(self) -> bool:
        return self.subject.forks(self.convention)

    def batch(
        self, seed: int, abandoned: Abandon = never
    ) -> contextlib.AbstractContextManager[Batch]:
        return self.subject.batch(self.convention, seed, abandoned)

    def observations(self, reading: Reading | None = None) -> Observations:
        return Observations(Tally(self.checker.choices, reading or self.convention.reading))

    def _satisfies(self, given: Input, expected: Any, got: Any) -> bool:
        """A hook may choke on what a convention that does not fit gives it. The challenge is
        blamed only if this turns out to be the failure to report."""
        try:
            return self.challenge.check(given, expected, got)
        except ChallengeError:
            return False

    def examine(
        self,
        batch: Batch,
        chunk: Chunk,
        notes: Observations,
        *,
        keep_going: bool = False,
        advance: Advance | None = None,
        may_hold_back: bool = True,
    ) -> None:
        """Run a chunk into the notes. It stops at the first fault, unless told to keep going."""
        is_ending = self.convention.answer.is_ending
        # Holding results back pays only in the long tail of a run, where the reference answers.
        is_tail = chunk.start >= len(self.plan.opening[0])
        in_bulk = is_tail and may_hold_back and not self.subject.runner.mentions_input
        in_bulk = in_bulk and not (keep_going or is_ending)
        past = list(Status) if keep_going else CRASHES if is_ending else ()
        shaped = self.subject.shaped(self.convention, chunk.inputs)
        with contextlib.closing(batch.run(shaped, in_bulk=in_bulk, past=past)) as events:
            at, ending = self.note(events, chunk, notes, keep_going=keep_going, advance=advance)
        if ending and chunk.expected:
            # The results held back before it were lost, and one of them may be an earlier fault.
            lost = slice(at, ending.place)
            again = Chunk(chunk.start + at, list(chunk.inputs)[lost], chunk.expected[lost])
            if in_bulk and not batch.is_lost:
                self.examine(batch, again, notes, advance=advance, may_hold_back=False)
            if not notes.faults:
                notes.done += self._note_exit(ending, chunk, notes)

    def note(
        self,
        events: Iterable[Event],
        chunk: Chunk,
        notes: Observations,
        *,
        keep_going: bool = False,
        advance: Advance | None = None,
    ) -> tuple[int, AbnormalExit | None]:
        """Returns the number of cases noted, and any exit that came before earlier results."""
        at = 0
        for event in as_answers(events, self.convention.answer):
            if not isinstance(event, AbnormalExit):
                count = self._note_outputs(event, chunk, at, notes, keep_going=keep_going)
            elif event.place > at:
                return at, event
            else:
                count = self._note_exit(event, chunk, notes)
            at += count
            notes.done += count
            if advance:
                advance(count)
            if notes.faults and not keep_going:
                break
        return at, None

    def observation(self, chunk: Chunk, at: int, output: bytes) -> Observation:
        assert chunk.expected
        expected = self.plan.expected_value(chunk.expected[at])
        return Observation(chunk.start + at, chunk.inputs[at], expected, output)

    def _note_outputs(
        self, outputs: list[bytes], chunk: Chunk, at: int, notes: Observations, *, keep_going: bool
    ) -> int:
        assert chunk.expected
        checker = self.checker
        expected = chunk.expected[at : at + len(outputs)]
        notes.note_outputs(outputs)
        is_compared = not (checker.choices or checker.prints or checker.needs_input)
        if is_compared and checker.is_literal and expected == outputs:
            return len(outputs)
        if checker.only_labels and len(outputs) >= _WORTH_COUNTING:
            self._count_labels(expected, outputs, chunk, at, notes)
            return len(outputs)
        for place, output in enumerate(outputs, at):
            assessment = self._assess(chunk, place, output)
            if not assessment.right:
                notes.faults.append(verdict.mismatch(self.observation(chunk, place, output)))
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

    def _note_exit(self, ended: AbnormalExit, chunk: Chunk, notes: Observations) -> int:
        if isinstance(ended, FailedLoad):
            notes.faults.append(verdict.of_exit(ended, None, self.terms))
            return 0
        prints, rule = self.checker.prints, self.checker.rule
        is_crash = ended.status == Status.EXITED
        is_mute = ended.is_quiet and not ended.output.strip()
        if is_crash and prints and is_mute and isinstance(rule, Truthy):
            # A filter such as grep exits so when it finds nothing, and silence is falsy.
            return self._note_outputs([ended.output], chunk, ended.place, notes, keep_going=True)
        observation = self.observation(chunk, ended.place, ended.output)
        fault = verdict.of_exit(ended, observation, self.terms)
        # Silence is never one of a solution's own values, but it can be an exact, empty answer.
        has_answer = ended.output.strip() or (isinstance(rule, Exact) and fault.is_crash)
        if is_crash and prints and has_answer and not self.subject.is_strict:
            # As on code.golf, a crash after the right output is forgiven.
            assessment = self._assess(chunk, ended.place, ended.output)
            if assessment.right:
                notes.note_right(assessment, observation)
                notes.note_outputs([ended.output])
                notes.crashes[observation.position] = ended.message
                return 1
        notes.faults.append(fault)
        return 1
