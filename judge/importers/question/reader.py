"""Reads test cases as a challenge's author posts them.

`lines` drops the markup. `blocks` joins the cases that span lines, and `tables` parts the rows that
have no arrow. `arrows` or `groups` then finds the cases, and `columns` infers their types.
A line that could mean two things raises `DocumentError`. Where one reading is far likelier, it is
taken and a note says so. Every step takes time in proportion to the text, whatever it holds.
"""

import re
from pathlib import Path

from judge.importers.draft import Draft
from judge.importers.question import arrows, blocks, columns, groups, lines, tables
from judge.importers.question.lines import Cell, Notes
from judge.importers.sources import read_text, shown
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError
from judge.model.records import Case

# Phrases and section headings that a whole question has, and a list of cases does not.
_OF_A_QUESTION = re.compile(
    r"(?i)\bcode-golf\b|\bstandard loopholes?\b|\b(shortest|fewest) (code|answer|program|bytes)\b"
    r"|\b(write|create) an? (full )?(program|function)\b|\byour (task|program|code|function)\b"
    r"|^\W*(the |your )?(challenge|task|rules|scoring|background|introduction)\W*$"
)
_MOST_WORDS_IN_A_RESULT = 7
_USE_IMPORT_QUESTION = (
    "This looks like a whole question. Give it to `judge import question`, or keep only its test"
    " cases."
)
# How much text may be read again, in all, to find the line at fault.
_REREAD_CHARACTERS = 20_000


def read(path: Path) -> Draft:
    text = read_text(path)
    try:
        return _draft(text, path)
    except DocumentError as error:
        message = _line_at_fault(error, text, path).located(path)
    if _USE_IMPORT_QUESTION not in message and any(map(_OF_A_QUESTION.search, text.split("\n"))):
        message += f" {_USE_IMPORT_QUESTION}"
    raise JudgeError(message)


def _draft(text: str, path: Path) -> Draft:
    notes = Notes()
    typed = lines.as_typed(lines.unescaped(text, notes))
    posted = tables.parted(blocks.joined(lines.read(typed, notes), typed, notes), notes)
    if arrows.are_used(posted):
        inputs, outputs, names = arrows.split(posted, notes)
        rule, answers = columns.read_outputs(outputs, notes)
    else:
        inputs, rule, answers = groups.split(posted, notes)
        _refuse_prose(inputs, answers)
        names = []
    arguments, rows = columns.read_inputs(inputs, names, notes)
    cases = [
        Case(row, answer, line=cell.line)
        for row, answer, cell in zip(rows, answers, inputs, strict=True)
    ]
    _require_consistent(cases)
    told = tuple(f"{path}:{line}: {note}" for line, note in notes.in_order())
    return Draft(shown(Path(path.stem)), shown(path), arguments, rule, cases, {"io": "open"}, told)


def _refuse_prose(inputs: list[Cell], results: list[object]) -> None:
    """Under headings any line can be a case, and any line that ends in a colon a result."""
    for cell, result in zip(inputs, map(str, results), strict=True):
        is_prose = not lines.looks_like_data(cell.text) and _OF_A_QUESTION.search(cell.text)
        is_sentence = len(result.split()) > _MOST_WORDS_IN_A_RESULT
        if is_prose or is_sentence or _OF_A_QUESTION.search(result):
            raise DocumentError(
                cell.line,
                f"this would be a case with the result '{result:.60}'. {_USE_IMPORT_QUESTION}",
            )


def _line_at_fault(error: DocumentError, text: str, path: Path) -> DocumentError:
    """One bad line can hide the layout of all the others, and then the first of those is blamed."""
    typed = text.rstrip().split("\n")

    def reads_without(number: int) -> bool:
        try:
            return bool(_draft("\n".join([*typed[: number - 1], "", *typed[number:]]), path))
        except DocumentError:
            return False

    tries = _REREAD_CHARACTERS // (len(text) + 1)
    if not tries or _USE_IMPORT_QUESTION in str(error) or reads_without(error.line):
        return error
    for number in range(len(typed), error.line, -1)[:tries]:
        if reads_without(number):
            return DocumentError(
                number,
                "this line is not laid out like the cases above it. Write it as they are, or start"
                " it with `// ` if it is a remark.",
            )
    return error


def _require_consistent(cases: list[Case]) -> None:
    first: dict[str, Case] = {}
    for case in cases:
        if (other := first.setdefault(repr(case.input), case)).expected != case.expected:
            raise DocumentError(
                case.line,
                f"line {other.line} has the same input and another result, so nothing could pass."
                " Remove one of the two.",
            )
