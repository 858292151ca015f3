"""Gives a full run to each convention that fits its probe, until one passes."""

import itertools
from typing import Protocol

from judge.conventions import luck
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Convention
from judge.detection import rules, stages
from judge.detection.closeness import Closeness
from judge.detection.fitting import meaning
from judge.detection.log import Fit, closest_failure, logger, ranked
from judge.detection.probes import ProbeCase, Prober, first_cases
from judge.detection.proposer import Proposer
from judge.engine.examiner import Examiner
from judge.engine.subject import Subject
from judge.engine.trial import Trial
from judge.engine.verdict import Fault, Reason
from judge.model.types import OneOf, Truthy
from judge.model.values import encode

_SHORT_SECONDS, _HINT_SECONDS = 0.25, 0.1
# A wide probe has this many cases. Where the answer is one of a few outcomes, each case says less.
_WIDE, _WIDE_FOR_OUTCOMES = 12, 24
# A leader is right on at least this share of the cases.
_MOST = 0.6
_FINALISTS = 4
# After this many full runs have timed out, no convention with a freedom gets one.
_MOST_TIMED_OUT_RUNS = 2
_MOST_HINT_FREEDOMS, _MOST_HINTS_TRIED = 2, 6


class FullRun(Protocol):
    def __call__(self, examiner: Examiner, *, settle: bool) -> Trial:
        """With `settle`, it goes on after a contradiction until it knows which case to blame."""


class Detector:
    """Used once, for one solution."""

    def __init__(self, subject: Subject, candidates: Candidates, full_run: FullRun) -> None:
        self.subject = subject
        self.plan = subject.plan
        self.rule = candidates.challenge.rule
        self.candidates = candidates
        self.full_run = full_run
        self.prober = Prober(subject)
        self.proposer = Proposer(subject, candidates, self.prober)
        self.log = self.proposer.log
        self._trials: dict[Convention, Trial] = {}
        self._widened: set[Convention] = set()
        self._has_new_leader = False

    def find(self) -> Trial:
        """The full run that passed or, if none did, the one that came closest."""
        for seconds in (self._short_seconds(), self.subject.time):
            self.proposer.begin_round(seconds)
            if (trial := self._round()) or not self.log.timeouts:
                break
        self.log.list_ruled_out()
        if trial:
            return trial
        self._break_ties()
        closest = closest_failure(self.log)
        self.log.conclude(closest)
        return self._failed_run(closest)

    def freedom_that_fits(self, candidates: Candidates) -> Convention | None:
        """For a hint after a failure. `candidates` are those that `io: open` would allow."""
        logger.info("Looking for a freedom that this challenge does not allow, for a hint")
        proposer = Proposer(self.subject, candidates, self.prober)
        proposer.begin_round(_HINT_SECONDS)
        fits = (x for x in proposer.fits(_MOST_HINT_FREEDOMS) if x.freedoms and not x.fault)
        wide = (self._wide_fit(fit) for fit in itertools.islice(fits, _MOST_HINTS_TRIED))
        return next((fit.convention for fit in wide if not fit.fault), None)

    def _short_seconds(self) -> float:
        """A runtime that is slow to start is also slow on a first call, which it must compile."""
        language, full = self.subject.language, self.subject.time
        warming = min(language.running.startup, full / 3) if language.running.warm is None else 0
        return min(_SHORT_SECONDS, full / 10) + warming

    def _round(self) -> Trial | None:
        """Only conventions near the leader are tried, so a new leader restarts the stages."""
        self._has_new_leader = True
        while self._has_new_leader:
            self._has_new_leader = False
            for fit in self.proposer.fits():
                if not fit.fault and (trial := self._judge(fit)) and not trial.fault:
                    return trial
                self._weigh(self.log.fits[fit.convention])
        return None

    def _judge(self, fit: Fit) -> Trial | None:
        """A full run, unless an earlier one stands for it or too many have timed out."""
        convention = fit.convention
        if twin := self._failed_twin(convention):
            earlier = self.log.fits[twin]
            self._trials[convention] = self._trials[twin]
            same = earlier._replace(convention=convention, freedoms=fit.freedoms)
            self.log.record(same, "the same input as in an earlier full run")
            return None
        timed_out = {id(x) for x in self._trials.values() if x.fault and x.fault.is_timeout}
        if len(timed_out) >= _MOST_TIMED_OUT_RUNS and fit.freedoms:
            self.log.unfinished.add(convention)
            self.log.record(fit._replace(right=0), f"no full run, since {rules.TOO_MANY_TIMEOUTS}")
            return None
        trial = self._trials[convention] = self._run(fit, settle=False)
        fault = trial.fault
        reached = max(0, fault.position) if fault else trial.done
        if fault and fault.reason is Reason.DOES_NOTHING:
            fit = fit._replace(fault=fault, right=0, closeness=Closeness.REFUSED)
        elif fault and fit.closeness is Closeness.SILENT:
            # An argument that is left untouched is right on no case, however far the run got.
            fit = fit._replace(fault=fault)
        else:
            fit = fit._replace(fault=fault, reached=reached, right=max(fit.right, reached))
        self.log.record(fit._replace(tried=max(fit.right + bool(fault), reached)), "full run")
        if fault and (fault.is_wrong_answer or fault.is_crash):
            cases = filter(None, [fault.observation, fault.conflicts_with])
            found = [ProbeCase(x.position, x.input, encode(x.expected)) for x in cases]
            self.proposer.try_first(found)
        return trial

    def _run(self, fit: Fit, *, settle: bool) -> Trial:
        """Nothing is retried until it passes, so a fault that a probe saw stands."""
        examiner = Examiner(self.subject, fit.convention)
        trial = self.full_run(examiner, settle=settle)
        was_unfair = fit.is_cut_short or trial.examiner.forks != examiner.forks
        if fit.fault and not trial.fault and not was_unfair:
            is_expected = self.subject.may_vary
            trial.fault = fit.fault if is_expected else fit.fault.because(Reason.NOT_DETERMINISTIC)
        return trial

    def _failed_twin(self, convention: Convention) -> Convention | None:
        """A convention that failed its full run, and was given just the same up to that point."""
        for other, trial in self._trials.items():
            cases = first_cases(self.plan, trial.done + 1)
            is_whole = len(cases) == self.plan.sample_size() and not self.plan.domain
            if meaning(other) != meaning(convention) or not (trial.done <= len(cases) or is_whole):
                continue
            if self.log.fits[other].closeness is Closeness.REFUSED:
                continue
            if all(self.prober.key(convention, x) == self.prober.key(other, x) for x in cases):
                return other
        return None

    def _weigh(self, fit: Fit) -> None:
        """Make it the leader if it is right on most cases, and on too many for that to be luck."""
        leader = self.log.leader and self.log.fits[self.log.leader.convention]
        if not fit.fault or fit.is_cut_short or (leader and fit.right <= leader.right):
            return
        cases = self._wide_cases()
        if not self._is_convincing(fit, min(fit.reached, len(cases))):
            # Any three different outputs fit three different outcomes.
            right = fit.reached - 1 if isinstance(self.rule, OneOf) else fit.right
            is_near = right >= max(2, len(self.proposer.cases) - 1 - bool(fit.reached))
            if leader or not is_near or not self._is_convincing(fit, len(cases) - 1):
                return
            fit = self._widen(fit)
            if not self._is_convincing(fit, fit.right):
                return
        logger.info("    It is right on most cases, so only conventions near this one are tried")
        self._has_new_leader |= bool(leader)
        self.log.leader = stages.candidate_of(fit.convention, self.candidates)
        if fit.convention not in self._trials:
            self._judge(fit)

    def _is_convincing(self, fit: Fit, right: int) -> bool:
        cases = self._wide_cases()
        if right < max(2, _MOST * len(cases)):
            return False
        answers = [self.plan.expected_value(case.expected) for case in cases[:right]]
        wrong, rivals = len(cases) - right, len(self.log.fits)
        return luck.is_convincing(fit.convention, self.rule, answers, wrong=wrong, rivals=rivals)

    def _wide_cases(self) -> list[ProbeCase]:
        has_outcomes = isinstance(self.rule, OneOf | Truthy)
        return first_cases(self.plan, _WIDE_FOR_OUTCOMES if has_outcomes else _WIDE)

    def _wide_fit(self, fit: Fit) -> Fit:
        convention, cases = fit.convention, self._wide_cases()
        self.prober.forget(convention, cases)
        if self.prober.known(convention, cases).missing:
            self.prober.run([convention], cases, lambda *_: False)
        return self.proposer.fitter.fit(convention, self.prober.known(convention, cases))

    def _widen(self, fit: Fit) -> Fit:
        """Count how many of the first cases it gets right. It keeps the fault that was seen."""
        if fit.convention not in self._widened and fit.reached < len(self._wide_cases()):
            self._widened.add(fit.convention)
            wide = self._wide_fit(fit)
            fit = fit._replace(right=wide.right, tried=wide.tried)
            self.log.record(fit, "wide probe")
        return fit

    def _break_ties(self) -> None:
        """A few cases leave ties and lucky fits, so compare the best conventions on more cases."""
        if self.log.leader:
            return
        different = {(x.endings, meaning(x.convention)): x for x in reversed(ranked(self.log))}
        fits = [fit for fit in ranked(self.log) if fit.right and fit in different.values()]
        plain = [fit for fit in fits if not fit.freedoms]
        finalists = {x.convention: x for x in (*plain[:_FINALISTS], *fits[:_FINALISTS])}
        if len(finalists) > 1 or len(plain) < len(finalists):
            self.prober.seconds = self._short_seconds()
            logger.info("  The closest conventions, on more cases")
            for fit in finalists.values():
                self._widen(fit)

    def _failed_run(self, fit: Fit) -> Trial:
        trial = self._trials.get(fit.convention)
        if trial and trial.is_settled:
            return trial
        fault = fit.fault
        if not trial and fault and _needs_no_rerun(fault, fit):
            (run, *_) = self.prober.known(fit.convention, first_cases(self.plan, 1)).runs
            examiner = Examiner(self.subject, fit.convention)
            return Trial(examiner).adopt(fault, run.function, sandboxed=run.is_sandboxed)
        return self._run(fit, settle=True)


def _needs_no_rerun(fault: Fault, fit: Fit) -> bool:
    """A timeout or a failed build on the first case is slow to repeat, and the probe has it."""
    is_slow = (fault.is_timeout and not fit.is_cut_short) or fault.reason is Reason.NOT_COMPILED
    return is_slow and fault.position <= 0
