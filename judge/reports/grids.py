"""Draws two grids of small integers side by side."""

from typing import Any

# The customary colours of ARC's ten values, from a terminal's 256.
_COLOURS = (16, 27, 196, 40, 226, 248, 201, 208, 117, 88)
_DARK = (0, 1, 2, 6, 9)
_LARGEST = 40
_GAP = "    "


def is_grid(value: Any) -> bool:
    if not isinstance(value, list) or not 0 < len(value) <= _LARGEST:
        return False
    return all(
        isinstance(row, list) and len(row) <= _LARGEST and all(cell in range(10) for cell in row)
        for row in value
    )


def _rows(grid: list[list[Any]], other: list[list[Any]], *, colour: bool, width: int) -> list[str]:
    rows = []
    for y, row in enumerate(grid):
        cells = []
        for x, value in enumerate(map(int, row)):
            differs = other[y : y + 1] == [] or other[y][x : x + 1] != [value]
            text = f"{value}{'*' if differs else ' '}"
            ink = 231 if value in _DARK else 16
            cells.append(
                f"\x1b[48;5;{_COLOURS[value]};38;5;{ink}m{text}\x1b[0m" if colour else text
            )
        rows.append("".join(cells) + " " * (width - 2 * len(row)))
    return rows


def side_by_side(expected: list[list[Any]], got: list[list[Any]], *, colour: bool) -> list[str]:
    """A star marks each cell of the solution's grid that differs."""
    width = max(len("expected"), *(2 * len(row) for row in expected))
    left = _rows(expected, expected, colour=colour, width=width)
    right = _rows(got, expected, colour=colour, width=0)
    left += [" " * width] * (len(right) - len(left))
    right += [""] * (len(left) - len(right))
    pairs = zip(["expected".ljust(width), *left], ["got (* differs)", *right], strict=True)
    return [(ours + _GAP + theirs).rstrip() for ours, theirs in pairs]
