"""Under `random: true`, runs a solution on one input until every possible answer has turned up."""

import contextlib
import functools
import itertools
import math
import re
import time
from collections.abc import Generator, Iterable
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.engine import verdict
from judge.engine.examiner import Examiner
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk, Plan
from judge.engine.verdict import Fault
from judge.execution.facts import Abandon, never
from judge.model.errors import ChallengeError
from judge.model.values import spell

# The chance that a fair solution fails one judging. A command may judge several times, and must
# still stay under one in a million.
RISK = 1e-7
MOST_ANSWERS = 1000
# Generated inputs are drawn too, while all that are drawn have no more answers than this.
_ENOUGH_ANSWERS = 50
_SEARCHED = 100
# Draws that one process is asked for at a time. Any after the last new answer are wasted.
_LOT = 16
_CLOCK = re.compile(rb"time\b|epoch|\b(date|now|srand|randomize)\b", re.IGNORECASE)
_MOST_ANSWERS_SLOWLY = 24
# The clock that counts whole seconds may turn a little after the precise one.
_CLOCK_LAG = 0.02


class Lottery(NamedTuple):
    """An input that is run again and again, with the answers that must turn up."""

    case: Chunk
    answers: list[Any]


class Outcome(NamedTuple):
    fault: Fault | None
    note: str = ""


class _Draw(NamedTuple):
    answers: list[Any]
    fault: Fault | None
    output: bytes


def draws_needed(answers: int, lotteries: int) -> int:
    """A fair solution misses one of k answers in n draws with a chance of at most k(1-1/k)^n."""
    return math.ceil(math.log(RISK / lotteries / answers) / math.log1p(-1 / answers))


@functools.lru_cache(4)
def lotteries(plan: Plan) -> list[Lottery]:
    """Those with the fewest answers come first, since they fail a solution soonest."""
    challenge, found = plan.challenge, dict[str, Lottery]()
    by_hand = len(plan.selection.given) + len(plan.published)
    # Earlier counterexamples, which a watch tries first, must not change what is drawn.
    first = 0 if plan.selection.given_only else len(plan.selection.given)
    cases = enumerate(zip(*plan.opening, strict=True))
    for position, (given, expected) in itertools.islice(cases, first, by_hand + _SEARCHED):
        room = _ENOUGH_ANSWERS - sum(len(each.answers) for each in found.values())
        most = MOST_ANSWERS if position < by_hand or not found else room
        answers = challenge.answers(given, most) if most > 1 and repr(given) not in found else None
        if answers is not None:
            _require_right(plan, given, plan.expected_value(expected), answers)
        if answers and len(answers) > 1:
            found[repr(given)] = Lottery(Chunk(position, [given], [expected]), answers)
    if not found and not plan.selection.given_only:
        raise ChallengeError(
            f"{challenge.path}: no case has from 2 to {MOST_ANSWERS:,} possible answers, so nothing"
            " would show that a solution is random. Publish a case that has."
        )
    return sorted(found.values(), key=lambda each: len(each.answers))


def _require_right(plan: Plan, given: Input, expected: Any, answers: list[Any]) -> None:
    challenge = plan.challenge
    if expected not in answers:
        raise ChallengeError(
            f"{challenge.code_path}: for the input {spell(given):.200}, `answers` does not list the"
            f" expected {spell(expected):.200}. Mend one of them."
        )
    for answer in answers if challenge.hooks.check else []:
        if not challenge.check(given, expected, answer):
            raise ChallengeError(
                f"{challenge.code_path}: for the input {spell(given):.200}, `answers` lists"
                f" {spell(answer):.200}, which `check` refuses. Mend one of them."
            )


def hold_lotteries(examiner: Examiner) -> Outcome:
    found = lotteries(examiner.plan)
    for lottery in found:
        drawing = _hold(examiner, lottery, len(found))
        if drawing.unseen and not drawing.fault and examiner.forks:
            # Forks share their addresses, their hash seed, and any generator made before them.
            drawing = _hold(examiner.changed(may_fork=False), lottery, len(found))
        if drawing.unseen and not drawing.fault and drawing.may_follow_clock():
            return _hold_slowly(examiner.changed(may_fork=False), found, drawing)
        if fault := drawing.verdict():
            return Outcome(fault)
    return Outcome(None, _passed(found) if found else "")


def _passed(found: list[Lottery]) -> str:
    total = sum(len(each.answers) for each in found)
    inputs = "the one input" if len(found) == 1 else f"the {len(found)} inputs"
    return f"All {total:,} possible answers turned up for {inputs} that it was run on repeatedly."


class _Drawing:
    """What has turned up in one lottery."""

    def __init__(self, examiner: Examiner, lottery: Lottery, lotteries: int) -> None:
        self.examiner = examiner
        self.lottery = lottery
        self.count = draws_needed(len(lottery.answers), lotteries)
        self.unseen = list(lottery.answers)
        self.fault: Fault | None = None
        self._output = b""
        self._drawn: list[Any] = []
        self._began = time.monotonic()

    def add(self, draw: _Draw) -> None:
        self.unseen = [each for each in self.unseen if each not in draw.answers]
        self.fault, self._output = draw.fault, draw.output
        self._drawn += draw.answers

    def may_follow_clock(self) -> bool:
        """Draws that are made side by side may change more than once as a second turns."""
        changes = sum(a != b for a, b in itertools.pairwise(self._drawn))
        is_steady = changes <= 3 * (1 + time.monotonic() - self._began)
        return is_steady and bool(_CLOCK.search(self.examiner.subject.runner.source))

    def verdict(self) -> Fault | None:
        if self.fault or not self.unseen:
            return self.fault
        case, answers = self.lottery
        seen = self.examiner.observation(case, 0, self._output)._replace(expected=self.unseen[0])
        return verdict.never_given(seen, self.count, len(answers), len(self.unseen))


def _hold(examiner: Examiner, lottery: Lottery, lotteries: int) -> _Drawing:
    drawing, convention = _Drawing(examiner, lottery, lotteries), examiner.convention
    shares_process = convention.is_function and not convention.delivery.is_called
    source = _in_one_batch if shares_process or examiner.forks else _in_new_processes
    with contextlib.closing(source(examiner, lottery.case, drawing.count)) as draws:
        for draw in draws:
            drawing.add(draw)
            if drawing.fault or not drawing.unseen:
                break
    return drawing


def _hold_slowly(examiner: Examiner, found: list[Lottery], failed: _Drawing) -> Outcome:
    """A seed from the clock is the same for a whole second, so each second gives one draw."""
    small = [each for each in found if len(each.answers) <= _MOST_ANSWERS_SLOWLY]
    if failed.lottery not in small:
        return Outcome(
            failed.verdict(),
            "If it is seeded by the clock, every run within a second draws the same. These answers"
            " are too many to wait for, so seed it with something finer.",
        )
    waiting = [_Drawing(examiner, each, len(found)) for each in small]
    for number in itertools.count(1):
        time.sleep(1 - time.time() % 1 + _CLOCK_LAG)
        for drawing in waiting:
            drawing.add(_draw_once(examiner, drawing.lottery.case, number, never))
            if drawing.fault or (drawing.unseen and number >= drawing.count):
                return Outcome(drawing.verdict())
        if not (waiting := [each for each in waiting if each.unseen]):
            break
    return Outcome(
        None, f"{_passed(small)} It seems to be seeded by the clock, so that took a second a run."
    )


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
        self, case: Chunk, seed: int, lots: Iterable[int], abandoned: Abandon
    ) -> Generator[_Draw, None, None]:
        assert case.expected
        with self.batch(seed, abandoned) as batch:
            for size in lots:
                notes, self._answers = self.observations(), []
                chunk = Chunk(0, list(case.inputs) * size, case.expected * size)
                self.examine(batch, chunk, notes, may_hold_back=False)
                fault = next(iter(notes.faults), None)
                if fault and fault.observation:
                    fault = fault._replace(
                        observation=fault.observation._replace(position=case.start)
                    )
                yield _Draw(self._answers, fault, next(iter(notes.first_outputs), b""))


def _in_one_batch(examiner: Examiner, case: Chunk, count: int) -> Generator[_Draw, None, None]:
    """A function stays in one process, as its generator may start from the same seed in each."""
    lots = (min(_LOT, count - done) for done in range(0, count, _LOT))
    return _Drawer(examiner).draw(case, examiner.plan.hash_seed(0), lots, never)


def _in_new_processes(examiner: Examiner, case: Chunk, count: int) -> Generator[_Draw, None, None]:
    work = functools.partial(_draw_once, examiner, case)
    return in_order(work, range(count), examiner.subject.jobs)


def _draw_once(examiner: Examiner, case: Chunk, number: int, abandoned: Abandon) -> _Draw:
    """In a new process, with a hash seed of its own."""
    (draw,) = _Drawer(examiner).draw(case, examiner.plan.hash_seed(number), [1], abandoned)
    return draw
