"""Leaves out the published cases that a question does not hold its answers to."""

import re
from dataclasses import replace

from judge.importers.draft import Draft
from judge.importers.question import lines
from judge.importers.question.lines import GAPS, Line, Role
from judge.importers.question.notes import Notes
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Table
from judge.model.records import Case
from judge.model.types import Exact
from judge.model.values import scalars

_EXCUSES = re.compile(
    r"(?i)\b(?:invalid|wrong|incorrect) (?:outputs|results|answers)\b|\bundefined behaviou?r"
    r"|(?:n't|\bnot|\bno) (?:have|need|required) to (?:\w+ )?(?:handle|support|work)"
    r"|^\W*(?:optional|bonus)\b"
)
# Golfed answers often count up to their input, and JavaScript's integers are exact up to 2**53.
_SLOW_INPUT, _LARGEST_EXACT = 10**6, 2**53
_FEWEST_KEPT = 4
_HUGE = "this case is too large for many right answers, and is left out. --huge-cases keeps it."


def excused_lines(page: list[Line]) -> set[int]:
    """Those under a heading such as `You don't have to handle these:`."""
    excused, is_under = set(), False
    for line in page:
        if line.role is Role.DATA and not re.fullmatch(r"[A-Za-z' ()]+", line.text):
            excused |= {line.number} if is_under else set()
        elif line.role not in GAPS:
            is_heading = line.marking or (len(line.text) < 30 and line.text[-1] != ".")
            is_under = bool(is_heading and _EXCUSES.search(line.text[-100:]))
            is_under &= not lines.has_arrow(line.text)
    return excused


def without_excused(table: Table, excused: set[int]) -> Table:
    kept = [row for row in table.rows if row.given.line not in excused]
    if table.is_grouped or not 0 < len(kept) < len(table.rows):
        return table
    notes = table.notes.copy()
    for line in excused & {row.given.line for row in table.rows}:
        notes.add(line, "the heading above says that this is no case to pass, so it is left out.")
    return replace(table, rows=kept, notes=notes)


def without_huge(draft: Draft, statement: Statement, notes: Notes) -> Draft:
    """The site lets an answer fail for want of time, stack or digits, unless a question objects.

    If many cases are huge, size is part of the task, and they all stay.
    """
    if statement.demands_size:
        return draft

    def is_inexact(case: Case) -> bool:
        values = scalars([*case.input, case.expected])
        return any(type(x) is int and abs(x) > _LARGEST_EXACT for x in values)

    def is_slow(case: Case) -> bool:
        return is_inexact(case) or any(type(x) is int and abs(x) >= _SLOW_INPUT for x in case.input)

    # Work on digits grows with a number's length, and long numbers are the telling cases.
    for is_huge in [is_inexact] if statement.is_about_digits else [is_slow, is_inexact]:
        kept = [case for case in draft.cases if not is_huge(case)]
        if _suffice(kept, draft):
            for case in filter(is_huge, draft.cases):
                notes.add(case.line, _HUGE)
            return draft._replace(cases=kept)
    return draft


def _suffice(kept: list[Case], draft: Draft) -> bool:
    """Whether these cases are most of the draft's, and still fail a constant or an echo."""
    results = {repr(case.expected) for case in kept}
    outcomes = {repr(case.expected) for case in draft.cases}
    telling = {repr(case.expected) for case in kept if case.expected not in case.input}
    is_varied = len(telling) > 2 if isinstance(draft.rule, Exact) else False
    is_most = len(kept) >= max(_FEWEST_KEPT, 2 * len(draft.cases) / 3)
    return is_most and (is_varied or (results == outcomes and len(telling) > 1))
