"""Joins the cases whose parts stand on lines of their own, as in a result under its input.

Each such layout has lines that open a part. The part is all that follows, as it was typed.
"""

import re
from typing import NamedTuple

from judge.importers.question import groups, lines, literals, remarks
from judge.importers.question.lines import Cell, Line, Notes
from judge.model.documents import DocumentError

_LABEL = re.compile(
    r"(?i)\**(?:(in(?:put)?)|(?:expected )?(?:out(?:put)?|result)|expected)(?: #?[0-9]+)?"
    r"\**\s*:\**\s*(.*)"
)
_NAMED = re.compile(r"[A-Za-z_]\w* ?= ?(\S.*?):?")
_EXPLANATION = re.compile(r"(?i)[*#\s]*(explanation|note)s?\**:")
_QUOTE_IT = 'Put it in a code fence of its own, or write it as "text" with \\n for each line end.'


class Part(NamedTuple):
    line: int
    typed: list[str]
    """One value, or the lines of a block."""
    indent: int | None
    """That of the line which opens a block, or None for a value on that line itself."""


class _Post:
    """Hands out the lines below an opener, and remembers which are then spoken for."""

    def __init__(self, posted: list[Line], typed: list[str]) -> None:
        self.posted = posted
        self.typed = typed
        self.by_number = {line.number: line for line in posted}
        # A rule below a label is its underline only if every label has one.
        self._has_underlines = all(x.is_underlined for x in posted if _label(x)[0])
        self.taken: set[int] = set()

    def spans(self, openers: list[Line]) -> list[tuple[Line, int]]:
        """Each opener, with the number of the next."""
        ends = [*(line.number for line in openers[1:]), len(self.typed) + 1]
        return list(zip(openers, ends, strict=False))

    def filled(self, opener: Line, end: int) -> list[int]:
        is_underlined = self._has_underlines and _label(opener) in (("in", ""), ("out", ""))
        start = opener.number + (2 if is_underlined else 1)
        return [number for number in range(start, end) if self.typed[number - 1]]

    def is_fence(self, number: int) -> bool:
        return bool(lines.FENCE.fullmatch(self.typed[number - 1].lstrip()))

    def block(self, opener: Line, end: int) -> Part:
        """What stands between an opener and the line `end`."""
        filled = self.filled(opener, end)
        fences = list(filter(self.is_fence, filled))
        # The opener may have had a fence of its own.
        if opener.is_code and fences[:2] == filled[:2] and len(fences) > 2:
            filled, fences = filled[1:], fences[1:]
        if len(fences) > 1 and fences[0] == filled[0]:
            own = list(range(fences[0] + 1, fences[1]))
        else:
            explanations = [x for x in filled if _EXPLANATION.match(self.typed[x - 1])]
            stop = min([end, *fences, *explanations])
            own = self._paragraph([number for number in filled if number < stop])
        self.taken.update(own)
        return Part(opener.number, [self.typed[number - 1] for number in own], opener.indent)

    def _paragraph(self, filled: list[int]) -> list[int]:
        own = [number for at, number in enumerate(filled) if number == filled[0] + at]
        has_sentence = any(map(self._is_sentence, own))
        for number in filled[len(own) :]:
            if not self.is_divider(number) and (has_sentence or not self._is_sentence(number)):
                raise DocumentError(
                    number,
                    f"after a blank line, this could be part of the text above or not. {_QUOTE_IT}",
                )
        # A heading or a rule may touch the case above it, but a rule may also end a drawing.
        is_value = bool(own) and remarks.is_result(self.typed[own[0] - 1].strip())
        if is_value and all(map(self.is_divider, own[1:])):
            return own[:1]
        last = self.by_number.get(own[-1]) if len(own) > 1 else None
        return own[:-1] if last and lines.is_title(last) else own

    def _is_sentence(self, number: int) -> bool:
        return number in self.by_number and lines.is_sentence(self.by_number[number])

    def is_divider(self, number: int) -> bool:
        line = self.by_number.get(number)
        return _is_heading(line) if line else bool(re.fullmatch("-{3,}", self.typed[number - 1]))


def joined(posted: list[Line], typed: list[str], notes: Notes) -> list[Line]:
    """The lines, with each such case as one line that has cells."""
    post = _Post(posted, typed)
    cases = _labelled(post, notes) or _after_arrows(post) or _under_inputs(post, notes)
    if not cases:
        return posted
    inputs, outputs = (_cells(list(side), notes) for side in zip(*cases, strict=True))
    rows = [
        Line(part.line, "", cells=(given, answer), is_joined=True)
        for (part, _), given, answer in zip(cases, inputs, outputs, strict=True)
    ]
    taken = post.taken | {part.line for case in cases for part in case}
    others = [x for x in posted if x.number not in taken and not _EXPLANATION.match(x.text)]
    return sorted([*rows, *others])


def _is_heading(line: Line) -> bool:
    is_marked = lines.heading_style(line) or lines.is_aside(line) or lines.is_title(line)
    return bool(is_marked and re.search(r"[^\W\d_]{2}", line.text))


def _label(line: Line) -> tuple[str, str]:
    """`in`, `out` or nothing, and the value on the same line."""
    found = _LABEL.fullmatch(line.text)
    # `Input:   Output:` is the header of a table.
    if found and found[2] and not re.fullmatch(r"(?i)(expected|result|out(put)?):", found[2]):
        side = "in" if found[1] else "out"
        return ("", "") if lines.has_arrow(line) else (side, found[2].strip("`"))
    return lines.side_named(line), ""


def _without_description(labels: list[Line], post: _Post) -> list[Line]:
    """Bare labels at the start may head the sections that describe the task."""
    inputs = [line for line in labels if _label(line)[0] == "in"]
    if not inputs or (len(inputs) == 1 and not _label(inputs[0])[1]):
        return []
    first, last = inputs[0], inputs[-1]
    below = next((line for line in post.posted if line.number > first.number), first)
    is_unlike = _label(last)[1] or len({re.sub(r"[\d\s]", "", x.text) for x in (first, last)}) > 1
    is_prose = lines.is_sentence(below) or below in inputs or lines.heading_style(first) != ":"
    is_section = not _label(first)[1] and is_prose and not lines.looks_like_data(below.text)
    start = inputs[1] if is_unlike and is_section else first
    return [line for line in labels if line.number >= start.number or _label(line)[1]]


def _labelled(post: _Post, notes: Notes) -> list[tuple[Part, Part]]:
    """`Input:` and `Output:`, each with its value on the same line or below."""
    labels = _without_description([line for line in post.posted if _label(line)[0]], post)
    parts = []
    for line, end in post.spans(labels):
        side, value = _label(line)
        if side == "out" and value:
            _require_ended(line, value, post.filled(line, end), post)
            value = remarks.without_comment(Cell(line.number, value), notes).text
        parts.append(_inline(line, value) if value else post.block(line, end))
    if all(side == "in" and value for side, value in map(_label, labels)):
        results = [post.block(line, end) for line, end in post.spans(labels)]
        if all(result.typed for result in results):
            return list(zip(parts, results, strict=True))
    for place, line in enumerate(labels):
        side = _label(line)[0]
        if side != ("in", "out")[place % 2] or (side == "in" and line is labels[-1]):
            raise DocumentError(
                line.number, "each `Input:` line needs one `Output:` line after it."
            )
    return list(zip(parts[::2], parts[1::2], strict=True))


def _inline(line: Line, value: str) -> Part:
    return Part(line.number, [value], indent=None)


def _after_arrows(post: _Post) -> list[tuple[Part, Part]]:
    """An arrow at the end of a line, with the result below."""
    cases = []
    for line, end in post.spans(list(filter(lines.has_arrow, post.posted))):
        given, *rest = literals.split(line.text, literals.ARROW)
        filled = post.filled(line, end)
        if not given or rest != [""]:
            _require_ended(line, rest[-1], filled, post)
        elif not all(map(post.is_divider, filled)) and (result := post.block(line, end)).typed:
            cases.append((_inline(line, given), result))
    return cases


def _require_ended(line: Line, result: str, below: list[int], post: _Post) -> None:
    """Refuses a result that may run on, as its further lines could pass for rules or headings."""
    if below[:1] != [line.number + 1] or post.is_fence(below[0]):
        return
    row = post.typed[line.number]
    is_hanging = _indent(row) >= line.indent + len(line.text) - len(result) - 1 > line.indent + 1
    is_drawn = bool(result) and _is_drawing(result) and _is_drawing(row)
    if (is_hanging or is_drawn) and not _is_heading(Line(below[0], row.strip())):
        raise DocumentError(
            below[0],
            "this has no arrow, and could be more of the result above it."
            " Start a result of several lines on a line of its own.",
        )


def _under_inputs(post: _Post, notes: Notes) -> list[tuple[Part, Part]]:
    """Inputs such as `n = 3` or `3:`, or values that start a paragraph, with the result below."""
    posted = post.posted
    if any(lines.has_arrow(x) or x.cells or groups.truth_named(x) is not None for x in posted):
        return []
    starts = [
        line
        for line in posted
        if line.number == 1 or not post.typed[line.number - 2] or post.is_fence(line.number - 1)
    ]
    for openers in (
        [line for line in posted if _is_named(line.text)],
        [x for x in posted if x.text.endswith(":") and literals.are_literals(x.text[:-1])],
        [line for line in starts if literals.are_literals(line.text)],
    ):
        if len(openers) > 1 and _open_results(openers, post):
            notes.add(openers[0].number, "this is taken for an input, with its result below it.")
            return [
                (_inline(line, line.text.removesuffix(":")), post.block(line, end))
                for line, end in post.spans(openers)
            ]
    return []


def _is_named(text: str) -> bool:
    found = _NAMED.fullmatch(text)
    return found is not None and literals.are_literals(literals.split(found[1], literals.COMMA)[0])


def _open_results(openers: list[Line], post: _Post) -> bool:
    """Whether what stands below these is results, and not further inputs or headings."""
    blocks = [
        [post.typed[number - 1] for number in post.filled(line, end) if not post.is_fence(number)]
        for line, end in post.spans(openers)
    ]
    above = [x for x in post.posted if x.number < openers[0].number and not lines.is_title(x)]
    if not all(blocks) or not all(map(lines.is_sentence, above[1:])):
        return False
    if above and (lines.looks_like_data(above[0].text) or lines.heading_style(above[0]) == ":"):
        return False
    if _is_named(openers[0].text):
        return True
    rows = [row for block in blocks for row in block if not re.fullmatch("-{3,}", row)]
    # A drawing shows that it is no list of inputs, by its indents or by signs that are no value.
    is_drawn = len(set(map(_indent, rows))) > 1 or any(map(_is_drawing, rows))
    if openers[0].text.endswith(":"):
        return is_drawn
    if not all(post.typed[line.number] for line in openers):
        return False
    if any(_is_heading(Line(0, row.strip())) for row in rows):
        return False
    widths = {len(line.text.split()) for line in openers}
    return is_drawn or any(
        not literals.are_literals(x) or len(x.split()) not in widths for x in rows
    )


def _is_drawing(row: str) -> bool:
    return not re.search(r"\w", row) and not literals.are_literals(row.strip())


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _is_list(text: str) -> bool:
    return (
        text.startswith(("[", "(", "{"))
        and bool(re.search(r"\w", text))
        and literals.is_literal(text)
    )


def _cells(parts: list[Part], notes: Notes) -> list[str]:
    """One side of all the cases. If one part is a text of several lines, each block is a text."""
    for part in parts:
        if not any(part.typed):
            raise DocumentError(part.line, 'no value follows. Write empty text as "".')
    flat = [" ".join(row.strip() for row in part.typed) for part in parts]
    texts = [x for x, text in zip(parts, flat, strict=True) if x.typed[1:] and not _is_list(text)]
    if not texts:
        return [_value(part, text, notes) for part, text in zip(parts, flat, strict=True)]
    blocks = [part for part in parts if part.indent is not None]
    margin = min(_indent(row) for part in blocks for row in part.typed if row)
    told = "the lines below are read as one text"
    if margin > min(part.indent or 0 for part in blocks):
        told += f", without the indent of {margin} that all such texts have"
    notes.add(texts[0].line, f"{told}.")
    return [
        part.typed[0] if part.indent is None else "".join(f"{row[margin:]}\n" for row in part.typed)
        for part in parts
    ]


def _value(part: Part, text: str, notes: Notes) -> str:
    if part.indent is None:
        return text
    text = text.replace("\xa0", " ") if not literals.is_literal(text) else text
    return remarks.without_comment(Cell(part.line, re.sub("^`([^`]+)`$", r"\1", text)), notes).text
