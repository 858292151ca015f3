"""For `random: true`: which inputs to run repeatedly, what must turn up, and in how many runs.

Nothing is run here. `draws.py` does that.
"""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.challenge.challenge import MOST_LISTED, Challenge
from judge.engine.plan import Chunk, Plan
from judge.model.errors import ChallengeError
from judge.model.values import spell

# The chance that one test fails a fair solution. A command may make several tests, and must still
# stay under one in a million.
RISK = 1e-7
# A published input is drawn until every answer has turned up, if it has no more answers than this.
MOST_ANSWERS = 1000
# The same for the largest generated input. A part that is rarer than one in this many is left out.
_MOST_GENERATED_ANSWERS = 150
# Small generated inputs are drawn too, until all the drawn inputs have this many answers together.
_ENOUGH_ANSWERS = 50
_SEARCHED = 100


class AnswerPart(NamedTuple):
    """Something that a draw can show: an item at a position, or with no position a whole answer."""

    position: int | None
    item: str

    def __str__(self) -> str:
        return self.item if self.position is None else f"{self.item} at position {self.position}"


class Chance(NamedTuple):
    share: float
    """Of all the possible answers, the share that have this part."""
    example: Any
    """One of those answers."""


@dataclass(frozen=True)
class Lottery:
    """An input that is run again and again, with what must turn up."""

    case: Chunk
    chances: dict[AnswerPart, Chance]
    by_parts: bool = False

    def parts_of(self, answer: Any) -> list[AnswerPart]:
        return _parts(answer) if self.by_parts else [AnswerPart(None, spell(answer))]


def draws_needed(parts: int, lotteries: int, share: float | None = None) -> int:
    """A fair solution misses one of k parts in n draws with a chance of at most k(1-share)^n."""
    return math.ceil(math.log(RISK / lotteries / parts) / math.log1p(-(share or 1 / parts)))


def is_unfair(count: int, draws: int, share: float, tests: int) -> bool:
    """Whether a fair solution is this far from its share less often than `RISK` allows.

    This is the Chernoff bound, taken on both sides for each of the tests.
    """
    seen = count / draws
    divergence = sum(p * math.log(p / q) for p, q in ((seen, share), (1 - seen, 1 - share)) if p)
    return draws * divergence > math.log(2 * tests / RISK)


def _cases(plan: Plan) -> Iterator[tuple[Chunk, bool]]:
    """The different early cases, each with whether a person wrote it."""
    selection = plan.selection
    by_hand = len(selection.given) + len(plan.published)
    # `--watch` puts earlier counterexamples first, and they must not change what is drawn.
    first = 0 if selection.given_only else len(selection.given)
    cases, seen = enumerate(zip(*plan.opening, strict=True)), set()
    for position, (given, expected) in itertools.islice(cases, first, by_hand + _SEARCHED):
        if repr(given) not in seen:
            seen.add(repr(given))
            yield Chunk(position, [given], [expected]), position < by_hand


def _size(case: Chunk) -> int:
    return len(repr(case.inputs[0]))


def largest_cases(plan: Plan, count: int) -> list[Chunk]:
    """Where the answers are not listed, these are the likeliest to have more than one."""
    return sorted((case for case, _ in _cases(plan)), key=_size, reverse=True)[:count]


@functools.lru_cache(4)
def lotteries(plan: Plan) -> list[Lottery]:
    """Those with the fewest answers come first, since they fail a wrong solution soonest."""
    challenge = plan.challenge
    chosen: list[Lottery] = []
    spare: list[Lottery] = []
    too_large: list[Chunk] = []
    for case, is_by_hand in _cases(plan):
        most = MOST_ANSWERS if is_by_hand or not chosen else _MOST_GENERATED_ANSWERS
        answers = challenge.answers(case.inputs[0], most)
        if answers is None:
            too_large.append(case)
            continue
        _require_right(challenge, case.inputs[0], _expected(plan, case), answers)
        if len(answers) > 1:
            chances = {
                AnswerPart(None, spell(each)): Chance(1 / len(answers), each) for each in answers
            }
            has_room = len(answers) + sum(len(each.chances) for each in chosen) <= _ENOUGH_ANSWERS
            is_chosen = is_by_hand or has_room or not chosen
            (chosen if is_chosen else spare).append(Lottery(case, chances))
    if not chosen and not plan.selection.given_only:
        raise ChallengeError(
            f"{challenge.path}: no case has from 2 to {MOST_ANSWERS:,} possible answers, so nothing"
            " would show that a solution is random. Publish a case that has."
        )
    chosen += sorted(spare, key=lambda each: len(each.chances))[-1:]
    chosen.sort(key=lambda each: len(each.chances))
    if too_large:
        case = max(too_large, key=_size)
        if chances := _chances_of_parts(challenge, case.inputs[0], _expected(plan, case)):
            chosen.append(Lottery(case, chances, by_parts=True))
    return chosen


def _expected(plan: Plan, case: Chunk) -> Any:
    assert case.expected
    return plan.expected_value(case.expected[0])


def _parts(answer: Any) -> list[AnswerPart]:
    """The items of a list, or the characters of anything else, counted from 1."""
    items = answer if isinstance(answer, list | str) else spell(answer)
    return [AnswerPart(position, spell(item)) for position, item in enumerate(items, 1)]


def _chances_of_parts(
    challenge: Challenge, given: Input, expected: Any
) -> dict[AnswerPart, Chance]:
    answers = _rotations(challenge, given, expected) or challenge.answers(given, MOST_LISTED) or []
    counts: Counter[AnswerPart] = Counter()
    examples = {}
    for answer in answers:
        parts = _parts(answer)
        counts.update(parts)
        examples.update(dict.fromkeys(parts, answer))
    return {
        part: Chance(count / len(answers), examples[part])
        for part, count in counts.items()
        if len(answers) / _MOST_GENERATED_ANSWERS <= count < len(answers)
    }


def _rotations(challenge: Challenge, given: Input, expected: Any) -> list[Any]:
    """If any order of the answer is right, its rotations stand for all the orders, which may be
    too many to list. They too put each item in each position equally often."""
    if not isinstance(expected, list | str) or len(expected) > _MOST_GENERATED_ANSWERS:
        return []
    items: Any = expected
    rotations = [items[at:] + items[:at] for at in range(len(items))]
    swaps = (each[1::-1] + each[2:] for each in rotations)
    is_shuffle = all(challenge.check(given, expected, each) for each in (*rotations, *swaps))
    return rotations if is_shuffle else []


def _require_right(challenge: Challenge, given: Input, expected: Any, answers: list[Any]) -> None:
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
