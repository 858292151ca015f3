"""Turns a table into a draft with typed cases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from judge.importers.draft import Draft
from judge.importers.question import columns, grants, literals, mending, remarks
from judge.importers.question.notes import Guess, Notes
from judge.importers.question.records import Options
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Cell, Row, Table, TableKind
from judge.model.documents import DocumentError
from judge.model.records import Case
from judge.model.types import INDEX, Exact, ListOf, OneOf, Truthy, Type, leaf_types

_TIE = re.compile(r"(?i)\b(draws?|ties?|tied|equal)\b")
# Past this share of a table's rows, the reading is at fault and not the rows.
_MOST_LEFT_OUT = 0.34
_MOST_RETRIES = 8
_MOST_FIRST_TERMS = 30
# In characters that are read again.
_RETRY_BUDGET = 40_000


@dataclass(frozen=True)
class CellReading:
    """How the cells of a question's table are read."""

    is_one_text: bool
    """Whether each input is one text, though it could be parted into values."""
    matrix: bool
    trust: float = 1
    description: str = ""


def of_list(table: Table, notes: Notes) -> Draft:
    """For cases that a user has chosen, and can mend: a bad one raises `DocumentError`."""
    given, results = _sides(table.rows, table, notes)
    draft = _typed(table, given, results, notes)
    if isinstance(draft.rule, Exact) and "number" in leaf_types(draft.rule.type):
        advice = "If they are rounded, set `output: {type: ..., tolerance: ...}` in the case file."
        notes.add(results[0].line, f"the outputs have fractions, compared exactly. {advice}")
    return draft


def choices(table: Table, statement: Statement, options: Options) -> Iterator[CellReading]:
    kinds = grants.declared_inputs(options)
    inputs = [row.given.text for row in table.rows]
    has_blocks = any(row.given.is_block or row.result.is_block for row in table.rows)
    matrix = not statement.is_exact_text if options.matrix is None else options.matrix
    could_be_text = any(literals.shape(text) in ("values", "list", "word") for text in inputs)
    could_be_text &= not any(re.search(r'\t|^\w+\(|^\w+ ?=|^\[?["\']', text) for text in inputs)
    could_be_text &= not all(literals.shape(x) == "list" and "," in x for x in inputs if x[3:])
    could_be_text &= not any(row.given.is_block for row in table.rows)
    is_text = could_be_text and statement.takes_one_text if kinds is None else kinds == ["text"]
    yield CellReading(is_text, matrix)
    if could_be_text and kinds is None:
        how = "as values" if is_text else "as one text"
        yield CellReading(not is_text, matrix, 0.7, f", each input {how}")
    if has_blocks and options.matrix is None:
        yield CellReading(
            is_text, not matrix, 0.7, f", rows of numbers as {'text' if matrix else 'lists'}"
        )


def of_question(
    table: Table, choice: CellReading, statement: Statement, options: Options
) -> tuple[Draft, Notes]:
    """A few rows that cannot be read are left out, each with a note."""
    rows, left_out = table.rows, Notes()
    first_error = None
    while True:
        notes = table.notes.copy()
        try:
            draft = _mended(rows, table, choice, statement, options, notes)
        except DocumentError as error:
            first_error = first_error or error
            rows = [row for row in rows if row.given.line != error.line]
            left_out.guess(
                error.line, Guess(str(error).split(". ")[0].rstrip("."), "it is left out", "")
            )
            lost = len(table.rows) - len(rows)
            if not 0 < lost <= _MOST_LEFT_OUT * len(table.rows) or isinstance(error, _Conflict):
                raise first_error from None
            if len(left_out.guessed) > min(_MOST_RETRIES, _RETRY_BUDGET // table.size):
                raise first_error from None
        else:
            notes.guessed += left_out.guessed
            return grants.granted(draft, statement, options, notes), notes


def _mended(
    rows: list[Row],
    table: Table,
    choice: CellReading,
    statement: Statement,
    options: Options,
    notes: Notes,
) -> Draft:
    if table.kind is TableKind.FIXED:
        return _fixed(rows[0].result, statement, options, notes)
    given, results = _sides(rows, table, notes)
    if table.is_grouped:
        given = mending.without_reasons(given, notes)
    mended = mending.inputs(
        given, statement, notes, matrix=choice.matrix and not choice.is_one_text
    )
    if choice.is_one_text:
        mended = [
            mending.quoted(y if y.text == '""' else x) for x, y in zip(given, mended, strict=True)
        ]
    if options.output_type == "text":
        results = list(map(mending.quoted, results))
    elif table.kind is not TableKind.OUTCOMES or statement.is_decision:
        results = mending.results(results, statement, notes, matrix=choice.matrix)
    is_truthy = all(remarks.is_truth(cell.text) for cell in results)
    draft = _typed(
        replace(table, kind=TableKind.VALUES) if is_truthy else table, mended, results, notes
    )
    if table.kind is TableKind.SEQUENCE and not statement.asks_for_term:
        return _as_first_terms(draft)
    if table.kind is TableKind.SEQUENCE:
        return draft._replace(arguments={"n": INDEX}, keys={"io": "open", "sequence": "true"})
    return draft


def _as_first_terms(draft: Draft) -> Draft:
    """For a task that asks for the first n terms, and does not allow the nth alone."""
    terms = [case.expected for case in draft.cases[:_MOST_FIRST_TERMS]]
    cases = [Case((n,), terms[:n], line=draft.cases[0].line) for n in range(1, len(terms) + 1)]
    return draft._replace(rule=Exact(ListOf("integer")), cases=cases)


def _fixed(output: Cell, statement: Statement, options: Options, notes: Notes) -> Draft:
    is_loose = statement.find(
        r"\bseparat|\bdelimit|\b(?:any|reasonable|convenient) (?:\w+ )?format"
    )
    rule: Exact | OneOf | Truthy = Exact("text")
    expected: Any = output.text.removesuffix("\n")
    if options.matrix or (is_loose and options.matrix is None and not statement.is_exact_text):
        cells = mending.results([output], statement, notes, matrix=True)
        if literals.shape(cells[0].text) in ("list", "values"):
            rule, (expected,) = columns.read_outputs(cells, notes)
    elif literals.shape(output.text) == "number" and "." not in output.text:
        rule, (expected,) = columns.read_outputs([output], notes)
    return Draft("", "", {}, rule, [Case((), expected, line=output.line)], {"io": "open"})


def _sides(rows: list[Row], table: Table, notes: Notes) -> tuple[list[Cell], list[Cell]]:
    results = [row.result for row in rows]
    if table.kind in (TableKind.VALUES, TableKind.LABELLED):
        results = [x if x.is_block else remarks.without_comment(x, notes) for x in results]
        results = remarks.without_explanations(results, notes)
    return [row.given for row in rows], results


def _typed(table: Table, given: list[Cell], results: list[Cell], notes: Notes) -> Draft:
    rule: Exact | OneOf | Truthy
    if table.kind is TableKind.OUTCOMES:
        answers: list[Any] = [cell.text for cell in results]
        outcomes = tuple(dict.fromkeys(answers))
        if len(outcomes) < 2:
            raise DocumentError(results[0].line, "only one heading here has cases under it.")
        # Win, lose or draw is a comparison, which golfers answer with a difference.
        rule = OneOf(outcomes, sign=len(outcomes) == 3 and any(map(_TIE.search, outcomes)))
    else:
        rule, answers = columns.read_outputs(results, notes)
    arguments: dict[str, Type]
    arguments, inputs = columns.read_inputs(given, table.names, notes)
    cases = [
        Case(row, answer, line=cell.line)
        for row, answer, cell in zip(inputs, answers, given, strict=True)
    ]
    _require_consistent(cases)
    return Draft("", "", arguments, rule, cases, {"io": "open"})


class _Conflict(DocumentError):
    """Leaving one of the two cases out would hide that the table is misread."""


def _require_consistent(cases: list[Case]) -> None:
    first: dict[str, Case] = {}
    for case in cases:
        if (other := first.setdefault(repr(case.input), case)).expected != case.expected:
            raise _Conflict(
                case.line,
                f"line {other.line} has the same input and another result, so nothing could pass."
                " Remove one of the two.",
            )
