"""Layouts in which blank lines part the cases, and nothing names an input as such."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from judge.importers.question import blocks, lines, literals, remarks
from judge.importers.question.blocks import CasePart, part_of
from judge.importers.question.lines import STATEMENT, Line, Role
from judge.importers.question.tables import Table

_RESULT_SIGN = re.compile(rf"{literals.ARROW.pattern}|^(?i:output|result|answer|returns)(?::| =)")

Paragraph = list[Line]


@dataclass(frozen=True)
class _Pairing:
    where: str
    """Where each input has its result."""
    trust: float
    cases: list[tuple[CasePart, CasePart]]


def tables(region: list[Line]) -> Iterator[Table]:
    found = split(region)
    header = next(filter(_names_parts, found), [])
    found = _without_closing_prose(found[found.index(header) + 1 :] if header else found)
    labels = [label for line in region if line not in header and (label := blocks.label_of(line))]
    tall = [each for each in found if each[1:]]
    pairings = [
        *([_below(tall)] if len(header) < 3 else []),
        _on_last_line(tall, header),
        _beside(found),
        _after_sign(found),
        _in_next_paragraph(found),
        _on_next_line(found),
    ]
    for pairing in pairings:
        if len(pairing.cases) > 1:
            trust = pairing.trust + 0.2 * bool(header)
            trust *= 0.5 if any(label.is_input for label in labels) else 1
            layout = f"with the result {pairing.where}"
            table = Table(layout, trust, used={line.number for line in header})
            given, _ = pairing.cases[0]
            told = f"this is taken for an input, with its result {pairing.where}."
            table.notes.add(given.line, told)
            yield blocks.fill(table, pairing.cases)


def _without_closing_prose(found: list[Paragraph]) -> list[Paragraph]:
    """Copied text may have no blank line between the last case and the prose after it."""
    while found and [line.role for line in found[-1]] == [Role.SENTENCE]:
        found.pop()
    if found and not any(each[-1].role is Role.SENTENCE for each in found[:-1]):
        while found[-1][1:] and found[-1][-1].role is Role.SENTENCE:
            found[-1].pop()
    return found


def _form(line: Line) -> tuple[str, bool]:
    return literals.shape(line.text), lines.is_drawing(line.text)


def _stand_out(pairs: list[tuple[Line, Line]]) -> bool:
    """Whether each line is unlike its neighbour. One may be alike by chance."""
    return sum(_form(line) == _form(neighbour) for line, neighbour in pairs) <= (len(pairs) > 2)


def _below(tall: list[Paragraph]) -> _Pairing:
    cases = [(CasePart(first.number, first.text), part_of(rest)) for first, *rest in tall]
    stands_out = _stand_out([(each[0], each[1]) for each in tall])
    is_drawn = blocks.are_drawn([result for _, result in cases])
    if all(literals.are_literals(given.value) for given, _ in cases) and (is_drawn or stands_out):
        return _Pairing("below it", 0.75, cases)
    is_pairs = all(len(each) == 2 for each in tall)
    return _Pairing("below it", 0.68 if is_pairs else 0.55 if stands_out else 0.4, cases)


def _on_last_line(tall: list[Paragraph], header: Paragraph) -> _Pairing:
    cases = [(part_of(rest), CasePart(last.number, last.text)) for *rest, last in tall]
    is_value = all(remarks.is_result(result.value) for _, result in cases)
    is_clear = is_value and _stand_out([(each[-1], each[-2]) for each in tall])
    is_announced = set(map(len, tall)) == {len(header)}
    has_blocks = any(each[2:] for each in tall)
    trust = 0.66 if is_clear or is_announced else 0.4
    return _Pairing("on the last line", trust, cases if has_blocks else [])


def _beside(found: list[Paragraph]) -> _Pairing:
    cases = [case for each in found if (case := _side_by_side(each))]
    is_tall = 2 * sum(len(given.below) > 1 for given, _ in cases) >= len(cases)
    has_arrows = any(lines.has_arrow(line.text) for each in found for line in each)
    return _Pairing("beside it", 1 if has_arrows else 0.69, cases if is_tall else [])


def _after_sign(found: list[Paragraph]) -> _Pairing:
    pieces = [piece for each in _joined_at_arrows(found) for piece in _cut_after_results(each)]
    cases = [case for piece in pieces if (case := _around_arrow(piece))]
    return _Pairing("after an arrow or a label below it", 1, cases)


def _in_next_paragraph(found: list[Paragraph]) -> _Pairing:
    """A lone line above a paragraph, or else the paragraphs two by two."""
    pairs = [(x, y) for x, y in pairwise(found) if not x[1:] and y[1:] and x[0].role is Role.DATA]
    alternates = len(found) % 2 == 0 and not any(each[1:] for each in found[::2])
    if alternates or 3 * len(pairs) < len(found) or (found and found[0][1:]):
        pairs = list(zip(found[::2], found[1::2], strict=True)) if len(found) % 2 == 0 else []
    has_blocks = any(each[1:] for each in found)
    is_clear = any(all(len(pair[side]) == 1 for pair in pairs) for side in (0, 1))
    cases = [(part_of(given), part_of(result)) for given, result in pairs if has_blocks]
    has_values = all(len(given) == 1 and literals.are_literals(given[0].text) for given, _ in pairs)
    if has_values and blocks.are_drawn([result for _, result in cases]):
        return _Pairing("in the next paragraph", 0.8, cases)
    return _Pairing("in the next paragraph", 0.66 if is_clear else 0.35, cases)


def _on_next_line(found: list[Paragraph]) -> _Pairing:
    rows = found[0] if len(found) == 1 and len(found[0]) % 2 == 0 else []
    inputs, results = rows[::2], rows[1::2]
    cases = [(part_of([x]), part_of([y])) for x, y in zip(inputs, results, strict=True)]
    is_clear = {*map(_form, inputs)}.isdisjoint(map(_form, results))
    return _Pairing("on the next line", 0.66 if is_clear else 0.35, cases)


def split(region: list[Line]) -> list[list[Line]]:
    found: list[list[Line]] = [[]]
    for at, line in enumerate(region):
        around = region[max(0, at - 1) : at + 2]
        is_divider = bool(re.fullmatch("-{3,}|={3,}", line.text)) and (
            not found[-1] or remarks.is_result(found[-1][-1].text) or around[-1].role is Role.BLANK
        )
        is_title = blocks.is_heading(line) and not _RESULT_SIGN.match(line.text)
        # Above a sentence, a line that ends in a colon is more of the same text.
        is_title &= line.marking != ":" or around[-1].role is not Role.SENTENCE
        is_aside = line.role in STATEMENT or (is_title and not found[-1])
        if line.role in (Role.BLANK, Role.FENCE) or is_divider or is_aside:
            found.append([])
        else:
            found[-1].append(line)
    return [each for each in found if each]


def _names_parts(paragraph: list[Line]) -> bool:
    """A first paragraph such as `n`, then `output`, which shows how the others are laid out."""
    is_named = all(re.fullmatch(r"[<\[(]?[A-Za-z][\w ,]{0,30}[>\])]?", x.text) for x in paragraph)
    last = paragraph[-1].text.lower()
    return is_named and len(paragraph) > 1 and bool(re.search(r"\b(output|result|out)\b", last))


def _joined_at_arrows(found: list[list[Line]]) -> list[list[Line]]:
    """An arrow that is a paragraph of its own belongs with those above and below it."""
    joined: list[list[Line]] = []
    for each in found:
        opens = joined and _RESULT_SIGN.match(each[0].text)
        if opens or (joined and _RESULT_SIGN.fullmatch(joined[-1][-1].text)):
            joined[-1] += each
        else:
            joined.append([*each])
    return joined


def _cut_after_results(paragraph: Paragraph) -> list[Paragraph]:
    """A sign with a value after it ends its case, whether or not a blank line follows."""
    pieces: list[Paragraph] = [[]]
    for line in paragraph:
        pieces[-1].append(line)
        if (sign := _RESULT_SIGN.search(line.text)) and line.text[sign.end() :]:
            pieces.append([])
    return pieces


def _around_arrow(paragraph: list[Line]) -> tuple[CasePart, CasePart] | None:
    """An input of one line or more, and then a line with an arrow or an output's label."""
    signs = [(at, x) for at, line in enumerate(paragraph) if (x := _RESULT_SIGN.search(line.text))]
    if len(signs) != 1 or not signs[0][0]:
        return None
    at, sign = signs[0]
    line, below = paragraph[at], paragraph[at + 1 :]
    left, value = line.text[: sign.start()].rstrip(), line.text[sign.end() :].strip()
    if bool(value) == bool(below):
        return None
    last = [Line(line.number, " " * line.indent + left, left)] if left else []
    return part_of(paragraph[:at] + last), CasePart(line.number, value, tuple(below))


def _side_by_side(paragraph: list[Line]) -> tuple[CasePart, CasePart] | None:
    """Two blocks with a gap between them, which may hold an arrow."""
    rows = [literals.ARROW.sub(lambda arrow: " " * len(arrow[0]), line.raw) for line in paragraph]
    inked = {at for row in rows for at, letter in enumerate(row) if letter != " "}
    gaps = [(end - start, start + 1, end) for start, end in pairwise(sorted(inked))]
    arrows = [x.start() for line in paragraph if (x := literals.ARROW.search(line.raw))]
    gaps = [gap for gap in gaps if gap[0] > 2 and all(gap[1] <= at < gap[2] for at in arrows)]
    if not gaps or arrows[1:] or (not arrows and sorted(gaps)[-2:-1] >= [(max(gaps)[0], 0, 0)]):
        return None
    _, start, end = max(gaps)

    def side(columns: slice) -> CasePart:
        cut = [(x.number, row[columns].rstrip()) for x, row in zip(paragraph, rows, strict=True)]
        return part_of([Line(number, raw, raw.strip()) for number, raw in cut if raw])

    return side(slice(start)), side(slice(end, None))
