"""How well each reading of a probe's outputs fits the expected answers. Nothing is run here."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from judge.checkers.checker import Checker, Label
from judge.checkers.tally import TRUTH, Reading
from judge.conventions.candidates import Candidates
from judge.conventions.convention import FROM_ONE, Channel, Convention
from judge.engine.decoys import gives_nothing
from judge.engine.examiner import Examiner, as_answers
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import AbnormalExit, Status
from judge.languages.dialect import dialect_of
from judge.model.records import Pairing
from judge.model.types import Truthy
from judge.search.probe import Probe

_A_FUNCTION = re.compile(rb'\{"other": ?\["<function')
_NOTHING = re.compile(rb'|null|\{"other": ?\[".*", ?false\]\}')


class Closeness(IntEnum):
    """How much a failure says about the golfer's own mistake, least first."""

    NO_FUNCTION = 0
    NOT_A_PROGRAM = 1
    """It looks like a function, and so does not build as a program."""
    NOT_LOADED = 2
    SILENT_PROGRAM = 3
    """Which is what a function is, when it is run as one."""
    NOT_BUILT = 4
    AWAITS_ARGUMENTS = 5
    MISREAD = 6
    SILENT = 7
    CRASH = 8
    ANSWER = 9


class Fit(NamedTuple):
    fault: Fault | None
    right: int
    """Cases answered rightly, counting none if every output was the same."""
    closeness: Closeness


class Fitter:
    """Fits conventions to the probes of one set of cases, once for each distinct outcome."""

    def __init__(self, subject: Subject, candidates: Candidates, cases: Chunk) -> None:
        self.subject = subject
        self.candidates = candidates
        self.cases = cases
        self._fits: dict[object, Fit] = {}

    def fit(self, convention: Convention, probe: Probe) -> Fit:
        from_one = FROM_ONE in convention.shape.steps
        key = (convention[2:4], from_one, convention.is_function, probe.outcomes, probe.seconds)
        if key not in self._fits:
            self._fits[key] = self._fit(convention, probe)
        return self._fits[key]

    def _fit(self, convention: Convention, probe: Probe) -> Fit:
        examiner = Examiner(self.subject._replace(time=probe.seconds), convention)
        notes = examiner.observations()
        examiner.note(probe.events, self.cases, notes, keep_going=True)
        finding = notes.tally.find()
        fault, outputs = notes.earliest_fault(finding), set(notes.first_outputs)
        is_constant = len(notes.first_outputs) > 1 and len(outputs) == 1
        right = 0 if is_constant else max(0, notes.done - len(notes.faults) - finding.misfits)
        is_in_place = convention.answer.channel is Channel.MUTATE and outputs
        if is_in_place and gives_nothing(
            self.subject, convention, self.cases.inputs, notes.first_outputs
        ):
            return Fit(fault, 0, Closeness.SILENT)
        return Fit(fault, right, self._closeness(convention, fault, outputs))

    def _closeness(
        self, convention: Convention, fault: Fault | None, outputs: set[bytes]
    ) -> Closeness:
        if fault and fault.is_compile_error:
            language, source = self.subject.language, self.subject.runner.source.decode("latin-1")
            is_function = language.functions.compile_function and re.search(
                language.functions.function_like, source
            )
            if is_function and not convention.is_function:
                return Closeness.NOT_A_PROGRAM
            return Closeness.NOT_BUILT
        if fault and not fault.observation and not fault.is_timeout:
            return (
                Closeness.NO_FUNCTION
                if fault.reason is Reason.NO_FUNCTION
                else Closeness.NOT_LOADED
            )
        if outputs and all(map(_A_FUNCTION.match, outputs)):
            return Closeness.AWAITS_ARGUMENTS
        if fault and fault.is_crash:
            misread = self.subject.language.output.misread
            return (
                Closeness.MISREAD
                if misread and re.search(misread, fault.message)
                else Closeness.CRASH
            )
        if fault and fault.is_wrong_answer and all(map(_NOTHING.fullmatch, outputs)):
            return Closeness.SILENT if convention.is_function else Closeness.SILENT_PROGRAM
        return Closeness.ANSWER if not fault or fault.observation else Closeness.NOT_LOADED

    def conventions(self, invocation: Convention, probe: Probe) -> Iterator[Convention]:
        """Every reading of an invocation, likeliest first."""
        candidates = self.candidates
        is_free = candidates.is_open and not candidates.pinned.reading
        may_pair = is_free and isinstance(candidates.challenge.rule, Truthy)
        paired: list[Convention] = []
        for convention in candidates.readings(invocation):
            channel = convention.answer.channel
            if channel is Channel.ERROR:
                yield from paired
                paired.clear()
            elif may_pair and not convention.reading.swapped:
                paired += (
                    convention._replace(reading=x) for x in self._pairings(convention, probe)
                )
            is_ruled_out = channel is Channel.ERROR and self.subject.is_strict
            if not (may_pair and channel is Channel.EXIT_CODE) and not is_ruled_out:
                yield convention
        yield from paired

    def _pairings(self, convention: Convention, probe: Probe) -> list[Reading]:
        """A truthy result as two fixed outputs, or as one: those that its first cases gave."""
        labeller = Checker(
            TRUTH, prints=convention.prints, dialect=dialect_of(self.subject.language)
        )
        labels: dict[str, Label] = {}
        answers = as_answers(probe.events, convention.answer)
        for line, event in zip(self.cases.expected or (), answers, strict=False):
            if isinstance(event, AbnormalExit) and not (
                convention.prints and event.status is Status.EXITED
            ):
                return []
            output = event.output if isinstance(event, AbnormalExit) else event[0]
            outcome = TRUTH.outcomes[not self.subject.plan.expected_value(line)]
            labels.setdefault(outcome, labeller.assess(outcome, output).labels[0])
        found = []
        for fixed in (TRUTH.outcomes, TRUTH.outcomes[:1], TRUTH.outcomes[1:]):
            for name in ("values", "spelling") if labels.keys() >= set(fixed) else ():
                outputs = {outcome: getattr(labels[outcome], name) for outcome in fixed}
                if len(set(outputs.values())) == len(fixed):
                    found.append(Reading(pinned=(Pairing("", name, outputs),)))
        return found
