"""Runs a source that `marking` has marked, and tells which way each call went.

This file is run as a solution is, so it imports nothing from the judge.
"""

import operator
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

# A call that passes more marks than this is too slow to make a good case.
_MOST_MARKS = 200_000
_SMALL, _NEAR = 32, 2

_sides: Counter[int] = Counter()
_compared: set[tuple[int, int, int]] = set()
_marks = 0


class _TooLong(BaseException):
    pass


def _branch(site: int, value: Any) -> Any:
    global _marks
    _marks += 1
    if _marks > _MOST_MARKS:
        raise _TooLong
    _sides[2 * site + bool(value)] += 1
    return value


def _compare(site: int, name: str, left: Any, right: Any) -> Any:
    if type(left) is type(right) is int:
        level = left if abs(left) <= _SMALL else _SMALL + left.bit_length()
        _compared.add((site, level, max(-_NEAR, min(_NEAR, left - right))))
    return getattr(operator, name)(left, right)


def prepare(marked: str, name: str) -> Callable[..., list[list[int]] | None]:
    """A function that gives the sides of branches that a call took, and its features."""
    global _marks
    module = sys.modules["reference"] = type(sys)("reference")
    vars(module).update(_branch=_branch, _compare=_compare, __file__=__file__)
    # Loading may take as long as it needs.
    _marks = -sys.maxsize
    exec(compile(marked, "reference.py", "exec"), vars(module))
    function, while_loading = vars(module)[name], set(_sides)

    def traced(*arguments: Any) -> list[list[int]] | None:
        global _marks
        _marks = 0
        _sides.clear()
        _compared.clear()
        try:
            function(*arguments)
        except _TooLong:
            return None
        counts = {(side, count.bit_length()) for side, count in _sides.items()}
        # Python gives -1 and -2 one hash.
        levels = {(site, 2 * level, 2 * gap) for site, level, gap in _compared}
        return [sorted({*_sides, *while_loading}), sorted(map(hash, {*counts, *levels}))]

    return traced
