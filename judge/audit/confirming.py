"""Puts what screening has found to the full judge, which alone can call it a hole."""

import contextlib
from typing import NamedTuple

from judge.audit.exploring import Sample
from judge.audit.findings import Hole, Suspect
from judge.audit.hunting import LIMITS, Lead
from judge.engine.plan import Plan, Selection
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.judging import judge
from judge.model.errors import ConventionError
from judge.model.records import Result
from judge.model.types import choices
from judge.variants.mutating import BOUND, COMPARISON, CONDITION, CONSTANT, TABLE

_MOST_TRIES = 3
# The changes that say the most to an author come first.
_TELLING = [kind.name for kind in (COMPARISON, TABLE, BOUND, CONDITION, CONSTANT)]


class Confirmation(NamedTuple):
    hole: Hole | None
    caught: int
    """Changes that the default run catches after all."""
    undecided: list[Suspect]


def confirm(sample: Sample, leads: list[Lead], plan: Plan, host: Host) -> list[Confirmation]:
    """Of the changes that fail on this input, one is confirmed. So is each unchanged source."""
    groups = [[lead] for lead in leads if lead.suspect.line is None]
    groups.append(sorted((lead for lead in leads if lead.suspect.line), key=_rank))
    selection = Selection(given=(sample.input,))
    with contextlib.closing(Plan(plan.challenge, selection, host)) as with_input:
        return [_first_hole(sample, group, plan, with_input, host) for group in groups]


def _rank(lead: Lead) -> tuple[bool, bool, int, int]:
    kind = lead.suspect.kind
    telling = _TELLING.index(kind) if kind in _TELLING else len(_TELLING)
    is_dear = lead.verdict in LIMITS or not lead.original.is_quick
    return is_dear, not lead.original.is_reference, telling, len(lead.suspect.source)


def _first_hole(
    sample: Sample, leads: list[Lead], plan: Plan, with_input: Plan, host: Host
) -> Confirmation:
    caught = 0
    undecided: list[Suspect] = []
    for at, lead in enumerate(leads[:_MOST_TRIES]):
        usual = _judge(lead, plan, host)
        if usual and not usual.passed:
            caught += 1
            continue
        result = usual and _judge(lead, with_input, host)
        failure = result.failure if result else None
        cases = (failure.case, failure.conflicts_with) if failure else ()
        shown = next((x for x in cases if x and x.input == sample.input), None)
        if result and failure and shown and not failure.is_doubtful:
            got = shown.got or failure.message.strip().split("\n")[0] or failure.reason
            alike = len(leads) - at - 1
            hole = Hole(lead.suspect, sample.input, sample.answer, got, result.verdict, alike)
            return Confirmation(hole, caught, undecided)
        undecided.append(lead.suspect)
    return Confirmation(None, caught, undecided + [lead.suspect for lead in leads[_MOST_TRIES:]])


def _judge(lead: Lead, plan: Plan, host: Host) -> Result | None:
    solution, pins, _ = lead.original
    # Other labels for the outcomes are as right as the original's.
    pins = pins._replace(output=None) if choices(plan.challenge.rule) else pins
    try:
        changed = solution._replace(source=lead.suspect.source)
        return judge(plan, changed, pins, host, JudgingOptions())
    except ConventionError:
        return None
