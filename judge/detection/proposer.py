"""Walks through the stages, probes what the rules leave, and writes it all in the log."""

import itertools
from collections import deque
from collections.abc import Iterator

from judge.conventions.candidates import Candidates
from judge.conventions.convention import Convention, Way
from judge.detection import rules, stages
from judge.detection.closeness import Closeness
from judge.detection.fitting import Fitter
from judge.detection.log import HANDICAP, OUTCOME_HANDICAP, Candidate, Fit, Log, Stage
from judge.detection.probes import Probe, ProbeCase, Prober, probe_cases
from judge.detection.stages import Walk
from judge.engine.subject import Subject
from judge.execution.facts import FailedLoad
from judge.model.types import OneOf, Truthy

# Fewer conventions than this are not worth a process in which to screen them.
_WORTH_SCREENING = 3
_MOST_COUNTEREXAMPLES = 4


class Proposer:
    """Lazy: it runs no probe until the next fit is asked for."""

    def __init__(self, subject: Subject, candidates: Candidates, prober: Prober) -> None:
        self.subject = subject
        self.candidates = candidates
        self.prober = prober
        self.fitter = Fitter(subject, candidates)
        has_outcomes = isinstance(candidates.challenge.rule, OneOf | Truthy)
        source = stages.source_of(subject.solution, candidates)
        self.log = Log(source, OUTCOME_HANDICAP if has_outcomes else HANDICAP)
        self.failed_load: FailedLoad | None = None
        """Why the source did not load as a function."""
        self.cases = self._usual_cases = probe_cases(subject.plan)
        self._counterexamples: list[ProbeCase] = []

    def begin_round(self, seconds: float) -> None:
        self.prober.seconds = seconds
        self.log.begin_round(seconds, is_full=seconds == self.subject.time)

    def try_first(self, cases: list[ProbeCase]) -> None:
        """One bug often fails many conventions alike, so its cases lead each later probe."""
        self._counterexamples = [*cases, *self._counterexamples][:_MOST_COUNTEREXAMPLES]
        by_position = {x.position: x for x in (*self._counterexamples, *self._usual_cases)}
        self.cases = list(by_position.values())

    def fits(self, most_freedoms: int | None = None) -> Iterator[Fit]:
        """Each convention that fits its probe, and otherwise the best reading of each probe."""
        wanted = slice(None if most_freedoms is None else most_freedoms + 1)
        function_levels, program_levels = (
            self.candidates.levels(is_function=is_function)[wanted]
            if self.candidates.is_open
            else range(0)
            for is_function in (True, False)
        )
        for stage in stages.in_order(self.log, function_levels, program_levels):
            if stage is stages.FUNCTIONS:
                self._load()
            if not stage.is_function or self.log.function:
                yield from self._in_stage(Walk(self.log, stage, self.candidates))

    def _load(self) -> None:
        """Make the likeliest call, to learn what function the source has."""
        log, candidates = self.log, self.candidates
        # A pinned answer may be out of reach without some freedom of input.
        levels = (
            candidates.invocations(is_function=True, level=level)
            for level in candidates.levels(is_function=True)
        )
        first = next(itertools.chain.from_iterable(levels), None)
        is_led_elsewhere = log.leader and not log.leader.is_function
        if not first or is_led_elsewhere or not (probe := self._probe_alone(first)):
            return
        run = probe.runs[0]
        self.failed_load = run.event if isinstance(run.event, FailedLoad) else None
        log.note_load(run.function, self.failed_load, printed=run.printed_loading)
        if log.source.may_be_helper and run.function.name and not rules.is_helper(log):
            # A loop over the command line does nothing while it is loaded with none.
            by_argv = (
                x
                for x in candidates.invocations(is_function=False, level=0)
                if x.delivery.way is Way.ARGV
            )
            if (program := next(by_argv, None)) and (ran := self._probe_alone(program)):
                log.programs[program] = self.fitter.fit(program, ran)
        fit = self.fitter.fit(first, probe)
        if rules.is_helper(log):
            return
        if self.failed_load:
            log.record(fit)
        elif rules.miscounts(log, stages.candidate_of(first, candidates)):
            log.record(fit._replace(closeness=Closeness.WRONG_ARGUMENT_COUNT))

    def _probe_alone(self, convention: Convention) -> Probe | None:
        if self.prober.known(convention, self.cases).missing:
            if rules.timeouts_left(self.log, stages.FUNCTIONS) <= 0:
                return None
            self.prober.run([convention], self.cases, lambda *_: False)
        return self._counted(convention)

    def _counted(self, convention: Convention) -> Probe:
        probe = self.prober.known(convention, self.cases)
        if probe.timed_out:
            self.log.timeouts.add(self.prober.key(convention, probe.cases[-1]))
        return probe

    def _in_stage(self, walk: Walk) -> Iterator[Fit]:
        screened: set[Convention] = set()
        # The likeliest convention is usually right, so no core is spent on a second beside it.
        goes_alone = not self.log.is_full_round
        for candidate in walk.over():
            convention = candidate.convention
            if convention not in screened and self._screen(walk, candidate, screened):
                continue
            if self._doubts(walk.stage, convention):
                self.prober.forget(convention, self.cases)
            if self._needs_run(walk.stage, convention):
                if rules.timeouts_left(self.log, walk.stage) <= 0:
                    self.log.rule_out([convention], rules.TOO_MANY_TIMEOUTS)
                    self.log.unfinished.add(convention)
                    continue
                self._run(walk, convention, goes_alone=goes_alone)
            goes_alone = False
            self.log.unfinished.discard(convention)
            probe = self._counted(convention)
            yield from self._recorded(walk.stage, candidate, probe)
            printed = any(run.printed for run in probe.runs)
            others = self.candidates.other_channels(convention, printed=printed)
            # Those of screened conventions wait, to be screened together.
            walk.add(others, in_front=convention not in screened)

    def _screen(self, walk: Walk, candidate: Candidate, screened: set[Convention]) -> bool:
        """Screen this function with those that are waiting, and move the ones that fit ahead."""
        stage, first = walk.stage, candidate.convention
        if self.log.source.is_compiled or not first.shares_process:
            return False
        if not self._needs_run(stage, first) or rules.timeouts_left(self.log, stage) <= 0:
            return False
        calls = (x for x in walk.ahead() if x.shares_process and x not in screened)
        group = [first, *(each for each in calls if self._needs_run(stage, each))]
        # A leader's full run has left a process that is ready for them.
        if len(group) < _WORTH_SCREENING and not self.log.leader:
            return False
        screened.update(group)
        self.prober.screen(group, self.cases)
        fitting = {each for each in group if self._may_fit(each, self._known(each))}
        waiting = (candidate, *walk.waiting)
        walk.waiting = deque(sorted(waiting, key=lambda each: each.convention not in fitting))
        return True

    def _known(self, convention: Convention) -> Probe:
        return self.prober.known(convention, self.cases)

    def _may_fit(self, convention: Convention, probe: Probe) -> bool:
        return bool(probe.runs) and any(not x.fault for x in self.fitter.fits(convention, probe))

    def _doubts(self, stage: Stage, convention: Convention) -> bool:
        """Whether a miss in a shared process must be confirmed in a new one."""
        probe = self._known(convention)
        if not probe.is_screened or self._may_fit(convention, probe):
            return False
        if probe.timed_out or self.log.leader:
            return probe.timed_out
        # State that an earlier call left may spoil the first case, and be gone by the next.
        return not stage.is_free or self.fitter.fit(convention, probe).right > 0

    def _needs_run(self, stage: Stage, convention: Convention) -> bool:
        probe = self._known(convention)
        return bool(probe.missing) and not self._is_enough(stage, convention, probe)

    def _is_enough(self, stage: Stage, convention: Convention, probe: Probe) -> bool:
        """One miss rules a convention out. More cases only help to choose the closest failure."""
        if not probe.runs or self._may_fit(convention, probe):
            return False
        if self.log.leader or self.log.is_full_round:
            return True
        has_function = self.log.function and self.log.function.found
        if not (stage.is_free or (has_function and not convention.is_function)):
            return False
        is_likely = (stage.level or 0) <= 1 and isinstance(probe.runs[0].event, list)
        return len(probe.runs) > is_likely

    def _run(self, walk: Walk, first: Convention, *, goes_alone: bool) -> None:
        """Other cores probe the next in line, but never more of them than may still time out."""
        stage = walk.stage
        size = 1 if goes_alone else min(self.subject.jobs, rules.timeouts_left(self.log, stage))
        batch = {self.prober.key(first, self._known(first).missing[0]): first}
        for each in walk.ahead():
            if len(batch) >= size:
                break
            if self._doubts(stage, each):
                self.prober.forget(each, self.cases)
            if self._needs_run(stage, each):
                batch.setdefault(self.prober.key(each, self._known(each).missing[0]), each)
        self.prober.run(
            list(batch.values()), self.cases, lambda *seen: self._is_enough(stage, *seen)
        )

    def _recorded(self, stage: Stage, candidate: Candidate, probe: Probe) -> Iterator[Fit]:
        log = self.log
        plain, *others = self.fitter.fits(candidate.convention, probe)
        if candidate.uses_stdin:
            log.first_on_stdin.setdefault(rules.stdin_start(candidate.convention), plain)
        fits = [plain, *(x for x in others if stage.is_free or x.freedoms <= plain.freedoms)]
        best = max(fits, key=lambda x: x.right - log.handicap * (x.freedoms - plain.freedoms))
        fitting = [each for each in fits if not each.fault]
        for fit in fitting or ([plain] if best is plain else [plain, best]):
            known = log.fits.get(fit.convention)
            if not known or known.is_cut_short:
                log.record(fit)
                yield fit
