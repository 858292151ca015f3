"""Finds the columns of cases that have no arrow, and reads the header of any table."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from judge.importers.question import groups, lines, literals, remarks
from judge.importers.question.lines import Line, Notes
from judge.model.documents import DocumentError

_INPUT = re.compile(r"(?i)\b(in|inputs?)\b")
_OUTPUT = re.compile(r"(?i)\b(out|outputs?|results?|expected|answers?)\b")
_REMARK = re.compile(r"(?i)[(#/ ]*(explanation|reason|comment|note|remark|why|because)s?\W*")
_NAMES = re.compile(r"[\[(]?[^\W\d][\w\s,()\[\]:]*")
_RULE = re.compile(r"(?=.*[-=─]{2})[-=─+|┼:\s]+")
_BAR = re.compile(r"[|│]")
_SIGNS = {
    "|": _BAR,
    "-": re.compile(r"\s[-–—]\s"),
    "=": re.compile(r"\s=\s"),
    ":": re.compile(r":\s"),
}
# Each row is held against each column of its header, so this bounds the work.
_MOST_COLUMNS = 50
_MARK_IT = "Put `->` between each input and its output."


def parted(posted: list[Line], notes: Notes) -> list[Line]:
    """The lines, with cells for those that make a table."""
    if any(_is_barred(line) for line in posted if not _is_crossed(line)):
        posted = [line for line in posted if not _is_crossed(line)]
    if any(line.cells for line in posted):
        return posted
    return _under_header(posted) or _by_separator(posted, notes) or posted


def heads_outputs(line: Line) -> bool:
    return line.heads_table and any(map(_OUTPUT.search, line.cells[1:]))


def _is_barred(line: Line) -> bool:
    return (len(line.cells) > 1 and not line.is_joined) or bool(
        re.search(r"\s[|│]\s|\w[|│]$", line.text)
    )


def _is_crossed(line: Line) -> bool:
    """A rule such as `---+---`."""
    return bool(_RULE.fullmatch(line.text) and re.search("[+┼]", line.text))


def _under_header(posted: list[Line]) -> list[Line]:
    """A table in which a line such as `n s    output` names the columns."""
    header = next(filter(_names_output, posted), None)
    if header is None:
        return []
    names = _header_cells(header)
    if len(names) > _MOST_COLUMNS:
        raise DocumentError(header.number, f"a header may have {_MOST_COLUMNS} columns.")
    has_bars = bool(_BAR.search(header.text))
    gaps = _gaps(header, literals.GAP) or _gaps(header, literals.SPACE)
    width = _width_without_remarks(header.number, names)
    table = [line for line in posted if line.number < header.number]
    has_rows_above = any(
        lines.has_arrow(x) or literals.GAP.search(x.text) for x in table if not _is_prose(x)
    )
    if has_rows_above or _has_groups(posted):
        return []
    unclear = []
    for line in posted[len(table) :]:
        if line.text == header.text:
            table.append(line._replace(cells=tuple(names), heads_table=True))
        elif _RULE.fullmatch(line.text) and table[-1].heads_table:
            continue
        elif _is_prose(line) or (header.is_code and not line.is_code):
            table.append(line)
        else:
            cells = _between_bars(line) if has_bars else _aligned(line, gaps, width)
            if "\t" in line.text or lines.has_arrow(Line(0, " ".join(cells[:width]) or line.text)):
                return []
            if len(cells) < width:
                unclear.append(line.number)
            # An explanation may run on in a line of its own.
            elif any(cells[:width]) or len(cells) == width:
                table.append(line._replace(cells=tuple(cells)))
    if unclear:
        raise DocumentError(
            unclear[0], f"this does not fit the columns of line {header.number}. {_MARK_IT}"
        )
    return table


def _header_cells(line: Line) -> list[str]:
    is_pair = re.fullmatch(r"(?i)in(put)?s?:? out(put)?s?:?", line.text)
    if _BAR.search(line.text):
        return _between_bars(line)
    return literals.split(line.text, literals.SPACE if is_pair else literals.GAP)


def _between_bars(line: Line) -> list[str]:
    cells = literals.split(line.text, _BAR)
    return cells[1:-1] if len(cells) > 3 and not cells[0] and not cells[-1] else cells


def _names_output(line: Line) -> bool:
    if "\t" in line.text or lines.is_sentence(line):
        return False
    cells = _header_cells(line)
    return _are_names(cells) and any(map(_OUTPUT.search, cells)) and len(cells) > 1


def _are_names(cells: list[str]) -> bool:
    return all(_NAMES.fullmatch(cell) and len(cell.split()) <= 6 for cell in cells)


def _has_groups(posted: list[Line]) -> bool:
    """Whether headings give the results, so that a line's columns are all arguments."""
    truths = {groups.truth_named(line) for line in posted if _is_prose(line)}
    return truths >= {True, False} and not any(
        literals.TRUTHS.keys() & line.text.lower().split()[1:]
        for line in posted
        if not _is_prose(line)
    )


def _is_prose(line: Line) -> bool:
    if lines.is_aside(line) or lines.is_title(line):
        return lines.is_title(line) or not re.search(r"\s\s|\|", line.text)
    is_whole = not any(sign.search(line.text) for sign in (literals.GAP, *_SIGNS.values()))
    is_heading = lines.heading_style(line) or groups.truth_named(line) is not None
    return is_whole and bool(is_heading or lines.is_sentence(line))


def _gaps(line: Line, gap: re.Pattern[str]) -> list[tuple[int, int]]:
    found = gap.finditer(literals.mask(line.text))
    return [(line.indent + each.start(), line.indent + each.end()) for each in found]


def _aligned(line: Line, header: list[tuple[int, int]], width: int) -> list[str]:
    """A row cut at its gaps below the header's. If that is unclear, it has no cells."""
    text = " " * line.indent + line.text
    if width <= len(header) and line.indent > header[width - 1][0]:
        return ["" for _ in range(width + 1)]
    wide = _gaps(line, literals.GAP)
    starts, ends = [start for start, _ in wide], [end for _, end in wide]
    cuts: list[int] = []
    for start, end in header[:width]:
        below = ends[bisect_right(ends, start) : bisect_left(starts, end)]
        if end in below or len(below) == 1:
            cuts.append(end if end in below else below[0])
    is_in_line = len(set(cuts)) == len(cuts) and (
        len(cuts) == len(header[:width]) or (len(cuts) == width - 1 and len(text) < header[-1][1])
    )
    if is_in_line:
        return [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]
    # A long input pushes the rest aside, and then only the count of cells can tell.
    for separator in (literals.GAP, literals.SPACE):
        cells = literals.split(line.text, separator)
        if len(cells) == len(header) + 1 or len(cells) == width:
            return cells
    return []


def _by_separator(posted: list[Line], notes: Notes) -> list[Line]:
    """Rows that all have the same sign or a gap, with no heading that could name a result."""
    if any("\t" in line.text or lines.has_arrow(line) for line in posted) or _has_groups(posted):
        return []
    tables = {sign: rows for sign, x in _SIGNS.items() if (rows := _parted_at(posted, x))}
    if not tables and (rows := _parted_at(posted, literals.GAP)):
        tables = {"a gap": rows}
    if not tables:
        return []
    (sign, rows), *rivals = tables.items()
    if rivals:
        raise DocumentError(
            min(rows), f"the input could end at `{sign}` or at `{rivals[0][0]}`. {_MARK_IT}"
        )
    if not all(row[1].lower() in literals.TRUTHS for row in rows.values()):
        shown = f"`{sign}`" if sign in _SIGNS else sign
        notes.add(min(rows), f"{shown} is taken to part the input from the output.")
    return [
        line._replace(cells=rows.get(line.number, ()), heads_table=line.is_underlined)
        for line in posted
    ]


def _parted_at(posted: list[Line], separator: re.Pattern[str]) -> dict[int, tuple[str, ...]]:
    """The rows by their numbers, if they stand together and one side of each is a value."""
    rows = {
        line.number: cells
        for line in posted
        if not lines.is_aside(line) and not line.text.endswith(":")
        if len(cells := tuple(literals.split(line.text, separator))) > 1
    }
    if len(rows) < 2:
        return {}
    first, last = min(rows), max(rows)
    # The first row may be a header.
    columns = list(zip(*list(rows.values())[1:], strict=False))
    if not any(all(map(remarks.is_result, column)) for column in columns):
        return {}
    others = [line for line in posted if line.number not in rows and not lines.is_remark(line)]
    if any(line is not posted[0] and not _is_prose(line) for line in others):
        return {}
    # A heading could name the result, unless the rows say it themselves.
    has_headings = any(first < x.number < last or groups.truth_named(x) is not None for x in others)
    return (
        {} if has_headings and not all(x.lower() in literals.TRUTHS for x in columns[1]) else rows
    )


def without_header(
    rows: dict[int, list[str]], ruled: set[int], notes: Notes
) -> tuple[dict[int, list[str]], list[str]]:
    """Removes lines such as `a, b -> sum`, and gives the names of the arguments in them."""
    if len({len(cells) for cells in rows.values()}) == 1:
        filled = [column for column in zip(*rows.values(), strict=True) if any(column)]
        if len(filled) > 1:
            rows = dict(zip(rows, map(list, zip(*filled, strict=True)), strict=True))
    headers = {number for number in rows if _is_header(number, rows, number in ruled, notes)}
    if not headers:
        return rows, []
    number, cells = min(headers), rows[min(headers)]
    width = _width_without_remarks(number, cells)
    rows = {line: row for line, row in rows.items() if line not in headers}
    if width < len(cells):
        notes.add(number, f"the columns after '{cells[width - 1]}' are taken for comments.")
        rows = {line: row[:width] for line, row in rows.items()}
    return rows, re.findall(r"\w+", " ".join(cells[: width - 1]))


def _is_header(number: int, rows: dict[int, list[str]], is_ruled: bool, notes: Notes) -> bool:
    cells = rows[number]
    if any(map(literals.are_literals, cells)) or re.search(r"\([0-9]", cells[0]):
        return False
    if is_ruled:
        return True
    if not all(map(_NAMES.fullmatch, cells)) or any(cell.endswith("\n") for cell in cells):
        return False
    given = next((at for at, cell in enumerate(cells) if _INPUT.search(cell)), len(cells))
    if _are_names(cells) and any(map(_OUTPUT.search, cells[given + 1 :])):
        return True
    rest = list(rows.values())[1:] if number == next(iter(rows)) else []
    if rest and all(lines.looks_like_data(x[0]) and literals.are_literals(x[-1]) for x in rest):
        notes.add(number, "this is taken for a header. If it is a case, use quotes.")
        return True
    return False


def _width_without_remarks(number: int, header: list[str]) -> int:
    """How many columns there are up to the output's."""
    if {literals.TRUTHS.get(name.lower().strip(":")) for name in header} >= {True, False}:
        raise DocumentError(number, "these headings stand side by side. Put one below the other.")
    asides = [at for at, name in enumerate(header) if at > 1 and _REMARK.fullmatch(name)]
    if asides and not any(map(_OUTPUT.search, header[asides[0] :])):
        header = header[: asides[0]]
    outputs = [at for at, name in enumerate(header) if _OUTPUT.search(name)]
    if not outputs:
        return len(header)
    if len([at for at in outputs if at]) > 1:
        raise DocumentError(number, "several columns are outputs. Keep one output to a line.")
    if _INPUT.search(" ".join(header[outputs[-1] + 1 :])):
        raise DocumentError(number, "a table needs its inputs first, and then its output.")
    return outputs[-1] + 1 if outputs[-1] else len(header)
