"""Layouts with a case on each line: `3 -> 9`, `3 | 9`, or columns under a header."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from judge.importers.question import blocks, lines, literals, remarks
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.notes import Guess
from judge.importers.question.tables import Cell, Row, Table


@dataclass(frozen=True)
class _Separator:
    name: str
    pattern: re.Pattern[str]
    trust: float
    parts_arguments: bool = False
    """Whether it also stands between arguments. The others stand between steps of working."""


_ARROW = _Separator("an arrow", literals.ARROW, 1)
_TAB = _Separator("a tab", re.compile(r"\t\s*"), 0.97, parts_arguments=True)
_GAP = _Separator("a gap", literals.GAP, 0.74, parts_arguments=True)
_SPACE = _Separator("a space", literals.SPACE, 0.55, parts_arguments=True)
_VERB = r"(?:(?:should|would|will|must) )?(?:output|return|give|become|yield|print|produce)s?"
_SEPARATORS = (
    _ARROW,
    _TAB,
    _Separator("`|`", re.compile(r"[|│]"), 0.85, parts_arguments=True),
    _Separator("`>`", re.compile(r"\s>{1,3}(?:\s|$)"), 0.8),
    _Separator("`=`", re.compile(r"\s={1,3}(?:\s|$)|(?<=\x01)="), 0.8),
    _Separator("`-`", re.compile(r"\s(?:-{1,3}|[–—])\s"), 0.8),
    _Separator("`:`", re.compile(r":\s"), 0.8),
    _Separator("a verb", re.compile(rf"\s(?:{_VERB}|results in):?\s"), 0.69),
    _Separator("`;`", re.compile(";"), 0.6, parts_arguments=True),
    _GAP,
    _SPACE,
    _Separator("a comma", literals.COMMA, 0.5, parts_arguments=True),
)
_TRUST_UNDER_HEADER = 0.9
_INPUT = re.compile(r"(?i)\b(in|inputs?)\b")
_OUTPUT = re.compile(r"(?i)\b(out|outputs?|results?|expected|answers?)\b")
_REMARK = re.compile(r"(?i)[(#/ ]*(explanation|reason|comment|note|remark|why|because)s?\W*")
_NAMES = re.compile(r"[\[(<\"]?[^\W\d][\w\s,()\[\]<>:\"/…-]*")
# Each row is held against each column of its header, so this bounds the work.
_MOST_COLUMNS = 50
_BETWEEN_CASES = re.compile(r"[,;|]\s*|\s\s+|\t")
_BETWEEN_COLUMNS = re.compile(r"[\s|│:,=]+")
_INPUT_ROW = re.compile(r"(?i)in(?:puts?)?|[nx]")
_RESULT_ROW = re.compile(r"(?i)out(?:puts?)?|results?|\w\([nx]\)")
_MARK_IT = "Put `->` between each input and its output."
_CHAIN = Guess(
    "there is more than one arrow",
    "what follows the last is taken for the result",
    "Keep one case to a line, and put text that holds an arrow in quotes.",
)

_Cells = dict[int, list[str]]
"""The cells of each row, by the number of its line."""


def tables(region: list[Line]) -> Iterator[Table]:
    filled = [line for line in region if line.role not in GAPS | STATEMENT]
    headers = [line for line in region if is_header(line)]
    found: dict[_Separator, int] = {}
    for separator in _SEPARATORS:
        # The weakest separators occur inside every other layout's rows.
        if separator.trust < 0.6 and 2 * max(found.values(), default=0) > len(filled) + 1:
            continue
        cells = {line.number: row for line in filled if (row := _cells(line, separator))}
        if separator.trust > 0.9:
            found[separator] = len(cells)
        if len(cells) > (separator.trust < 0.9):
            yield from _tables(cells, separator, headers, region)
    if headers and not found[_ARROW] > len(filled) / 2 and not found[_TAB]:
        yield from _aligned_table(headers, region)


def sideways(page: list[Line]) -> Iterator[Table]:
    """A row of inputs above a row of results, each after its name."""
    for pair in pairwise(line for line in page if line.role not in GAPS):
        above, below = (literals.split(x.text, _BETWEEN_COLUMNS) for x in pair)
        is_named = _INPUT_ROW.fullmatch(above[0]) and _RESULT_ROW.fullmatch(below[0])
        is_even = is_named and len(above) == len(below) > 4
        if is_even and all(map(remarks.is_result, above[1:] + below[1:])):
            inputs, results = ([Cell(pair[0].number, x) for x in y[1:]] for y in (above, below))
            rows = list(map(Row, inputs, results))
            yield Table("in a row above their results", 1, rows, {x.number for x in pair})


def is_header(line: Line) -> bool:
    """A line such as `n  s  output`, which names the columns."""
    if len(line.text) > 400 or line.role in GAPS or not _OUTPUT.search(line.text):
        return False
    cells = _header_cells(line)
    is_named = all(_NAMES.fullmatch(x) and len(x.split()) <= 6 for x in cells if x != "…")
    return is_named and len(cells) > 1 and not literals.are_literals(line.text)


def _header_cells(line: Line) -> list[str]:
    if line.cells:
        return [cell.strip("*") for cell in line.cells if cell]
    sign = re.compile(rf"{literals.ARROW.pattern}|\s[-|│=/>]\s|[|│\t]|\s\s//|(?<=put):\s(?=\w+put)")
    cells = literals.split(line.text, sign)
    if len(cells) == 1 or all(len(cell.split()) > 1 for cell in cells):
        cells = [part for cell in cells for part in literals.split(cell, literals.GAP)]
    words = line.text.split()
    if len(cells) == 1 and len(words) <= 4 and _OUTPUT.fullmatch(words[-1].rstrip(":")):
        is_phrase = re.match(r"(?i)(sample|example|expected|the|test|and|an?|your) ", line.text)
        return cells if is_phrase or len(words[0]) > 8 or "and" in words else words
    return [cell for cell in cells if cell]


def _cells(line: Line, separator: _Separator) -> list[str]:
    """A line's columns, or none if it lacks the separator. A comment stays in the last."""
    if line.cells:
        return list(line.cells) if separator is _TAB else []
    text = line.text
    is_prose = line.role is not Role.DATA and (separator.trust < 0.6 or line.marking == "#")
    if is_prose or line.role is Role.COMMENT or not separator.pattern.search(text):
        return []
    if separator.trust < 0.9 and blocks.label_of(line):
        return []
    masked = literals.mask(text)
    # In `( -> )` the brackets are data, and hide nothing.
    if separator.trust > 0.9 and not separator.pattern.search(masked):
        is_map = text[0] == "{" and literals.is_literal(text)
        masked = masked if is_map else literals.mask_strings(text)
    found = list(separator.pattern.finditer(masked))
    comment = remarks.COMMENT.search(masked, found[0].end() + 1) if found else None
    cuts = [at for x in found if not comment or x.start() < comment.start() for at in x.span()]
    ends = [0, *cuts, len(text)]
    cells = [text[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True)]
    return cells if cuts else []


def _tables(
    cells: _Cells, separator: _Separator, headers: list[Line], region: list[Line]
) -> Iterator[Table]:
    table = Table(f"parted by {separator.name}", separator.trust)
    table.used = {header.number for header in headers}
    cells = _without_empty_columns({n: row for n, row in cells.items() if n not in table.used})
    header = _header_cells(headers[0]) if headers else _first_row_as_header(cells, region, table)
    if not cells:
        return
    usual, _ = Counter(map(len, cells.values())).most_common(1)[0]
    width = _width(header, min(table.used), table) if header else 0
    is_spaced = bool(headers) and usual == len(header) and "  " not in headers[0].text
    if headers and (is_spaced or separator.trust > 0.7):
        table.trust = max(table.trust, _TRUST_UNDER_HEADER - (1 - separator.trust) / 20)
    elif separator.trust < 0.9 and not all(remarks.is_truth(row[1]) for row in cells.values()):
        table.notes.add(min(cells), f"{separator.name} is taken to part the input from the output.")
    table.names = re.findall(r"\w+", " ".join(header[: width - 1]))
    if width < len(header) and separator.parts_arguments:
        told = f"the columns after '{header[width - 1]}' are taken for comments."
        table.notes.add(min(table.used), told)
        cells = {number: row[:width] for number, row in cells.items() if len(row) >= width}
    elif not header or usual > len(header):
        cells = remarks.without_column(cells, table.notes)
    if separator.parts_arguments:
        yield from _with_arguments(cells, separator, table, region)
    else:
        yield from _with_working(cells, separator, table, region)


def _without_empty_columns(cells: _Cells) -> _Cells:
    if len(set(map(len, cells.values()))) != 1:
        return cells
    filled = [column for column in zip(*cells.values(), strict=True) if any(column)]
    rows = map(list, zip(*filled, strict=True))
    return dict(zip(cells, rows, strict=True)) if len(filled) > 1 else cells


def _first_row_as_header(cells: _Cells, region: list[Line], table: Table) -> list[str]:
    """Takes out a first row such as `n -> f(n)`, which does not say that it is a header."""
    first = next(line for line in region if line.number in cells)
    names, *rest = cells.values()
    is_quoted = all(x.startswith('"') for x in names) and bool(_OUTPUT.search(names[-1]))
    if any(map(literals.are_literals, names)) and not is_quoted:
        return []
    if not all(map(_NAMES.fullmatch, names)) or re.search(r"\([0-9]", names[0]):
        return []
    if not first.heads_table and not first.is_underlined:
        if not rest or not all(lines.looks_like_data(row[0]) for row in rest):
            return []
        if not all(lines.looks_like_data(row[-1]) for row in rest) or '"' in rest[0][-1]:
            return []
        table.notes.add(first.number, "this is taken for a header. If it is a case, use quotes.")
    table.used.add(first.number)
    return cells.pop(first.number)


def _width(header: list[str], number: int, table: Table) -> int:
    """How many columns there are up to the output's."""
    if {literals.TRUTHS.get(name.lower().strip(":")) for name in header} >= {True, False}:
        table.notes.doubt(number, "these headings stand side by side. Put one below the other.")
    asides = [at for at, name in enumerate(header) if at > 1 and _REMARK.fullmatch(name)]
    if asides and not any(map(_OUTPUT.search, header[asides[0] :])):
        header = header[: asides[0]]
    outputs = [at for at, name in enumerate(header) if _OUTPUT.search(name)]
    if len(header) > _MOST_COLUMNS:
        table.notes.doubt(number, f"a header may have {_MOST_COLUMNS} columns.")
    elif len([at for at in outputs if at]) > 1:
        table.notes.doubt(number, "several columns are outputs. Keep one output to a line.")
    elif outputs and _INPUT.search(" ".join(header[outputs[-1] + 1 :])):
        table.notes.doubt(number, "a table needs its inputs first, and then its output.")
    return outputs[-1] + 1 if outputs and outputs[-1] else len(header)


def _holding(table: Table, pairs: dict[int, tuple[str, str]], trust: float = 1) -> Table:
    rows = [Row(Cell(line, given), Cell(line, result)) for line, (given, result) in pairs.items()]
    used, notes = table.used | pairs.keys(), table.notes.copy()
    return replace(table, rows=rows, used=used, notes=notes, trust=table.trust * trust)


def _with_working(
    cells: _Cells, separator: _Separator, table: Table, region: list[Line]
) -> Iterator[Table]:
    """In `3 -> 3*3 -> 9` the result is the last, but in `3 = 9 = 3*3` it is the second."""
    chains = [line for line, row in cells.items() if len(row) > 2]
    if chains and (shared := _sharing_lines(cells, table)):
        yield shared
        return
    last = _holding(table, {line: (row[0], row[-1]) for line, row in cells.items()})
    for line in chains:
        last.notes.guess(line, _CHAIN)
    if 2 * sum(not row.given.text for row in last.rows) > len(last.rows):
        # Then the inputs stand on the lines above.
        last.trust /= 2
    if separator is _ARROW:
        blocks.join_results_below(last, region)
    yield last
    if chains:
        pairs = {line: (row[0], row[1]) for line, row in cells.items()}
        second = _holding(table, pairs, trust=0.85)
        second.layout += ", up to the second"
        for line in chains:
            second.notes.guess(line, replace(_CHAIN, taken="what follows the second is dropped"))
        yield second


def _sharing_lines(cells: _Cells, table: Table) -> Table | None:
    """In `1 -> 2, 3 -> 4` the middle is one case's result and the next one's input."""
    shared = replace(table, used=table.used | cells.keys(), rows=[], notes=table.notes.copy())
    for line, (first, *middles, last) in cells.items():
        halves = [literals.split(middle, _BETWEEN_CASES) for middle in middles]
        if any(len(pair) != 2 or not all(map(remarks.is_result, pair)) for pair in halves):
            return None
        texts = [Cell(line, text) for text in (first, *chain(*halves), last)]
        shared.rows += map(Row, texts[::2], texts[1::2])
        if middles:
            shared.notes.guess(line, replace(_CHAIN, taken="this is read as several cases"))
    # Where inputs are pairs too, the middle is rather a step of the working.
    return (
        None if any(_BETWEEN_CASES.search(literals.mask(x[0])) for x in cells.values()) else shared
    )


def _with_arguments(
    cells: _Cells, separator: _Separator, table: Table, region: list[Line]
) -> Iterator[Table]:
    """The last column is the result. Where the rows differ in width, all but the first may be."""
    widths = Counter(map(len, cells.values()))
    if not widths:
        return
    usual, times = widths.most_common(1)[0]
    is_spaced = separator in (_GAP, _SPACE)
    joiner = {_GAP: "  ", _SPACE: " "}.get(separator, "\t")
    kept = {n: row for n, row in cells.items() if len(row) == usual or is_spaced}
    evenness = times / len(cells) if is_spaced else 1
    pairs = {line: (joiner.join(row[:-1]), row[-1]) for line, row in kept.items()}
    # Prose and drawings seldom have just two words on every line.
    is_paired = separator is _SPACE and widths.keys() == {2} and times > 2 and table.trust < 0.6
    is_paired = is_paired and all(map(str.isalnum, chain(*cells.values())))
    last = _holding(table, pairs, trust=1.2 if is_paired else (1 + evenness) / 2)
    for line in cells.keys() - kept.keys():
        cause = f"this line has {len(cells[line])} columns and most have {usual}"
        last.notes.guess(line, Guess(cause, "it is left out", _MARK_IT))
        last.used.add(line)
    if usual > 2 and not table.names and not is_spaced:
        last.notes.add(min(cells), f"of the {usual} columns, the last is taken for the output.")
    yield last
    if is_spaced and max(widths) > 2:
        typed = {line.number: line.text for line in region if line.number in cells}
        pairs = {n: (row[0], typed[n][len(row[0]) :].strip()) for n, row in cells.items()}
        first = _holding(table, pairs, trust=0.7 if evenness == 1 else 0.85)
        first.layout = f"parted at the first {separator.name.removeprefix('a ')}"
        yield first


def _aligned_table(headers: list[Line], region: list[Line]) -> Iterator[Table]:
    """Columns that stand below the words of a header, whatever spaces they have inside."""
    header, names = headers[0], _header_cells(headers[0])
    gaps = _gaps(header, literals.GAP) or _gaps(header, literals.SPACE)
    if len(gaps) != len(names) - 1 or re.search("[|│>]", header.text):
        return
    table = Table("in columns under a header", 0.95, used={line.number for line in headers})
    width = _width(names, header.number, table)
    table.names = re.findall(r"\w+", " ".join(names[: width - 1]))
    if width < len(names):
        told = f"the columns after '{names[width - 1]}' are taken for comments."
        table.notes.add(header.number, told)
    pairs = {}
    for line in region if len(names) <= _MOST_COLUMNS else []:
        is_row = line.role is Role.DATA or (line.role is Role.HEADING and "  " in line.text)
        if line.number <= header.number or line.number in table.used or not is_row:
            continue
        cells = _aligned(line, gaps, width)[: width + 1]
        # An explanation may run on in a line of its own.
        if len(cells) > width and not any(cells[:width]):
            table.used.add(line.number)
        elif len(cells) >= width:
            pairs[line.number] = "\t".join(cells[: width - 1]), cells[width - 1]
    if pairs:
        yield _holding(table, pairs)


def _gaps(line: Line, gap: re.Pattern[str]) -> list[tuple[int, int]]:
    found, indent = gap.finditer(literals.mask(line.text)), line.indent
    return [(indent + each.start(), indent + each.end()) for each in found]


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
