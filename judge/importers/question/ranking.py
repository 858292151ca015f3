"""Proposes tables for each part of a post, and scores them by how much they explain."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.importers.question import (
    blocks,
    groups,
    lines,
    literals,
    omissions,
    paragraphs,
    prose,
    remarks,
    rows,
)
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Cell, Table, TableKind

# How likely data is to be cases, by what it stands under.
_UNDER_TEST_CASES, _UNDER_EXAMPLES, _ELSEWHERE = 1.0, 0.85, 0.55
# A list of cases has no statement to bear out a layout that is trusted less than this.
_TRUST_WITHOUT_STATEMENT = 0.7
_MANY_ROWS = 300
_CLOSING = re.compile(r"(?i)\bcode[- ]?golf\b|\bshortest\b.*\bwins?\b")
_OTHER_VERSION = re.compile(r"(?i)\b(0|1|zero|one)[- ](index|based)|\bsame\b.*\b(cases|examples)")
_ASSIGNED = re.compile(r"\b[A-Za-z]\w* ?= ?")
_SIGN = re.compile(rf"{literals.ARROW.pattern}|\S(\s\s|\t| [=|] )")


@dataclass(frozen=True)
class Scored:
    table: Table
    score: float
    strays: list[Line]
    """Data among or beside its cases that it does not account for."""
    is_titled: bool
    """Whether it starts under a title such as `Test cases`."""
    unread_tests: int
    """If it stands under no title though some test cases do, the line of the first. Or else 0."""


@dataclass(frozen=True)
class _Section:
    lines: list[Line]
    weight: float


def in_list(page: list[Line]) -> list[Scored]:
    """For a text that holds nothing but cases. Best first."""
    whole = [_Section(page, _UNDER_TEST_CASES)]
    tables = [x for x in _proposed(page) if x.trust >= _TRUST_WITHOUT_STATEMENT or x.notes.doubted]
    # Under headings that could name results, unmarked columns are all arguments.
    has_groups = any(x.is_grouped and not x.notes.doubted for x in tables) or any(
        groups.truth_named(line) is not None for line in page if line.text
    )
    kept = [x for x in tables if x.is_marked or x.is_grouped or _has_values(x, grouped=has_groups)]
    return _ranked(kept, whole)


def _has_values(table: Table, *, grouped: bool) -> bool:
    inputs, results = zip(*((row.given.text, row.result.text) for row in table.rows), strict=True)
    if grouped:
        return all(remarks.is_truth(text.partition(" ")[0]) for text in results)
    is_drawn = any(row.result.is_block for row in table.rows)
    return is_drawn or any(2 * sum(map(remarks.is_result, x)) > len(x) for x in (inputs, results))


def in_question(page: list[Line], statement: Statement) -> list[Scored]:
    """Best first."""
    sections = _sections(page)
    titled = [section for section in sections if section.weight > _ELSEWHERE]
    regions = [[line for section in titled for line in section.lines]]
    for section in sections:
        regions += [section.lines, *_passages(section.lines)]
    distinct = {
        (data[0], data[-1], len(data), region[0].number < data[0]): region
        for region in reversed(regions)
        if (data := [x.number for x in region if x.role not in GAPS | STATEMENT])
    }
    tables = [table for region in distinct.values() for table in _proposed(region)]
    # Only a layout that speaks for itself is looked for across the whole question.
    tables += [table for table in blocks.tables(page) if table.rows]
    tables += [
        table for table in groups.tables(page) if table.kind is TableKind.TRUTHS and table.rows
    ]
    tables += rows.sideways(page)
    if statement.asks_whether:
        tables += groups.opposed(page)
    excused = omissions.excused_lines(page)
    tables = [omissions.without_excused(x, excused) for x in _outermost_first(tables)]
    # An English statement says so if the results are a solution's own choice.
    if statement.takes_input and not (statement.asks_whether or statement.outcome_count):
        tables = [
            replace(x, trust=x.trust * 0.6) if x.kind is TableKind.OUTCOMES else x for x in tables
        ]
    if statement.takes_nothing and not statement.is_sequence:
        tables = [replace(x, trust=x.trust * 0.4) for x in tables]
    return _ranked([*tables, *prose.tables(page, statement)], sections)


def _outermost_first(tables: list[Table]) -> list[Table]:
    """What looks like rows inside the blocks of well-marked cases is only their content."""
    marked = (table for table in tables if table.trust >= 0.85 and table.rows[1:])
    outer = [x for x in marked if any(row.result.is_block or row.given.is_block for row in x.rows)]
    inside = set().union(*(x.used - {row.given.line for row in x.rows} for x in outer))

    def is_inside(table: Table) -> bool:
        return 2 * sum(row.given.line in inside for row in table.rows) > len(table.rows)

    return [replace(x, trust=x.trust / 2) if x.trust < 0.85 and is_inside(x) else x for x in tables]


def _proposed(region: list[Line]) -> Iterator[Table]:
    for layout in rows, blocks, paragraphs, groups:
        for table in layout.tables(region):
            if table.rows:
                yield table
            # Hundreds of arrows or tabs are no accident, and their rivals would take long to read.
            if table.is_marked and len(table.rows) > max(_MANY_ROWS, 0.9 * len(region)):
                return


def _sections(page: list[Line]) -> list[_Section]:
    """A title's section runs to the next part of the question. Elsewhere, any prose ends one."""
    sections = [_Section([], _ELSEWHERE)]
    for line in page:
        current = sections[-1]
        is_titled = current.weight > _ELSEWHERE
        if line.role is Role.TITLE:
            is_test = re.search(r"(?i)test|cases", line.text)
            weight = _UNDER_TEST_CASES if is_test else _UNDER_EXAMPLES
            sections.append(_Section([], max(weight, current.weight)))
        elif line.role is Role.SENTENCE and not is_titled and len(line.text) > 40:
            sections.append(_Section([], _ELSEWHERE))
        elif line.role is Role.SECTION or (
            line.role is Role.INSTRUCTION and (not is_titled or _CLOSING.search(line.text))
        ):
            is_opening = line.role is Role.INSTRUCTION and is_titled
            if not is_opening or any(x.role is Role.DATA for x in current.lines):
                sections.append(_Section([], _ELSEWHERE))
        sections[-1].lines.append(line)
    return sections


def _passages(section: list[Line]) -> list[list[Line]]:
    """The runs of lines between prose."""
    passages: list[list[Line]] = [[]]
    for line in section:
        is_prose = line.role in STATEMENT or line.role is Role.SENTENCE
        if is_prose or (not rows.is_header(line) and _OTHER_VERSION.search(line.text[:200])):
            passages.append([])
        if not is_prose or rows.is_header(line):
            passages[-1].append(line)
    return passages


def _ranked(tables: list[Table], sections: list[_Section]) -> list[Scored]:
    home = {line.number: at for at, section in enumerate(sections) for line in section.lines}
    data = [[x for x in section.lines if x.role is Role.DATA] for section in sections]
    versions = [x.number for y in sections for x in y.lines if _OTHER_VERSION.search(x.text[:200])]
    tested = (x for x, y in zip(data, sections, strict=True) if y.weight == _UNDER_TEST_CASES)
    tests = [line for each in tested for line in each]
    scored = []
    for table in tables:
        places = [home[row.given.line] for row in table.rows]
        near = [line for at in sorted(set(places)) for line in data[at]]
        strays = [line for line in near if line.number not in table.used]
        score = table.trust
        if table.kind not in (TableKind.FIXED, TableKind.SEQUENCE, TableKind.MEMBERS):
            weight = sum(sections[at].weight for at in places) / len(places)
            coverage = 1 - len(strays) / len(near) if near else 1
            score *= weight * (0.4 + 0.6 * coverage) * (1 - 0.4 / len(table.rows) ** 0.8)
            # Tables that explain the task tend to come before the cases.
            score *= 0.9 + 0.1 * table.rows[-1].given.line / len(home)
            likeness = _likeness([row.given for row in table.rows])
            likeness *= 1 if table.is_grouped else _likeness([row.result for row in table.rows])
            # Inputs that are mostly the same are labels, as the x of `x = 3`.
            if 2 * len({row.given.text for row in table.rows}) <= len(table.rows):
                score /= 2
            # The less a layout says by itself, the more its cells must look like values.
            score *= likeness ** max(0.5, min(1, 4.5 - 4 * table.trust))
        # The same cases may be given twice, as counted from 0 and from 1.
        if any(table.first_line < x < table.rows[-1].given.line for x in versions):
            score *= 0.4
        is_titled = sections[places[0]].weight > _ELSEWHERE
        unread = 0 if is_titled or not tests[1:] else tests[0].number
        scored.append(Scored(table, score, strays, is_titled, unread))
    return _wholes_first(sorted(scored, key=lambda x: (-x.score, -x.table.first_line)))


def _wholes_first(ranked: list[Scored]) -> list[Scored]:
    """A part of a table does not win by leaving out the cases that look a little less tidy."""
    if not ranked:
        return ranked
    best = ranked[0]
    for other in ranked[1:]:
        is_whole = len(other.table.rows) > len(best.table.rows) and other.score > 0.8 * best.score
        is_alike = (
            other.table.layout == best.table.layout and other.table.kind is not TableKind.OUTCOMES
        )
        is_alike &= (
            _shapes(other.table) == _shapes(best.table) or other.table.kind is TableKind.LABELLED
        )
        if is_whole and is_alike and {*best.table.rows} < {*other.table.rows}:
            best = other
    rest = [replace(x, score=min(x.score, 0.9 * ranked[0].score)) for x in ranked if x is not best]
    return ranked if best is ranked[0] else [replace(best, score=ranked[0].score), *rest]


def _shapes(table: Table) -> set[bool]:
    return {remarks.is_result(row.given.text) for row in table.rows}


def _likeness(column: list[Cell]) -> float:
    """From 0 to 1: how much these cells look like values of one type."""
    sample = column[:: 1 + len(column) // 40]
    kinds = Counter(map(_kind, sample))
    worth = {
        "value": 1,
        "block": 0.9,
        "text": 0.85,
        "remarked": 0.85,
        "signs": 0.7,
        "parted": 0.55,
        "prose": 0.3,
    }
    mean = sum(worth[kind] * count for kind, count in kinds.items()) / len(sample)
    return mean * (0.9 if kinds["value"] and kinds["text"] else 1)


def _kind(cell: Cell) -> str:
    text = cell.text[:2000]
    if cell.is_block:
        parts = text.split("\n")[:-1] or [text]
        return "parted" if 2 * sum(map(lines.has_arrow, parts)) > len(parts) else "block"
    if remarks.is_result(cell.text) or re.fullmatch(r"\w+\(.*\)|[A-Za-z]\w* ?= ?[^=]*", text):
        return "value"
    if _ASSIGNED.match(text) and literals.are_literals(_ASSIGNED.sub("", text)):
        return "value"
    if lines.is_instruction(text):
        return "prose"
    if len(re.findall(r"[a-z]{2} [a-z]", text)) > 8:
        return "parted"
    first = literals.split(text, re.compile(r"\s+(?=[(#/<])|\s\s"))[0]
    if remarks.is_result(first) and not literals.ARROW.search(text[len(first) :][:6]):
        return "remarked"
    if not text or lines.is_drawing(text):
        return "signs"
    if re.fullmatch(r"\d+( [-+*×] \d+)+", text):
        return "parted"
    return "parted" if _SIGN.search(literals.mask(text).replace("\t", " ")) else "text"
