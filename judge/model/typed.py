"""Reads a YAML node as a declared type. `any` follows the YAML 1.2 core schema."""

import math
import re
from typing import Any

from judge.model.documents import Node
from judge.model.types import ListOf, MapOf, RecordOf, Type, describe_type
from judge.model.values import MAX_DIGITS

_INTEGER = re.compile(r"[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_WORDS: dict[str, bool | float] = {
    spelling: value
    for word, value in {
        "true": True,
        "false": False,
        ".inf": math.inf,
        "+.inf": math.inf,
        "-.inf": -math.inf,
        ".nan": math.nan,
    }.items()
    for spelling in (word, word.title().replace("Nan", "NaN"), word.upper())
}
_FITS = {"integer": (int,), "number": (int, float), "boolean": (bool,)}


def _resolve(node: Node) -> Any:
    text = node.value
    if _INTEGER.fullmatch(text):
        if len(text) > MAX_DIGITS:
            node.fail(f"an integer is over the limit of {MAX_DIGITS:,} digits.")
        return int(text, 0 if text[:2] in ("0o", "0x") else 10)
    if _FLOAT.fullmatch(text):
        return float(text)
    return None if node.is_null else _WORDS.get(text, text)


def read(node: Node, declared: Type) -> Any:
    if isinstance(declared, str):
        return _read_scalar(node, declared)
    if isinstance(declared, ListOf):
        return [read(item, declared.item) for item in node.items(describe_type(declared))]
    if isinstance(declared, RecordOf):
        names = declared.fields
        found = node.fields("this map", names, required=names)
        return {name: read(found[name], part) for name, part in names.items()}
    result = {}
    for key, value in node.pairs(describe_type(declared)):
        name = _read_scalar(key, declared.key)
        if name in result:
            key.fail(f"the key '{key.value}' is repeated. Remove one of the two.")
        result[name] = read(value, declared.value)
    return result


def _read_scalar(node: Node, declared: str) -> Any:
    if declared == "text":
        if node.plain and not node.value:
            node.fail('expected text, found nothing. Write empty text as "".')
        return node.text()
    if declared == "any":
        if isinstance(node.value, str):
            return _resolve(node) if node.plain else node.value
        return read(node, ListOf("any") if isinstance(node.value, list) else MapOf("any", "any"))
    value = _resolve(node) if isinstance(node.value, str) else None
    if type(value) not in _FITS[declared]:
        wanted = {"integer": "an integer", "number": "a number", "boolean": "true or false"}
        node.fail(f"expected {wanted[declared]}, found {node.found()}.")
    return value


def read_version(fields: dict[str, Node], newest: int = 1) -> None:
    """Refuses a document from a later release, which is clearer than naming its unknown keys."""
    if "version" in fields and not 1 <= (version := read(fields["version"], "integer")) <= newest:
        fields["version"].fail(
            f"this is format version {version}, and this release reads version {newest}."
            " Upgrade golf-judge."
        )
