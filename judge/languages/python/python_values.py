"""Writes a Python result as a line of plain data; `judge.model.values` reads it.

Only the built-in types' own methods are used, so an object cannot pose as any value it likes.
"""

from __future__ import annotations

from _json import encode_basestring_ascii as quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_DEEPEST = 64
_FLOATS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
_CONSTANTS = {True: "true", False: "false", None: "null"}
_SMALL = 1 << 2000
_INTEGERS = {int}


class TooLarge(Exception):
    pass


class _TooDeep(Exception):
    pass


def _integer(value: int) -> str:
    return int.__repr__(value) if -_SMALL < value < _SMALL else f'{{"hex":"{value:x}"}}'


def _float(value: float) -> str:
    text = float.__repr__(value)
    return _FLOATS.get(text, text)


SCALARS: dict[type, Callable[[Any], str]] = {
    int: _integer,
    str: quote,
    float: _float,
    bool: _CONSTANTS.__getitem__,
    type(None): _CONSTANTS.__getitem__,
}


def _of_sympy(value: Any) -> Any:
    """A SymPy number or truth value as Python's own. A formula stays as it is."""
    from fractions import Fraction

    if getattr(value, "is_Rational", False):
        return int(value.p) if value.q == 1 else Fraction(value.p, value.q)
    if getattr(value, "is_Float", False):
        return float(value)
    return bool(value) if type(value).__name__ in ("BooleanTrue", "BooleanFalse") else value


class Encoder:
    def __init__(self, limit: int) -> None:
        self.limit = self.room = limit

    def encode(self, value: Any) -> str:
        self.room = self.limit
        try:
            return self._value(value, 0)
        except _TooDeep:
            return '{"other":["<a value that holds itself, or is nested too deeply>",true]}'

    def _spend(self, text: str) -> str:
        self.room -= len(text) + 1
        if self.room < 0:
            raise TooLarge
        return text

    def _items(self, items: Iterable[Any], depth: int) -> str:
        if depth > _DEEPEST:
            raise _TooDeep
        self._spend("")
        return "[" + ",".join([self._value(item, depth + 1) for item in items]) + "]"

    def _list(self, items: list[Any], depth: int) -> str:
        if set(map(type, items)) == _INTEGERS and min(items) > -_SMALL and max(items) < _SMALL:
            return self._spend(repr(items).replace(" ", ""))
        return self._items(items, depth)

    def _value(self, value: Any, depth: int) -> str:
        kind = type(value)
        if kind in SCALARS:
            return self._spend(SCALARS[kind](value))
        if issubclass(kind, list):
            return self._list(list.copy(value), depth)
        if issubclass(kind, tuple):
            return f'{{"tuple":{self._list(list(tuple.__iter__(value)), depth)}}}'
        if issubclass(kind, dict):
            pairs = (self._items(pair, depth + 1) for pair in list(dict.items(value)))
            return f'{{"map":[{",".join(pairs)}]}}'
        if issubclass(kind, int):
            return self._spend(_integer(int.__add__(value, 0)))
        if issubclass(kind, (str, float)):
            return self._spend(quote(value) if issubclass(kind, str) else _float(value))
        if kind in (bytes, bytearray):
            return self._spend(f'{{"bytes":{quote(value.decode(errors="surrogateescape"))}}}')
        if kind in (set, frozenset):
            return f'{{"set":{self._items(value, depth)}}}'
        return self._rare(value, kind, depth)

    def _rare(self, value: Any, kind: type, depth: int) -> str:
        if kind is complex and not value.imag:
            return self._spend(_float(value.real))
        if kind.__module__ == "decimal" and not value.is_finite():
            return self._spend(_float(float(value)))
        if kind.__module__ in ("fractions", "decimal") and abs(value) < _SMALL:
            return f'{{"ratio":{self._items(value.as_integer_ratio(), depth)}}}'
        library = str(kind.__module__).partition(".")[0]
        if library in ("numpy", "array", "sympy") and hasattr(value, "tolist"):
            return self._value(value.tolist(), depth + 1)
        if library == "sympy" and (plain := _of_sympy(value)) is not value:
            return self._value(plain, depth + 1)
        if hasattr(kind, "__next__"):
            return f'{{"lazy":{self._items(value, depth)}}}'
        if kind.__name__ in ("range", "dict_keys", "dict_values", "dict_items", "deque"):
            return f'{{"view":{self._items(value, depth)}}}'
        spelling = repr(value)
        if " at 0x" in spelling:
            # An address differs from run to run, and says nothing.
            spelling = spelling.partition(" at 0x")[0] + ">"
        elif not spelling.startswith("<") and kind.__module__ != "builtins":
            spelling = f"<{kind.__name__} {spelling}>"
        if callable(value) and not spelling.startswith("<function"):
            spelling = f"<function {spelling.removeprefix('<').removesuffix('>')}>"
        return self._spend(f'{{"other":[{quote(spelling)},{_CONSTANTS[bool(value)]}]}}')
