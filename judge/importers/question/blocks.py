"""Layouts in which a case takes several lines: under labels, under its input, or in paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from judge.importers.question import lines, literals, remarks
from judge.importers.question.lines import GAPS, STATEMENT, Line, Role
from judge.importers.question.notes import Guess
from judge.importers.question.tables import Cell, Row, Table

_LABEL = re.compile(
    r"(?i)[#*\s-]*+(?:(?:sample|example|test|expected|the) )?"
    r"(?:(?P<input>inputs?|in|given)|outputs?|out|results?|returns?|expected|answer)"
    r"(?: (?:string|list|array|text|number|matrix|grid)s?)?(?: ?#?[0-9]+(?=\**:|\W*$))?"
    r"(?: \([^()]{1,40}\)(?=:))?\**(?P<sign> ?(?::|[-=]+>|→|=| - ))?\**"
    r"(?:\s++|$|(?<=:))(?P<value>.*)"
)
_ASSIGNED = r"[A-Za-z_]\w{0,20} ?= ?(?:[-\d.]++|\"[^\"]*+\"|\[[^=]*\])"
# Lines that hold an input, with its result below. The group is the input.
_OPENERS = {
    "named": re.compile(
        rf"(?:[A-Za-z ]{{1,30}}? \(?)??({_ASSIGNED}(?:[,; ]+{_ASSIGNED})*+)\)?"
        r"(?:,? [A-Za-z ,]{1,40})?:?(?:\s++(?:<-|#|//|\().*)?"
    ),
    "called": re.compile(r"(?:>+ ?)?(\w++\(.*\));?(?::| ?=| returns:?)?"),
    "before a colon": re.compile(r"(?:(?!Example|Test|Case|Step)[A-Za-z ]{2,30} (?=-?\d))?(.+):"),
    "after a prompt": re.compile(r"(?:>{1,3}|\$ \S+) (.+)"),
}
EXPLANATION = re.compile(r"(?i)[*#\s(]*(explanation|note|why|because)s?\**[: ]")
_QUOTE_IT = 'Put it in a code fence of its own, or write it as "text" with \\n for each line end.'
_AFTER_BLANK = Guess(
    "this follows after a blank line", "it is read as part of the text above", _QUOTE_IT
)


@dataclass(frozen=True)
class Part:
    """An input or a result."""

    line: int
    value: str = ""
    """What stands on that line itself."""
    below: tuple[Line, ...] = ()
    """Or else the lines that hold it."""


def tables(region: list[Line]) -> Iterator[Table]:
    yield from _labelled(region)
    for name, pattern in _OPENERS.items():
        yield from _under_openers(region, name, pattern)
    yield from _in_paragraphs(region)


def _spans(openers: list[Line], region: list[Line]) -> Iterator[tuple[Line, list[Line]]]:
    """Each opener, with the lines up to the next."""
    numbers = {line.number for line in openers}
    starts = [at for at, line in enumerate(region) if line.number in numbers]
    for start, end in pairwise([*starts, len(region)]):
        yield region[start], region[start + 1 : end]


def _is_heading(line: Line) -> bool:
    is_marked = line.role in (Role.HEADING, Role.COMMENT) or line.role in STATEMENT
    return is_marked and bool(re.search(r"[^\W\d_]{2}", line.text))


def _block(opener: Line, below: list[Line], table: Table) -> Part:
    """What an opener introduces: a fence, or the lines up to the next prose."""
    filled = [line for line in below if line.role is not Role.BLANK]
    # The opener may have had a fence of its own.
    if opener.is_code and [line.role for line in filled[:2]] == [Role.FENCE] * 2 and filled[2:]:
        filled = filled[1:]
    if filled and filled[0].role is Role.FENCE and not filled[0].is_code:
        inside = (line for line in below if line.number > filled[0].number)
        own = list(takewhile(lambda line: line.role is not Role.FENCE, inside))
    else:
        own = _up_to_prose([x for x in below if filled and x.number >= filled[0].number], table)
    table.used.update(line.number for line in own)
    return Part(opener.number, below=tuple(own))


def _up_to_prose(below: list[Line], table: Table) -> list[Line]:
    own: list[Line] = []
    for line in below:
        if line.role in STATEMENT or line.role is Role.FENCE or EXPLANATION.match(line.text):
            break
        if line.role is Role.BLANK:
            continue
        follows_blank = bool(own) and own[-1].number < line.number - 1
        is_divider = _is_heading(line) or bool(re.fullmatch("-{3,}", line.text))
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


def _fill(table: Table, cases: list[tuple[Part, Part]]) -> Table:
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


def _cells(parts: list[Part], table: Table) -> list[Cell]:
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
        result = Part(line.number, row.result.text)
        if row.result.text:
            _require_ended(line, row.result.text, below, table)
        elif not all(x.role in GAPS or _is_heading(x) for x in below):
            result = _block(line, below, table)
        cases.append((Part(line.number, row.given.text), result))
    if any(result.below for _, result in cases):
        _fill(table, cases)


def _require_ended(line: Line, result: str, below: list[Line], table: Table) -> None:
    """Doubts a result that may run on, as its further lines could pass for rules or headings."""
    if not below or below[0].role in (Role.BLANK, Role.FENCE) or _is_heading(below[0]):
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
    if not found or line.role is Role.INSTRUCTION:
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
    table = Table("under labels", 1)
    has_outputs = any(not x.is_input for x in labels.values() if x.value or len(labels) < 4) or (
        sum(not label.is_input for label in labels.values()) > 1
    )
    # A rule below a label is its underline only if every label has one.
    underline = int(all(line.is_underlined for line in openers))
    cases: list[tuple[Part, Part]] = []
    given: Part | None = None
    is_working = False
    for line, below in _spans(openers, region):
        label = labels[line.number]
        part = Part(line.number, label.value)
        if not label.value:
            part = _block(line, below[underline:], table)
        elif label.value.count("[") > label.value.count("]"):
            rest = _block(line, below, table).below
            part = Part(line.number, " ".join([label.value, *(x.text for x in rest)]))
        elif not label.is_input:
            _require_ended(line, label.value, below, table)
        table.used.add(line.number)
        if label.is_input and label.value and not has_outputs:
            cases.append((part, _block(line, below, table)))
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
    if given and given.value:
        table.notes.guess(given.line, _NO_OUTPUT)
    if cases := [case for case in cases if not _describes(*case, is_first=case is cases[0])]:
        if len(cases) == 1 and len(cases[0][0].below) == len(cases[0][1].below) > 1:
            cases = _line_by_line(*cases[0], openers, table)
        yield _fill(table, cases)


def _line_by_line(
    given: Part, result: Part, labels: list[Line], table: Table
) -> list[tuple[Part, Part]]:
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
    return [(_part([x]), _part([y])) for x, y in pairs if x.text and y.text]


_APART = "Write each case as `input -> output`."
_ONE_OUTPUT = "Each `Input:` line needs one `Output:` line after it."
_NO_OUTPUT = Guess("no `Output:` follows this input", "it is left out", _ONE_OUTPUT)
_SECOND_OUTPUT = Guess("this is a second `Output:`", "the first is left out", _ONE_OUTPUT)
_DESCRIPTION = re.compile(
    r"(?i)\b(an?|the|one|two|three|any|no)\b.*\b(integer|number|string|list|array|value|size"
    r"|character|matrix|input|word|digit|letter)s?\b|^(none|nothing|n/a)\W*$"
)


def _describes(given: Part, result: Part, *, is_first: bool) -> bool:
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
            cases.append((Part(line.number, inputs[line.number]), result))
    if len(cases) < 2:
        return
    if name == "before a colon" and not _are_drawn([result for _, result in cases]):
        # Then the openers may as well be results, with their inputs below them.
        table.trust = 0.65
    table.notes.add(cases[0][0].line, "this is taken for an input, with its result below it.")
    yield _fill(table, cases)


def _are_drawn(parts: list[Part]) -> bool:
    """A drawing shows that it is no list of values, by its indents or by signs that are none."""
    rows = [line for part in parts for line in part.below if line.role is not Role.RULE]
    return len({row.indent for row in rows}) > 1 or any(lines.is_drawing(row.text) for row in rows)


def paragraphs(region: list[Line]) -> list[list[Line]]:
    found: list[list[Line]] = [[]]
    for at, line in enumerate(region):
        around = region[max(0, at - 1) : at + 2]
        is_divider = bool(re.fullmatch("-{3,}|={3,}", line.text)) and (
            not found[-1] or remarks.is_result(found[-1][-1].text) or around[-1].role is Role.BLANK
        )
        is_aside = line.role in STATEMENT or (_is_heading(line) and not found[-1])
        if line.role in (Role.BLANK, Role.FENCE) or is_divider or is_aside:
            found.append([])
        else:
            found[-1].append(line)
    return [each for each in found if each]


def _part(rows: list[Line]) -> Part:
    return Part(rows[0].number, below=tuple(rows))


def _in_paragraphs(region: list[Line]) -> Iterator[Table]:
    found = paragraphs(region)
    header = next(filter(_names_parts, found), [])
    found = found[found.index(header) + 1 :] if header else found
    has_labels = sum(bool(label_of(line)) for line in region) > len(header)
    while found and all(line.role is Role.SENTENCE for line in found[-1]) and not found[-1][1:]:
        found.pop()

    def proposal(layout: str, trust: float, cases: list[tuple[Part, Part]]) -> Iterator[Table]:
        if len(cases) > 1:
            trust = (trust + 0.2 * bool(header)) * (0.5 if has_labels else 1)
            table = Table(layout, trust, used={x.number for x in header})
            table.notes.add(cases[0][0].line, f"this is taken for an input, {layout}.")
            yield _fill(table, cases)

    # Copied text has no blank line between the last case and the prose after it.
    if found and not any(each[-1].role is Role.SENTENCE for each in found[:-1]):
        found[-1] = [line for line in found[-1] if line.role is not Role.SENTENCE] or found[-1]
    tall = [each for each in found if each[1:]]
    cases = [(Part(first.number, first.text), _part(rest)) for first, *rest in tall]
    is_drawn = _are_drawn([result for _, result in cases])
    has_values = all(literals.are_literals(given.value) for given, _ in cases)
    stands_out = all(_form(each[0]) != _form(each[-1]) for each in tall[1:])
    is_clear = has_values and (is_drawn or stands_out)
    if len(header) < 3:
        is_pairs = all(len(each) == 2 for each in tall)
        trust = 0.75 if is_clear else 0.68 if is_pairs else 0.55 if stands_out else 0.4
        yield from proposal("with its result below it", trust, cases)
    if any(each[2:] for each in tall):
        cases = [(_part(rest), Part(last.number, last.text)) for *rest, last in tall]
        is_value = all(remarks.is_result(result.value) for _, result in cases)
        is_even = len(set(map(len, tall))) == 1
        trust = 0.66 if (is_value and stands_out) or (is_even and header) else 0.4
        yield from proposal("with its result on the last line", trust, cases)
        cases = [case for each in found if (case := _side_by_side(each))]
        has_arrows = any(lines.has_arrow(line.text) for each in tall for line in each)
        yield from proposal("with its result beside it", 1 if has_arrows else 0.69, cases)
    cases = [case for each in _joined_at_arrows(found) if (case := _around_arrow(each))]
    yield from proposal("with its result after an arrow below it", 1, cases)
    # A lone line above a paragraph, or else a paragraph above a lone line or another paragraph.
    pairs = [(x, y) for x, y in pairwise(found) if not x[1:] and y[1:] and x[0].role is Role.DATA]
    if 3 * len(pairs) < len(found) or (found and found[0][1:]):
        pairs = list(zip(found[::2], found[1::2], strict=True)) if len(found) % 2 == 0 else []
    cases = [(_part(x), _part(y)) for x, y in pairs if tall]
    trust = 0.66 if any(all(len(x[side]) == 1 for x in pairs) for side in (0, 1)) else 0.35
    yield from proposal("with its result in the next paragraph", trust, cases)
    if len(found) == 1 and len(found[0]) % 2 == 0:
        inputs, results = found[0][::2], found[0][1::2]
        cases = [(_part([x]), _part([y])) for x, y in zip(inputs, results, strict=True)]
        trust = 0.35 if {*map(_form, inputs)} & {*map(_form, results)} else 0.66
        yield from proposal("with its result on the next line", trust, cases)


def _form(line: Line) -> tuple[str, bool]:
    return literals.shape(line.text), lines.is_drawing(line.text)


def _names_parts(paragraph: list[Line]) -> bool:
    """A first paragraph such as `n`, then `output`, which shows how the others are laid out."""
    is_named = all(re.fullmatch(r"[<\[(]?[A-Za-z][\w ,]{0,30}[>\])]?", x.text) for x in paragraph)
    last = paragraph[-1].text.lower()
    return is_named and len(paragraph) > 1 and bool(re.search(r"\b(output|result|out)\b", last))


def _joined_at_arrows(found: list[list[Line]]) -> list[list[Line]]:
    """An arrow that is a paragraph of its own belongs with those above and below it."""
    joined: list[list[Line]] = []
    for each in found:
        if joined and any(literals.ARROW.fullmatch(x.text) for x in (each[0], joined[-1][-1])):
            joined[-1] += each
        else:
            joined.append([*each])
    return joined


def _around_arrow(paragraph: list[Line]) -> tuple[Part, Part] | None:
    """An input of one line or more, and then a line that starts with an arrow or ends the input."""
    arrows = [
        (at, x) for at, line in enumerate(paragraph) if (x := literals.ARROW.search(line.text))
    ]
    if len(arrows) != 1 or not arrows[0][0]:
        return None
    at, arrow = arrows[0]
    line, below = paragraph[at], paragraph[at + 1 :]
    left, value = line.text[: arrow.start()].rstrip(), line.text[arrow.end() :].strip()
    if bool(value) == bool(below):
        return None
    last = [Line(line.number, " " * line.indent + left, left)] if left else []
    return _part(paragraph[:at] + last), Part(line.number, value, tuple(below))


def _side_by_side(paragraph: list[Line]) -> tuple[Part, Part] | None:
    """Two blocks with a gap between them, which may hold an arrow."""
    rows = [literals.ARROW.sub(lambda arrow: " " * len(arrow[0]), line.raw) for line in paragraph]
    inked = {at for row in rows for at, letter in enumerate(row) if letter != " "}
    gaps = [(end - start, start + 1, end) for start, end in pairwise(sorted(inked))]
    arrows = [x.start() for line in paragraph if (x := literals.ARROW.search(line.raw))]
    gaps = [gap for gap in gaps if gap[0] > 2 and all(gap[1] <= at < gap[2] for at in arrows)]
    if not gaps or arrows[1:] or (not arrows and sorted(gaps)[-2:-1] >= [(max(gaps)[0], 0, 0)]):
        return None
    _, start, end = max(gaps)

    def side(columns: slice) -> Part:
        cut = [(x.number, row[columns].rstrip()) for x, row in zip(paragraph, rows, strict=True)]
        return _part([Line(number, raw, raw.strip()) for number, raw in cut if raw])

    return side(slice(start)), side(slice(end, None))
