"""Whether the cases can tell a convention that uses freedoms from one that fits by luck.

Both sides are weighed in bits: what the expected answers say, against what the choices cost.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.conventions import shapes
from judge.conventions.convention import Convention
from judge.model.types import OneOf, Rule, Truthy

# The safety margin in bits. With it, a wrong answer passes by luck one time in eight at most.
_MARGIN = 3
_BITS_A_CHARACTER = math.log2(10)


def freedoms(convention: Convention, rule: Rule) -> int:
    """How many of the freedoms of `io: open` it uses."""
    answer, reading = convention.answer, convention.reading
    rereads_truth = isinstance(rule, Truthy) and bool(reading.swapped or reading.pinned)
    on_input = shapes.freedoms(convention.shape) + convention.delivery.freedoms
    return on_input + len(answer.forms) + answer.is_ending + rereads_truth


def may_be_luck(convention: Convention, rule: Rule, answers: Sequence[Any]) -> bool:
    """`answers` has the expected answer of each different case."""
    cost = _cost(convention, rule)
    return bool(cost) and _evidence(rule, answers) < cost + _MARGIN


def is_convincing(
    convention: Convention, rule: Rule, right: Sequence[Any], *, wrong: int, rivals: int
) -> bool:
    """Whether getting these answers right, and some others wrong, is more than luck would give one
    of that many rival conventions."""
    chances = math.comb(len(right) + wrong, wrong) * max(1, rivals)
    return _evidence(rule, right) >= _cost(convention, rule) + math.log2(chances) + _MARGIN


def _cost(convention: Convention, rule: Rule) -> float:
    cost: float = freedoms(convention, rule)
    if order := convention.shape.detail("order"):
        cost += math.log2(math.factorial(order.count(",") + 1)) - 1
    if isinstance(rule, Truthy) and any(len(x.outputs) == 1 for x in convention.reading.pinned):
        cost += 1
    return cost


def _evidence(rule: Rule, answers: Sequence[Any]) -> float:
    counts = Counter(map(repr, answers))
    arrangements = math.lgamma(len(answers) + 1) - sum(math.lgamma(n + 1) for n in counts.values())
    bits = arrangements / math.log(2)
    if isinstance(rule, OneOf | Truthy):
        return bits
    digits = (max(1, sum(map(str.isalnum, answer)), len(answer) // 4) for answer in counts)
    return bits + _BITS_A_CHARACTER * sum(digits)
