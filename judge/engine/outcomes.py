"""How a challenge's cases are spread over the outcomes that its output declares."""

from collections import Counter
from typing import Any, NamedTuple

from judge.engine.plan import Plan
from judge.model.types import Exact, OneOf, Rule, Truthy, by_part, parts_by_name
from judge.model.values import spell

ENOUGH = 20
"""So many different cases are not few, whatever their share."""
# A rare outcome has less than this part of an even share.
_RARE_SHARE = 1 / 5


class FieldOutcome(NamedTuple):
    field: str
    name: str

    def __str__(self) -> str:
        return f"{self.field}: {self.name}" if self.field else self.name


def _names(rule: Rule) -> tuple[str, ...]:
    if isinstance(rule, OneOf):
        return rule.outcomes
    is_boolean = isinstance(rule, Truthy | Exact) and rule.type == "boolean"
    return ("true", "false") if is_boolean else ()


def declared(rule: Rule) -> list[FieldOutcome]:
    parts = parts_by_name(rule)
    return [FieldOutcome(field, name) for field, part in parts.items() for name in _names(part)]


def of_answer(rule: Rule, answer: Any) -> tuple[FieldOutcome, ...]:
    return tuple(
        FieldOutcome(field, value if isinstance(value, str) else spell(value))
        for field, part, value in by_part(rule, answer)
        if _names(part)
    )


def rare(plan: Plan) -> dict[FieldOutcome, str]:
    """The outcomes that few of the plan's cases have, each with a sentence that says so."""
    rule = plan.challenge.rule
    if not (outcomes := declared(rule)):
        return {}
    inputs, lines = plan.opening
    different = dict(zip(map(repr, inputs), lines, strict=True))
    counts = Counter(
        outcome
        for line in different.values()
        for outcome in of_answer(rule, plan.expected_value(line))
    )
    rivals = Counter(outcome.field for outcome in outcomes)
    return {
        outcome: f"The outcome '{outcome}' is rare: it has {counts[outcome]:,} of the"
        f" {len(different):,} different cases."
        for outcome in outcomes
        if counts[outcome] < min(ENOUGH, _RARE_SHARE * len(different) / rivals[outcome.field])
    }
