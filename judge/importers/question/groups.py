"""Finds the cases of a post in which inputs stand under headings that name their result."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from judge.importers.question import lines, literals, remarks
from judge.importers.question.lines import Cell, Line, Notes
from judge.model.documents import DocumentError
from judge.model.types import Exact, OneOf, Truthy

_LONGEST_HEADING = 1000
_FILLER = re.compile(
    "all|an?|are|be|cases?|examples?|following|for|gives?|inputs?|must|outputs?|results?|returns?"
    "|should|test(case)?s?|the|these|values?|yields?"
)
_TIE = re.compile(r"(?i)\b(draws?|ties?|tied|equal)\b")
_HAS_WORD = re.compile(r"\b[^\W\d_]{3}|^[^\W\d_]+$")
_MARK_THEM = "Start each heading with `# `, and put inputs that are text in quotes."


@lru_cache(maxsize=64)
def truth_named(line: Line) -> bool | None:
    """True for a heading such as "Truthy test cases:", False for its opposite, or else None."""
    words = re.findall(r"\w+", line.text.lower()) if not lines.looks_like_data(line.text) else []
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    if len(telling) > 1 and lines.heading_style(line) and not {"not", "non"} & set(telling):
        telling = [word for word in telling if word in literals.TRUTHS and word.endswith("y")]
    return literals.TRUTHS.get(telling[0]) if len(telling) == 1 else None


def split(posted: list[Line], notes: Notes) -> tuple[list[Cell], Exact | OneOf | Truthy, list[Any]]:
    """The inputs, the output rule, and each input's result."""
    posted = [line for line in posted if not lines.is_remark(line)]
    if not posted:
        raise DocumentError(1, "there is no case here, but only comments.")
    headings = _headings(posted)
    is_truthy = {truth_named(line) for line in headings} >= {True, False}
    is_prose = 2 * sum(map(lines.is_sentence, posted)) > len(posted) - len(headings)
    inputs, above = [], []
    run: list[Line] = []
    current = None
    for line in posted:
        if line in headings:
            run.append(line)
            continue
        current, run = _naming(run, current, is_truthy, notes), []
        # In bare text, the lines above the first heading are its title.
        if current is None and headings and not lines.looks_like_data(line.text):
            notes.add(line.number, "this is taken for a title, as no heading is above it.")
            continue
        if current is None:
            raise DocumentError(
                line.number,
                "this line has no arrow or tab, and no heading above it names its result."
                " Write `input -> output`, or put a heading such as `# Truthy` over each group.",
            )
        if len(current.text) > _LONGEST_HEADING:
            raise DocumentError(
                current.number,
                f"a heading may have {_LONGEST_HEADING:,} characters. If it is a case, quote it.",
            )
        if lines.is_sentence(line) and not is_prose:
            notes.add(
                line.number, "this is taken for a case. If it is a remark, start it with `// `."
            )
        inputs.append(remarks.without_comment(Cell(line.number, line.text), notes))
        above.append(current)
    for line in run if inputs else []:
        if not lines.is_sentence(line):
            raise DocumentError(line.number, f"no case follows this heading. {_MARK_THEM}")
    if is_truthy and {truth_named(line) for line in above} == {True, False}:
        return inputs, Truthy(), list(map(truth_named, above))
    return inputs, *_outcomes(above or posted[:1], notes)


def _headings(posted: list[Line]) -> set[Line]:
    marked = {line for line in posted if lines.heading_style(line) or lines.is_title(line)}
    # Beside `Truthy:`, a bare `true` is an input.
    if not {truth_named(line) for line in marked} >= {True, False}:
        marked |= {line for line in posted if truth_named(line) is not None}
    rest = [line for line in posted if line not in marked]
    wordy = [line for line in rest if not _is_surely_case(line)]
    prose = {line for line in wordy if not line.is_code}
    if any(line.is_code for line in rest) and len(marked | prose) > 1:
        marked |= prose
        rest, wordy = ([x for x in part if x not in prose] for part in (rest, wordy))
    # Words stand out as headings only among inputs that are not words themselves.
    named = {lines.heading_text(line) for line in marked if not lines.is_title(line)}
    if len(wordy) < len(rest) and (len(named) < 2 or 2 * len(wordy) < len(rest)):
        marked |= {line for line in wordy if _HAS_WORD.search(line.text)}
    return marked


def _is_surely_case(line: Line) -> bool:
    return lines.looks_like_data(line.text) or bool(re.search(r"\svs\.?\s", line.text))


def _naming(run: list[Line], current: Line | None, is_truthy: bool, notes: Notes) -> Line | None:
    """Which of some headings in a row names the cases below them."""
    if is_truthy:
        named = [line for line in run if truth_named(line) is not None]
        others = [line for line in run if truth_named(line) is None and not lines.is_sentence(line)]
        for line in others if current else []:
            if not lines.heading_style(line) and not lines.is_title(line):
                raise DocumentError(line.number, f"this could be a heading or a case. {_MARK_THEM}")
            if not named:
                kept = f"the cases below still count as '{lines.heading_text(current or line)}'."
                notes.add(line.number, f"this names no result, so {kept}")
    else:
        named = [line for line in run if not lines.is_title(line)]
        named = [line for line in named if not lines.is_sentence(line)] or named
    if len(named) > 1 and (current or is_truthy):
        raise DocumentError(named[0].number, f"no case follows this heading. {_MARK_THEM}")
    return named[-1] if named else current


def _outcomes(above: list[Line], notes: Notes) -> tuple[OneOf, list[str]]:
    first: dict[str, Line] = {}
    for line in above:
        first.setdefault(lines.heading_text(line).casefold(), line)
    if len(first) < 2:
        raise DocumentError(
            above[0].number,
            "no line has an arrow or a tab, and fewer than two headings name a result."
            f" Write `input -> output`, or put each result over its inputs. {_MARK_THEM}",
        )
    if {"in", "out"} <= set(map(lines.side_named, first.values())):
        raise DocumentError(
            next(line.number for line in first.values() if lines.side_named(line)),
            "the inputs stand apart from their outputs. Write each case as `input -> output`.",
        )
    styles = Counter(map(lines.heading_style, first.values()))
    for line in first.values():
        if lines.heading_style(line) != styles.most_common(1)[0][0]:
            raise DocumentError(
                line.number,
                "this is not marked like the other headings, so it could be a result, a comment or"
                " a case. Mark all the headings alike, and start a comment with `// `.",
            )
    results = [lines.heading_text(first[lines.heading_text(x).casefold()]) for x in above]
    counts = Counter(results)
    for line in first.values():
        if counts[lines.heading_text(line)] < 2:
            notes.add(line.number, "this result has one case, and `judge check` needs two.")
    if all(map(literals.are_literals, counts)):
        told = "the headings are taken for results. If they are inputs, end each with `->`."
        notes.add(above[0].number, told)
    # Win, lose or draw is a comparison, which golfers answer with a difference.
    is_comparison = len(counts) == 3 and any(map(_TIE.search, counts))
    return OneOf(tuple(counts), sign=is_comparison), results
