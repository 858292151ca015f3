"""The layout in which inputs stand under headings that name their result."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from judge.importers.question import blocks, lines, literals, paragraphs, remarks
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.notes import Guess
from judge.importers.question.tables import Cell, Row, Table, TableKind

_LONGEST_HEADING = 1000
_MOST_WORDS_IN_AN_OUTCOME = 7
_FILLER = re.compile(
    "all|an?|are|be|cases?|examples?|following|for|gives?|inputs?|must|outputs?|results?|returns?"
    "|should|test(case)?s?|the|these|values?|yields?|some|here|of|expected|that|which|will|is"
)
_TRUTHS = {**literals.TRUTHS, "truey": True, "thruthy": True, "truthies": True, "falsies": False}
_HAS_WORD = re.compile(r"\b[^\W\d_]{3}|^[^\W\d_]+$")
_SCALARS = re.compile(r'(?:(?:-?[\d.]++|"[^"]*+")[\s,;]*+)++')
_DENIAL = re.compile(r"(?i)\b(?:not\b|non\b|invalid)|n't\b")
_MARK_THEM = "Start each heading with `# `, and put inputs that are text in quotes."
_UNCLEAR = Guess("this could be a heading or a case", "it is left out", _MARK_THEM)


@dataclass
class _Group:
    heading: Line
    result: str
    members: list[Line] = field(default_factory=list)

    @property
    def is_filled(self) -> bool:
        return any(line.role not in GAPS for line in self.members)


def truth_named(line: Line) -> bool | None:
    """True for a heading such as "Truthy test cases:", False for its opposite, or else None."""
    if len(line.text) > 200 or lines.looks_like_data(line.words) or lines.has_arrow(line.text):
        return None
    if re.fullmatch(r"(?i)(output|result|returns): \w+", line.text):
        return None
    words = re.findall(r"\w+", line.text.lower())
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    is_marked = line.marking or line.role is Role.TITLE or re.match(r"\w+ \(", line.text)
    if len(telling) > 1 and is_marked and not {"not", "non"} & set(telling[:2]):
        telling = list({word for word in telling if word in _TRUTHS})
    return _TRUTHS.get(telling[0]) if len(telling) == 1 else None


def tables(region: list[Line]) -> Iterator[Table]:
    region = [part for line in region for part in _parted(line)]
    truths = {line.number: truth for line in region if (truth := truth_named(line)) is not None}
    marked = {x.number: truths[x.number] for x in region if x.number in truths and x.marking}
    # Beside `Truthy:`, a bare `true` is an input.
    truths = marked if len(set(marked.values())) == 2 else truths
    # A bare `True` that ends its paragraph is the result of what stands above it.
    ends = {
        x[-1].number for x in paragraphs.split(region) if x[1:] and remarks.is_truth(x[-1].text)
    }
    if len(set(truths.values())) == 2 and not truths.keys() <= ends:
        table = Table("under truthy and falsy headings", 1.05, kind=TableKind.TRUTHS)
        groups = _truth_groups(region, truths, table)
    else:
        table = Table("under headings that name their results", 0.7, kind=TableKind.OUTCOMES)
        groups = _named_groups(region, table)
        # Where the inputs are words too, any line could be a heading.
        inputs = [line.text for group in groups for line in group.members if line.role not in GAPS]
        table.trust += 0.15 * (4 * sum(map(lines.looks_like_data, inputs)) > 3 * len(inputs))
        table.trust *= 0.6 if table.notes.doubted else 1
    if len({group.result for group in groups if group.is_filled}) > 1:
        yield from _members(groups, table)


def opposed(page: list[Line]) -> Iterator[Table]:
    """Inputs under `These are squares:`, and more under `These are not:`."""
    prose = [x for x in page if x.role not in GAPS and x.role is not Role.DATA]
    for first, second in pairwise(prose):
        denials = [bool(_DENIAL.search(x.text)) for x in (first, second)]
        if denials != [False, True] or not (first.marking and second.marking):
            continue
        end = next((x.number for x in prose if x.number > second.number), len(page) + 1)
        region = page[first.number - 1 : end - 1]
        if any(lines.has_arrow(x.text) or truth_named(x) is not None for x in region):
            continue
        table = Table("under a heading and its opposite", 0.95, kind=TableKind.TRUTHS)
        groups = _truth_groups(region, {first.number: True, second.number: False}, table)
        if all(group.is_filled for group in groups):
            yield from _members(groups, table)


def _parted(line: Line) -> list[Line]:
    """`Truthy: 1, 2, 3` is a heading and its inputs."""
    heading, colon, inputs = line.text.partition(": ")
    head = replace(line, text=f"{heading}:", role=Role.HEADING)
    if colon and literals.are_literals(inputs) and re.search("(?i)truthy|false?y", heading):
        return [head, Line(-line.number, inputs, inputs.strip())]
    return [line]


def _truth_groups(region: list[Line], truths: dict[int, bool], table: Table) -> list[_Group]:
    groups: list[_Group] = []
    current: _Group | None = None
    first = min(truths)
    body = [x for x in region if x.number > first and x.role in (Role.DATA, Role.SENTENCE)]
    body = [line for line in body if line.number not in truths]
    has_values = 2 * sum(lines.looks_like_data(line.text) for line in body) > len(body)
    is_fenced = any(line.is_code for line in body)
    is_prose = 2 * sum(line.role is Role.SENTENCE for line in body) > len(body)
    for line in region:
        if line.number in truths:
            groups.append(current := _Group(line, str(truths[line.number])))
            table.used.add(line.number)
        elif current is None or line.role is Role.COMMENT:
            continue
        elif line.role in STATEMENT or re.match(r"(?i)\W*(don't care|undefined)", line.text):
            current = None if current.is_filled or line.role is Role.SECTION else current
        elif re.match(r"(?i)inputs?\b", line.text) and re.search(r"\s[=|]\s", line.text):
            table.notes.doubt(
                line.number, "this could be a header or a case. Remove it, or quote it."
            )
        elif line.role is Role.HEADING and re.search(r"[^\W\d_]{2}", line.text):
            kept = f"the cases below still count as '{current.heading.words}'."
            table.notes.add(line.number, f"this names no result, so {kept}")
        elif line.role in GAPS or lines.looks_like_data(line.text):
            current.members.append(line)
        elif has_values or (is_fenced and not line.is_code):
            if line.role is not Role.SENTENCE:
                table.notes.guess(line.number, _UNCLEAR)
                table.used.add(line.number)
        else:
            if lines.is_sentence(line.text) and not is_prose:
                told = "this is taken for a case. If it is a remark, start it with `// `."
                table.notes.add(line.number, told)
            current.members.append(line)
    return groups


def _named_groups(region: list[Line], table: Table) -> list[_Group]:
    headings = _headings([x for x in region if x.role not in GAPS and x.role is not Role.COMMENT])
    groups: list[_Group] = []
    for line in region:
        if line.number in headings:
            if line.role in STATEMENT or lines.is_sentence(line.text):
                continue
            # Of several headings above the first case, the last names the result.
            if len(groups) == 1 and not groups[0].is_filled:
                groups.clear()
            groups.append(_Group(line, line.words))
            table.used.add(line.number)
        elif groups and line.role is not Role.COMMENT:
            groups[-1].members.append(line)
    first: dict[str, str] = {}
    for group in groups:
        group.result = first.setdefault(group.result.casefold(), group.result)
    _check_headings(groups, table)
    return groups


def _headings(filled: list[Line]) -> set[int]:
    marked = {x.number for x in filled if x.marking or x.role in STATEMENT}
    rest = [line for line in filled if line.number not in marked]
    wordy = [x for x in rest if not lines.looks_like_data(x.text) and " vs " not in x.text]
    prose = {line.number for line in wordy if not line.is_code}
    if any(line.is_code for line in rest) and len(marked | prose) > 1:
        marked |= prose
        rest, wordy = ([x for x in part if x.number not in prose] for part in (rest, wordy))
    # Words stand out as headings only among inputs that are not words themselves.
    named = {x.words for x in filled if x.number in marked and x.role not in STATEMENT}
    if len(wordy) < len(rest) and (len(named) < 2 or 2 * len(wordy) < len(rest)):
        marked |= {line.number for line in wordy if _HAS_WORD.search(line.text)}
    return marked


def _check_headings(groups: list[_Group], table: Table) -> None:
    notes, usual = table.notes, Counter(group.heading.marking for group in groups).most_common(1)
    sizes: Counter[str] = Counter()
    for group in groups:
        sizes[group.result] += sum(line.role not in GAPS for line in group.members)
    labels = {label.is_input for group in groups if (label := blocks.label_of(group.heading))}
    if len(labels) == 2:
        apart = "the inputs stand apart from their outputs. Write each case as `input -> output`."
        notes.doubt(groups[0].heading.number, apart)
    for group in groups:
        number = group.heading.number
        if len(group.result) > _LONGEST_HEADING:
            longest = f"a heading may have {_LONGEST_HEADING:,} characters."
            notes.doubt(number, f"{longest} If it is a case, quote it.")
        elif len(group.result.split()) > _MOST_WORDS_IN_AN_OUTCOME:
            notes.doubt(number, f"this is too long to name a result. {_MARK_THEM}")
        elif not group.is_filled:
            notes.doubt(number, f"no case follows this heading. {_MARK_THEM}")
        elif group.heading.marking != usual[0][0]:
            notes.doubt(
                number,
                "this is not marked like the other headings, so it could be a result, a comment or"
                " a case. Mark all the headings alike, and start a comment with `// `.",
            )
        elif sizes[group.result] < 2:
            notes.add(number, "this result has one case, and `judge check` needs two.")
    if groups and all(map(literals.are_literals, sizes)):
        told = "the headings are taken for results. If they are inputs, end each with `->`."
        notes.add(groups[0].heading.number, told)


def _members(groups: list[_Group], table: Table) -> Iterator[Table]:
    """An input is a line, a paragraph, or one of the values on a line."""
    filled = [[line for line in group.members if line.role not in GAPS] for group in groups]
    table.used.update(abs(line.number) for members in filled for line in members)

    def proposal(inputs: list[list[Cell]], how: str, trust: float) -> Table:
        rows = [
            Row(cell, cell.holding(group.result))
            for group, cells in zip(groups, inputs, strict=True)
            for cell in cells
        ]
        layout, trust = table.layout + how, table.trust * trust
        return replace(table, rows=rows, layout=layout, trust=trust, notes=table.notes.copy())

    cells = [[Cell(abs(line.number), line.text) for line in members] for members in filled]
    single = proposal(cells, "", 1)
    single.rows = [
        replace(x, given=remarks.without_comment(x.given, single.notes)) for x in single.rows
    ]
    found = [paragraphs.split(group.members) for group in groups]
    tall = [each for part in found for each in part if each[1:]]
    is_spread = sum(map(len, found)) > len(groups) + 1 and 2 * len(tall) >= sum(map(len, found))
    if is_spread and not all(literals.is_literal(x.text) and x.text[0] in "[\"'" for x in tall[0]):
        single.trust *= 0.6
        trust = 0.95 if table.kind is TableKind.TRUTHS else 0.5
        yield proposal([list(map(_paragraph, part)) for part in found], ", in paragraphs", trust)
    if all(_SCALARS.fullmatch(cell.text) for part in cells for cell in part):
        values = [
            [x.holding(y) for x in part for y in literals.split(x.text, literals.BETWEEN) if y]
            for part in cells
        ]
        tallest = max(map(len, cells))
        if min(map(len, values)) > (2 if tallest == 1 else 8 * tallest):
            single.trust *= 0.6
            yield proposal(values, ", several to a line", 0.95)
    yield single


def _paragraph(rows: list[Line]) -> Cell:
    flat = " ".join(line.text for line in rows)
    if flat.startswith("[") and literals.are_literals(flat):
        return Cell(rows[0].number, flat)
    margin = min(line.indent for line in rows)
    return Cell(rows[0].number, "".join(f"{line.raw[margin:]}\n" for line in rows))
