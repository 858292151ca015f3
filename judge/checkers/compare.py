"""Compares a solution's value with an expected one, as plain data."""

import math
from collections.abc import Callable, Iterator
from numbers import Real
from typing import Any

from judge.model.types import Exact, ListOf, MapOf, RecordOf, Type
from judge.model.values import LazyValue, LooseMap, Opaque, SetValue, key_text, spell


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Real)


def equal(expected: Any, got: Any, tolerance: float = 0) -> bool:
    """`True`, `1` and `1.0` are equal, tuples are lists, and key types count where they exist."""
    if isinstance(got, Opaque | SetValue):
        return False
    if expected == got:
        return True
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(equal(a, b, tolerance) for a, b in zip(expected, got, strict=True))
        )
    if isinstance(expected, dict):
        wanted = _keyed_like(expected, got)
        return (
            isinstance(got, dict)
            and len(got) == len(expected)
            and all(key in got and equal(each, got[key], tolerance) for key, each in wanted.items())
            and len(wanted) == len(expected)
        )
    return is_number(expected) and is_number(got) and _close(expected, got, tolerance)


def _keyed_like(expected: dict[Any, Any], got: Any) -> dict[Any, Any]:
    if isinstance(got, LooseMap):
        return {key_text(key): value for key, value in expected.items()}
    return expected


def _close(expected: Any, got: Any, tolerance: float) -> bool:
    """The tolerance is absolute up to 1, and relative beyond."""
    if expected != expected or got != got:
        return bool(expected != expected and got != got)
    try:
        if not tolerance:
            # A float stands for its shortest spelling, which may have been read back exactly.
            inexact = isinstance(expected, float) and not isinstance(got, float)
            return inexact and _is_spelling_of(expected, got)
        if math.isinf(expected) or math.isinf(got):
            return False
        return bool(abs(got - expected) <= tolerance * max(1, abs(expected)))
    except OverflowError:
        return False


def _is_spelling_of(expected: float, got: Any) -> bool:
    from fractions import Fraction

    if not math.isfinite(expected):
        return False
    return bool(got == Fraction(repr(expected)) or (expected % 1 and float(got) == expected))


def matches(expected: Any, got: Any, rule: Exact) -> bool:
    if not rule.unordered:
        return equal(expected, got, rule.tolerance)
    items = got.items if isinstance(got, SetValue) else got
    if not isinstance(items, list) or len(items) != len(expected):
        return False
    ours, theirs = sorted(expected, key=_order), sorted(items, key=_order)
    if equal(ours, theirs, rule.tolerance):
        return True
    # Sorting pairs plain numbers rightly, unless a wide tolerance makes far ones overlap.
    unsure = rule.tolerance > 1 or any(isinstance(item, list | dict) for item in ours)
    return unsure and _pair_off(ours, theirs, lambda a, b: equal(a, b, rule.tolerance))


def _order(value: Any) -> tuple[int, Any]:
    return (0, value) if is_number(value) and value == value else (1, by_value(value))


def _outwards(centre: int, length: int) -> Iterator[int]:
    """Indices by distance from a place: in sorted lists, an item's match is usually near."""
    for step in range(2 * length):
        place = centre - (step + 1) // 2 if step % 2 else centre + step // 2
        if 0 <= place < length:
            yield place


def _pair_off(ours: list[Any], theirs: list[Any], fits: Callable[[Any, Any], bool]) -> bool:
    """A perfect matching, since under a tolerance the first item that fits may be the wrong one."""
    partner: dict[int, int] = {}
    for start in range(len(ours)):
        came_from: dict[int, tuple[int, int | None]] = {}
        waiting: list[tuple[int, int | None]] = [(start, None)]
        free = None
        while waiting and free is None:
            our, held = waiting.pop()
            for their in _outwards(our, len(theirs)):
                if their not in came_from and fits(ours[our], theirs[their]):
                    came_from[their] = (our, held)
                    if their not in partner:
                        free = their
                        break
                    waiting.append((partner[their], their))
        if free is None:
            return False
        while free is not None:
            partner[free], free = came_from[free]
    return True


def by_value(value: Any) -> str:
    """A spelling that equal values share: `True` is `1`, and a tuple is a list."""
    if isinstance(value, Opaque):
        return value.spelling
    if isinstance(value, SetValue):
        return "set(" + ", ".join(sorted(map(by_value, value.items))) + ")"
    if isinstance(value, str):
        return spell(str(value))
    if isinstance(value, list):
        return "[" + ", ".join(map(by_value, value)) + "]"
    if isinstance(value, dict):
        pairs = sorted(f"{by_value(key)}: {by_value(each)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if is_number(value) and abs(value) != math.inf and value == value and value == int(value):
        return spell(int(value))
    return spell(value)


def sign_of(value: Any) -> str | None:
    if not is_number(value) or value != value:
        return None
    return "zero" if value == 0 else "positive" if value > 0 else "negative"


def is_truthy(value: Any, falsy: tuple[str, ...]) -> bool:
    """`falsy` is the language's list: any of false, 0, "", [], [0], {}, null and nan."""
    if isinstance(value, Opaque):
        return value.truthy
    if isinstance(value, LazyValue):
        return True
    if isinstance(value, bool):
        return value
    if isinstance(value, list) and value:
        return "[0]" not in falsy or all(is_truthy(item, falsy) for item in value)
    kind = by_value(value.items if isinstance(value, SetValue) else value)
    return ("nan" if kind == "NaN" else kind) not in falsy


def refine(declared: Type, expected: Any) -> Type:
    """The declared type, with `any` narrowed to what the expected answer is."""
    if isinstance(expected, str):
        return "text"
    if isinstance(expected, list):
        item = declared.item if isinstance(declared, ListOf) else "any"
        found = [refine(item, each) for each in expected] if "any" in str(item) else []
        return ListOf(found[0] if found and found.count(found[0]) == len(found) else item)
    if isinstance(expected, dict) and "any" in str(declared):
        inner = declared.value if isinstance(declared, MapOf) else "any"
        return RecordOf({key_text(key): refine(inner, each) for key, each in expected.items()})
    return declared


def difference(expected: Any, got: Any, tolerance: float = 0, path: str = "") -> str:
    """The first place where two structures differ."""
    if isinstance(expected, list) and isinstance(got, list):
        for index, (ours, theirs) in enumerate(zip(expected, got, strict=False)):
            if not equal(ours, theirs, tolerance):
                return difference(ours, theirs, tolerance, f"{path}[{index}]")
        return f"{path or 'the result'} has {len(got)} items, and should have {len(expected)}"
    if isinstance(expected, dict) and isinstance(got, dict):
        wanted = _keyed_like(expected, got)
        for key, ours in wanted.items():
            place = f"{path}[{spell(key)}]"
            if key not in got:
                return f"{place} is missing"
            if not equal(ours, got[key], tolerance):
                return difference(ours, got[key], tolerance, place)
        if extra := [key for key in got if key not in wanted]:
            return f"{path}[{spell(extra[0])}] should not be there"
    return f"{path or 'the result'} is {spell(got):.200}, and should be {spell(expected):.200}"


def text_difference(expected: str, got: str) -> str:
    pairs = enumerate(zip(expected, got, strict=False))
    at = next((at for at, (a, b) in pairs if a != b), min(len(expected), len(got)))
    line, column = expected.count("\n", 0, at) + 1, at - expected.rfind("\n", 0, at)
    ours, theirs = (spell(text[at : at + 30]) for text in (expected, got))
    return f"line {line}, column {column} goes on {theirs}, and should go on {ours}"
