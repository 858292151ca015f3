"""Says why a question's best reading cannot be trusted. A misread is worse than a refusal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from judge.importers.draft import Draft
from judge.importers.question import drafting
from judge.importers.question.drafting import CellReading
from judge.importers.question.lines import Line, Role
from judge.importers.question.notes import Doubt, Notes
from judge.importers.question.ranking import Scored
from judge.importers.question.records import Options
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Table, TableKind
from judge.model.documents import DocumentError
from judge.model.types import Exact, OneOf, Truthy, describe_rule, leaf_types

# Scores run from 0 to 1. These bounds were set on the real questions of docs/questions.md.
_LEAST_SCORE_TO_NAME, _LEAST_SCORE, _LEAST_UNMARKED_SCORE = 0.15, 0.25, 0.33
_TELLING_TRUST = 0.8
_CLOSE_RIVAL = 0.97
_DATE_OR_FRACTION = re.compile(r"^\d+/\d+(/\d+)?$|^\d{4}-\d\d-\d\d|^[A-Z][a-z]+ \d{1,4}$")
_ADD_HOOK = "`judge new NAME` starts a challenge, in which a `check` hook can judge that."
_COPY_CASES = "Copy the cases to a file as `input -> output` lines, for `judge import text`."


@dataclass(frozen=True)
class TypedTable:
    """A table read in one way. It has a draft, or else a doubt in its notes that says why not."""

    scored: Scored
    choice: CellReading
    draft: Draft | None
    notes: Notes

    @property
    def score(self) -> float:
        return self.scored.score * self.choice.trust * (1 if self.draft else 0.9)

    @property
    def table(self) -> Table:
        return self.scored.table

    @property
    def first_line(self) -> int:
        return self.table.first_line

    def description(self, origins: list[int]) -> str:
        table = self.table
        count = len(self.draft.cases if self.draft else table.rows)
        first, last = origins[self.first_line - 1], origins[max(table.used) - 1]
        where = f"lines {first} to {last}" if last > first else f"line {first}"
        how = table.layout + self.choice.description
        return f"{count} case{'s' * (count != 1)} on {where}, {how}"


def candidate(
    scored: Scored, choice: CellReading, statement: Statement, options: Options
) -> TypedTable:
    try:
        draft, notes = drafting.of_question(scored.table, choice, statement, options)
    except DocumentError as error:
        return TypedTable(scored, choice, None, Notes(doubted=[Doubt(error.line, str(error))]))
    _note_omissions(scored, draft, statement, notes)
    return TypedTable(scored, choice, draft, notes)


def settled(
    candidates: list[TypedTable], page: list[Line], statement: Statement
) -> list[tuple[TypedTable, Doubt | None]]:
    """The candidates, best first, each with the doubt about it. Only the first can have none."""
    if not candidates:
        return []
    first, *others = sorted(candidates, key=lambda each: -each.score)
    doubt = next(_doubts(first, others, page, statement), None)
    lesser = doubt or Doubt(first.first_line, "the cases here are a likelier reading.")
    return [(first, doubt), *((other, lesser) for other in others)]


def of_no_cases(page: list[Line], statement: Statement) -> Doubt:
    if beyond := statement.beyond_cases:
        return Doubt(
            beyond.line,
            f"cases cannot judge this question, because {beyond.cause}. `judge try` runs an answer"
            f" on your own input, and `judge new NAME --kind {beyond.kind}` starts a challenge"
            " with code of its own.",
        )
    titles = [line.number for line in page if line.role is Role.TITLE]
    return Doubt(
        titles[-1] if titles else 1,
        f"no test cases were found{' under this line' if titles else ''}. Add some to the question"
        " as `input -> output` lines under `Test cases`, or run an answer on your own input with"
        " `judge try`.",
    )


def _doubts(
    first: TypedTable, others: list[TypedTable], page: list[Line], statement: Statement
) -> Iterator[Doubt]:
    """The most telling comes first."""
    if statement.beyond_cases or first.score < _LEAST_SCORE_TO_NAME:
        yield of_no_cases(page, statement)
    yield from sorted(first.notes.doubted)
    yield from _of_layout(first, others, statement)
    if statement.free_content:
        yield Doubt(statement.free_content, f"this allows more than one output. {_ADD_HOOK}")
    for line in page[first.first_line : max(first.table.used)]:
        if line.indent and line.role is Role.DATA and line.text.startswith("or "):
            yield Doubt(line.number, f"this allows more than one output. {_ADD_HOOK}")
    assert first.draft
    for cause in (*_at_odds(first.draft, statement), *_too_weak(first.draft)):
        yield Doubt(first.first_line, cause)


def _of_layout(
    first: TypedTable, others: list[TypedTable], statement: Statement
) -> Iterator[Doubt]:
    scored, table, line = first.scored, first.table, first.first_line
    is_unmarked = table.kind is TableKind.VALUES and table.trust < _TELLING_TRUST
    if first.score < (_LEAST_UNMARKED_SCORE if is_unmarked else _LEAST_SCORE):
        yield Doubt(line, f"this may be a case, {table.layout}, or none. {_COPY_CASES}")
    is_announced = scored.is_titled or statement.takes_input or statement.is_sequence
    if table.kind is TableKind.VALUES and not is_announced:
        yield Doubt(line, f"this looks like a case, but nothing says so. {_COPY_CASES}")
    if scored.unread_tests and table.kind is TableKind.VALUES:
        yield Doubt(scored.unread_tests, f"these test cases cannot be read. {_COPY_CASES}")
    among = [x for x in scored.strays if line < x.number < table.rows[-1].given.line]
    if len(among) > len(table.used) / 2 and table.trust < 1:
        yield Doubt(among[0].number, f"this does not fit the cases around it. {_COPY_CASES}")
    for rival in others:
        if rival.score > _CLOSE_RIVAL * first.score and _contradict(first, rival):
            layouts = f"{table.layout}, or {rival.table.layout}"
            yield Doubt(line, f"the cases could be {layouts}. {_COPY_CASES}")


def _contradict(one: TypedTable, other: TypedTable) -> bool:
    """Whether they read the same lines as different cases."""
    if not one.draft or not other.draft:
        return False
    ours = {case.line: (case.input, case.expected) for case in one.draft.cases}
    theirs = {case.line: (case.input, case.expected) for case in other.draft.cases}
    shared = ours.keys() & theirs.keys()
    return 2 * sum(ours[line] != theirs[line] for line in shared) > len(shared)


def _at_odds(draft: Draft, statement: Statement) -> Iterator[str]:
    """Signs that the question asks for something other than the draft does."""
    cases = draft.cases
    results = [case.expected for case in cases if isinstance(case.expected, str)]
    inputs = [case.input[0] for case in cases if case.input and isinstance(case.input[0], str)]
    if draft.arguments and statement.takes_nothing and not statement.is_sequence:
        yield (
            "this looks like a case, but the question takes no input. Put its whole output under"
            " a line such as `Print this text:`."
        )
    is_chain = all((one.expected,) == other.input for one, other in pairwise(cases))
    if cases[2:] and is_chain and cases[0].input not in ((0,), (1,)):
        yield f"these may be the steps of one example. {_COPY_CASES}"
    if statement.is_sequence and len(draft.arguments) > 1 and "[" in describe_rule(draft.rule):
        yield (
            "an answer may give this sequence in several ways, which the judge can follow only if"
            f" the index is the one input. {_COPY_CASES}"
        )
    if statement.stated_digits and results and all(re.search(r"\d\.\d", x) for x in results):
        yield f"this result has a rounded number inside its text. {_ADD_HOOK}"
    is_notation = any(
        side and all(map(_DATE_OR_FRACTION.search, side)) for side in (inputs, results)
    )
    if is_notation and statement.free_format and not statement.takes_one_text:
        yield (
            "an answer may choose its own format for a date or a fraction like this. Give the"
            " cases in the format of yours to `judge import text`."
        )
    if any(re.match(r"\./[a-z]{2}", text) for text in inputs):
        yield f"these inputs are commands, and not values. {_COPY_CASES}"
    units = {re.sub(r"^-?[\d.]+ ([a-z]+?)s?$", r"\1", text) for text in results}
    has_unit = len(units) == 1 and units.isdisjoint(results)
    if has_unit and not statement.mentions_text:
        yield f"the word after each result may be a part of it, or not. {_COPY_CASES}"
    is_worded = any(re.search(r"[^\d.]", text) for text in inputs)
    if is_worded and len(draft.arguments) == 1 and statement.takes_only_numbers:
        yield f"the question takes numbers, but these inputs are not. {_COPY_CASES}"
    for column in zip(*(case.input for case in cases), strict=True):
        is_word = isinstance(column[0], str) and re.fullmatch(r"[a-zA-Z]{2,}", column[0])
        if is_word and column[2:] and len({*map(repr, column)}) == 1:
            yield f"'{column[0]:.40}' is in every input, so it may be no argument. {_COPY_CASES}"


def _too_weak(draft: Draft) -> Iterator[str]:
    """Signs that an answer could pass by doing nothing."""
    if not draft.arguments:
        return
    is_constant = len({repr(case.expected) for case in draft.cases}) == 1
    is_easy = isinstance(draft.rule, Truthy | OneOf) or not draft.cases[0].expected
    if is_constant and (is_easy or draft.cases[1:]):
        yield f"every case here has the same result, so a constant would pass. {_COPY_CASES}"
    if isinstance(draft.rule, Truthy) and not draft.cases[2:] and len(draft.arguments) > 1:
        yield f"this could be one case with several arguments, or several cases. {_COPY_CASES}"
    if all(case.input[0] == case.expected for case in draft.cases):
        yield f"every result here is its input, so doing nothing would pass. {_COPY_CASES}"


def _note_omissions(scored: Scored, draft: Draft, statement: Statement, notes: Notes) -> None:
    """What the question has, and the draft has not."""
    table = scored.table
    if table.kind is not TableKind.FIXED:
        for line in (line for line in scored.strays if line.number > table.first_line):
            notes.add(line.number, "this is not laid out like the cases, and is left out.")
        if not draft.cases[1:]:
            notes.add(table.first_line, "this is the only case, so a pass says little.")
    is_drawn = isinstance(draft.rule, Exact) and "text" in leaf_types(draft.rule.type)
    if is_drawn and statement.other_characters and "any-character" not in (draft.keys or {}):
        told = "answers must use the published characters. --any-character frees one of them."
        notes.add(statement.other_characters, told)
    if statement.restricts_source:
        told = "rules about the source are not checked. `forbid` in a case file can do that."
        notes.add(statement.restricts_source, told)
