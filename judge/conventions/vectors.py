"""Reads a result from a language in which a single value is also a list of one.

The declared type alone decides the reading, so a value has only one. No item is added or dropped.
"""

from typing import Any

from judge.model.types import ListOf, Type, map_leaves


def as_declared(value: Any, declared: Type) -> Any:
    return map_leaves(value, declared, lambda leaf, _: leaf, _as_list)


def with_text_as_list(value: Any, declared: Type, *, splits: bool) -> Any:
    """For a language whose text is a list of characters. With `splits`, text that is not empty
    may stand for a list too."""

    def as_text(leaf: Any, kind: Type) -> Any:
        return "" if kind == "text" and leaf == [] else leaf

    def as_list(part: Any, kind: Type) -> Any:
        is_split = splits and isinstance(part, str) and kind == ListOf("text")
        return list(part) if is_split or (part == "" and isinstance(kind, ListOf)) else part

    return map_leaves(value, declared, as_text, as_list)


def _as_list(value: Any, declared: Type) -> Any:
    if not isinstance(declared, ListOf):
        return value
    if not isinstance(value, list):
        return [] if value is None else [value]
    # A tuple holds its items apart, as R's list and Octave's cell array do.
    if type(value) is not list or not value:
        return value
    if isinstance(declared.item, ListOf):
        return value if any(isinstance(item, list) for item in value) else [value]
    is_column = all(type(item) is list and len(item) == 1 for item in value)
    return [item for (item,) in value] if is_column and declared.item != "any" else value
