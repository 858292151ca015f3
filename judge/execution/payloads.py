"""Writes a function's arguments as its driver reads them. docs/drivers.md has the forms."""

import functools
import itertools
import marshal
import re
from collections.abc import Sequence
from typing import Any

from judge.authoring import Input, Product
from judge.conventions.convention import BIGINT, Way
from judge.conventions.shapes import Inputs
from judge.execution.inside import wire
from judge.languages.harness import CHARACTER, Signature
from judge.languages.language import Language
from judge.model.types import ListOf, Type
from judge.model.values import encode

_known_tokens: dict[object, dict[str, str]] = {}
# In characters, for each type.
_MOST_KNOWN = 200_000
_NOT_JSON = re.compile(rb'"(?:[^"\\]|\\.)*"|(NaN|-?Infinity)')
_INTEGER = re.compile(rb'"(?:[^"\\]|\\.)*"|(-?\d+)(?![\d.e])|[-\d][-+\d.e]*')


def _json_line(value: Any) -> bytes:
    line = encode(value)
    if b"NaN" in line or b"Infinity" in line:
        return _NOT_JSON.sub(lambda it: b'{"float":"%b"}' % it[1] if it[1] else it[0], line)
    return line


def has_integers(inputs: Inputs) -> bool:
    return any(found[1] for each in inputs for found in _INTEGER.finditer(encode(each)))


def with_bigints(lines: bytes) -> bytes:
    return _INTEGER.sub(lambda it: b'{"bigint":"%b"}' % it[1] if it[1] else it[0], lines)


def _marshalled(copies: tuple[str, ...] | None, *, in_bulk: bool, data: Any) -> bytes:
    # Version 2 shares no objects, so each call gets its own. A product is copied by the driver.
    packed = marshal.dumps((copies, in_bulk, data), 2 if copies is None else 4)
    return wire.LENGTH.pack(len(packed)) + packed


def _copy_needed(column: list[Any]) -> str:
    """The cheapest way to give each call a value of its own. What can be hashed cannot change."""
    is_lists = set(map(type, column)) == {list}
    try:
        set(itertools.chain.from_iterable(column) if is_lists else column)
    except TypeError:
        return "deep"
    return "flat" if is_lists else "none"


# The reference and the solution are sent the same product, one soon after the other.
@functools.lru_cache(16)
def _marshalled_product(inputs: Product, *, in_bulk: bool) -> bytes:
    copies = tuple(map(_copy_needed, inputs.columns))
    columns = [
        [marshal.dumps(value, 2) for value in column] if how == "deep" else column
        for how, column in zip(copies, inputs.columns, strict=True)
    ]
    return _marshalled(copies, in_bulk=in_bulk, data=columns)


def _tokens(value: Any, declared: Type) -> str:
    if isinstance(value, str):
        if declared == CHARACTER and len(value) == 1:
            return f"c {ord(value)}"
        return " ".join(map(str, ["s", len(value), *map(ord, value)]))
    if isinstance(value, list | tuple):
        item = declared.item if isinstance(declared, ListOf) else "any"
        return " ".join([f"l {len(value)}", *(_tokens(each, item) for each in value)])
    if isinstance(value, dict):
        parts = itertools.chain.from_iterable(value.items())
        return " ".join([f"m {len(value)}", *(_tokens(each, "any") for each in parts)])
    if isinstance(value, int):
        return f"{'b' if isinstance(value, bool) else 'i'} {value:d}"
    return "n" if value is None else f"f {value!r}"


def _token_lines(inputs: Inputs, signature: Signature) -> bytes:
    # A spread list has more items in some cases than in others, and they are all alike.
    def typed(at: int) -> Type:
        types = signature.arguments or ("any",)
        return types[min(at, len(types) - 1)]

    if isinstance(inputs, Product) and inputs.columns and signature.call != Way.GROUPED:
        *firsts, last = (_token_column(x, typed(at)) for at, x in enumerate(inputs.columns))
        # Lines that differ only in their last argument are joined in one call.
        starts = (_listed([*each, ""]) for each in itertools.product(*firsts))
        return "".join(start + f"\n{start}".join(last) + "\n" for start in starts).encode()
    rows: Any
    if len(set(map(len, inputs))) == 1 and inputs[0]:
        given = enumerate(zip(*inputs, strict=True))
        rows = zip(*(_token_column(each, typed(at)) for at, each in given), strict=True)
    else:
        rows = ([_tokens(x, typed(at)) for at, x in enumerate(each)] for each in inputs)
    if signature.call == Way.GROUPED:
        rows = ([_listed(group) for group in grouped(row, signature.groups)] for row in rows)
    return "\n".join([*map(_listed, rows), ""]).encode()


def _token_column(column: Sequence[Any], declared: Type) -> list[str]:
    """One argument of many cases. In a domain, earlier requests had mostly the same values."""
    # 1, 1.0 and True are equal, and a list has no hash, so only text is its own key.
    is_text = set(map(type, column)) == {str}
    keys = column if is_text else list(map(repr, column))
    kind = repr(declared), is_text
    known = _known_tokens.get(kind, {})
    if missing := set(keys).difference(known):
        values = dict(zip(keys, column, strict=True))
        known = known | {key: _tokens(values[key], declared) for key in missing}
        is_small = sum(map(len, known.values())) < _MOST_KNOWN
        _known_tokens[kind] = known if is_small else {}
    return list(map(known.__getitem__, keys))


def _listed(items: Any) -> str:
    return " ".join((f"l {len(items)}", *items))


def grouped(arguments: Any, groups: tuple[int, ...]) -> Input:
    remaining = iter(arguments)
    return (*(list(itertools.islice(remaining, size)) for size in groups[:-1]), list(remaining))


def payload(inputs: Inputs, signature: Signature, language: Language, *, in_bulk: bool) -> bytes:
    """A request to a driver."""
    if not len(inputs):
        return b""
    if language.functions.driver_input == "tokens":
        return _token_lines(inputs, signature)
    if signature.call == Way.GROUPED:
        inputs = [grouped(each, signature.groups) for each in inputs]
    if language.functions.driver_input == "marshal":
        if isinstance(inputs, Product):
            return _marshalled_product(inputs, in_bulk=in_bulk)
        return _marshalled(None, in_bulk=in_bulk, data=inputs)
    if isinstance(inputs, Product):
        rows = itertools.product(*(list(map(_json_line, column)) for column in inputs.columns))
        lines = b"[" + b"]\n[".join(map(b",".join, rows)) + b"]\n"
    else:
        lines = b"\n".join(map(_json_line, inputs)) + b"\n"
    return with_bigints(lines) if signature.typing == BIGINT else lines
