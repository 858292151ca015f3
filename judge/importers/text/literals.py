"""Reads values in the spellings of many languages: `[1, 2]`, `(1 2)`, `'a'`, `True`, `{a: 1}`."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from judge.model.documents import MAX_NESTING
from judge.model.values import MAX_DIGITS


class Atom(NamedTuple):
    kind: Literal["number", "constant", "quoted", "word"]
    value: Any
    typed: str


Value = Atom | list["Value"] | dict[Atom, "Value"]


class Malformed(ValueError):
    """The text starts like a list or a string, and is not one."""


_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’)"""
# An apostrophe inside a word starts no string.
_STRING = re.compile(rf"(?<!\w){_QUOTED}(?!\w)")
# A leading zero is left to be text, as in the bits 0110.
_NUMBER = re.compile(r"[-+−]?((0|[1-9][0-9]*)(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'"}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
COMMA, SPACE = re.compile(","), re.compile(r"\s+")
_KEY_END = re.compile(":|=>")


def mask_strings(text: str) -> str:
    return _STRING.sub(lambda found: "\0" * len(found[0]), text)


def mask(text: str) -> str:
    """The text with its strings and closed brackets blanked, so a search sees the top level."""
    masked = mask_strings(text)
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for found in re.finditer(r"[\[\](){}]", masked):
        if found[0] in _CLOSERS:
            opened.append(found.start())
        elif opened and _CLOSERS[masked[opened[-1]]] == found[0]:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, found.end()))
    letters = list(masked)
    for start, end in spans:
        letters[start:end] = "\0" + "\1" * (end - start - 1)
    return "".join(letters)


def split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The parts between the separators that are outside strings and brackets."""
    cuts = [0, *(at for found in separator.finditer(mask(text)) for at in found.span()), len(text)]
    return [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def parse(text: str, depth: int = 0) -> Value:
    """One value. Anything that is not spelled like one is a word."""
    # A case file's own structure takes four levels.
    if depth > MAX_NESTING - 4:
        raise Malformed("its lists nest too deeply")
    if _STRING.fullmatch(text):
        return Atom("quoted", _unescape(text[1:-1]), text)
    if text[:1] in _CLOSERS:
        if not re.fullmatch("\0\1+", mask(text)):
            raise Malformed("its brackets do not make one list")
        return _collection(text, depth + 1)
    if text.startswith(('"', "“")):
        raise Malformed("its quotes do not make one string")
    if _NUMBER.fullmatch(text) and len(text) < MAX_DIGITS:
        digits = text.replace("−", "-")
        return Atom("number", int(digits) if digits.lstrip("+-").isdigit() else float(digits), text)
    if text.lower() in _CONSTANTS:
        return Atom("constant", _CONSTANTS[text.lower()], text)
    return Atom("word", text, text)


def _collection(text: str, depth: int) -> Value:
    inside = text[1:-1].strip()
    parts = split(inside, COMMA) if inside else []
    is_map = text[0] == "{" and all(_KEY_END.search(mask(part)) for part in parts)
    if len(parts) == 1 and not is_map:
        parts = split(inside, SPACE)
    parts = parts[:-1] if parts[-1:] == [""] else parts
    if is_map:
        pairs = [split(part, _KEY_END) for part in parts]
        keys = [parse(pair[0], depth) for pair in pairs]
        atoms = [key for key in keys if isinstance(key, Atom)]
        if len({key.value for key in atoms}) < len(keys) or any(len(x) != 2 for x in pairs):
            raise Malformed("a map needs different, plain keys with one value each")
        return {key: _item(pair[1], depth) for key, pair in zip(atoms, pairs, strict=True)}
    return [_item(part, depth) for part in parts]


def _item(text: str, depth: int) -> Value:
    item = parse(text, depth)
    is_word = isinstance(item, Atom) and item.kind == "word"
    if is_word and re.fullmatch(r"(\.\.\.|…)?|.*[\[\](){};].*|[-0-9.]+(\s+[-0-9.]+)+", text):
        raise Malformed(f"'{text:.40}' is not one item of a list")
    return item


def _unescape(body: str) -> str:
    def meaning(found: re.Match[str]) -> str:
        if len(found[1]) > 1:
            return chr(int(found[1][1:], 16))
        if found[1] not in _ESCAPES:
            raise Malformed(f"{found[0]} could be an escape, or a backslash that needs doubling")
        return _ESCAPES[found[1]]

    text = re.sub(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", meaning, body)
    # JavaScript and JSON spell one character beyond U+FFFF as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def leaves(value: Value) -> Iterator[Atom]:
    if isinstance(value, Atom):
        yield value
    else:
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)


def is_literal(text: str) -> bool:
    """Whether this is one value, and not a bare word."""
    try:
        value = parse(text)
    except Malformed:
        return False
    return not isinstance(value, Atom) or value.kind != "word"


def are_literals(text: str) -> bool:
    """Whether this is nothing but values, parted in any of the usual ways."""
    parts = [part for part in split(text, re.compile(r"[\s,;]+")) if part not in ("", "vs")]
    return bool(parts) and all(map(is_literal, parts))
