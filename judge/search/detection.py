"""Finds how a solution takes its input and gives its answer.

A convention that a solution passes under also fits the few cases of its probe, given the full
time. So probing only decides the order of the full runs, and never the verdict.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from judge.engine.examiner import Examiner
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk
from judge.engine.trial import NOT_DETERMINISTIC, Trial
from judge.execution import rendering
from judge.execution.facts import Function
from judge.model.records import BIGINT, FUNCTION_WAYS, Convention, Verdict
from judge.model.values import encode
from judge.search.probe import Probe, first_to_fit, probe, probe_cases

_SHORT_SECONDS = 0.3
_LONG_WAIT = 10
_FINALISTS = 4
_FINAL_CASES = 24


class Detector:
    def __init__(
        self, base: Examiner, ways: list[str], attempt: Callable[[Examiner, bool], Trial]
    ) -> None:
        """`base` holds what the user pinned. `attempt` makes a full run, and is told whether
        to settle which case is to blame."""
        self.base = base
        self.pinned = base.convention
        self.ways = ways
        self.attempt = attempt
        self.plan = base.plan
        self.cases = probe_cases(self.plan)
        self.formats = [self.pinned.input] if self.pinned.input else [*self.plan.challenge.formats]
        self.probes: dict[Convention, Probe] = {}
        self.trials: dict[Convention, Trial] = {}
        self.rematches: dict[Convention, Probe] = {}
        self._by_rendering: dict[object, Probe] = {}

    def find(self, warn: Callable[[str], None] | None = None) -> Trial:
        """The trial that passed or, if none did, the one that came closest."""
        full = self.base.rules.time
        for seconds in (_SHORT_SECONDS, full) if full > 1.5 * _SHORT_SECONDS else (full,):
            hung = sum(seen.cut_short for seen in self._by_rendering.values())
            if warn and (wait := hung * full / self.base.runner.host.jobs) > _LONG_WAIT:
                warn(
                    f"It is slow or hangs under {hung} conventions, and giving each the full limit"
                    f" may take {wait:.0f} s. Pin --as and --input to skip that."
                )
            # A try that was cut short says nothing.
            self.probes = {key: seen for key, seen in self.probes.items() if not seen.cut_short}
            self._by_rendering = {k: p for k, p in self._by_rendering.items() if not p.cut_short}
            for convention in self._fitting(seconds):
                if convention in self.trials or convention in self.rematches:
                    continue
                if twin := self._failed_twin(convention):
                    self.trials[convention] = twin
                elif self._wins_rematch(convention):
                    trial = self.attempt(self.base.changed(convention), False)
                    if not trial.fault:
                        return trial
                    self.trials[convention] = trial
        return self._closest()

    def _convention(self, way: str, name: str) -> Convention:
        result = (self.pinned.result or "return") if way in FUNCTION_WAYS else "print"
        return self.pinned._replace(way=way, input=name, result=result)

    def _rendering(self, convention: Convention, inputs: rendering.Inputs) -> object:
        """Equal for conventions that hand over identical input."""
        shaped = self.plan.challenge.convert(convention.format, inputs)
        if convention.is_function:
            has_bigints = convention.takes_bigints and rendering.has_integers(shaped)
            return convention.way, convention.result, has_bigints, repr(shaped)
        language = self.base.runner.language
        return repr([rendering.invocation(each, convention.way, language) for each in shaped])

    def _failed_twin(self, convention: Convention) -> Trial | None:
        for other, trial in self.trials.items():
            inputs = self.plan.opening[0][: trial.done + 1]
            same = self._rendering(other, inputs) == self._rendering(convention, inputs)
            if same and (trial.done <= len(inputs) or self._is_whole_run(inputs)):
                return trial
        return None

    def _wins_rematch(self, convention: Convention) -> bool:
        """Try the latest counterexample first: one bug often fails many conventions alike."""
        fault = next((trial.fault for trial in reversed(self.trials.values())), None)
        if not fault or not fault.observation or fault.verdict is not Verdict.WRONG_ANSWER:
            return True
        known = list(filter(None, [fault.observation, fault.conflicts_with]))
        inputs = [*self.cases.inputs, *(each.input for each in known)]
        expected = [*(self.cases.expected or []), *(encode(each.expected) for each in known)]
        seen = probe(self.base.changed(convention), Chunk(0, inputs, expected))
        if not seen.fits:
            self.rematches[convention] = seen
        return seen.fits

    def _is_whole_run(self, inputs: rendering.Inputs) -> bool:
        return len(inputs) == self.plan.sample_size() and not self.plan.challenge.hooks.domain

    def _probe_all(self, conventions: list[Convention], seconds: float) -> None:
        keys = {each: self._rendering(each, self.cases.inputs) for each in conventions}
        new = {key: each for each, key in reversed(keys.items()) if key not in self._by_rendering}

        def work(convention: Convention, abandoned: Callable[[], bool]) -> Probe:
            return probe(self.base.changed(convention, time=seconds), self.cases, abandoned)

        with contextlib.closing(in_order(work, new.values(), self.base.runner.host.jobs)) as found:
            self._by_rendering |= dict(zip(new, found, strict=True))
        self.probes |= {each: self._by_rendering[key] for each, key in keys.items()}

    def _fitting(self, seconds: float) -> Iterator[Convention]:
        """Conventions that fit their probe, likeliest first. Each is probed only when needed."""
        may_be_program = True
        if function_ways := [way for way in self.ways if way in FUNCTION_WAYS]:
            first = self._first_function(function_ways[0])
            self._probe_all([first], seconds)
            seen = self.probes[first]
            function = seen.function
            may_be_program = not function.found or seen.printed or self.base.runner.may_read_input
            if function.found:
                conventions = self._function_conventions(function, function_ways)
                if conventions and first not in conventions:
                    # A call with the wrong number of arguments says nothing of the function.
                    del self.probes[first]
                if not seen.fits and not self.pinned.result and len(conventions) > 2:
                    yield from self._screened(conventions, seconds)
                yield from self._in_waves(conventions, seconds)
        if may_be_program:
            ways = [way for way in self.ways if way not in FUNCTION_WAYS]
            programs = [self._convention(way, name) for name in self.formats for way in ways]
            # Where `lines` gives the same text as `stdin` does in some format, that is reported.
            programs.sort(key=lambda each: each.way == "lines")
            # A program that cannot read its input does the same under every convention.
            reads = self.base.runner.may_read_input
            yield from self._in_waves(programs if reads else programs[:1], seconds)

    def _screened(self, conventions: list[Convention], seconds: float) -> list[Convention]:
        """A short cut to the format that a function wants: at most one for each way to call it."""
        ways: dict[str | None, list[Examiner]] = {}
        for each in (x for x in conventions if x not in self.probes and not x.takes_bigints):
            ways.setdefault(each.way, []).append(self.base.changed(each, time=seconds))

        def work(examiners: list[Examiner], abandoned: Callable[[], bool]) -> Any:
            return first_to_fit(examiners, self.cases, abandoned)

        with contextlib.closing(in_order(work, ways.values(), self.base.runner.host.jobs)) as found:
            fitting: dict[Convention, Probe] = dict(filter(None, found))
        self.probes |= fitting
        self._by_rendering |= {self._rendering(c, self.cases.inputs): p for c, p in fitting.items()}
        return sorted(fitting, key=conventions.index)

    def _first_function(self, way: str) -> Convention:
        options = [self._convention(way, name) for name in self.formats]
        return next(filter(self._can_hold_result, options), options[0])

    def _can_hold_result(self, convention: Convention) -> bool:
        result, _, number = (convention.result or "").partition(":")
        places = self.base.changed(convention).mutable_arguments() if result == "mutate" else [0]
        return int(number) - 1 in places if number else bool(places)

    def _function_conventions(self, function: Function, ways: list[str]) -> list[Convention]:
        found = []
        has_bigints = self.base.runner.language.bigints and not self.pinned.input
        for name in [*self.formats, *(name + BIGINT for name in self.formats if has_bigints)]:
            count = len(
                self.plan.challenge.convert(name.removesuffix(BIGINT), self.cases.inputs)[0]
            )
            # A lone argument is the same call either way.
            curries = function.takes(1) and (count > 1 or ways == ["curried"])
            fits = {"function": function.takes(count), "curried": curries}
            found += [self._convention(way, name) for way in ways if fits[way]]
        return list(filter(self._can_hold_result, found))

    def _in_waves(self, waiting: list[Convention], seconds: float) -> Iterator[Convention]:
        size = 1
        while waiting:
            wave, waiting = waiting[:size], waiting[size:]
            self._probe_all(wave, seconds)
            yield from (each for each in wave if self.probes[each].fits)
            waiting = [other for each in wave for other in self._other_results(each)] + waiting
            size = self.base.runner.host.jobs

    def _other_results(self, convention: Convention) -> list[Convention]:
        """Where else a function may have left its answer."""
        if self.pinned.result or convention.result != "return":
            return []
        results = ["print"] if self.probes[convention].printed else []
        assert self.cases.expected
        if isinstance(self.plan.expected_value(self.cases.expected[0]), list | dict):
            places = self.base.changed(convention).mutable_arguments()
            results += ["mutate", *(f"mutate:{at + 1}" for at in places[1:])][: len(places)]
        return [convention._replace(result=result) for result in results]

    def _closest(self) -> Trial:
        # Twins share a probe and a trial, and the likeliest of them stands for all.
        distinct: dict[int, Convention] = {}
        for convention, seen in self.probes.items():
            outcome = self.trials.get(convention) or self.rematches.get(convention, seen)
            distinct.setdefault(id(outcome), convention)
        ranked = sorted(distinct.values(), key=self._standing, reverse=True)
        finalists = [each for each in ranked[:_FINALISTS] if self.probes[each].right]
        best = self._play_off(finalists) if len(finalists) > 1 else ranked[0]
        trial = self.trials.get(best)
        if trial and trial.is_settled:
            return trial
        examiner, seen = self.base.changed(best), self.rematches.get(best, self.probes[best])
        fault = trial.fault if trial else seen.fault
        assert fault
        at_once = not fault.observation or fault.observation.position == 0
        if fault.verdict is Verdict.TIMEOUT and at_once:
            # The probe has had the full limit on the run's own first case.
            return Trial(examiner).adopt(fault, seen.function, seen.sandboxed)
        again = self.attempt(examiner, True)
        if not again.fault and again.examiner.forks == examiner.forks:
            # Nothing is retried until it passes.
            observation, inputs = fault.observation, self.plan.opening[0]
            if observation and observation.input in inputs:
                observation = observation._replace(position=inputs.index(observation.input))
            again.fault = fault._replace(reason=NOT_DETERMINISTIC, observation=observation)
        return again

    def _standing(self, convention: Convention) -> tuple[tuple[int, int], int]:
        trial = self.trials.get(convention)
        reached = trial.fault.observation if trial and trial.fault else None
        return self.probes[convention].merit, reached.position if reached else 0

    def _play_off(self, finalists: list[Convention]) -> Convention:
        """Three cases leave ties and lucky fits, so the leaders meet on more."""
        inputs, expected = self.plan.opening
        cases = Chunk(0, inputs[:_FINAL_CASES], expected[:_FINAL_CASES])
        seconds = min(self.base.rules.time, _SHORT_SECONDS)

        def work(convention: Convention, abandoned: Callable[[], bool]) -> int:
            return probe(self.base.changed(convention, time=seconds), cases, abandoned).right

        with contextlib.closing(in_order(work, finalists, self.base.runner.host.jobs)) as found:
            scores = dict(zip(finalists, found, strict=True))
        return max(finalists, key=scores.__getitem__)
