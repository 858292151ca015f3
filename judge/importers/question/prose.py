"""Layouts that only the statement can show: one fixed output, first terms, and worked examples."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from judge.importers.question import blocks, lines, literals
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Cell, Row, Table, TableKind

_FEWEST_TERMS = 6
_MOST_MEMBERS = 200
_ALL_OF_THEM = re.compile(r"(?i)\b(the first|up to|below|less than|under|all other|every)\b")
_TERMS = re.compile(r"(?<![\w.^/*+])-?\d++(?:(?:, ?| ++)-?\d++(?![\w/^]|\.\d)){5,}+")
_ASKS_TO_PRINT = re.compile(
    r"(?i)\b(output|print|produce|display|draw|write|return|generate|recreate"
    r"|reproduce)\w*\b.{0,120}"
    r"\b(following|this|these|exact|exactly|below|here)\b|^\W*((expected|required|the) )?output\W*$"
    r"|\b(text|output|here it is)\b.{0,30}:$"
)
_VALUE = r"`[^`]+`|\"[^\"]*\"|\[[-\d\s,.\[\]]*\]|-?\d+(?:\.\d+)?"
_WORKED = re.compile(
    rf"(?i)(?:\b(?:for|given|if|with|when|input|example|e\.g\.|so)\b[:,]? |^)"
    rf"(?:(?:the|an?|input|of|is|was|were|string|number|list|array) ){{0,4}}"
    rf"(?:\w ?= ?)?({_VALUE}),?"
    r" (?:(?:as input|then|the|your|program|function|code|you|it|we|should"
    r"|would|will|must),? ){0,5}"
    r"(?:output|result|return|give|become|yield|print|produce|answer)s?"
    rf"(?: (?:is|in|be|should|would|will|must)){{0,2}}:? ({_VALUE})"
    r"(?=[;)]|,(?! ?-?\d)|\.?$|\. | (?:and|because|since) (?!\d+\.?$)| \([a-z])"
)


def tables(page: list[Line], statement: Statement) -> Iterator[Table]:
    if not statement.takes_input:
        yield from _fixed_outputs(page, statement)
        yield from _quoted_output(statement)
    if statement.asks_for_term or statement.asks_for_first_terms:
        yield from _first_terms(page)
    elif statement.asks_whether:
        yield from _members(page)
    yield from _worked_examples(page)


def _fixed_outputs(page: list[Line], statement: Statement) -> Iterator[Table]:
    """Each block that prose introduces. Being asked for, and being large, speak for one."""
    titles = [line.number for line in page if line.role is Role.TITLE]
    was_asked, end = False, 0
    for at, line in enumerate(page):
        if line.role in GAPS or line.is_code or line.number <= end:
            continue
        is_asked = bool(_ASKS_TO_PRINT.search(line.text[-400:]))
        was_asked |= is_asked
        if line.role is Role.DATA and not is_asked:
            continue
        block = _block_below(page, at)
        end = block[-1].number if block else end
        drawn = [x for x in block if x.role is Role.DATA and not re.search(r"\w = |\w\(", x.text)]
        is_plain = len(drawn) > max(2, 0.7 * len(block))
        if not block or not (is_asked or (is_plain and (was_asked or statement.takes_nothing))):
            continue
        margin = min(x.indent for x in block if x.text)
        # One or two columns of indent are part of a drawing. More are Markdown's, or a list's.
        margin = 0 if block[0].is_code else margin - margin % 4
        text = "".join(f"{x.raw[margin:]}\n" for x in block)
        trust = (0.95 if is_asked else 0.6) * (1 - 0.6 / (1 + len(text) / 40))
        table = Table("as one fixed output", trust, kind=TableKind.FIXED)
        first = block[0].number
        table.rows = [Row(Cell(first, ""), Cell(first, text if block[1:] else text[:-1]))]
        table.used = {x.number for x in block}
        for x in block:
            if re.fullmatch(r"\W?(\.\.\.|…|etc\.?)\W?", x.text) or re.search(
                r"[,\d] ?\.\.\.", x.text
            ):
                table.notes.doubt(x.number, "the output is shown only in part. Write it out.")
        # A task with no input has no need of examples.
        if not statement.takes_nothing and any(title != line.number for title in titles):
            table.trust *= 0.25
        elif not statement.takes_nothing and not is_asked:
            table.trust *= 0.25 if titles or statement.find(r"\binputs?\b") else 1
        yield table


def _quoted_output(statement: Statement) -> Iterator[Table]:
    """A short output within the sentence that sets the task."""
    found = statement.find(
        r"\b(?:print|output)s?(?: exactly)?(?: the (?:number|string|text|word|phrase))?:? "
        r"(?:`([^`]+)`|\"([^\"]+)\"|(?<=number )(\d+)\b(?![,.]\d))",
        r"\b(?:program|function|code)\b",
        unless=r"\b(?:if|when|otherwise|example|times|repeat\w*)\b",
    )
    if found:
        line, text = found[0], found[1][found[1].lastindex or 0]
        row = Row(Cell(line, ""), Cell(line, text))
        yield Table("as one fixed output", 0.35, [row], {line}, kind=TableKind.FIXED)


def _block_below(page: list[Line], at: int) -> list[Line]:
    below = dropwhile(lambda x: x.role is Role.BLANK, (page[i] for i in range(at + 1, len(page))))
    first = next(below, None)
    if first is None or first.role in STATEMENT or first.role is Role.HEADING:
        return []
    if first.role is Role.FENCE:
        block = list(takewhile(lambda x: x.role is not Role.FENCE, below))
    else:
        is_verse = first.role is Role.SENTENCE
        is_announced = page[at].text.endswith(":") or "following" in page[at].text
        if (is_verse and not is_announced) or blocks.label_of(first):
            return []
        block, seen = [first], _signs(first)
        for line in below:
            follows_blank = block[-1].role is Role.BLANK
            is_prose = line.role in (Role.SENTENCE, Role.HEADING) and not is_verse
            is_unlike = follows_blank and line.text and line.indent < min(first.indent, 4) == 4
            is_unlike = is_unlike and all(x.indent >= 4 for x in block if x.text)
            if line.role in STATEMENT or line.role is Role.FENCE or is_unlike:
                break
            if is_prose and (follows_blank or line.marking or lines.is_drawing(block[-1].text)):
                break
            # After a blank line, the output goes on only if it is drawn with the same characters.
            if follows_blank and not is_verse and 2 * len(_signs(line) - seen) > len(_signs(line)):
                break
            block.append(line)
            seen |= _signs(line)
    while block and not block[-1].text:
        block.pop()
    return block


def _signs(line: Line) -> set[str]:
    """Its characters, with one for all capitals, one for small letters and one for digits."""
    return set(re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub(r"\d", "0", line.text)))) - {" "}


@dataclass
class _Run:
    """A list of integers, and the numbers of the lines that it stands on."""

    lines: list[int]
    terms: list[str]


def _runs(page: list[Line]) -> list[_Run]:
    """Each long list of integers. It may go on in the next line, or have a term on each."""
    runs: list[_Run] = []
    for line in page:
        found = max(_TERMS.findall(line.text), key=len, default="")
        found = found or (line.text if re.fullmatch(r"-?[0-9]+", line.text) else "")
        terms = literals.BETWEEN.split(found)
        is_next = bool(runs) and runs[-1].lines[-1] == line.number - 1
        if (
            found
            and is_next
            and len(found) > len(line.text) - 6
            and ("," in found or not terms[1:])
        ):
            runs[-1].lines.append(line.number)
            runs[-1].terms += terms
        elif found:
            runs.append(_Run([line.number], terms))
    counting = [str(n) for n in range(1, max((len(run.terms) for run in runs), default=0) + 1)]
    return [
        run
        for run in runs
        if len(run.terms) >= _FEWEST_TERMS and run.terms[1:] != counting[: len(run.terms) - 1]
        if run.terms != counting[: len(run.terms)] and max(map(len, run.terms)) < 1000
    ]


def _first_terms(page: list[Line]) -> Iterator[Table]:
    for run in _runs(page):
        cells = [Cell(run.lines[0], term) for term in run.terms]
        rows = [Row(cell.holding(str(at)), cell) for at, cell in enumerate(cells)]
        trust = 0.45 - 0.6 / len(rows)
        yield Table(
            "as a sequence's first terms", trust, rows, {*run.lines}, ["n"], TableKind.SEQUENCE
        )


def _members(page: list[Line]) -> Iterator[Table]:
    """A list of all the truthy numbers up to some bound shows the falsy ones too."""
    for run in _runs(page):
        members = list(map(int, run.terms))
        above = "".join(line.text[-70:] for line in page[max(0, run.lines[0] - 4) : run.lines[0]])
        below = "".join(line.text[:70] for line in page[run.lines[-1] : run.lines[-1] + 3])
        is_falsy = re.search(r"(?i)\b(non-|not\b|false?y?\b)[^.]*:", above)
        is_whole = _ALL_OF_THEM.search(above + below) and not is_falsy
        if is_whole and members[9:] and members == sorted({*members}):
            numbers = range(members[0], members[-1] + 1)[:_MOST_MEMBERS]
            line = run.lines[0]
            rows = [Row(Cell(line, str(n)), Cell(line, str(n in members))) for n in numbers]
            table = Table("as a list of the truthy numbers", 0.3, rows, {*run.lines}, ["n"])
            table.kind = TableKind.MEMBERS
            table.notes.add(line, "the numbers that this list leaves out are taken to be falsy.")
            yield table


def _worked_examples(page: list[Line]) -> Iterator[Table]:
    """Sentences such as "For 12, the output is 3"."""
    table = Table("from examples in the prose", 0.62)
    for line in page:
        for found in _WORKED.finditer(line.raw[:2000].strip()) if not line.is_code else ():
            given, result = (Cell(line.number, text.strip("`")) for text in found.groups())
            table.rows.append(Row(given, result))
            table.used.add(line.number)
    if table.rows[1:]:
        table.trust = 0.85
    if table.rows:
        yield table
