"""Sets text side by side: the columns of a table, or two texts of several lines."""

import itertools
from collections.abc import Container, Sequence

from judge.model.values import shorten
from judge.reports.inert import visible

_BEFORE, _SHOWN = 3, 14
_WIDEST = 44


def side_by_side(expected: str, got: str) -> list[str]:
    """Some lines from just before the first that differs. A star marks each one that does."""
    pairs = list(itertools.zip_longest(expected.split("\n"), got.split("\n")))
    differs = [ours != theirs for ours, theirs in pairs]
    first = differs.index(True) if True in differs else 0
    start = max(0, min(first - _BEFORE, len(pairs) - _SHOWN))
    window = pairs[start : start + _SHOWN]
    rows = [(_cell(ours), _cell(theirs)) for ours, theirs in window]
    digits = len(str(start + len(rows)))
    width = max(len("expected"), *(len(ours) for ours, _ in rows))
    lines = [f"{'':{digits}}  {'expected':{width}}    got (* differs)"]
    for at, (ours, theirs) in enumerate(rows, start):
        mark = "*" if differs[at] else "|"
        lines.append(f"{at + 1:{digits}}  {ours:{width}}  {mark} {theirs}".rstrip())
    if (more := len(pairs) - start - len(rows)) > 0:
        lines.append(f"{'':{digits}}  and {more:,} more, of which {sum(differs[-more:]):,} differ")
    return lines


def _cell(line: str | None) -> str:
    if line is None:
        return "(no line)"
    shown = visible(line[: _WIDEST + 1])
    # White space at the end would not be seen.
    shown = f'"{shown}"' if line != line.rstrip() else shown
    return shorten(shown, _WIDEST)


def in_columns(rows: Sequence[Sequence[str]], *, right: Container[int] = ()) -> list[str]:
    """The rows of a table. The columns whose numbers are in `right` are set flush right."""
    shown = [list(map(visible, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    specs = [f"{'>' if at in right else '<'}{width}" for at, width in enumerate(widths)]
    return ["  ".join(map(format, row, specs)).rstrip() for row in shown]
