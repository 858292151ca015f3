"""Finds the cases of a post in which each line is `input -> output`."""

import re

from judge.importers.question import groups, lines, literals, remarks, tables
from judge.importers.question.lines import Cell, Line, Notes
from judge.model.documents import DocumentError

_TABS = re.compile(r"\t\s*")


def are_used(posted: list[Line]) -> bool:
    if any(line.is_joined or tables.heads_outputs(line) for line in posted):
        return True
    body = [line for line in posted if not lines.is_aside(line)]
    if any(_arrows(line.text) for line in body):
        return True
    tabbed = [cells for line in body if len(cells := _tabbed(line)) > 1]
    # Under Truthy and Falsy, tabs part the arguments, unless the last column repeats the heading.
    truths = {groups.truth_named(line) for line in posted if "\t" not in line.text} - {None}
    return bool(tabbed) and (
        len(truths) < 2 or len({cells[-1] for cells in tabbed}) <= 2 < len(tabbed)
    )


def _tabbed(line: Line) -> list[str]:
    return list(line.cells) or literals.split(line.text, _TABS)


def split(posted: list[Line], notes: Notes) -> tuple[list[Cell], list[Cell], list[str]]:
    """The inputs, the outputs, and the names that a header gives the arguments."""
    is_fenced = any(line.is_code for line in posted)
    rows: dict[int, list[str]] = {}
    others = []
    for line in posted:
        if cells := _cells(line, notes):
            rows[line.number] = cells
        else:
            others.append(line)
    ruled = {line.number for line in posted if line.heads_table}
    rows, names = tables.without_header(rows, ruled, notes)
    if not rows:
        raise DocumentError(posted[-1].number, "there is no case here. Write `input -> output`.")
    has_bare_text = not all(lines.looks_like_data(cells[0]) for cells in rows.values())
    first = min(rows)
    for line in others:
        _skip(line, line.number < first, is_fenced, has_bare_text, notes)
    rows = rows if names else remarks.without_column(rows, notes)
    _require_even_columns(rows, bool(names), notes)
    inputs = [Cell(number, "\t".join(cells[:-1])) for number, cells in rows.items()]
    outputs = [Cell(number, cells[-1]) for number, cells in rows.items()]
    # The lines with an arrow or a tab have lost their comments already, and so have blocks.
    in_table = {line.number for line in posted if line.cells and not line.is_joined}
    outputs = [remarks.without_comment(x, notes) if x.line in in_table else x for x in outputs]
    return inputs, remarks.without_explanations(outputs, notes), names


def _arrows(text: str) -> list[re.Match[str]]:
    # In `( -> )` the brackets are data, and hide nothing.
    return list(literals.ARROW.finditer(literals.mask(text))) or (
        []
        if literals.is_literal(text) and text[0] == "{"
        else list(literals.ARROW.finditer(literals.mask_strings(text)))
    )


def _cells(line: Line, notes: Notes) -> list[str]:
    """A case's columns, or none if the line has no separator."""
    if line.cells or lines.is_aside(line):
        return list(line.cells)
    if found := _arrows(line.text):
        given, rest = line.text[: found[0].start()].strip(), line.text[found[0].end() :].strip()
        answer = remarks.without_comment(Cell(line.number, rest), notes).text
        if literals.ARROW.search(literals.mask(answer)):
            raise DocumentError(
                line.number,
                "there is more than one arrow, so the input could end at either."
                " Keep one case to a line, and put text that holds an arrow in quotes.",
            )
        return [given, answer]
    if "\t" not in line.text:
        return []
    cells = literals.split(remarks.without_comment(Cell(line.number, line.text), notes).text, _TABS)
    return cells if len(cells) > 1 else []


def _skip(line: Line, is_above: bool, is_fenced: bool, has_bare_text: bool, notes: Notes) -> None:
    """Passes over a line that is no case, unless it could be a case that has lost its arrow."""
    if lines.is_aside(line) and (_arrows(line.text) or re.search(r"\s\s|\t|\|", line.text)):
        notes.add(line.number, "this is taken for a comment. If it is a case, use quotes.")
    elif lines.is_aside(line) or lines.is_title(line) or groups.truth_named(line) is not None:
        return
    elif lines.looks_like_data(line.text) or not (
        is_above
        or lines.heading_style(line)
        or (is_fenced and not line.is_code)
        or (lines.is_sentence(line) and not has_bare_text)
    ):
        raise DocumentError(
            line.number,
            "this line has no arrow or tab, so it could be a heading, or part of a case."
            " Write a case as `input -> output` on one line, and start anything else with `# `.",
        )
    elif has_bare_text and not lines.heading_style(line) and is_fenced == line.is_code:
        notes.add(line.number, "this is taken for a title. If it is a case, give it an arrow.")


def _require_even_columns(rows: dict[int, list[str]], has_header: bool, notes: Notes) -> None:
    first, width = next((number, len(cells)) for number, cells in rows.items())
    for number, cells in rows.items():
        if len(cells) != width:
            raise DocumentError(
                number,
                f"this line has {len(cells)} columns and line {first} has {width}, so it is unclear"
                " where the input ends. Mark that with `->`.",
            )
    if width > 2 and not has_header:
        notes.add(first, f"of the {width} columns, the last is taken for the output.")
