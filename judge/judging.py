"""The front door: `judge` takes one solution from its source to its result.

It finds the convention, runs the cases, learns why a failure happened, and shrinks it.
`screen` rules out variants of a solution that passes.
"""

import contextlib
import dataclasses
import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from judge.checkers.tally import Reading
from judge.conventions import pinning, wording
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Channel, Convention, Pinned, Way
from judge.engine import replay, verdict
from judge.engine.decoys import Decoys
from judge.engine.examiner import Examiner
from judge.engine.plan import Plan, Selection
from judge.engine.replay import Diagnosis
from judge.engine.results import conclude, refused
from judge.engine.source_rules import broken_rule
from judge.engine.subject import Subject
from judge.engine.trial import Progress, Trial
from judge.engine.verdict import Reason
from judge.execution.facts import Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.languages.toolchain import OWN_PYTHON
from judge.model.errors import ConventionError, JudgeError
from judge.model.records import Pins, Result, Verdict
from judge.model.types import choices
from judge.search.detection import Detector

if TYPE_CHECKING:
    from judge.search.screening import Screen

_RERUNS = 8
# A solution that is right on so many cases did not count on a freedom.
_EARLY = 4


class JudgingOptions(NamedTuple):
    """How to judge, apart from which cases."""

    time_limit: float | None = None
    strict: bool = False
    may_fork: bool = True
    is_open: bool | None = None
    """Overrules the challenge's `io`."""
    keep_going: bool = False
    hints_at_freedoms: bool = False
    domain_seconds: float | None = None
    """Add the whole domain if it takes no more processor time than this."""
    progress: Progress | None = None


def judge(
    plan: Plan, solution: Solution, pins: Pins, host: Host, options: JudgingOptions
) -> Result:
    fault = broken_rule(plan.challenge, solution)
    result = refused(plan, solution, fault) if fault else _run(plan, solution, pins, host, options)
    return dataclasses.replace(result, scored_by=plan.challenge.file.score)


def _run(plan: Plan, solution: Solution, pins: Pins, host: Host, options: JudgingOptions) -> Result:
    challenge = plan.challenge
    pinned = pinning.read_pins(pins, challenge)
    limits = challenge.file.limits
    seconds = options.time_limit or limits.time
    with Runner(solution, limits, host) as runner:
        if challenge.file.is_quine:
            from judge.engine.quine import Quine

            result = Quine(plan, solution, host, seconds, options.strict).result(pinned)
            if result.verdict in (Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR):
                require_working(runner, as_function=False)
            return result
        if challenge.hooks.answers:
            from judge.engine.lotteries import lotteries

            # A list that cannot be used blames the challenge, before any solution fails by it.
            lotteries(plan)
        if not (solution.language.running.compile or solution.language.functions.compile_function):
            pool = runner.build(None).pool
            assert pool
            pool.start_ahead(min(host.jobs, solution.language.running.processes))
        subject = Subject(plan, runner, seconds, options.strict, options.may_fork)
        if plan.selection.given_only:
            result = _judge_given(subject, pinned, options)
        else:
            result = _Judging(subject, pinned, options).result()
        if not result.passed:
            runner.require_sound_interpreter()
        return result


@contextlib.contextmanager
def screen(plan: Plan, solution: Solution, pins: Pins, host: Host) -> Iterator["Screen"]:
    """`pins` is the convention of the solution's result. A variant may label outcomes otherwise."""
    from judge.search.screening import Screen

    pinned = pinning.read_pins(pins, plan.challenge)
    shape, delivery, answer, reading, function = pinned
    if not (shape and delivery and answer and reading):
        raise ValueError("screening needs a whole convention")
    if choices(plan.challenge.rule) and not plan.challenge.file.requires.output:
        reading = Reading()
    limits = plan.challenge.file.limits
    with Runner(solution, limits, host) as runner:
        convention = Convention(shape, delivery, answer, reading, function)
        with contextlib.closing(Screen(Subject(plan, runner, limits.time), convention)) as opened:
            yield opened


def _judge_given(subject: Subject, pinned: Pinned, options: JudgingOptions) -> Result:
    """One case fits many conventions by luck, so the published cases choose the convention."""
    challenge, seed = subject.plan.challenge, subject.plan.selection.seed
    reading = pinned.reading or Reading()
    needs_pairing = choices(challenge.rule) and not (reading.pinned or reading.names_only)
    if needs_pairing or not (pinned.shape and pinned.delivery and pinned.reading):
        selection = Selection(0 if challenge.file.cases else None, seed)
        with contextlib.closing(Plan(challenge, selection, subject.runner.host)) as plan:
            judging = _Judging(subject._replace(plan=plan), pinned, options)
            trial = judging.choose()
            if trial.fault and (needs_pairing or trial.fault.reason is Reason.DOES_NOTHING):
                return judging.report(trial)
        if trial.fault and not judging.detector.has_evidence_for(trial.convention):
            # It is right on nothing else, so it gets no freedom, and silence is no answer.
            return _Judging(subject, pinned, options._replace(is_open=False)).result()
        shape, delivery, answer, reading, function = trial.convention
        reading = Reading(pinned=trial.finding.pairings) if needs_pairing else reading
        pinned = Pinned(shape, delivery, answer, reading, function)
    return _Judging(subject, pinned, options, checks_decoys=False).result()


class _Judging:
    """Remembers a solution's failed runs, so that no later one is a second chance for luck."""

    def __init__(
        self,
        subject: Subject,
        pinned: Pinned,
        options: JudgingOptions,
        *,
        checks_decoys: bool = True,
    ) -> None:
        self.subject = subject
        # A decoy never varies, which fails it on a random challenge anyway.
        is_random = subject.plan.challenge.file.is_random
        self.decoys = Decoys(subject) if checks_decoys and not is_random else None
        self.refusals: list[str] = []
        self.pinned = pinned
        self.options = options
        is_open = (
            subject.plan.challenge.file.is_open if options.is_open is None else options.is_open
        )
        self.candidates = self._candidates(is_open)
        solution = subject.runner.solution
        if options.strict and pinned.answer and pinned.answer.channel is Channel.ERROR:
            raise ConventionError(
                "--strict fails every error, so leave it out with --result error."
            )
        if any(pinned):
            pinning.require_allowed(self.candidates, solution.language.titled(solution.flags))
        self.detector = Detector(subject, self.candidates, self.attempt)
        self.failed: list[Trial] = []
        self._diagnose = functools.cache(replay.diagnose)
        self._hung_by_chance = functools.cache(replay.timed_out_by_chance)

    def _candidates(self, is_open: bool) -> Candidates:
        plan, solution = self.subject.plan, self.subject.runner.solution
        cases = plan.samples
        return Candidates(
            plan.challenge, solution.language, solution.flags, self.pinned, cases, is_open
        )

    def result(self) -> Result:
        return self.report(self.choose())

    def choose(self) -> Trial:
        shape, delivery, answer, reading, _ = self.pinned
        is_read = reading or not self.candidates.is_open
        # A program's pins leave out where its answer is, if that is simply printed.
        if shape and delivery and is_read and (answer or not delivery.is_function):
            (invocation,) = self.candidates.invocations(delivery.is_function, 0)
            return self.attempt(Examiner(self.subject, invocation), True)
        return self.detector.find()

    def attempt(self, examiner: Examiner, settle: bool) -> Trial:
        progress = self.options.progress
        trial = Trial(examiner, progress).run(settle, self.options.domain_seconds)
        if trial.fault and examiner.forks and self._diagnose(trial).blames_fork:
            return self.attempt(examiner.changed(may_fork=False), settle)
        if not trial.fault and (unlucky := next(filter(self._hung_by_chance, self.failed), None)):
            return unlucky
        if not trial.fault and any(map(self._varied, self.failed)):
            reruns = (Trial(examiner, progress).run() for _ in range(_RERUNS))
            trial = next((rerun for rerun in reruns if rerun.fault), trial)
        self.failed += [trial] if trial.fault else []
        if not trial.fault and self.decoys:
            self._refuse_if_idle(trial, self.decoys)
        return trial

    def _refuse_if_idle(self, trial: Trial, decoys: Decoys) -> None:
        convention, pairings = trial.convention, trial.finding.pairings
        if objection := decoys.objection(convention, pairings, trial.notes.first_outputs):
            trial.fault = verdict.does_nothing()
            shape, delivery, answer, reading, _ = convention
            self.refusals.append(
                f"It fits as: {wording.way_in(shape, delivery, None)};"
                f" {wording.way_out(answer, reading, pairings)}. That is not allowed here, since"
                f" {objection}."
            )

    def _varied(self, trial: Trial) -> bool:
        return self._diagnose(trial).fault.reason is Reason.NOT_DETERMINISTIC

    def report(self, trial: Trial) -> Result:
        fault = trial.fault
        if not fault:
            result = conclude(trial, None)
            is_whole = self.decoys and not self.subject.plan.selection.given_only
            weakness = self.decoys.weakness() if self.decoys and is_whole else ""
            return dataclasses.replace(result, notes=(*result.notes, *filter(None, [weakness])))
        if fault.may_be_the_interpreter and not trial.notes.first_outputs:
            require_working(self.subject.runner, trial.convention.is_function)
        load = self.detector.proposer.load
        if load and (unloaded := load.failed_to_load) and unloaded.status is Status.LOST:
            # A driver that an old interpreter cannot run makes every function look like a program.
            require_working(self.subject.runner, as_function=True)
        if fault.reason is Reason.MISMATCH and (case := fault.observation):
            # This time an error in the challenge's own `check` is let through.
            checker = self.subject.checker(trial.convention, self.subject.plan.challenge.check)
            checker.assess(case.expected, case.output, case.input)
        diagnosis = self._lacks_function(trial) or self._diagnose(trial)
        smaller = self._shrunk(trial, diagnosis)
        original = diagnosis.fault.observation
        result = conclude(
            trial, smaller or diagnosis, original.input if smaller and original else None
        )
        if self.options.keep_going and fault.observation and not fault.is_compile_error:
            whole = Trial(trial.examiner, self.options.progress).run(keep_going=True)
            result = dataclasses.replace(result, coverage=conclude(whole, diagnosis).coverage)
        return self._with_notes(result, trial)

    def _lacks_function(self, trial: Trial) -> Diagnosis | None:
        """Another function that cannot even take the arguments was never meant as the answer."""
        named, found = self.subject.plan.challenge.file.function, trial.function
        count = len(self.candidates.shaped(trial.convention.shape)[0])
        is_guess = found.name not in (None, named) and not self.pinned.function
        if not (named and is_guess and trial.convention.delivery.way is Way.FUNCTION):
            return None
        if found.takes(count):
            return None
        defined = ", ".join(filter(None, [*found.others, found.name]))
        return Diagnosis(verdict.no_function(f"No function named {named}. It defines: {defined}."))

    def _shrunk(self, trial: Trial, diagnosis: Diagnosis) -> Diagnosis | None:
        if not diagnosis.stands_alone:
            return None
        from judge.search.shrinking import shrink

        return shrink(trial, diagnosis)

    def _with_notes(self, result: Result, trial: Trial) -> Result:
        assert result.failure
        assert trial.fault
        failure, notes, proposer = result.failure, list(result.notes), self.detector.proposer
        notes += self.refusals[:1]
        if untried := len(proposer.unfinished):
            failure = dataclasses.replace(failure, is_doubtful=True)
            notes.append(
                f"It hangs under several conventions, so {untried:,} others were not given the full"
                " time. If it is right but slow, pin its convention with --as and --input."
            )
        unloaded = proposer.load and proposer.load.failed_to_load
        is_mute = not trial.convention.is_function and set(trial.notes.first_outputs) == {b""}
        if unloaded and is_mute and failure.cause == Reason.MISMATCH:
            notes.append(f"It prints nothing, and as a function: {unloaded.message}")
        if not self.refusals and (freedom := self._missing_freedom(trial)):
            notes.append(
                f"It fits the first cases as: {wording.way_in(*freedom[:2], None)};"
                f" {wording.way_out(*freedom[2:4])}. This challenge does not allow that, as"
                " `io: open` would. `--io open` tries it."
            )
        return dataclasses.replace(result, failure=failure, notes=tuple(notes))

    def _missing_freedom(self, trial: Trial) -> Convention | None:
        is_early = trial.fault and trial.fault.position < _EARLY and not trial.fault.is_timeout
        is_wanted = (
            self.options.hints_at_freedoms and not self.candidates.is_open and not any(self.pinned)
        )
        language = self.subject.language
        is_cheap = language.running.warm is not None or (
            trial.convention.is_function and not language.functions.compile_function
        )
        if not (is_early and is_wanted and is_cheap) or language.running.startup:
            return None
        from judge.search.hinting import freedom_that_fits

        return freedom_that_fits(self.subject, self._candidates(True), self.detector.proposer)


def require_working(runner: Runner, as_function: bool) -> None:
    """Before blaming a solution that gave no answer at all, see that any solution could."""
    language = runner.language
    if language.installation.smoke and runner.toolchain.program != OWN_PYTHON:
        from judge.execution.smoke import smoke_problem

        if problem := smoke_problem(language, runner.host, as_function):
            boxed = " If it works with `--sandbox off`, list the folders that it needs as `mounts`."
            raise JudgeError(
                f"{language.title} does not work here: its own smoke program fails"
                f" ({problem}).{boxed if runner.host.sandbox.active else ''}"
            )
