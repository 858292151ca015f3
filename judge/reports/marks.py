"""A class's marks as a table and as CSV, and one student's feedback."""

import csv
import io
import itertools
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from judge.marking.marks import MOST_KINDS, Mark
from judge.marking.mistakes import Mistake
from judge.model.values import spell
from judge.reports.inert import clip, visible
from judge.reports.lines import in_columns
from judge.reports.phrases import count

Marks = Mapping[str, Sequence[Mark]]
"""By student, in the order of the challenges."""
_WIDTH, _MOST_LINES = 76, 40
# A spreadsheet takes a cell that starts with one of these for a formula.
_FORMULA = tuple("=+-@")


def _cell(mark: Mark, unmarked: str) -> str:
    return unmarked if mark.percentage is None else f"{mark.percentage:g}"


def table(names: Sequence[str], marks: Marks) -> str:
    rows = [[visible(student), *(_cell(x, "?") for x in row)] for student, row in marks.items()]
    lines = in_columns([["student", *names], *rows], right=range(1, 1 + len(names)))
    perfect = sum(all(mark.percentage == 100 for mark in row) for row in marks.values())
    summary = f"{count(len(marks), 'student')}, {perfect:,} with every case right."
    # The indent keeps a student's name from starting a line, where CI would obey it.
    return "\n".join([*(f"  {line}" for line in lines), "", f"Percent of cases right. {summary}"])


def as_csv(names: Sequence[str], marks: Marks) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", *names])
    for student, row in marks.items():
        name = visible(student)
        name = f"'{name}" if name.lstrip().startswith(_FORMULA) else name
        writer.writerow([name, *(_cell(mark, "") for mark in row)])
    return text.getvalue()


def feedback(student: str, marks: Sequence[Mark]) -> str:
    lines = [f"Feedback for {student}"]
    for mark in marks:
        lines += ["", *_of_mark(mark)]
    return "".join(f"{visible(line).rstrip()}\n" for line in lines)


def _of_mark(mark: Mark) -> Iterator[str]:
    file = mark.challenge.file
    heading = (file.function or mark.challenge.name) + (f", in {mark.file}" if mark.file else "")
    if mark.percentage is None:
        yield from (f"{heading}: not marked", *_wrapped(mark.problem, "  "))
        return
    yield f"{heading}: {mark.percentage:g}%, right on {mark.right:,} of {count(mark.cases, 'case')}"
    yield from _wrapped(mark.problem, "  ")
    for number, mistake in enumerate(mark.mistakes[:MOST_KINDS], 1):
        yield from ("", f"  {number}. In {count(mistake.count, 'case')}, such as")
        for name, value in zip(file.arguments, mistake.given, strict=False):
            yield from _labelled(f"{name} = ", value, "       ")
        yield from _what_happens(mistake, "     ")
    if more := mark.mistakes[MOST_KINDS:]:
        yield from ("", f"  {count(sum(each.count for each in more), 'other case')} also failed.")


def _what_happens(mistake: Mistake, indent: str) -> Iterator[str]:
    if mistake.needs_earlier_calls:
        sentence = "It is right on a first call, but not after other calls. Does it keep a value"
        yield from _wrapped(f"{sentence} from one call to the next?", indent)
    elif mistake.error:
        yield from _wrapped(mistake.error, indent)
    elif mistake.got is None:
        yield f"{indent}It returns nothing. Is a `return` missing? Printing is not returning."
    elif mistake.difference:
        start = "In what it returns, " if mistake.difference.startswith("[") else ""
        sentence = start + mistake.difference
        yield from _wrapped(f"{sentence[0].upper()}{sentence[1:]}.", indent)
    else:
        yield from _labelled("It returns    ", mistake.got, indent)
        yield from _labelled("It should be  ", mistake.expected, indent)


def _wrapped(text: str, indent: str) -> Iterator[str]:
    for line in text.splitlines()[:_MOST_LINES]:
        yield from textwrap.wrap(
            clip(line, 600), _WIDTH, initial_indent=indent, subsequent_indent=indent
        )


def _labelled(label: str, value: Any, indent: str) -> list[str]:
    lines = list(itertools.islice(_laid_out(label, value, "", indent), _MOST_LINES + 1))
    return lines if len(lines) <= _MOST_LINES else [*lines[:-1], f"{indent}..."]


def _laid_out(label: str, value: Any, comma: str, indent: str) -> Iterator[str]:
    """On one line if it fits. If not, each list or map inside it starts a line."""
    text = label + spell(value, capitalises=True) + comma
    if isinstance(value, dict):
        brackets, parts = "{}", [(f"{spell(key)}: ", each) for key, each in value.items()]
    else:
        brackets, parts = "[]", [("", each) for each in value] if isinstance(value, list) else []
    if len(indent + text) > _WIDTH and any(isinstance(x, list | dict) for _, x in parts):
        yield indent + label + brackets[0]
        for key, each in parts:
            yield from _laid_out(key, each, ",", indent + "  ")
        yield indent + brackets[1] + comma
        return
    line = indent
    for piece in re.split("(?<=, )", text):
        if line.strip() and len(line + piece.rstrip()) > _WIDTH:
            yield line
            line = indent + "    "
        line += clip(piece, 10 * _WIDTH)
    yield line
