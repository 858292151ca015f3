"""For `random: true`: runs a solution on one input again and again, to see that it is random."""

import contextlib
import functools
import itertools
import re
import time
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.checkers.tally import Observation
from judge.engine import verdict
from judge.engine.examiner import Examiner
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk
from judge.engine.verdict import Fault
from judge.execution.worker import Abandon, never
from judge.grading.lotteries import (
    AnswerPart,
    Lottery,
    draws_needed,
    is_unfair,
    largest_cases,
    lotteries,
)

# An answer that is this many times rarer than its fair share still turns up in time.
_BIAS = 5
_CLOCK = re.compile(r"time\b|epoch|\b(date|now|srand|randomize)\b", re.IGNORECASE | re.ASCII)
# A solution that is seeded by the clock gives one draw a second, so it gets only small lotteries.
_MOST_ANSWERS_SLOWLY = 24
# The clock that counts whole seconds may turn a little after the precise one.
_CLOCK_LAG = 0.02
# Where the answers are not listed, a solution must vary on one of this many inputs.
_VARIED_CASES = 4
_FIRST_BATCH, _LARGEST_BATCH = 16, 512


class _Effort(NamedTuple):
    """Draws for one input."""

    to_vary: int
    """Within this many, a second answer must turn up."""
    to_weigh: int
    """Under `uniform: true`, this many are compared with equal chances."""


_IN_ONE_PROCESS, _IN_MANY_PROCESSES = _Effort(500, 10_000), _Effort(40, 600)
_SLOWLY = _Effort(25, 0)


class Findings(NamedTuple):
    fault: Fault | None
    note: str = ""


class _Draws(NamedTuple):
    """What one batch of runs gave."""

    answers: list[Any]
    """Filled only where the challenge has a checker, as all do that list their answers."""
    outputs: list[bytes]
    fault: Fault | None


def check_randomness(examiner: Examiner) -> Findings:
    challenge = examiner.challenge
    if challenge.hooks.answers:
        return _hold_all(examiner, lotteries(examiner.plan))
    if examiner.plan.is_given_only:
        # The one case may have only one right answer.
        return Findings(None)
    for case in largest_cases(examiner.plan, _VARIED_CASES):
        drawing = _hold_fairly(examiner, Lottery(case, {}), [])
        if not drawing.verdict() or drawing.fault:
            return Findings(drawing.fault)
        if drawing.may_follow_clock():
            return _hold_slowly(examiner, [drawing.lottery])
    return Findings(drawing.verdict())


def _hold_all(examiner: Examiner, found: list[Lottery]) -> Findings:
    for lottery in found:
        drawing = _hold_fairly(examiner, lottery, found)
        if not (fault := drawing.verdict()):
            continue
        if drawing.fault or not drawing.may_follow_clock():
            return Findings(fault)
        small = [x for x in found if len(x.chances) <= _MOST_ANSWERS_SLOWLY and not x.by_parts]
        if lottery in small and not examiner.challenge.is_uniform:
            return _hold_slowly(examiner, small)
        return Findings(
            fault,
            "If it is seeded by the clock, every run within a second draws the same. This challenge"
            " needs too many draws to wait for, so seed it with something finer.",
        )
    return Findings(None, _passed(found))


def _passed(found: list[Lottery]) -> str:
    whole = [each for each in found if each.chances and not each.by_parts]
    if not whole:
        return ""
    total = sum(len(each.chances) for each in whole)
    inputs = "the one input" if len(whole) == 1 else f"the {len(whole)} inputs"
    note = f"All {total:,} possible answers turned up for {inputs} that it was run on repeatedly."
    if len(whole) < len(found):
        note += " For the largest input, each item turned up in each of its positions."
    return note


class _Drawing:
    """What has turned up in one lottery. One with no chances asks only for a second answer."""

    def __init__(
        self, examiner: Examiner, lottery: Lottery, among: list[Lottery], *, slowly: bool = False
    ) -> None:
        self.examiner, self.solution = examiner, examiner.subject.solution
        self.lottery = lottery
        self.fault: Fault | None = None
        """A wrong answer or a crash among the draws."""
        self._tests = sum(len(each.chances) for each in among)
        self._counts: Counter[AnswerPart] = Counter()
        self._drawn: list[object] = []
        self._output = b""
        self._began = time.monotonic()
        self._unfair: Fault | None = None
        shares_process = examiner.convention.shares_process
        effort = _SLOWLY if slowly else _IN_ONE_PROCESS if shares_process else _IN_MANY_PROCESSES
        # The smallest and the two largest inputs show a bias as well as all of them would.
        is_weighed = examiner.challenge.is_uniform and lottery in among[:1] + among[-2:]
        self._to_weigh = effort.to_weigh if is_weighed else 0
        # A function that counts through the answers never gives one twice running.
        self._awaits_repeat = shares_process and not slowly and lottery in among[:1]
        self.most = effort.to_vary
        if chances := lottery.chances.values():
            needed = draws_needed(len(chances), len(among), min(each.share for each in chances))
            self.most = max(self._to_weigh, needed * (1 if slowly else _BIAS))

    def add(self, draws: _Draws) -> None:
        self.fault, self._output = draws.fault, next(iter(draws.outputs), b"")
        if not self.lottery.chances:
            self._drawn += map(self.examiner.checker.show, draws.outputs)
            return
        for answer in draws.answers:
            self._awaits_repeat &= self._drawn[-1:] != [answer]
            self._drawn.append(answer)
            self._counts.update(self.lottery.parts_of(answer))
            if len(self._drawn) == self._to_weigh:
                self._unfair = self._weigh()

    def _weigh(self) -> Fault | None:
        draws = len(self._drawn)
        for part, (share, example) in self.lottery.chances.items():
            if is_unfair(self._counts[part], draws, share, self._tests):
                case = self._observation(example)
                return verdict.not_uniform(case, str(part), self._counts[part], draws, share)
        return None

    @property
    def is_over(self) -> bool:
        if self.fault or self._unfair or len(self._drawn) >= self.most:
            return True
        return len(self._drawn) >= self._to_weigh and not self.verdict()

    def may_follow_clock(self) -> bool:
        """Runs that are made side by side may change more than once as a second turns."""
        changes = sum(a != b for a, b in itertools.pairwise(self._drawn))
        is_steady = changes <= 3 * (1 + time.monotonic() - self._began)
        return is_steady and bool(_CLOCK.search(self.solution.text))

    def verdict(self) -> Fault | None:
        chances, draws = self.lottery.chances, len(self._drawn)
        if self.fault or self._unfair:
            return self.fault or self._unfair
        if not chances:
            has_varied = len(set(self._drawn)) > 1
            return None if has_varied else verdict.never_varies(self._observation(), draws)
        if unseen := [part for part in chances if not self._counts[part]]:
            case = self._observation(chances[unseen[0]].example)
            if self.lottery.by_parts:
                return verdict.part_never_given(case, draws, str(unseen[0]))
            return verdict.never_given(case, draws, len(chances), len(unseen))
        return verdict.never_repeats(self._observation(), draws) if self._awaits_repeat else None

    def _observation(self, expected: Any = None) -> Observation:
        seen = self.examiner.observation(self.lottery.case, 0, self._output)
        return seen if expected is None else seen._replace(expected=expected)


def _hold_fairly(examiner: Examiner, lottery: Lottery, among: list[Lottery]) -> _Drawing:
    drawing = _hold(examiner, lottery, among)
    if drawing.verdict() and not drawing.fault and examiner.forks:
        # Forks share their addresses, their hash seed, and any generator made before them.
        return _hold(examiner.changed(may_fork=False), lottery, among)
    return drawing


def _hold(examiner: Examiner, lottery: Lottery, among: list[Lottery]) -> _Drawing:
    drawing = _Drawing(examiner, lottery, among)
    # A function stays in one process, as its generator may start from the same seed in each.
    if examiner.convention.shares_process or examiner.forks:
        # Without a list of answers the outputs are compared, and a batch keeps only its first few.
        is_quick = examiner.convention.shares_process and lottery.chances
        sizes = _batch_sizes(drawing.most, _LARGEST_BATCH if is_quick else _FIRST_BATCH)
        batches = _Drawer(examiner).draw(lottery.case, examiner.plan.hash_seed(0), sizes, never)
    else:
        work = functools.partial(_draw_once, examiner, lottery.case)
        batches = in_order(work, range(drawing.most), examiner.subject.jobs)
    with contextlib.closing(batches):
        for draws in batches:
            drawing.add(draws)
            if drawing.is_over:
                break
    return drawing


def _batch_sizes(total: int, largest: int) -> Iterator[int]:
    """They start small, since any draws after the last new answer are wasted."""
    size = _FIRST_BATCH
    while total > 0:
        yield min(size, total)
        total -= size
        size = min(2 * size, largest)


def _hold_slowly(examiner: Examiner, found: list[Lottery]) -> Findings:
    """A seed from the clock is the same for a whole second, so each second gives one draw."""
    examiner = examiner.changed(may_fork=False)
    waiting = [_Drawing(examiner, each, found, slowly=True) for each in found]
    for number in itertools.count(1):
        time.sleep(1 - time.time() % 1 + _CLOCK_LAG)
        for drawing in waiting:
            drawing.add(_draw_once(examiner, drawing.lottery.case, number, never))
            if drawing.is_over and (fault := drawing.verdict()):
                return Findings(fault)
        if not (waiting := [each for each in waiting if not each.is_over]):
            break
    note = f"{_passed(found)} It seems to be seeded by the clock, so that took a second a run."
    return Findings(None, note.strip())


class _Drawer(Examiner):
    """Keeps each right answer, as the convention reads it."""

    def __init__(self, examiner: Examiner) -> None:
        super().__init__(examiner.subject, examiner.convention)
        self._answers: list[Any] = []

    def _satisfies(self, given: Input, expected: Any, got: Any) -> bool:
        if is_right := super()._satisfies(given, expected, got):
            self._answers.append(got)
        return is_right

    def draw(
        self, case: Chunk, seed: int, sizes: Iterable[int], abandoned: Abandon
    ) -> Generator[_Draws, None, None]:
        assert case.expected
        with self.batch(seed, abandoned) as batch:
            for size in sizes:
                notes, self._answers = self.observations(), []
                chunk = Chunk(0, list(case.inputs) * size, case.expected * size)
                self.examine(batch, chunk, notes, may_hold_back=False)
                fault = next(iter(notes.faults), None)
                if fault and fault.observation:
                    seen = fault.observation._replace(position=case.start)
                    fault = fault._replace(observation=seen)
                yield _Draws(self._answers, notes.first_outputs, fault)


def _draw_once(examiner: Examiner, case: Chunk, number: int, abandoned: Abandon) -> _Draws:
    """In a new process, with a hash seed of its own."""
    (draws,) = _Drawer(examiner).draw(case, examiner.plan.hash_seed(number), [1], abandoned)
    return draws
