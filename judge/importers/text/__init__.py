"""Reads test cases as a challenge's author posts them.

`lines` drops the markup. `blocks` joins the cases that span lines, and `tables` parts the rows that
have no arrow. `arrows` or `groups` then finds the cases, and `columns` infers their types.
A line that could mean two things raises `DocumentError`. Where one reading is far likelier, it is
taken and a note says so. Every step takes time in proportion to the text, whatever it holds.
"""

from pathlib import Path

from judge.importers.draft import Draft
from judge.importers.sources import read_text, shown
from judge.importers.text import arrows, blocks, columns, groups, lines, tables
from judge.importers.text.lines import Notes
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError
from judge.model.records import Case


def read(path: Path) -> Draft:
    notes = Notes()
    try:
        typed = lines.as_typed(lines.unescaped(read_text(path), notes))
        posted = tables.parted(blocks.joined(lines.read(typed, notes), typed, notes), notes)
        if arrows.are_used(posted):
            inputs, outputs, names = arrows.split(posted, notes)
            rule, answers = columns.read_outputs(outputs, notes)
        else:
            inputs, rule, answers = groups.split(posted, notes)
            names = []
        arguments, rows = columns.read_inputs(inputs, names, notes)
        cases = [
            Case(row, answer, line=cell.line)
            for row, answer, cell in zip(rows, answers, inputs, strict=True)
        ]
        _require_consistent(cases)
    except DocumentError as error:
        raise JudgeError(error.located(path)) from None
    told = tuple(f"{path}:{line}: {note}" for line, note in notes.in_order())
    return Draft(shown(Path(path.stem)), shown(path), arguments, rule, cases, {"io": "open"}, told)


def _require_consistent(cases: list[Case]) -> None:
    first: dict[str, Case] = {}
    for case in cases:
        if (other := first.setdefault(repr(case.input), case)).expected != case.expected:
            raise DocumentError(
                case.line,
                f"line {other.line} has the same input and another result, so nothing could pass."
                " Remove one of the two.",
            )
