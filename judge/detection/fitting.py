"""How well a probe's outputs fit the answers, in each way to read them. It runs nothing."""

from collections.abc import Iterator

from judge.checkers.checker import Checker, Label
from judge.checkers.tally import TRUTH, Observation, Reading
from judge.conventions import luck
from judge.conventions.candidates import Candidates
from judge.conventions.convention import FROM_ONE, Channel, Convention
from judge.detection import closeness
from judge.detection.closeness import Closeness
from judge.detection.log import Fit
from judge.detection.probes import Probe
from judge.engine.decoys import gives_nothing
from judge.engine.examiner import Examiner, as_answers
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.execution.facts import AbnormalExit, Event, FailedLoad, Status
from judge.languages.dialect import dialect_of
from judge.model.records import Pairing
from judge.model.types import Truthy


class Fitter:
    def __init__(self, subject: Subject, candidates: Candidates) -> None:
        self.subject = subject
        self.candidates = candidates
        self.challenge = candidates.challenge
        self._cache: dict[object, Fit] = {}

    def fits(self, invocation: Convention, probe: Probe) -> Iterator[Fit]:
        """One for each way to read the outputs, likeliest first."""
        return (self.fit(each, probe) for each in self._readings(invocation, probe))

    def fit(self, convention: Convention, probe: Probe) -> Fit:
        """Many conventions give the same outputs, such as one error, so their fit is cached."""
        key = (
            meaning(convention),
            convention.is_function,
            tuple(case.position for case in probe.cases),
            tuple(run.ending for run in probe.runs),
            probe.runs[-1].seconds,
        )
        if key not in self._cache:
            self._cache[key] = self._fit(convention, probe)
        return self._cache[key]._replace(
            convention=convention,
            freedoms=luck.freedoms(convention, self.challenge.rule),
            read_input=any(run.read_input for run in probe.runs),
        )

    def _fit(self, convention: Convention, probe: Probe) -> Fit:
        subject, last = self.subject, probe.runs[-1]
        examiner = Examiner(subject._replace(time=last.seconds), convention)
        inputs = [case.input for case in probe.cases]
        notes = examiner.observations()
        chunk = Chunk(0, inputs, [case.expected for case in probe.cases])
        examiner.note(_events(probe), chunk, notes, keep_going=True)
        finding, outputs = notes.tally.find(), notes.first_outputs
        fault = notes.earliest_fault(finding)
        is_constant = len(outputs) > 1 and len(set(outputs)) == 1
        right = 0 if is_constant else max(0, notes.done - len(notes.faults) - finding.misfits)
        is_in_place = outputs and convention.answer.channel is Channel.MUTATE
        if fault and isinstance(last.event, FailedLoad):
            named = self.challenge.file.function
            near = closeness.of_failed_load(convention, fault, subject.solution, named)
        elif is_in_place and gives_nothing(subject, convention, inputs, outputs):
            right, near = 0, Closeness.SILENT
        else:
            near = closeness.of_run(convention, fault, outputs, subject.solution)

        def placed(case: Observation | None) -> Observation | None:
            return case and case._replace(position=probe.cases[case.position].position)

        if fault:
            first, second = placed(fault.observation), placed(fault.conflicts_with)
            fault = fault._replace(observation=first, conflicts_with=second)
        return Fit(
            convention,
            fault,
            near,
            right=right,
            tried=0 if isinstance(last.event, FailedLoad) else len(probe.runs),
            endings=frozenset(run.ending for run in probe.runs),
            is_cut_short=last.timed_out and last.seconds < subject.time,
        )

    def _readings(self, invocation: Convention, probe: Probe) -> Iterator[Convention]:
        candidates = self.candidates
        is_free = candidates.is_open and not candidates.pinned.reading
        may_pair = is_free and isinstance(self.challenge.rule, Truthy)
        paired: list[Convention] = []
        for convention in candidates.readings(invocation):
            channel = convention.answer.channel
            if channel is Channel.ERROR:
                yield from paired
                paired.clear()
            elif may_pair and not convention.reading.swapped:
                pairings = self._pairings(convention, probe)
                paired += (convention._replace(reading=each) for each in pairings)
            is_ruled_out = channel is Channel.ERROR and self.subject.is_strict
            if not (may_pair and channel is Channel.EXIT_CODE) and not is_ruled_out:
                yield convention
        yield from paired

    def _pairings(self, convention: Convention, probe: Probe) -> list[Reading]:
        """A truthy result as two fixed outputs, or as one: those that its first cases gave."""
        dialect = dialect_of(self.subject.language)
        labeller = Checker(TRUTH, prints=convention.prints, dialect=dialect)
        labels: dict[str, Label] = {}
        answers = as_answers(_events(probe), convention.answer)
        for case, event in zip(probe.cases, answers, strict=True):
            if not isinstance(event, AbnormalExit):
                output = event[0]
            elif convention.prints and event.status is Status.EXITED:
                output = event.output
            else:
                return []
            outcome = case.expected.decode()
            labels.setdefault(outcome, labeller.assess(outcome, output).labels[0])
        found = []
        for fixed in (TRUTH.outcomes, TRUTH.outcomes[:1], TRUTH.outcomes[1:]):
            for name in ("values", "spelling") if labels.keys() >= set(fixed) else ():
                outputs = {outcome: getattr(labels[outcome], name) for outcome in fixed}
                if len(set(outputs.values())) == len(fixed):
                    found.append(Reading(pinned=(Pairing("", name, outputs),)))
        return found


def meaning(convention: Convention) -> object:
    """Equal for conventions that read one output alike."""
    return convention.answer, convention.reading, FROM_ONE in convention.shape.steps


def _events(probe: Probe) -> Iterator[Event]:
    """The runs may come from several batches, so each is given its place in the probe."""
    for place, run in enumerate(probe.runs):
        yield run.event._replace(place=place) if isinstance(run.event, AbnormalExit) else run.event
