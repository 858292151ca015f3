"""What is amiss with the cases that needs no changed source, and the cases that would mend it."""

from collections.abc import Callable

from judge.audit import originals
from judge.audit.exploring import Explorer, Sample
from judge.audit.findings import Branch
from judge.audit.growing import grow
from judge.audit.tracing import Tracer
from judge.engine import outcomes
from judge.engine.outcomes import ENOUGH, FieldOutcome
from judge.engine.plan import Plan
from judge.variants.budget import Budget
from judge.variants.measures import magnitude

_FEWEST_GROWN = 12
# An outcome has only small cases if the largest case of all is so many times as large.
_FAR_LARGER, _TINY = 2, 8


def _having(outcome: FieldOutcome) -> Callable[[Sample], bool]:
    return lambda sample: outcome in sample.outcomes


def of_outcomes(plan: Plan, explorer: Explorer, budget: Budget) -> tuple[list[str], list[Sample]]:
    """A sentence for each outcome that is rare or has only small cases, and the grown cases."""
    rare, sentences = outcomes.rare(plan), []
    grown: list[Sample] = []
    largest = max(sample.size for sample in explorer.default)
    for outcome in outcomes.declared(plan.challenge.rule):
        sizes = [sample.size for sample in explorer.default if outcome in sample.outcomes]
        is_small = sizes and largest >= max(_TINY, _FAR_LARGER * max(sizes) + 1)
        said = [rare[outcome]] if outcome in rare else []
        if is_small:
            subject = "It" if said else f"The outcome '{outcome}'"
            said.append(
                f"{subject} has only small cases: up to size {max(sizes):,}, where others reach"
                f" {largest:,}."
            )
        if not said:
            continue
        count = max(_FEWEST_GROWN, ENOUGH - len(sizes))
        new = grow(explorer, _having(outcome), count, budget, grown)
        reach = [sample.size for sample in new if outcome in sample.outcomes]
        if outcome in rare or max(reach, default=0) > max(sizes):
            grown += new
        else:
            reach = []
        said.append(
            f"Found {len(reach):,} more, up to size {max(reach):,}."
            if reach
            else f"No {'other' if outcome in rare else 'larger'} input was found for it."
        )
        sentences.append(" ".join(said))
    return sentences, grown


def past_a_table(explorer: Explorer, chosen: list[Sample], budget: Budget) -> list[Sample]:
    """Further cases, if the default run and the chosen ones would still fit a small table."""
    grown: list[Sample] = []
    # The new cases can make another answer the commonest.
    while more := _further_rows(explorer, [*chosen, *grown], budget):
        grown += more
    return grown


def _further_rows(explorer: Explorer, chosen: list[Sample], budget: Budget) -> list[Sample]:
    cases = [*explorer.default, *chosen]
    usual = originals.commonest_answer(cases)
    if (missing := ENOUGH - sum(sample.answer != usual for sample in cases)) <= 0:
        return []
    return grow(explorer, lambda x: x.answer != usual, missing, budget, chosen)


def of_branches(tracer: Tracer, explorer: Explorer) -> list[tuple[Branch, Sample | None]]:
    """Each branch that the default run never takes, with the smallest input that does."""
    taken = {side for sample in explorer.default for side in sample.trace.sides}
    found = []
    for side, (line, text, owner) in tracer.untaken(taken):
        takers = (sample for sample in explorer.found if side in sample.trace.sides)
        taker = min(takers, key=lambda x: (x.size, magnitude(x.input)), default=None)
        value = bool(side % 2) if owner is None else None
        found.append((Branch(line, text, value, taker.input if taker else None), taker))
    return found
