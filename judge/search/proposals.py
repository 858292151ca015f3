"""Proposes the conventions that fit a few cases, likeliest first, probing only as far as asked.

What `io: declared` allows comes first, and each of those gets a process of its own. The freedoms
are far more, so they are screened, or given up after the first cases, and a hang has a budget.
"""

import itertools
import math
import re
from collections.abc import Callable, Iterator

from judge.conventions import luck, shapes
from judge.conventions.candidates import Candidates
from judge.conventions.convention import CALLS, Convention, Way
from judge.engine.subject import Subject
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import CRASHES, Function, Status
from judge.search.fitting import Fit, Fitter
from judge.search.probe import Probe, Prober, probe_cases

# So many tries may hang before the freedoms get no short one, and before nothing gets a full one.
_MOST_HUNG_SHORT, _MOST_HUNG_FULL = 40, 3
_FIRST_CASES = 2
_WORTH_SCREENING = 3


class Proposer:
    """Used for one detection: a round with little time for each case, then one with the limit."""

    def __init__(
        self,
        subject: Subject,
        candidates: Candidates,
        prober: Prober | None = None,
        most_freedoms: int | None = None,
    ) -> None:
        self.subject = subject
        self.candidates = candidates
        self.prober = prober or Prober(subject, probe_cases(subject.plan))
        self.cases = self.prober.cases
        self._levels = slice(None if most_freedoms is None else most_freedoms + 1)
        self.fitter = Fitter(subject, candidates, self.cases)
        self.fits: dict[Convention, tuple[Convention, Fit]] = {}
        """Each convention that was tried, with its invocation."""
        self.unfinished: set[object] = set()
        """Tries that hung and never had the full limit, or had no turn because others hung."""
        self.leader: Convention | None = None
        """One that was right for so long that only its neighbours are still worth a try."""
        self.function = Function()
        self.load: Probe | None = None
        self._seconds = 0.0
        self._called: list[Convention] = []

    def fitting(self, seconds: float) -> Iterator[Convention]:
        self._seconds = seconds
        language = self.subject.language
        source = self.subject.runner.source.decode("latin-1")
        is_likely = (
            re.search(language.functions.function_like, source) or self.candidates.pinned.function
        )
        if is_likely:
            yield from self._declared_functions()
        prints_by_itself = self.load and self.load.printed_loading
        if is_likely and not prints_by_itself:
            yield from self._free(is_function=True)
        yield from self._programs()
        if not is_likely:
            yield from self._declared_functions()
        if not is_likely or prints_by_itself:
            yield from self._free(is_function=True)

    def refresh(self) -> None:
        """A fit may be that of a short try, which has since been repeated with the full limit."""
        for convention, (invocation, _) in self.fits.items():
            if probe := self.prober.known(invocation):
                self.fits[convention] = invocation, self.fitter.fit(convention, probe)

    def _declared_functions(self) -> Iterator[Convention]:
        candidates = self.candidates
        invocations = list(candidates.invocations(True, 0))
        # A pinned answer may be out of reach without some freedom of input.
        levels = (candidates.invocations(True, level) for level in candidates.levels(True))
        first = next(itertools.chain.from_iterable(levels), None)
        if not first or not self._probe([first], is_declared=True):
            return
        self.load = probe = self.prober.known(first)
        assert probe
        language, failure = self.subject.language, probe.failed_to_load
        is_asked_for = candidates.pinned.function or candidates.pinned.delivery
        if language.functions.silent_functions and not is_asked_for and self._is_program(probe):
            return
        # What a harness cannot build in one way, it may in another.
        may_build = (
            language.functions.compile_function
            and failure
            and failure.status is not Status.NO_FUNCTION
        )
        self.function = Function(found=True) if may_build else probe.function
        if language.functions.compile_function:
            self.function = self.function._replace(arity=None)
        invocations = list(filter(self._takes, invocations)) if self.function.found else []
        if first in invocations or not invocations:
            # A call with the wrong number of arguments says nothing, unless no other is left.
            yield from self._those_that_fit(first, is_declared=True)
        if self._may_screen(invocations):
            self.prober.screen(invocations, self._seconds)
            for each in invocations:
                yield from self._those_that_fit(each, is_declared=True)
        yield from self._in_waves(invocations, is_declared=True)

    def _is_program(self, load: Probe) -> bool:
        """Then a function in it is a helper, which may be right though the program is wrong."""
        if load.printed_loading or not load.function.name:
            return load.printed_loading
        # A loop over the command line does nothing while it is loaded with none.
        by_argv = (x for x in self.candidates.invocations(False, 0) if x.delivery.way is Way.ARGV)
        tried = self._probe(list(itertools.islice(by_argv, 1)), is_declared=False)
        return self._any(
            tried, lambda probe: len({x[0] for x in probe.events if isinstance(x, list)}) > 1
        )

    def _takes(self, invocation: Convention) -> bool:
        counts = {len(each) for each in self.candidates.shaped(invocation.shape)}
        return all(self.function.takes(invocation.delivery.calls(n)[0] if n else 0) for n in counts)

    def _may_screen(self, invocations: list[Convention]) -> bool:
        return (
            not self.subject.language.functions.compile_function
            and len(invocations) >= _WORTH_SCREENING
        )

    def _programs(self) -> Iterator[Convention]:
        invocations = list(self.candidates.invocations(False, 0))
        # Where `lines` gives the same text as `stdin` does in some format, that is reported.
        invocations.sort(key=lambda each: each.delivery.way is Way.LINES)
        usual = [each for each in invocations if each.shape == invocations[0].shape]
        if any(each.is_function and not fit.fault for each, (_, fit) in self.fits.items()):
            # It has answered as a function. If it is also silent as a program, it is none.
            self._probe(usual, is_declared=False)
            if not self._any(usual, lambda probe: not probe.is_silent):
                return
        ahead = [each for each in usual if each.delivery.way is not Way.LINES]
        yield from self._in_waves(ahead, is_declared=True)
        steady = self._steady_fault(ahead)
        if steady and steady.is_compile_error:
            return
        yield from self._in_waves(invocations[len(ahead) :], is_declared=True)
        is_built = self._any(invocations, lambda probe: not probe.failed_to_load)
        is_only_function = self.function.found and not self._any(
            invocations, lambda x: not x.is_silent
        )
        # An error that is the same with standard input as without comes before any is read.
        has_argv = any(each.delivery.way is Way.ARGV for each in ahead)
        is_broken = (
            has_argv
            and steady
            and steady.reason is Reason.CRASH
            and self._any(ahead[:1], _only_complains)
        )
        if (is_built or not invocations) and not is_only_function and not is_broken:
            yield from self._free(is_function=False)

    def _steady_fault(self, invocations: list[Convention]) -> Fault | None:
        """The fault, if one and the same thing happens on every input, however it arrives."""
        probes = list(filter(None, map(self.prober.known, invocations)))
        if len({_without_place(each) for probe in probes for each in probe.outcomes}) != 1:
            return None
        return self.fitter.fit(invocations[0], probes[0]).fault

    def _any(self, invocations: list[Convention], holds: Callable[[Probe], object]) -> bool:
        return any(map(holds, filter(None, map(self.prober.known, invocations))))

    def _free(self, is_function: bool) -> Iterator[Convention]:
        if not self.candidates.is_open or (is_function and not self.function.found):
            return
        for level in self.candidates.levels(is_function)[self._levels]:
            if level > self._nearby_levels(is_function):
                return
            found = self.candidates.invocations(is_function, level)
            waiting = [x for x in found if self._is_near(x) and (not is_function or self._takes(x))]
            direct = [each for each in waiting if each.delivery.way in CALLS]
            while self._may_screen(direct) and not self._is_spent():
                self.prober.screen(direct, self._seconds)
                for each in direct:
                    yield from self._those_that_fit(each, is_declared=False)
                direct = [other for each in direct for other in self._other_channels(each)]
            yield from self._in_waves(waiting, is_declared=False)

    def _nearby_levels(self, is_function: bool) -> float:
        if not (leader := self.leader):
            return math.inf
        own = shapes.freedoms(leader.shape) + leader.delivery.freedoms
        return self.candidates.level(leader.shape, own + 1, is_function)

    def _is_near(self, invocation: Convention) -> bool:
        if not (leader := self.leader):
            return True
        shape, other = invocation.shape, leader.shape
        changes = len({*shape.steps} ^ {*other.steps}) + (shape.format != other.format)
        changes += invocation.delivery != leader.delivery
        return invocation.is_function == leader.is_function and changes <= 1

    def _in_waves(self, waiting: list[Convention], is_declared: bool) -> Iterator[Convention]:
        # The likeliest is usually right, and goes alone, unless all have hung once already.
        size = self.subject.jobs if self._seconds == self.subject.time else 1
        while waiting:
            end = self._end_of_wave(waiting, size)
            wave, waiting = waiting[:end], waiting[end:]
            wave = self._probe(
                [each for each in wave if not self._ignores_input(each)], is_declared
            )
            for each in wave:
                yield from self._those_that_fit(each, is_declared)
            waiting = [other for each in wave for other in self._other_channels(each)] + waiting
            size = self.subject.jobs

    def _end_of_wave(self, waiting: list[Convention], size: int) -> int:
        """The twin of a try that hung takes no place, or a core would idle through each hang."""
        for end, each in enumerate(waiting, 1):
            probe = self.prober.known(each)
            size -= not (probe and probe.hung and probe.seconds == self._seconds)
            if not size:
                return end
        return len(waiting)

    def _ignores_input(self, invocation: Convention) -> bool:
        """A function that has done one and the same thing on each plain rendering of standard input
        does not read it, and each further try would cost a process."""
        delivery = invocation.delivery
        if not delivery.is_called or delivery.way is Way.ENDLESS or self.candidates.pinned.delivery:
            return False
        outcomes: dict[object, set[object]] = {}
        for each in self._called:
            if probe := self.prober.known(each):
                outcomes.setdefault(each.answer, set()).update(map(_without_place, probe.outcomes))
        is_plain = invocation.shape == (self._called or [invocation])[0].shape
        if not is_plain and all(len(seen) == 1 for seen in outcomes.values()):
            return True
        self._called.append(invocation)
        return False

    def _other_channels(self, invocation: Convention) -> list[Convention]:
        probe = self.prober.known(invocation)
        return self.candidates.other_channels(invocation, probe.printed) if probe else []

    def _is_spent(self) -> bool:
        is_full = self._seconds == self.subject.time
        return self.prober.hung(self._seconds) >= (_MOST_HUNG_FULL if is_full else _MOST_HUNG_SHORT)

    def _probe(self, invocations: list[Convention], is_declared: bool) -> list[Convention]:
        """Run those that need it. Returns the ones that have a probe to be believed."""
        prober, is_full = self.prober, self._seconds == self.subject.time
        needed = list(
            {prober.key(x): x for x in invocations if self._needs(x, is_declared)}.values()
        )
        left = (_MOST_HUNG_FULL if is_full else _MOST_HUNG_SHORT) - prober.hung(self._seconds)
        allowed = len(needed) if is_declared and not is_full else max(0, left)
        if len(needed) > allowed > 0:
            # In turn, so that the number of workers never decides which get their try.
            return [x for each in invocations for x in self._probe([each], is_declared)]
        skipped = {*map(prober.key, needed[allowed:])}
        self.unfinished = (self.unfinished - {*map(prober.key, needed)}) | skipped
        needed = needed[:allowed]
        # A case of a program costs a process, and the first rule most of these out.
        is_brief = not is_declared or self.function.found
        brief = [each for each in needed if is_brief and each.delivery.way not in CALLS]
        if brief and len(self.cases.inputs) > _FIRST_CASES:
            prober.run(brief, self._seconds, _FIRST_CASES)
            needed = [x for x in needed if x not in brief or self._needs(x, is_declared)]
        if needed:
            prober.run(needed, self._seconds)
        return [each for each in invocations if prober.key(each) not in skipped]

    def _needs(self, invocation: Convention, is_declared: bool) -> bool:
        probe = self.prober.known(invocation)
        if not probe or probe.hung:
            return not probe or probe.seconds < self._seconds or probe.is_screened
        if not (probe.is_screened or self._is_partial(probe)):
            return False
        fits = [self.fitter.fit(each, probe) for each in self.fitter.conventions(invocation, probe)]
        if probe.is_screened:
            # State that an earlier try left may spoil the first case, and be gone by the next.
            return is_declared or any(fit.right and fit.fault for fit in fits[:1])
        return any(not fit.fault for fit in fits)

    def _is_partial(self, probe: Probe) -> bool:
        last = probe.events[-1]
        has_ended = not isinstance(last, list) and (last.place < 0 or last.status not in CRASHES)
        return len(probe.events) < len(self.cases.inputs) and not has_ended

    def _those_that_fit(self, invocation: Convention, is_declared: bool) -> Iterator[Convention]:
        if not (probe := self.prober.known(invocation)):
            return
        rule = self.subject.plan.challenge.rule
        plain = luck.freedoms(invocation, rule)
        for convention in self.fitter.conventions(invocation, probe):
            if is_declared and luck.freedoms(convention, rule) > plain:
                continue
            fit = self.fitter.fit(convention, probe)
            self.fits[convention] = (invocation, fit)
            if not fit.fault:
                yield convention


def _without_place(outcome: object) -> object:
    return (outcome[0], *outcome[2:]) if isinstance(outcome, tuple) else outcome


def _only_complains(probe: Probe) -> bool:
    first = probe.events[0]
    return not isinstance(first, list) and not first.is_quiet and not first.output
