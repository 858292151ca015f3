"""Turns a case's arguments into what a program or a driver is given."""

import functools
import itertools
import json
import marshal
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from judge.authoring import Input, Product
from judge.execution.inside import wire
from judge.languages.language import Language
from judge.model.records import Convention
from judge.model.values import decode, encode, spell

Inputs = Sequence[Input] | Product
# A program's arguments and its standard input.
Invocation = tuple[list[bytes], bytes]

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_NOT_JSON = re.compile(rb'"(?:[^"\\]|\\.)*"|(NaN|-?Infinity)')
_INTEGER = re.compile(rb'"(?:[^"\\]|\\.)*"|(-?\d+)(?![\d.e])|[-\d][-+\d.e]*')


def _number(value: float, language: Language) -> str:
    text = str(int(value) if isinstance(value, bool) else value)
    if "e" in text and not language.exponents:
        from decimal import Decimal

        text = f"{Decimal(text):f}"
    return language.minus + text[1:] if text.startswith("-") else text


def _words(value: Any, language: Language) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _words(item, language)
    elif isinstance(value, int | float):
        yield _number(value, language)
    else:
        yield _to_json(value)


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def invocation(arguments: Input, way: str | None, language: Language) -> Invocation:
    if way == "argv":
        return list(map(_bytes, _words(arguments, language))), b""
    if way == "lines":
        arguments = tuple(x for y in arguments for x in (y if isinstance(y, list | tuple) else [y]))
    if way in ("stdin", "lines"):
        lines = [" ".join(_words(each, language)).removesuffix("\n") for each in arguments]
    else:
        lines = list(map(_to_json if way == "json" else repr, arguments))
    if way == "literal" and language.literals_as_arguments:
        return list(map(_bytes, lines)), b""
    return [], _bytes("".join(line + "\n" for line in lines))


def _json_line(value: Any) -> bytes:
    line = encode(value)
    if b"NaN" in line or b"Infinity" in line:
        return _NOT_JSON.sub(lambda it: b'{"float":"%b"}' % it[1] if it[1] else it[0], line)
    return line


def has_integers(inputs: Inputs) -> bool:
    return any(found[1] for each in inputs for found in _INTEGER.finditer(encode(each)))


def with_bigints(lines: bytes) -> bytes:
    return _INTEGER.sub(lambda it: b'{"bigint":"%b"}' % it[1] if it[1] else it[0], lines)


def _marshalled(copies: tuple[str, ...] | None, in_bulk: bool, data: Any) -> bytes:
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
def _marshalled_product(inputs: Product, in_bulk: bool) -> bytes:
    copies = tuple(map(_copy_needed, inputs.columns))
    columns = [
        [marshal.dumps(value, 2) for value in column] if how == "deep" else column
        for how, column in zip(copies, inputs.columns, strict=True)
    ]
    return _marshalled(copies, in_bulk, columns)


def payload(inputs: Inputs, language: Language, in_bulk: bool) -> bytes:
    """A request to a driver."""
    if not len(inputs):
        return b""
    if language.driver_input == "marshal":
        if isinstance(inputs, Product):
            return _marshalled_product(inputs, in_bulk)
        return _marshalled(None, in_bulk, inputs)
    if isinstance(inputs, Product):
        rows = itertools.product(*(list(map(_json_line, column)) for column in inputs.columns))
        return b"[" + b"]\n[".join(map(b",".join, rows)) + b"]\n"
    return b"\n".join(map(_json_line, inputs)) + b"\n"


def describe(arguments: Input, convention: Convention, language: Language) -> str:
    """How a case is handed over, for a person to read."""
    if convention.takes_bigints:
        arguments = decode(with_bigints(encode(arguments)))
    if convention.is_function:
        spelled = [spell(each, language.driver_input == "marshal") for each in arguments]
        parted = (")(" if convention.way == "curried" else ", ").join(spelled)
        return f"{convention.function or 'f'}({parted})"
    words, stdin = invocation(arguments, convention.way, language)
    if words:
        return "arguments " + shlex.join(word.decode(errors="replace") for word in words)
    return "stdin " + spell(stdin.decode(errors="replace"))
