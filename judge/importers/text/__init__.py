"""Reads test cases as a challenge's author posts them.

`lines` drops the markup, `arrows` or `groups` finds the cases, and `columns` infers their types.
A line that could mean two things raises `DocumentError`. Where one reading is far likelier, it is
taken and a note says so.
"""

from pathlib import Path

from judge.importers.draft import Draft
from judge.importers.sources import read_text, shown
from judge.importers.text import arrows, columns, groups, lines
from judge.importers.text.lines import Notes
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError
from judge.model.records import Case


def read(path: Path) -> Draft:
    notes: Notes = []
    try:
        posted = lines.read(read_text(path), notes)
        if not (has_arrows := arrows.are_used(posted)):
            posted = arrows.with_labels_joined(posted)
        if has_arrows or arrows.are_used(posted):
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
    told = tuple(f"{path}:{line}: {note}" for line, note in sorted(notes))
    return Draft(shown(Path(path.stem)), shown(path), arguments, rule, cases, notes=told)


def _require_consistent(cases: list[Case]) -> None:
    first: dict[str, Case] = {}
    for case in cases:
        if (other := first.setdefault(repr(case.input), case)).expected != case.expected:
            raise DocumentError(
                case.line,
                f"line {other.line} has the same input and another result, so nothing could pass."
                " Remove one of the two.",
            )
