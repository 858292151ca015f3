"""Reads `print_r`, whose values are bare and whose lists look like maps."""

import re
from collections.abc import Iterator
from typing import Any

from judge.languages.dialect import Pairs
from judge.model.values import MAX_DEPTH

_ITEM = re.compile(r" *\[([^]]*)\] =>(?: (.*))?")


def read(text: str) -> list[Any] | None:
    """The array that the text starts with, and any lines after it."""
    if not text.startswith("Array\n"):
        return None
    lines = filter(None, text.split("\n")[1:])
    try:
        return [_array(lines, 0), *lines]
    except ValueError:
        return None


def _array(lines: Iterator[str], depth: int) -> Any:
    """What follows the word `Array`."""
    pairs: list[tuple[Any, Any]] = []
    if depth <= MAX_DEPTH and next(lines, "").strip(" ") == "(":
        for line in lines:
            if line.strip(" ") == ")":
                is_list = [key for key, _ in pairs] == list(map(str, range(len(pairs))))
                return [value for _, value in pairs] if is_list else Pairs(pairs)
            if not (item := _ITEM.fullmatch(line)):
                break
            value = _array(lines, depth + 1) if item[2] == "Array" else item[2] or ""
            pairs.append((item[1], value))
    raise ValueError(depth)
