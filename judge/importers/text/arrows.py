"""Finds the cases of a post in which each line is `input -> output`."""

import re

from judge.importers.text import groups, lines, literals
from judge.importers.text.lines import Cell, Line, Notes
from judge.model.documents import DocumentError

_ARROW = re.compile(r"(?:<|(?<!-))-+>|(?<!=)=+>|[→⇒⟶⟹↦➞]")
_TABS = re.compile(r"\t\s*")
_LABEL = re.compile(r"(?i)\**(in|input|out|output)\**\s*:\**\s*(.*)")
_INPUT = re.compile(r"(?i:\b(in|inputs?)\b)")
_OUTPUT = re.compile(r"(?i:\b(out|outputs?|results?|expected|answers?)\b)")
_HEADER = re.compile(rf".*{_INPUT.pattern}.*\t.*{_OUTPUT.pattern}.*")
_NAMES = re.compile(r"[\[(]?[^\W\d][\w\s,()\[\]:]*")


def are_used(posted: list[Line]) -> bool:
    body = [line for line in posted if not _is_aside(line)]
    if any(_arrows(line.text) or _label(line) == "in" for line in body):
        return True
    tabbed = [cells for line in body if len(cells := literals.split(line.text, _TABS)) > 1]
    # Under Truthy and Falsy, tabs part the arguments, unless the last column repeats the heading.
    truths = {groups.truth_named(line) for line in posted if "\t" not in line.text} - {None}
    return bool(tabbed) and (
        len(truths) < 2 or len({cells[-1] for cells in tabbed}) <= 2 < len(tabbed)
    )


def with_labels_joined(posted: list[Line]) -> list[Line]:
    """Puts each value on the line of the bare `Input:` or `Output:` above it."""
    # A single pair may head the sections that describe the task.
    if [lines.side_named(line) for line in posted].count("in") < 2:
        return posted
    joined: list[Line] = []
    for line in posted:
        if joined and (side := lines.side_named(joined[-1])):
            joined[-1] = line._replace(text=f"{side}: {line.text}")
        else:
            joined.append(line)
    return joined


def split(posted: list[Line], notes: Notes) -> tuple[list[Cell], list[Cell], list[str]]:
    """The inputs, the outputs, and the names that a header gives the arguments."""
    is_fenced = any(line.is_code for line in posted)
    rows: dict[int, list[str]] = _labelled(posted, notes)
    taken = {line.number for line in posted if rows and _label(line)}
    others = []
    for line in (line for line in posted if line.number not in taken):
        cells = _cells(line, notes) if not _is_aside(line) else []
        if cells:
            rows[line.number] = cells
        else:
            others.append(line)
    rows = dict(sorted(rows.items()))
    names = _take_header(rows, {line.number for line in posted if line.heads_table}, notes)
    if not rows:
        raise DocumentError(posted[-1].number, "there is no case here. Write `input -> output`.")
    has_bare_text = not all(lines.looks_like_data(cells[0]) for cells in rows.values())
    for line in others:
        _skip(line, line.number < next(iter(rows)), is_fenced, has_bare_text, notes)
    _require_even_columns(rows, bool(names), notes)
    inputs = [Cell(number, "\t".join(cells[:-1])) for number, cells in rows.items()]
    return inputs, [Cell(number, cells[-1]) for number, cells in rows.items()], names


def _is_aside(line: Line) -> bool:
    """A heading or a comment, whatever arrows it has. But `# -> 35` is a case."""
    return bool(re.match(r"(#+|//) +(?!-+>|=+>|→)\S", line.text))


def _arrows(text: str) -> list[re.Match[str]]:
    # In `( -> )` the brackets are data, and hide nothing.
    return list(_ARROW.finditer(literals.mask(text))) or (
        []
        if literals.is_literal(text) and text[0] == "{"
        else list(_ARROW.finditer(literals.mask_strings(text)))
    )


def _cells(line: Line, notes: Notes) -> list[str]:
    """A case's columns, or none if the line has no separator."""
    if found := _arrows(line.text):
        given, rest = line.text[: found[0].start()].strip(), line.text[found[0].end() :].strip()
        answer = lines.without_comment(Cell(line.number, rest), notes).text
        if _ARROW.search(literals.mask(answer)):
            raise DocumentError(
                line.number,
                "there is more than one arrow, so the input could end at either."
                " Keep one case to a line, and put text that holds an arrow in quotes.",
            )
        return [given, answer]
    if "\t" not in line.text:
        return []
    cells = literals.split(lines.without_comment(Cell(line.number, line.text), notes).text, _TABS)
    return cells if len(cells) > 1 else []


def _label(line: Line) -> str:
    found = _LABEL.fullmatch(line.text)
    is_label = found and found[2] and not _arrows(found[2])
    return found[1].lower().removesuffix("put") if found and is_label else ""


def _labelled(posted: list[Line], notes: Notes) -> dict[int, list[str]]:
    """The cases that take two lines, `Input: ...` and `Output: ...`."""
    labelled = [line for line in posted if _label(line)]
    for place, line in enumerate(labelled):
        is_last_input = place == len(labelled) - 1 and _label(line) == "in"
        if _label(line) != ("in", "out")[place % 2] or is_last_input:
            raise DocumentError(
                line.number, "each `Input:` line needs one `Output:` line after it."
            )
    cells = [Cell(line.number, _LABEL.sub(r"\2", line.text).strip("`")) for line in labelled]
    return {
        given.line: [given.text, lines.without_comment(answer, notes).text]
        for given, answer in zip(cells[::2], cells[1::2], strict=True)
    }


def _take_header(rows: dict[int, list[str]], ruled: set[int], notes: Notes) -> list[str]:
    """Removes lines such as `a, b -> sum`, which describe the cases."""
    headers = [
        (number, cells)
        for number, cells in rows.items()
        if _is_header(number, rows, number in ruled, notes)
    ]
    for number, _ in headers:
        del rows[number]
    if not headers:
        return []
    number, cells = headers[0]
    width = _width_without_remarks(number, cells)
    if width < len(cells):
        notes.append((number, f"the columns after '{cells[width - 1]}' are taken for comments."))
        rows |= {line: row[:width] for line, row in rows.items()}
    return re.findall(r"\w+", " ".join(cells[: width - 1]))


def _is_header(number: int, rows: dict[int, list[str]], is_ruled: bool, notes: Notes) -> bool:
    cells = rows[number]
    if any(map(literals.are_literals, cells)) or re.search(r"\([0-9]", cells[0]):
        return False
    if is_ruled:
        return True
    if not all(map(_NAMES.fullmatch, cells)):
        return False
    if _HEADER.fullmatch("\t".join(cells)) and max(len(x.split()) for x in cells) <= 6:
        return True
    rest = list(rows.values())[1:] if number == next(iter(rows)) else []
    if rest and all(lines.looks_like_data(x[0]) and literals.are_literals(x[-1]) for x in rest):
        notes.append((number, "this is taken for a header. If it is a case, use quotes."))
        return True
    return False


def _width_without_remarks(number: int, header: list[str]) -> int:
    """How many columns there are up to the output's."""
    outputs = [at for at, name in enumerate(header) if _OUTPUT.search(name)]
    if not outputs or outputs[-1] == len(header) - 1:
        return len(header)
    if _INPUT.search(" ".join(header[outputs[-1] + 1 :])):
        raise DocumentError(number, "a table needs its inputs first, and then its output.")
    return outputs[-1] + 1 if outputs[-1] else len(header)


def _skip(line: Line, is_above: bool, is_fenced: bool, has_bare_text: bool, notes: Notes) -> None:
    """Passes over a line that is no case, unless it could be a case that has lost its arrow."""
    if _is_aside(line) and _arrows(line.text):
        notes.append((line.number, "this is taken for a comment. If it is a case, use quotes."))
    elif _is_aside(line) or lines.is_title(line) or groups.truth_named(line) is not None:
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
        notes.append((line.number, "this is taken for a title. If it is a case, give it an arrow."))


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
        notes.append((first, f"of the {width} columns, the last is taken for the output."))
