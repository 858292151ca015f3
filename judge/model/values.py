"""Plain values, and the one-line form in which drivers send them back.

A line is JSON in which every object is a one-key tag, so that types and key types survive:
`{"tuple": [...]}`, `{"map": [[key, value], ...]}` and so on. The classes below compare like
the plain data they extend, and only differ in how they are spelled.
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

MAX_DIGITS = 200_000
# Python refuses long integers by default; parsing is quadratic, so keep a higher bound.
sys.set_int_max_str_digits(MAX_DIGITS)


class TupleValue(list[Any]):
    pass


class LazyValue(list[Any]):
    """What a generator or iterator yielded."""


class LooseMap(dict[Any, Any]):
    """A map from a language, or a text, in which every key is a string."""


class BytesValue(str):
    pass


class Symbol(str):
    pass


class BigInt(int):
    pass


class SetValue(NamedTuple):
    items: list[Any]


class Opaque(NamedTuple):
    """Anything that is not plain data. It equals no expected answer."""

    spelling: str
    truthy: bool


def _key(value: Any) -> Any:
    return Opaque(spell(value), truthy=True) if isinstance(value, list | dict | SetValue) else value


def _map(pairs: list[Any]) -> Any:
    built = {_key(key): value for key, value in pairs}
    return built if len(built) == len(pairs) else Opaque("<a map with a repeated key>", truthy=True)


def _ratio(pair: list[int]) -> Any:
    from fractions import Fraction

    return Fraction(*pair)


_TAGS: dict[str, Callable[[Any], Any]] = {
    "tuple": TupleValue,
    "lazy": LazyValue,
    "view": list,
    "codes": lambda codes: "".join(map(chr, codes)),
    "set": lambda items: SetValue(sorted(items, key=spell)),
    "map": _map,
    "object": LooseMap,
    "bytes": BytesValue,
    "symbol": Symbol,
    "bigint": BigInt,
    "hex": lambda digits: int(digits, 16),
    "ratio": _ratio,
    "other": lambda pair: Opaque(str(pair[0]), bool(pair[1])),
}


def _untag(pairs: list[tuple[str, Any]]) -> Any:
    ((tag, content),) = pairs
    return _TAGS[tag](content)


_DECODER = json.JSONDecoder(object_pairs_hook=_untag)
_encode_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
MAX_DEPTH = 100


def decode(line: bytes) -> Any:
    """The value on a driver's line. Solutions can forge lines, so any bytes give some value."""
    try:
        text = line.decode()
        value = _DECODER.decode(text)
        if not is_too_deep(value, text, MAX_DEPTH):
            return value
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        pass
    return Opaque("<a value that cannot be read>", truthy=True)


def is_too_deep(value: Any, text: str, limit: int) -> bool:
    """Whether a value nests past `limit` levels. `text` is the JSON that it was read from."""
    if len(text) <= limit:
        return False
    # Each list or map has a bracket, so no more than this many lie at this level or below.
    unseen = text.count("[") + text.count("{")
    level: Iterable[Any] = [value]
    for levels_left in range(limit, -1, -1):
        if unseen <= levels_left:
            return False
        nested = [each for each in level if isinstance(each, (list, dict, SetValue))]
        if not nested:
            return False
        unseen -= len(nested)
        level = chain.from_iterable(map(_parts, nested))
    return True


def _parts(value: list[Any] | dict[Any, Any] | SetValue) -> Iterable[Any]:
    if isinstance(value, SetValue):
        return value.items
    return value.values() if isinstance(value, dict) else value


def encode(value: Any) -> bytes:
    """The line for plain data."""
    text = _encode_json(value)
    return (_encode_json(_tag_maps(value)) if "{" in text else text).encode()


def _tag_maps(value: Any) -> Any:
    if isinstance(value, dict):
        return {"map": [[key, _tag_maps(each)] for key, each in value.items()]}
    return [_tag_maps(each) for each in value] if isinstance(value, list | tuple) else value


def spell(value: Any, *, capitalises: bool = False) -> str:
    """A value as a literal. Values that differ in type are spelled differently."""
    match value:
        case None:
            return "None" if capitalises else "null"
        case bool():
            return str(value) if capitalises else str(value).lower()
        case Opaque():
            return value.spelling
        case SetValue(items):
            return "set(" + ", ".join(spell(each, capitalises=capitalises) for each in items) + ")"
        case str():
            mark = {BytesValue: "b", Symbol: ":"}.get(type(value), "")
            return mark + json.dumps(value, ensure_ascii=False)
        case int():
            if value.bit_length() > 3 * MAX_DIGITS:
                return hex(value)
            return f"{value:d}n" if isinstance(value, BigInt) else str(value)
        case float():
            return repr(value) if capitalises else json.dumps(value)
        case list() | tuple():
            body = ", ".join(spell(each, capitalises=capitalises) for each in value)
            if isinstance(value, TupleValue):
                return f"({body},)" if len(value) == 1 else f"({body})"
            return f"iter([{body}])" if isinstance(value, LazyValue) else f"[{body}]"
        case dict():
            pairs = (
                f"{spell(key, capitalises=capitalises)}: {spell(each, capitalises=capitalises)}"
                for key, each in value.items()
            )
            return "{" + ", ".join(pairs) + "}"
        case _:
            return str(value)


def spell_input(arguments: Iterable[Any]) -> str:
    return ", ".join(map(spell, arguments))


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def key_text(key: Any) -> str:
    """A map key as JSON would write it."""
    return key if isinstance(key, str) else spell(key)


def leaves(value: Any) -> Iterator[Any]:
    """The items of nested lists, in order. Anything else is its own only leaf."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def scalars(value: Any, kind: Any = object, *, with_keys: bool = False) -> Iterator[Any]:
    """What lists and maps hold at any depth, if it is of this kind. Unlike `leaves`, it looks
    inside maps."""
    if isinstance(value, dict):
        value = list(value.items() if with_keys else value.values())
    if isinstance(value, list) or type(value) is tuple:
        for item in value:
            yield from scalars(item, kind, with_keys=with_keys)
    elif isinstance(value, kind):
        yield value


def as_text(data: bytes) -> str:
    """UTF-8, in which any other byte is kept as a lone surrogate. `as_bytes` restores it."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
