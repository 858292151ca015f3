"""Layouts in which a case takes several lines: under labels, or with a result under its input."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from judge.importers.question import lines, literals, remarks
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.notes import Guess
from judge.importers.question.tables import Cell, Row, Table, TableKind

_LABEL = re.compile(
    r"(?i)[#*\s\[-]*+(?:(?:sample|example|test|expected|corresponding|the|(?:for|given|with) the"
    r"|(?:your \w+|it|you) (?:should|must|would)|should) )?"
    r"(?:(?P<input>inputs?|in|given|i(?=:))|outputs?|out|o(?=:)|results?|returns?|expected|answer)"
    r"(?: (?:string|list|array|text|number|matrix|grid)s?)?(?: ?#?[0-9]+(?=\**:|\W*$))?"
    r"(?: \([^()]{1,40}\)(?=:))?[*\]]*(?P<sign> ?(?::|[-=]+>|→|=| - ))?\**"
    r"(?:\s++|$|(?<=:))(?P<value>.*)"
)
_ASSIGNED = r"[A-Za-z_]\w{0,20} ?= ?(?:[-\d.]++|\"[^\"]*+\"|\[[^=]*\])"
# Lines that hold an input, with its result below. The group is the input.
_OPENERS = {
    "named": re.compile(
        rf"(?:[A-Za-z ]{{1,30}}? \(?)??({_ASSIGNED}(?:[,; ]+{_ASSIGNED})*+)\)?"
        r"(?:,? [A-Za-z ,]{1,40})?:?(?:\s++(?:<-|#|//|\().*)?"
    ),
    "in a sentence": re.compile(
        r"(?i)(?:(?:for example|for instance|e\.g\.|so|and|thus),? )?"
        r"(?:for|given|with|if|when) (?:the |an? )?(?:input|size|n)"
        r"(?: of| is| was| ?=)? ?(-?\d+|\"[^\"]*\"|\[.*\])"
        r"[^\d\"]{0,80}:"
    ),
    "called": re.compile(r"(?:>+ ?)?(\w++\(.*\));?(?::| ?=| returns:?)?"),
    "before a colon": re.compile(
        r"(?:(?!Example|Test|Case|Step|Sample|Part|Rule|Task|Output)[A-Za-z ]{2,30} (?=-?\d))?(.+):"
    ),
    "after a prompt": re.compile(r"(?:>{1,3}|\$ \S+) (.+)"),
}
EXPLANATION = re.compile(r"(?i)[*#\s(]*(explanation|note|why|because)s?\**[: ]")
_QUOTE_IT = 'Put it in a code fence of its own, or write it as "text" with \\n for each line end.'
_AFTER_BLANK = Guess(
    "this follows after a blank line", "it is read as part of the text above", _QUOTE_IT
)


@dataclass(frozen=True)
class CasePart:
    """An input or a result."""

    line: int
    value: str = ""
    """What stands on that line itself."""
    below: tuple[Line, ...] = ()
    """Or else the lines that hold it."""


def part_of(rows: list[Line]) -> CasePart:
    return CasePart(rows[0].number, below=tuple(rows))


def tables(region: list[Line]) -> Iterator[Table]:
    yield from _labelled(region)
    for name, pattern in _OPENERS.items():
        yield from _under_openers(region, name, pattern)


def _spans(openers: list[Line], region: list[Line]) -> Iterator[tuple[Line, list[Line]]]:
    """Each opener, with the lines up to the next."""
    numbers = {line.number for line in openers}
    starts = [at for at, line in enumerate(region) if line.number in numbers]
    for start, end in pairwise([*starts, len(region)]):
        yield region[start], region[start + 1 : end]


def is_heading(line: Line) -> bool:
    is_marked = line.role in (Role.HEADING, Role.COMMENT) or line.role in STATEMENT
    return is_marked and bool(re.search(r"[^\W\d_]{2}", line.text))


def _block(opener: Line, below: list[Line], table: Table) -> CasePart:
    """What an opener introduces: a fence, or the lines up to the next prose."""
    filled = [line for line in below if line.role is not Role.BLANK]
    # The opener may have had a fence of its own.
    if opener.is_code and [line.role for line in filled[:2]] == [Role.FENCE] * 2 and filled[2:]:
        filled = filled[1:]
    if filled and filled[0].role is Role.FENCE and not filled[0].is_code:
        inside = (line for line in below if line.number > filled[0].number)
        own = list(takewhile(lambda line: line.role is not Role.FENCE, inside))
        while own and own[-1].role is Role.BLANK:
            own.pop()
    else:
        own = _up_to_prose([x for x in below if filled and x.number >= filled[0].number], table)
    table.used.update(line.number for line in own)
    # Under rows of numbers, a rule parts the cases. It could end a drawing, but not those.
    if own[1:] and own[-1].role is Role.RULE and all(_is_values(x) for x in own[:-1]):
        own.pop()
    return CasePart(opener.number, below=tuple(own))


def _is_values(line: Line) -> bool:
    return not line.text or remarks.is_result(line.text)


def _up_to_prose(below: list[Line], table: Table) -> list[Line]:
    own: list[Line] = []
    for line in below:
        if line.role in STATEMENT or line.role is Role.FENCE or EXPLANATION.match(line.text):
            break
        if line.role is Role.BLANK:
            continue
        follows_blank = bool(own) and own[-1].number < line.number - 1
        is_divider = is_heading(line) or bool(re.fullmatch("-{3,}", line.text))
        # A heading or a rule may touch a value above it, but a rule may also end a drawing.
        is_value = len(own) == 1 and remarks.is_result(own[0].text)
        is_new_prose = line.role is Role.SENTENCE and own and own[0].role is not Role.SENTENCE
        if is_value and lines.has_arrow(line.text):
            break
        if (follows_blank or is_value) and (is_divider or (is_new_prose and follows_blank)):
            break
        if is_new_prose and len(line.text) > 2 * max(len(x.raw) for x in own[:9]) + 10:
            break
        if follows_blank:
            if is_value:
                break
            table.notes.guess(line.number, _AFTER_BLANK)
            own += [Line(n, "", "", Role.BLANK) for n in range(own[-1].number + 1, line.number)]
        own.append(line)
    return own


def fill(table: Table, cases: list[tuple[CasePart, CasePart]]) -> Table:
    inputs = _cells([given for given, _ in cases], table)
    results = _cells([result for _, result in cases], table)
    table.rows = [
        Row(given, Cell(given.line, result.text))
        for given, result in zip(inputs, results, strict=True)
    ]
    table.used.update(part.line for case in cases for part in case)
    table.used.update(line.number for case in cases for part in case for line in part.below)
    return table


def _is_list(text: str) -> bool:
    is_bracketed = text.startswith(("[", "(", "{")) and bool(re.search(r"\w", text))
    return is_bracketed and literals.are_literals(text)


def _cells(parts: list[CasePart], table: Table) -> list[Cell]:
    """One side of all the cases. If one part is a text of several lines, each block is a text."""
    flat = [part.value or " ".join(line.text for line in part.below) for part in parts]
    texts = [x for x, text in zip(parts, flat, strict=True) if x.below[1:] and not _is_list(text)]
    if not texts:
        return [Cell(part.line, text) for part, text in zip(parts, flat, strict=True)]
    margin = min(line.indent for part in parts for line in part.below if line.text)
    told = "the lines below are read as one text"
    if margin and not all(line.is_code and margin == 4 for line in texts[0].below):
        told += f", without the indent of {margin} that all such texts have"
    table.notes.add(texts[0].line, f"{told}.")
    return [
        Cell(part.line, part.value or "".join(f"{line.raw[margin:]}\n" for line in part.below))
        for part in parts
    ]


def join_results_below(table: Table, region: list[Line]) -> None:
    """For rows that end in their arrow, takes the result from the lines below."""
    rows = {row.given.line: row for row in table.rows}
    cases = []
    for line, below in _spans([line for line in region if line.number in rows], region):
        row = rows[line.number]
        result = CasePart(line.number, row.result.text)
        if whole := _whole_list(result, below, table):
            result = whole
        elif row.result.text:
            _require_ended(line, row.result.text, below, table)
        elif not all(x.role in GAPS or is_heading(x) for x in below):
            result = _block(line, below, table)
        cases.append((CasePart(line.number, row.given.text), result))
    if any(result.value != rows[result.line].result.text or result.below for _, result in cases):
        fill(table, cases)


def _whole_list(opening: CasePart, below: list[Line], table: Table) -> CasePart | None:
    """If a part leaves a list open, the part with the lines up to the one that closes it."""
    text = opening.value
    depth = text.count("[") - text.count("]") if text.endswith((",", "[", "]")) else 0
    for end, line in enumerate(below if depth > 0 else [], 1):
        depth += line.text.count("[") - line.text.count("]")
        if depth == 0:
            table.used.update(each.number for each in below[:end])
            return CasePart(opening.line, " ".join([text, *(each.text for each in below[:end])]))
    return None


def _require_ended(line: Line, result: str, below: list[Line], table: Table) -> None:
    """Doubts a result that may run on, as its further lines could pass for rules or headings."""
    if not below or below[0].role in (Role.BLANK, Role.FENCE) or is_heading(below[0]):
        return
    row = below[0]
    is_hanging = row.indent >= line.indent + len(line.text) - len(result) - 1 > line.indent + 1
    is_drawn = lines.is_drawing(result) and lines.is_drawing(row.text)
    if is_drawn or (is_hanging and row.role is not Role.SENTENCE):
        table.notes.doubt(
            row.number,
            "this has no arrow, and could be more of the result above it."
            " Start a result of several lines on a line of its own.",
        )


@dataclass(frozen=True)
class _Label:
    is_input: bool
    value: str


def label_of(line: Line) -> _Label | None:
    """`Input: 3`, or `Sample output 2` with its value below."""
    found = _LABEL.fullmatch(line.text)
    if not found or (line.role is Role.INSTRUCTION and (found["value"] or not found["sign"])):
        return None
    value = found["value"].strip("`") if found["value"].count("`") == 2 else found["value"]
    if value and (lines.has_arrow(value) or re.fullmatch(r"(?i)(expected|result|out\w*):?", value)):
        return None
    is_plain = line.marking or line.text.startswith("#") or "put" in line.text.lower()
    if not found["sign"] and not (
        re.fullmatch(r"[-\d\s,.]+|[\[\"].*", value) if value else is_plain
    ):
        return None
    return _Label(bool(found["input"]), value)


def _labelled(region: list[Line]) -> Iterator[Table]:
    """`Input:` and `Output:`, each with its value on the same line or below."""
    labels = {line.number: label for line in region if (label := label_of(line))}
    openers = [line for line in region if line.number in labels]
    if not any(label.is_input for label in labels.values()):
        return
    table = Table("under labels", 1, kind=TableKind.LABELLED)
    has_outputs = any(not x.is_input for x in labels.values() if x.value or len(labels) < 4) or (
        sum(not label.is_input for label in labels.values()) > 1
    )
    # A rule below a label is its underline only if every label has one.
    underline = int(all(line.is_underlined for line in openers))
    cases: list[tuple[CasePart, CasePart]] = []
    given: CasePart | None = None
    is_working, above = False, 0
    for line, below in _spans(openers, region):
        label = labels[line.number]
        part = CasePart(line.number, label.value)
        if not label.value:
            part = _block(line, below[underline:], table)
        elif whole := _whole_list(part, below, table):
            part = whole
        elif not label.is_input:
            _require_ended(line, label.value, below, table)
        table.used.add(line.number)
        if label.is_input and label.value and not has_outputs:
            cases.append((part, _block(line, below, table)))
        elif label.is_input and given and given.value and part.value and line.number == above + 1:
            table.notes.guess(given.line, _TWO_INPUTS)
            given = CasePart(given.line, f"{given.value}\t{part.value}")
        elif label.is_input:
            if given and (given.value or cases):
                table.notes.guess(given.line, _NO_OUTPUT)
            given = part
        elif given:
            cases.append((given, part))
            given, is_working = None, line.words.lower().startswith("result")
        elif cases and line.words.lower().startswith("output") and is_working:
            # After `Result: 0101`, the working, comes `Output: 5`.
            table.notes.guess(line.number, _SECOND_OUTPUT)
            cases[-1] = cases[-1][0], part
        above = line.number
    if given and given.value:
        table.notes.guess(given.line, _NO_OUTPUT)
    if cases := [case for case in cases if not _describes(*case, is_first=case is cases[0])]:
        if len(cases) == 1 and len(cases[0][0].below) == len(cases[0][1].below) > 1:
            cases = _line_by_line(*cases[0], openers, table)
        yield fill(table, cases)


def _line_by_line(
    given: CasePart, result: CasePart, labels: list[Line], table: Table
) -> list[tuple[CasePart, CasePart]]:
    """One list of inputs and one of results, as long as each other, may be a case to a line."""
    label = next(line for line in labels if line.number == given.line)
    are_whole = all(literals.shape(x.text) in ("list", "quoted") for x in given.below)
    if not are_whole and "inputs" not in label.text.lower():
        if given.below[3:] and not any(lines.is_drawing(line.text) for line in result.below):
            table.notes.doubt(given.line, f"this could be one case, or one on each line. {_APART}")
        return [(given, result)]
    cause = "the inputs stand apart from their outputs"
    table.notes.guess(given.line, Guess(cause, "they are paired line by line", _APART))
    pairs = zip(given.below, result.below, strict=True)
    return [(part_of([x]), part_of([y])) for x, y in pairs if x.text and y.text]


_APART = "Write each case as `input -> output`."
_ONE_OUTPUT = "Each `Input:` line needs one `Output:` line after it."
_NO_OUTPUT = Guess("no `Output:` follows this input", "it is left out", _ONE_OUTPUT)
_TWO_INPUTS = Guess("another input follows this one", "each is an argument", _ONE_OUTPUT)
_SECOND_OUTPUT = Guess("this is a second `Output:`", "the first is left out", _ONE_OUTPUT)
_DESCRIPTION = re.compile(
    r"(?i)\b(an?|the|one|two|three|any|no)\b.*\b(integer|number|string|list|array|value|size"
    r"|character|matrix|input|word|digit|letter)s?\b|^(none|nothing|n/a)\W*$"
)


def _describes(given: CasePart, result: CasePart, *, is_first: bool) -> bool:
    """Whether these labels head the sections that describe the task."""
    texts = [part.value or " ".join(x.text for x in part.below) for part in (given, result)]
    if not any(texts[1:]) and not result.value:
        return True
    return is_first and (not texts[0] or any(_DESCRIPTION.search(text[:200]) for text in texts))


def _under_openers(region: list[Line], name: str, pattern: re.Pattern[str]) -> Iterator[Table]:
    inputs = {
        line.number: found[1]
        for line in region
        if line.role not in GAPS and len(line.text) < 300
        if (found := pattern.fullmatch(line.text.strip("*").removeprefix("#").lstrip("# ") or "#"))
        or (found := pattern.fullmatch(line.text))
    }
    if name == "before a colon":
        values = {n: x for n, x in inputs.items() if literals.are_literals(x) or len(x) == 1}
        inputs = values or {n: x for n, x in inputs.items() if " " not in x and x.islower()}
    table = Table(f"with the result below an input {name}", 0.9 if name == "named" else 0.85)
    cases = []
    for line, below in _spans([line for line in region if line.number in inputs], region):
        if (result := _block(line, below, table)).below:
            cases.append((CasePart(line.number, inputs[line.number]), result))
    # Only a sentence that names an input can vouch for a lone drawing.
    if len(cases) < 2 - (name == "in a sentence" and any(x.below[2:] for _, x in cases)):
        return
    if name == "before a colon" and not are_drawn([result for _, result in cases]):
        # Then the openers may as well be results, with their inputs below them.
        table.trust = 0.65
    table.notes.add(cases[0][0].line, "this is taken for an input, with its result below it.")
    yield fill(table, cases)


def are_drawn(parts: list[CasePart]) -> bool:
    """A drawing shows that it is no list of values, by its indents or by signs that are none."""
    rows = [line for part in parts for line in part.below if line.role is not Role.RULE]
    return len({row.indent for row in rows}) > 1 or any(lines.is_drawing(row.text) for row in rows)
