"""Reads values in the spellings of many languages: `[1, 2]`, `(1 2)`, `'a'`, `True`, `{a: 1}`."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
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


_QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|“[^“”]*+”|‘[^‘’]*+’)"""
# An apostrophe inside a word starts no string. Nor does an escaped quote, so that a search for the
# end of one string never runs over the start of another.
_STRING = re.compile(rf"(?<![\w\\]){_QUOTED}(?!\w)")
_BRACKET = re.compile(r"[\[\](){}]")
# A leading zero is left to be text, as in the bits 0110.
_NUMBER = re.compile(r"[-+−]?((0|[1-9][0-9]*)(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'"}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
COMMA, SPACE, GAP = re.compile(","), re.compile(r"\s+"), re.compile(r"\s{2,}")
ARROW = re.compile(r"(?:<|(?<!-))-+>|(?<!=)=+>|(?<=\s)[~–—]>|[→⇒⟶⟹↦⟼➞➔➜➝⇨↔]")
BETWEEN = re.compile(r"[\s,;]+")
TRUTHS = {"truthy": True, "true": True, "falsy": False, "falsey": False, "false": False}
# A case file's own structure takes four levels.
_MAX_DEPTH = MAX_NESTING - 4
_KEY_END = re.compile(":|=>")


def mask_strings(text: str) -> str:
    return _STRING.sub(lambda found: "\0" * len(found[0]), text)


@lru_cache(maxsize=4096)
def mask(text: str) -> str:
    """The text with its strings and closed brackets blanked, so a search sees the top level."""
    masked = mask_strings(text)
    if not _BRACKET.search(masked):
        return masked
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for found in _BRACKET.finditer(masked):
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
    if not separator.search(text):
        return [text.strip()]
    cuts = [0, *(at for found in separator.finditer(mask(text)) for at in found.span()), len(text)]
    return [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def parse(text: str) -> Value:
    """One value. Anything that is not spelled like one is a word."""
    if _STRING.fullmatch(text):
        return Atom("quoted", _unescape(text[1:-1]), text)
    if text[:1] in _CLOSERS:
        if not re.fullmatch("\0\1+", mask(text)):
            raise Malformed("its brackets do not make one list")
        return _nested(text)
    if text.startswith(('"', "“")):
        raise Malformed("its quotes do not make one string")
    if _NUMBER.fullmatch(text) and len(text) < MAX_DIGITS:
        digits = text.replace("−", "-")
        if digits.lstrip("+-").isdigit():
            return Atom("number", int(digits), text)
        if math.isfinite(float(digits)):
            return Atom("number", float(digits), text)
    if text.lower() in _CONSTANTS:
        return Atom("constant", _CONSTANTS[text.lower()], text)
    return Atom("word", text, text)


def _nested(text: str) -> Value:
    """Reads from the inside out, so that the work does not grow with the depth."""
    # For each open bracket: its text with `[]` for each inner list, and those lists.
    levels: list[tuple[list[str], list[Value]]] = [([], [])]
    done = 0
    for found in _BRACKET.finditer(mask_strings(text)):
        levels[-1][0].append(text[done : found.start()])
        done = found.end()
        if found[0] in _CLOSERS:
            if len(levels) > _MAX_DEPTH:
                raise Malformed(f"its lists nest too deeply, past {_MAX_DEPTH} levels")
            levels.append(([found[0]], []))
            continue
        (opener, *pieces), inner = levels.pop()
        if _CLOSERS[opener] != found[0]:
            raise Malformed("its brackets do not make one list")
        levels[-1][0].append("[]")
        levels[-1][1].append(_collection(opener, "".join(pieces).strip(), iter(inner)))
    return levels[0][1][0]


def _collection(opener: str, inside: str, inner: Iterator[Value]) -> Value:
    parts = split(inside, COMMA) if inside else []
    is_map = opener == "{" and all(_KEY_END.search(mask(part)) for part in parts)
    if len(parts) == 1 and not is_map:
        parts = split(inside, SPACE)
    parts = parts[:-1] if parts[-1:] == [""] else parts
    if is_map:
        pairs = [split(part, _KEY_END) for part in parts]
        keys = [parse(pair[0]) for pair in pairs if "[]" not in mask_strings(pair[0])]
        atoms = [key for key in keys if isinstance(key, Atom)]
        if len({key.value for key in atoms}) < len(pairs) or any(len(x) != 2 for x in pairs):
            raise Malformed("a map needs different, plain keys with one value each")
        return {key: _item(pair[1], inner) for key, pair in zip(atoms, pairs, strict=True)}
    return [_item(part, inner) for part in parts]


def _item(text: str, inner: Iterator[Value]) -> Value:
    if text == "[]":
        return next(inner)
    item = parse(text)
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


@lru_cache(maxsize=4096)
def is_literal(text: str) -> bool:
    """Whether this is one value, and not a bare word."""
    try:
        value = parse(text)
    except Malformed:
        return False
    return not isinstance(value, Atom) or value.kind != "word"


@lru_cache(maxsize=4096)
def are_literals(text: str) -> bool:
    """Whether this is nothing but values, parted in any of the usual ways."""
    parts = [part for part in split(text, BETWEEN) if part not in ("", "vs")]
    return bool(parts) and all(map(is_literal, parts))


@lru_cache(maxsize=4096)
def shape(text: str) -> str:
    """Roughly what a cell holds, to tell whether the cells of a column are alike."""
    if text.lower() in TRUTHS:
        return "truth"
    if is_literal(text):
        value = parse(text)
        return value.kind if isinstance(value, Atom) else "list"
    return "values" if are_literals(text) else "word"
