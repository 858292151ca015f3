"""Reads what a program printed, as numbers, lists and maps in their usual spellings."""

import codecs
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.model.types import ListOf, MapOf, Record, Type
from judge.model.values import MAX_DEPTH, MAX_DIGITS, LooseMap, Opaque

_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?")
_FRACTION = re.compile(r"(-?[0-9]{1,4000})/([1-9][0-9]{0,4000})")
_WORDS: dict[str, Any] = {
    **{"true": True, "false": False, "none": None, "null": None, "nil": None},
    **{sign + word: math.inf for sign in ("", "+") for word in ("inf", "infinity")},
    **{"-inf": -math.inf, "-infinity": -math.inf, "nan": math.nan, "-nan": math.nan},
}
_CLOSERS = {"[": "]", "(": ")", "{": "}", "⟨": "⟩"}
_TOKEN = re.compile(
    r"""\s*(?:(?P<mark>[][(){}⟨⟩,|:]|=>)"""
    r"""|(?P<quoted>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)"""
    r"""|(?P<word>(?:(?!=>)[^][(){}⟨⟩,|:\s])+))""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|x[0-9a-fA-F]{2}|[ntrbf\\'\"/])")
_SEPARATOR = re.compile(r"[ \t\n]*,[ \t\n]*|[ \t\n]+")
_BLANK = " \t\r\n\f\v"
UNREADABLE = Opaque("<unreadable>", True)


class Quoted(str):
    """Text that stood in quotes, and so is never a number."""


class Pairs(NamedTuple):
    pairs: list[tuple[Any, Any]]


def tidy(text: str) -> str:
    """CRLF is LF, and white space at the end of lines and of the output is dropped."""
    return "\n".join(line.rstrip(_BLANK) for line in text.split("\n")).rstrip(_BLANK)


def normalise(output: bytes) -> str:
    return tidy(output.decode(errors="surrogateescape"))


def read_word(word: str) -> Any:
    """A number, boolean or null if the word spells one, and otherwise the word."""
    if len(word) > MAX_DIGITS:
        return word
    if _NUMBER.fullmatch(word):
        return int(word) if word.lstrip("+-").isdigit() else _read_decimal(word)
    if word.endswith("n") and re.fullmatch("-?(0|[1-9][0-9]*)n", word):
        return int(word[:-1])
    if fraction := _FRACTION.fullmatch(word):
        from fractions import Fraction

        return Fraction(int(fraction[1]), int(fraction[2]))
    return _WORDS.get(word.lower(), word)


def _read_decimal(word: str) -> Any:
    """A float, unless rounding to one would change which integer the word equals."""
    rounded = float(word)
    if math.isinf(rounded) or rounded.is_integer():
        from fractions import Fraction

        exact = Fraction(word)
        if exact != rounded:
            return int(exact) if exact.denominator == 1 else exact
    return rounded


def _unquote(token: str) -> Quoted:
    def unescape(found: re.Match[str]) -> str:
        return "/" if found[0] == r"\/" else codecs.decode(found[0], "unicode_escape")

    if token[0] == "`" or "\\" not in token:
        return Quoted(token[1:-1])
    # JSON writes a character beyond U+FFFF as two escapes.
    paired = _ESCAPE.sub(unescape, token[1:-1]).encode("utf-16-le", "surrogatepass")
    return Quoted(paired.decode("utf-16-le", "surrogatepass"))


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    position = 0
    while found := _TOKEN.match(text, position):
        yield found.lastgroup or "", found[found.lastgroup or 0]
        position = found.end()


def _parse(kind: str, token: str, rest: Iterator[tuple[str, str]], depth: int) -> Any:
    if kind != "mark":
        return _unquote(token) if kind == "quoted" else token
    if token not in _CLOSERS or depth > MAX_DEPTH:
        raise ValueError(token)
    items: list[Any] = []
    pairs: list[tuple[Any, Any]] = []
    after_item = False
    for next_kind, next_token in rest:
        mark = next_token if next_kind == "mark" else ""
        if mark == _CLOSERS[token]:
            if items and pairs:
                break
            return Pairs(pairs) if pairs or (token == "{" and not items) else items
        if mark in (",", "|") and after_item:
            after_item = False
        elif mark in (":", "=>") and after_item and items:
            pairs.append((items.pop(), _parse(*next(rest, ("mark", "")), rest, depth + 1)))
        else:
            items.append(_parse(next_kind, next_token, rest, depth + 1))
            after_item = True
    raise ValueError(token)


def _literals(text: str) -> list[Any] | None:
    """The literals that make up the text, if it starts with a bracket and has nothing else."""
    if text.lstrip(_BLANK)[:1] not in _CLOSERS:
        return None
    tokens = _tokens(text)
    try:
        return [_parse(kind, token, tokens, 0) for kind, token in tokens if token != ","]
    except ValueError:
        return None


def _fit(part: Any, declared: Type) -> Any:
    """A parsed literal as the declared type."""
    if isinstance(part, Pairs):
        return _fit_map(part, declared)
    if isinstance(part, list):
        return [
            _fit(item, declared.item if isinstance(declared, ListOf) else "any") for item in part
        ]
    if declared == "text" or isinstance(part, Quoted):
        return str(part)
    return read_word(part)


def _fit_map(part: Pairs, declared: Type) -> Any:
    result = LooseMap()
    for key, value in part.pairs:
        if not isinstance(key, str) or key in result:
            return Opaque("<a map with a repeated key>", True)
        inner = declared.fields.get(key, "any") if isinstance(declared, Record) else "any"
        result[str(key)] = _fit(value, declared.value if isinstance(declared, MapOf) else inner)
    return result


def split_words(text: str) -> list[str]:
    return _SEPARATOR.split(text.strip(_BLANK).removesuffix(",")) if text else []


def readings(text: str, declared: Type) -> Iterator[Any]:
    """Each value of the declared type that the text can stand for, likeliest first."""
    if declared == "text":
        yield text
        return
    literals = _literals(text)
    if literals and len(literals) == 1:
        yield _fit(literals[0], declared)
    if isinstance(declared, ListOf):
        if literals:
            if len(literals) > 1 or not isinstance(declared.item, str):
                yield _fit(literals, declared)
            if declared.item != "text":
                return
        yield from _unbracketed(text, declared.item)
    elif not literals:
        yield read_word(text.strip(_BLANK))


def _unbracketed(text: str, item: Type) -> Iterator[list[Any]]:
    lines = text.split("\n") if text else []
    if isinstance(item, ListOf):
        blocks = text.split("\n\n") if text and isinstance(item.item, ListOf) else lines
        if item.item == "text":
            yield [split_words(line) for line in lines]
        else:
            yield [next(readings(block, item), UNREADABLE) for block in blocks]
    elif item == "text":
        yield lines
        if len(lines) == 1:
            yield text.split()
            yield split_words(text)
    else:
        yield [read_word(word) for word in split_words(text)]


def field_readings(text: str, types: list[Type], names: list[str]) -> Iterator[list[Any]]:
    """Each way to part the text into fields. Labels (type `any`) keep their printed spelling."""
    literals = _literals(text)
    if literals and len(literals) == 1 and len(types) > 1:
        literals = literals[0]
        if isinstance(literals, Pairs):
            named = {key: value for key, value in literals.pairs if isinstance(key, str)}
            fits = len(literals.pairs) == len(names) and named.keys() == set(names)
            literals = [named[name] for name in names] if fits else None
    if literals and len(literals) == len(types):
        yield list(map(_fit, literals, types))
    last = len(types) - 1
    for parts in (text.split("\n"), _SEPARATOR.split(text), text.rsplit(" ", last)):
        if len(parts) == len(types) and (last == 0 or "\n" not in "".join(parts)):
            yield [next(readings(*pair), UNREADABLE) for pair in zip(parts, types, strict=True)]
    # White space at the end is dropped, and with it a last field that is empty.
    if last and len(parts := _SEPARATOR.split(text)) == last:
        yield [next(readings(*pair)) for pair in zip([*parts, ""], types, strict=True)]
