"""Finds how a solution takes its input and gives its answer.

A convention that a solution passes under also fits the few cases of its probe. So probing only
decides the order of the full runs, and a pass always rests on a full run.
"""

import re
from collections.abc import Callable

from judge.checkers.tally import Observation
from judge.conventions import luck
from judge.conventions.candidates import Candidates
from judge.conventions.convention import FROM_ONE, Convention
from judge.engine.examiner import Examiner
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.engine.trial import Trial
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import CRASHES
from judge.model.types import OneOf, Truthy
from judge.model.values import encode
from judge.search.fitting import Closeness, Fitter
from judge.search.probe import Prober, rendering_of
from judge.search.proposals import Proposer

_SHORT_SECONDS = 0.25
_FINALISTS = 4
_FINAL_CASES = 24
# A convention that is right on so many cases is the solution's own, or next to it.
_CONVINCING = 20
_MOST_TIMED_OUT = 2
# In a play-off a freedom counts as so many wrong cases, since it is one more chance to fit by luck.
_HANDICAP, _OUTCOME_HANDICAP = 0.5, 1.5

Attempt = Callable[[Examiner, bool], Trial]


class Detector:
    """Used once: `find` gives each convention that fits its probe a full run, until one passes."""

    def __init__(self, subject: Subject, candidates: Candidates, attempt: Attempt) -> None:
        """`attempt` makes a full run, and is told whether to settle which case is to blame."""
        self.subject = subject
        self.plan = subject.plan
        self.candidates = candidates
        self.attempt = attempt
        self.proposer = Proposer(subject, candidates)
        self.trials: dict[Convention, Trial] = {}
        self.rematches: dict[Convention, Fault] = {}
        self._counterexamples: list[Observation] = []
        self._rematch: tuple[Prober, Fitter] | None = None

    def find(self) -> Trial:
        """The trial that passed or, if none did, the one that came closest."""
        full = self.subject.time
        for seconds in (self._short_seconds(), full):
            for convention in self.proposer.fitting(seconds):
                if trial := self._passing(convention):
                    return trial
            if not self.proposer.prober.hung(seconds):
                break
        return self._closest()

    def has_evidence_for(self, convention: Convention) -> bool:
        """Whether it was right on any case that was probed."""
        known = self.proposer.fits.get(convention)
        return not known or bool(known[1].right)

    def _short_seconds(self) -> float:
        """A runtime that is slow to start is also slow on a first call, which it must compile."""
        language, full = self.subject.language, self.subject.time
        warming = min(language.running.startup, full / 3) if language.running.warm is None else 0
        return min(_SHORT_SECONDS, full / 10) + warming

    def _passing(self, convention: Convention) -> Trial | None:
        if convention in self.trials or convention in self.rematches:
            return None
        timed_out = {id(x) for x in self.trials.values() if x.fault and x.fault.is_timeout}
        if twin := self._failed_twin(convention):
            self.trials[convention] = twin
        elif len(timed_out) >= _MOST_TIMED_OUT and self._freedoms(convention):
            self.proposer.unfinished.add(convention)
        elif self._wins_rematch(convention):
            trial = self.attempt(Examiner(self.subject, convention), False)
            if not trial.fault:
                return trial
            self._learn(convention, trial, trial.fault)
        return None

    def _learn(self, convention: Convention, trial: Trial, fault: Fault) -> None:
        self.trials[convention] = trial
        if fault.position >= _CONVINCING and not self.proposer.leader:
            self.proposer.leader = convention
        if fault.observation and fault.is_wrong_answer:
            found = filter(None, [fault.observation, fault.conflicts_with])
            self._counterexamples = [*found, *self._counterexamples][:_FINALISTS]
            self._rematch = None

    def _freedoms(self, convention: Convention) -> int:
        return luck.freedoms(convention, self.plan.challenge.rule)

    def _failed_twin(self, convention: Convention) -> Trial | None:
        def meaning(each: Convention) -> object:
            return each.answer, each.reading, FROM_ONE in each.shape.steps

        key = self.proposer.prober.key
        for other, trial in self.trials.items():
            if meaning(other) != meaning(convention) or key(other) != key(convention):
                continue
            inputs = self.plan.opening[0][: trial.done + 1]
            is_whole = (
                len(inputs) == self.plan.sample_size() and not self.plan.challenge.hooks.domain
            )
            ours, theirs = (
                rendering_of(self.subject, each, inputs) for each in (convention, other)
            )
            if ours == theirs and (trial.done <= len(inputs) or is_whole):
                return trial
        return None

    def _wins_rematch(self, convention: Convention) -> bool:
        """Try the latest counterexamples first: one bug often fails many conventions alike."""
        if not self._counterexamples:
            return True
        if not self._rematch:
            usual, known = self.proposer.cases, self._counterexamples
            inputs = [*usual.inputs, *(each.input for each in known)]
            expected = [*(usual.expected or []), *(encode(each.expected) for each in known)]
            cases = Chunk(0, inputs, expected)
            self._rematch = (
                Prober(self.subject, cases),
                Fitter(self.subject, self.candidates, cases),
            )
        prober, fitter = self._rematch
        if not prober.known(convention):
            prober.run([convention], self.subject.time)
        probe = prober.known(convention)
        assert probe
        if fault := fitter.fit(convention, probe).fault:
            self.rematches[convention] = fault
        return not fault

    def _closest(self) -> Trial:
        best = self._best()
        trial = self.trials.get(best)
        if trial and trial.is_settled:
            return trial
        invocation, fit = self.proposer.fits[best]
        examiner, probe = Examiner(self.subject, best), self.proposer.prober.known(invocation)
        assert probe
        fault = trial.fault if trial else self.rematches.get(best, fit.fault)
        had_limit = probe.seconds == self.subject.time
        if (
            fault
            and fault.position <= 0
            and ((fault.is_timeout and had_limit) or fault.reason is Reason.NOT_COMPILED)
        ):
            # The probe has been through this on the run's own first case.
            return Trial(examiner).adopt(fault, probe.function, probe.sandboxed)
        again = self.attempt(examiner, True)
        was_cut_short = fault and fault.is_timeout and not had_limit and not trial
        if (
            fault
            and not again.fault
            and not was_cut_short
            and again.examiner.forks == examiner.forks
        ):
            # Nothing is retried until it passes.
            case, inputs = fault.observation, self.plan.opening[0]
            if case and case.input in inputs:
                case = case._replace(position=inputs.index(case.input))
            if not self.plan.challenge.file.is_random:
                fault = fault.because(Reason.NOT_DETERMINISTIC)
            again.fault = fault._replace(observation=case)
        return again

    def _best(self) -> Convention:
        self.proposer.refresh()
        # Twins share a probe and a trial, and the likeliest of them stands for all.
        distinct: dict[object, Convention] = {}
        for convention, (invocation, fit) in self.proposer.fits.items():
            outcome = self.trials.get(convention), self.proposer.prober.key(invocation), id(fit)
            # A freedom that gets nothing right explains nothing.
            is_idle = not fit.right and self._freedoms(convention) > self._freedoms(invocation)
            if not is_idle and not self._is_refused(convention):
                distinct.setdefault(outcome, convention)
        explains = (self.proposer.fits[x][1].closeness for x in distinct.values())
        refused = next(filter(self._is_refused, self.trials), None)
        if refused and max(explains, default=0) <= Closeness.SILENT_PROGRAM:
            return refused
        ranked = sorted(distinct.values(), key=self._standing, reverse=True)
        if not self.proposer.fits[ranked[0]][1].right and (named := self._unloaded_by_name()):
            return named
        plain = [each for each in ranked if not self._freedoms(each)]
        leaders = dict.fromkeys([*plain[:_FINALISTS], *ranked[:_FINALISTS]])
        finalists = [each for each in leaders if self.proposer.fits[each][1].right]
        if len(finalists) > 1 or (finalists and finalists[0] not in plain and plain):
            return self._play_off([*dict.fromkeys([*plain[:1], *finalists])])
        return ranked[0]

    def _unloaded_by_name(self) -> Convention | None:
        """A source that has the function which the challenge names is meant as a function, even if
        some other line stops it from loading as one."""
        name, load = self.plan.challenge.file.function, self.proposer.load
        if not (name and load and (ended := load.failed_to_load) and ended.status in CRASHES):
            return None
        if not re.search(rb"\b%b\b" % re.escape(name.encode()), self.subject.runner.source):
            return None
        is_interpreted = not self.subject.language.functions.compile_function
        return next((x for x in self.proposer.fits if x.is_function and is_interpreted), None)

    def _is_refused(self, convention: Convention) -> bool:
        trial = self.trials.get(convention)
        return bool(trial and trial.fault and trial.fault.reason is Reason.DOES_NOTHING)

    def _standing(self, convention: Convention) -> tuple[object, ...]:
        trial = self.trials.get(convention)
        invocation, fit = self.proposer.fits[convention]
        probe = self.proposer.prober.known(invocation)
        reached = trial.fault.position if trial and trial.fault else 0
        is_decided = not (probe and probe.hung and probe.seconds < self.subject.time)
        is_plain = not self._freedoms(convention)
        # With nothing right, the plain call's error says more than one under some freedom does.
        is_telling = is_plain and fit.closeness > Closeness.SILENT_PROGRAM
        return (
            fit.right,
            is_decided,
            bool(fit.right) or is_telling,
            fit.closeness,
            reached,
            is_plain,
        )

    def _play_off(self, finalists: list[Convention]) -> Convention:
        """A few cases leave ties and lucky fits, so the leaders meet on more."""
        inputs, expected = self.plan.opening
        cases = Chunk(0, inputs[:_FINAL_CASES], expected[:_FINAL_CASES])
        prober, fitter = Prober(self.subject, cases), Fitter(self.subject, self.candidates, cases)
        prober.run(finalists, self._short_seconds())

        has_outcomes = isinstance(self.plan.challenge.rule, OneOf | Truthy)
        handicap = _OUTCOME_HANDICAP if has_outcomes else _HANDICAP

        def score(convention: Convention) -> float:
            probe = prober.known(convention)
            assert probe
            right = fitter.fit(convention, probe).right
            return right - handicap * self._freedoms(convention)

        return max(finalists, key=score)
