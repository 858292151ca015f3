"""Grades a challenge that has cases with answers: the usual kind.

It finds the convention, runs the cases, learns why a failure happened, and shrinks it.
"""

import dataclasses
import functools
from concurrent.futures import Future, ThreadPoolExecutor

from judge.checkers.tally import Reading
from judge.conventions import pinning, wording
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Channel, Convention, Pinned, Way
from judge.detection.detector import Detector
from judge.engine import replay, verdict
from judge.engine.decoys import Decoys
from judge.engine.examiner import Examiner
from judge.engine.plan import Selection
from judge.engine.replay import Diagnosis
from judge.engine.subject import Subject
from judge.engine.trial import Trial
from judge.engine.verdict import Reason
from judge.execution.facts import Solution, Status
from judge.execution.runner import Runner
from judge.grading import results
from judge.grading.case_results import conclude
from judge.grading.grader import Grader, JudgingOptions, require_working
from judge.model.errors import ConventionError
from judge.model.records import Result
from judge.model.types import choices

# After a result that varied, another convention must pass this many further runs.
_RERUNS = 8
# A solution that is right on this many cases did not count on a freedom.
_EARLY = 4


class CaseGrader(Grader):
    may_vary = False
    """Whether one input may rightly give different answers."""

    def run(
        self, solution: Solution, pinned: Pinned, selection: Selection, options: JudgingOptions
    ) -> Result:
        language, limits = solution.language, self.challenge.limits
        with Runner(solution, limits, self.host) as runner:
            if not (language.running.compile or language.functions.compile_function):
                pool = runner.build(None).pool
                assert pool
                pool.start_ahead(min(self.host.jobs, language.running.processes))
            subject = Subject(
                self.plan(selection),
                runner,
                options.time_limit or limits.time,
                is_strict=options.strict,
                may_fork=options.may_fork,
                may_vary=self.may_vary,
            )
            if selection.given_only:
                result = self._run_given(subject, pinned, options)
            else:
                result = Grading(self, subject, pinned, options).result()
        if not result.passed:
            runner.require_sound_interpreter()
        return result

    def _run_given(self, subject: Subject, pinned: Pinned, options: JudgingOptions) -> Result:
        """One case fits many conventions by luck, so the published cases choose the convention."""
        reading = pinned.reading or Reading()
        needs_pairing = choices(self.challenge.rule) and not (reading.pinned or reading.names_only)
        if needs_pairing or not (pinned.shape and pinned.delivery and pinned.reading):
            published = Selection(0 if self.challenge.file.cases else None, subject.seed)
            grading = Grading(self, subject._replace(plan=self.plan(published)), pinned, options)
            trial = grading.choose()
            if trial.fault and (needs_pairing or trial.fault.reason is Reason.DOES_NOTHING):
                return grading.report(trial)
            fit = grading.log.fits.get(trial.convention)
            if trial.fault and fit and not fit.right:
                # It is right on nothing else, so it gets no freedom, and silence is no answer.
                return Grading(self, subject, pinned, options._replace(is_open=False)).result()
            pinned = Pinned(*trial.convention)
            if needs_pairing:
                pinned = pinned._replace(reading=Reading(pinned=trial.finding.pairings))
        return Grading(self, subject, pinned, options, is_settled=True).result()

    def confirm(self, trial: Trial) -> None:
        """Give a trial that got every case right a fault, if that is not enough to pass."""
        decoys, convention = Decoys(trial.subject), trial.convention
        pairings = trial.finding.pairings
        if objection := decoys.objection(convention, pairings, trial.notes.first_outputs):
            trial.fault = verdict.does_nothing()
            trial.remark = (
                f"It fits as: {wording.whole(convention, pairings)}. That is not allowed here,"
                f" since {objection}."
            )
        elif not trial.plan.is_given_only:
            trial.remark = decoys.weakness()

    def diagnose(self, trial: Trial) -> Diagnosis:
        return replay.diagnose(trial)


class Grading:
    """The judging of one solution. It remembers the failed runs, so that no later run is a second
    chance for luck."""

    def __init__(
        self,
        grader: CaseGrader,
        subject: Subject,
        pinned: Pinned,
        options: JudgingOptions,
        *,
        is_settled: bool = False,
    ) -> None:
        """With `is_settled`, other cases have shown that the convention is the solution's own."""
        self.grader = grader
        self.subject = subject
        self.challenge = grader.challenge
        self.pinned = pinned
        self.options = options
        self._confirms = not is_settled or subject.may_vary
        is_open = self.challenge.file.is_open if options.is_open is None else options.is_open
        self.candidates = self._candidates(is_open=is_open)
        if options.strict and pinned.answer and pinned.answer.channel is Channel.ERROR:
            raise ConventionError(
                "--strict fails every error, so leave it out with --result error."
            )
        if any(pinned):
            pinning.require_allowed(self.candidates, subject.solution.title)
        self.detector = Detector(subject, self.candidates, self.full_run)
        self.log = self.detector.log
        self._failed: list[Trial] = []
        self._begun: dict[Trial, Future[Diagnosis]] = {}
        self._diagnose = functools.cache(
            lambda trial: (
                self._begun[trial].result() if trial in self._begun else grader.diagnose(trial)
            )
        )
        self._timed_out_by_chance = functools.cache(replay.timed_out_by_chance)

    def _candidates(self, *, is_open: bool) -> Candidates:
        solution, samples = self.subject.solution, self.subject.plan.samples
        return Candidates(
            self.challenge, solution.language, solution.flags, self.pinned, samples, is_open=is_open
        )

    def result(self) -> Result:
        return self.report(self.choose())

    def choose(self) -> Trial:
        """The run to report. With everything pinned, there is nothing to detect."""
        pinned = self.pinned
        is_read = pinned.reading or not self.candidates.is_open
        # A program's pins leave out where its answer is, if that is simply printed.
        if pinned.shape and pinned.delivery and is_read:
            is_function = pinned.delivery.is_function
            if pinned.answer or not is_function:
                (convention,) = self.candidates.invocations(is_function=is_function, level=0)
                return self.full_run(Examiner(self.subject, convention), settle=True)
        return self.detector.find()

    def full_run(self, examiner: Examiner, *, settle: bool) -> Trial:
        progress, seconds = self.options.progress, self.options.domain_seconds
        trial = Trial(examiner, progress).run(settle=settle, domain_seconds=seconds)
        if trial.fault and examiner.forks and self._diagnose(trial).blames_fork:
            return self.full_run(examiner.changed(may_fork=False), settle=settle)
        if not trial.fault:
            if unlucky := next(filter(self._timed_out_by_chance, self._failed), None):
                return unlucky
            if any(map(self._varied, self._failed)):
                reruns = (Trial(examiner, progress).run() for _ in range(_RERUNS))
                trial = next((rerun for rerun in reruns if rerun.fault), trial)
        if not trial.fault and self._confirms:
            self.grader.confirm(trial)
        if trial.fault and not self._failed:
            self._diagnose_meanwhile(trial)
        self._failed += [trial] if trial.fault else []
        return trial

    def _diagnose_meanwhile(self, trial: Trial) -> None:
        """A replay needs a new process. Where that is slow, it starts while detection goes on."""
        subject = self.subject
        is_slow = subject.language.running.startup and trial.convention.is_function
        if is_slow and subject.jobs > 1 and not subject.may_vary:
            executor = ThreadPoolExecutor(1)
            self._begun[trial] = executor.submit(self.grader.diagnose, trial)
            executor.shutdown(wait=False)

    def _varied(self, trial: Trial) -> bool:
        return self._diagnose(trial).fault.reason is Reason.NOT_DETERMINISTIC

    def report(self, trial: Trial) -> Result:
        fault = trial.fault
        if not fault:
            return conclude(trial, None)
        self._blame_others_first(trial, fault)
        diagnosis = self._lacks_function(trial) or self._diagnose(trial)
        smaller, original = None, diagnosis.fault.observation
        if diagnosis.stands_alone and self.challenge.can_shrink:
            from judge.search.shrinking import shrink

            smaller = shrink(trial, diagnosis)
        shrunk_from = original.input if smaller and original else None
        result = conclude(trial, smaller or diagnosis, shrunk_from)
        if self.options.keep_going and fault.observation and not fault.is_compile_error:
            whole = Trial(trial.examiner, self.options.progress).run(keep_going=True)
            result = dataclasses.replace(result, coverage=conclude(whole, diagnosis).coverage)
        return self._with_detection(result, trial)

    def _blame_others_first(self, trial: Trial, fault: verdict.Fault) -> None:
        """Raise an error if the interpreter or the challenge's checker is what failed."""
        runner, unloaded = self.subject.runner, self.detector.proposer.failed_load
        if fault.may_be_the_interpreter and not trial.notes.first_outputs:
            require_working(runner, as_function=trial.convention.is_function)
        if unloaded and unloaded.status is Status.LOST:
            # A driver that an old interpreter cannot run makes every function look like a program.
            require_working(runner, as_function=True)
        if fault.reason is Reason.MISMATCH and (case := fault.observation):
            checker = self.subject.checker(trial.convention, self.challenge.check)
            checker.assess(case.expected, case.output, case.input)

    def _lacks_function(self, trial: Trial) -> Diagnosis | None:
        """Another function that cannot even take the arguments was never meant as the answer."""
        named, found, convention = self.challenge.file.function, trial.function, trial.convention
        is_guess = named and found.name not in (None, named) and not self.pinned.function
        count = len(self.candidates.shaped(convention.shape)[0])
        if not is_guess or convention.delivery.way is not Way.FUNCTION or found.takes(count):
            return None
        defined = ", ".join(filter(None, [*found.others, found.name]))
        return Diagnosis(verdict.no_function(f"No function named {named}. It defines: {defined}."))

    def _with_detection(self, result: Result, trial: Trial) -> Result:
        """Add what the other conventions showed."""
        assert result.failure
        log, unloaded, notes = self.log, self.detector.proposer.failed_load, []
        refused = [x for x in self._failed if x.fault and x.fault.reason is Reason.DOES_NOTHING]
        if refused and trial not in refused:
            notes.append(refused[0].remark)
        if log.unfinished:
            notes.append(
                f"It hangs under several conventions, so {len(log.unfinished):,} others were not"
                " given the full time. If it is right but slow, pin its convention with --as and"
                " --input."
            )
        outputs, is_program = set(trial.notes.first_outputs), not trial.convention.is_function
        is_mute, is_constant = is_program and outputs == {b""}, is_program and len(outputs) == 1
        if snippet := self._as_snippet(trial, is_mute=is_mute):
            notes.append(
                f"It looks like a snippet, since it has no function and {snippet}. An answer must"
                " be a whole program, or a function."
            )
        elif unloaded and is_mute and result.failure.cause == Reason.MISMATCH:
            notes.append(f"It prints nothing, and as a function: {unloaded.message}")
        if not refused and (freedom := self._missing_freedom(trial)):
            notes.append(
                f"It fits the first cases as: {wording.whole(freedom)}. This challenge does not"
                " allow that, as `io: open` would. `--io open` tries it."
            )
        failure = dataclasses.replace(
            result.failure,
            is_doubtful=result.failure.is_doubtful or bool(log.unfinished),
            ruled_out=log.others,
            load_error=unloaded.message if unloaded and is_constant else "",
            other_errors="" if log.leader else "\n".join(log.crashes()),
        )
        return results.with_notes(dataclasses.replace(result, failure=failure), *notes)

    def _as_snippet(self, trial: Trial, *, is_mute: bool) -> str:
        """What shows that a source is only a part of an answer, if anything does."""
        fault, function, solution = trial.fault, self.log.function, self.subject.solution
        if not (fault and function) or function.found or fault.position > 0:
            return ""
        language = solution.language
        is_unread = not (language.input.reads_input and self.subject.runner.mentions_input)
        if is_unread and (name := language.output.unbound_in(fault.message)):
            return f"uses `{name}`, which it never defines"
        if fault.is_compile_error:
            has_main = ["main" in x.lower() for x in (language.installation.smoke, solution.text)]
            return "no `main`" if has_main == [True, False] else ""
        if not fault.is_wrong_answer:
            return ""
        endings = {ending for fit in self.log.programs.values() for ending in fit.endings}
        is_deaf = self.challenge.file.arguments and len(endings) == 1 and self.log.others
        return "prints nothing" if is_mute else "ignores its input" if is_deaf else ""

    def _missing_freedom(self, trial: Trial) -> Convention | None:
        """It is looked for only where that is quick."""
        fault, language = trial.fault, self.subject.language
        is_early = fault and fault.position < _EARLY and not fault.is_timeout
        is_unsettled = not (self.candidates.is_open or any(self.pinned) or self.log.leader)
        is_called_cheaply = trial.convention.is_function and not language.functions.compile_function
        is_quick = (
            language.running.warm is not None or is_called_cheaply
        ) and not language.running.startup
        if self.options.hints_at_freedoms and is_early and is_unsettled and is_quick:
            return self.detector.freedom_that_fits(self._candidates(is_open=True))
        return None
