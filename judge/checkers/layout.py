"""Some printed lists can be read two ways, and a solution must mean the same one throughout.

Otherwise a program that prints `a b` would be right both for one text and for two.
"""

from typing import Any, NamedTuple


class Layout(NamedTuple):
    """What a right output shows about how the solution prints lists."""

    mark: str
    meaning: str


def layouts(text: str, expected: Any) -> tuple[Layout, ...]:
    if not isinstance(expected, list) or "\n" in text:
        return ()
    if expected and all(isinstance(item, str) for item in expected):
        return _separators(text, expected)
    opened = len(squeezed := text.replace(" ", "")) - len(squeezed.lstrip("[(⟨"))
    if not opened or not all(isinstance(item, list) for item in expected):
        return ()
    if opened >= _leading_depth(expected):
        return (Layout("a bracket", "encloses the whole list"),)
    # A row with an item in it cannot be taken for the whole, so only an empty one is in doubt.
    return () if squeezed.strip("[]()⟨⟩,|") else (Layout("a bracket", "encloses one row"),)


def _leading_depth(value: Any) -> int:
    return 1 + _leading_depth(value[0] if value else None) if isinstance(value, list) else 0


def _separators(text: str, expected: list[str]) -> tuple[Layout, ...]:
    if len(expected) == 1:
        marks = {"a space": " ", "a comma": ","} if text == expected[0] else {}
        inside = [name for name, mark in marks.items() if mark in text]
        return tuple(Layout(name, "is part of an item") for name in inside)
    if text.split() == expected:
        return (Layout("a space", "parts two items"),)
    is_parted = [word.strip() for word in text.split(",")] == expected
    return (Layout("a comma", "parts two items"),) if is_parted else ()
