"""Reads the plain text out of a packed source, without running any of it."""

import ast
import base64
import codecs
import re
import zlib
from collections.abc import Callable
from typing import Any

from judge.shave.python.packing_spellings import is_utf8, parse

LARGEST = 1 << 20
"""The most bytes that a packed source, or its text, may have."""

_ENCODINGS = {"iso8859-1", "ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be"}
_PACKERS = {"zlib", "base64"}


def unpack(source: bytes) -> bytes | None:
    """The plain text of imports and one `exec` or `eval` of packed text. None for other sources."""
    tree = parse(source) if len(source) <= LARGEST else None
    if not tree or not tree.body:
        return None
    *imports, last = tree.body
    match last:
        case ast.Expr(
            ast.Call(ast.Name("exec" | "eval"), [ast.Call() | ast.Subscript() as it], [])
        ):
            pass
        case _:
            return None
    try:
        value = _value(it)
        text = value.encode() if isinstance(value, str) else value
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, zlib.error):
        return None
    if not isinstance(text, bytes) or len(text) > LARGEST:
        return None
    lines = []
    for statement in imports:
        if isinstance(statement, ast.Import):
            kept = [it for it in statement.names if _is_needed(it.name, it.asname or it.name, text)]
            lines += ["import " + ",".join(map(ast.unparse, kept))] if kept else []
        elif not isinstance(statement, ast.ImportFrom):
            return None
        elif _is_needed(statement.module or "", r"\w*(compress|code|crc32|adler32)\w*", text):
            lines.append(ast.unparse(statement).replace("import *", "import*").replace(", ", ","))
    # A declared encoding holds only for bytes, and only at their top.
    if (lines or isinstance(value, str)) and not is_utf8(text):
        return None
    text = "".join(line + "\n" for line in lines).encode() + text
    return text if parse(text) else None


def _is_needed(module: str, word: str, text: bytes) -> bool:
    return module not in _PACKERS or bool(re.search(rb"\b%b\b" % word.encode(), text))


def _value(node: ast.expr) -> Any:
    """The value of a constant expression. Raises ValueError for what is not a known step."""
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.UnaryOp(ast.Invert(), ast.Constant(int(number))):
            return ~number
        case ast.Subscript(whole, ast.Slice(lower, upper, step)):
            return _value(whole)[slice(*(it and _value(it) for it in (lower, upper, step)))]
        case ast.Call(ast.Name("bytes"), [ast.Call(ast.Name("map"), [ast.Name("ord"), text])]):
            return _encode(_value(text), "latin-1")
        case ast.Call(ast.Attribute(owner, "encode" | "decode" as name), arguments, []):
            return _STEPS[name](_value(owner), *map(_value, arguments))
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments, keywords):
            named = {str(it.arg): _value(it.value) for it in keywords}
            return _STEPS[name](*map(_value, arguments), **named)
    raise ValueError


def _known(encoding: str) -> str:
    if codecs.lookup(encoding).name not in _ENCODINGS:
        raise ValueError
    return encoding


def _encode(text: str, encoding: str = "utf-8") -> bytes:
    # Steps can be chained, and each can double the size.
    if len(data := str.encode(text, _known(encoding))) > LARGEST:
        raise ValueError
    return data


def _decode(data: bytes, encoding: str = "utf-8") -> str:
    return bytes.decode(data, _known(encoding))


def _decompress(data: bytes, wbits: int = zlib.MAX_WBITS) -> bytes:
    # Entries name a window that is too small, as -9 is shorter than -15.
    inflater = zlib.decompressobj(-zlib.MAX_WBITS if wbits < 0 else wbits)
    text = inflater.decompress(data, LARGEST + 1)
    if not inflater.eof:
        raise ValueError
    return text


_STEPS: dict[str, Callable[..., Any]] = {
    "bytes": _encode,
    "encode": _encode,
    "decode": _decode,
    "decompress": _decompress,
    "a85decode": base64.a85decode,
    "b64decode": base64.b64decode,
    "b85decode": base64.b85decode,
}
