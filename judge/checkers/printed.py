"""Reads what a program printed, as numbers, lists and maps in their usual spellings."""

import codecs
import itertools
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.model.types import ListOf, MapOf, Record, Type
from judge.model.values import MAX_DEPTH, MAX_DIGITS, LooseMap, Opaque

# A short exponent keeps a short word from standing for a huge number.
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_FRACTION = re.compile(r"(-?[0-9]{1,4000})/([1-9][0-9]{0,4000})")
_WORDS: dict[str, Any] = {
    **{"true": True, "false": False, "none": None, "null": None, "nil": None},
    **{sign + word: math.inf for sign in ("", "+") for word in ("inf", "infinity")},
    **{"-inf": -math.inf, "-infinity": -math.inf, "nan": math.nan, "-nan": math.nan},
}
_VAR_DUMP = re.compile(r"(?:bool|int|float)\(([^()]+)\)")
_PRINT_R_ITEM = re.compile(r" *\[([^]]*)\] =>(?: (.*))?")
_CLOSERS = {"[": "]", "(": ")", "{": "}", "⟨": "⟩"}
_TOKEN = re.compile(
    r"""\s*(?:(?P<mark>[][(){}⟨⟩,|:]|=>)"""
    r"""|(?P<quoted>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)"""
    r"""|(?P<word>(?:(?!=>)[^][(){}⟨⟩,|:\s])+))""",
    re.DOTALL | re.ASCII,
)
_ESCAPE = re.compile(
    r"""\\(?:(?:u|U000[0-9a-fA-F]|U0010)[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[ntrbfv\\'"/#])"""
)
_SEPARATOR = re.compile(r"[ \t\n]*,[ \t\n]*|[ \t\n]+")
_BLANK = " \t\r\n\f\v"
_LONGEST_DECIMAL = 4000
_MOST_FIELD_READINGS = 64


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
        if word.lstrip("+-").isdigit():
            return int(word)
        return _read_decimal(word) if len(word) <= _LONGEST_DECIMAL else word
    if dumped := _VAR_DUMP.fullmatch(word):
        return read_word(dumped[1])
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
        return found[0][1] if found[0][1] in "/#" else codecs.decode(found[0], "unicode_escape")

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


def _print_r(lines: Iterator[str], depth: int) -> Any:
    """What follows the word `Array` in PHP's `print_r`."""
    pairs: list[tuple[Any, Any]] = []
    if depth <= MAX_DEPTH and next(lines, "").strip(" ") == "(":
        for line in lines:
            if line.strip(" ") == ")":
                is_list = [key for key, _ in pairs] == list(map(str, range(len(pairs))))
                return [value for _, value in pairs] if is_list else Pairs(pairs)
            if not (item := _PRINT_R_ITEM.fullmatch(line)):
                break
            value = _print_r(lines, depth + 1) if item[2] == "Array" else item[2] or ""
            pairs.append((item[1], value))
    raise ValueError(depth)


def _sequence(text: str) -> list[Any] | None:
    """The words and literals that make up the text, with at most one comma after each."""
    found: list[Any] = []
    tokens, after_item = _tokens(text), False
    try:
        for kind, token in tokens:
            after_item = not (after_item and token == ",")
            if after_item:
                found.append(_parse(kind, token, tokens, 0))
    except ValueError:
        return None
    return found


def _literals(text: str) -> list[Any] | None:
    """The literals that make up the text, if it starts with one and has nothing else."""
    if text == "set()":
        return [[]]
    if text.startswith("Array\n"):
        lines = filter(None, text.split("\n")[1:])
        try:
            return [_print_r(lines, 0), *lines]
        except ValueError:
            return None
    return _sequence(text) if text.lstrip(_BLANK)[:1] in _CLOSERS else None


def _fit(part: Any, declared: Type) -> Any:
    """A parsed literal as the declared type."""
    if isinstance(part, Pairs):
        return _fit_map(part, declared)
    if isinstance(part, list):
        return [
            _fit(item, declared.item if isinstance(declared, ListOf) else "any") for item in part
        ]
    if declared == "text" or isinstance(part, Quoted):
        return part
    return read_word(part)


def _fit_map(part: Pairs, declared: Type) -> Any:
    result = LooseMap()
    for key, value in part.pairs:
        if isinstance(declared, MapOf) and declared.key == "boolean" and key in ("True", "False"):
            key = key.lower()
        if not isinstance(key, str) or key in result:
            return Opaque("<a map with a repeated or nested key>", True)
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
            yield [next(readings(block, item), block) for block in blocks]
    elif item == "text":
        yield lines
        if len(lines) == 1:
            yield re.findall(r"[^ \t]+", text)
            yield split_words(text)
    else:
        yield [read_word(word) for word in split_words(text)]


def has_quotes(value: Any) -> bool:
    """Whether a reading holds quoted text, whose white space was printed in full."""
    if isinstance(value, list | dict):
        return any(map(has_quotes, value.values() if isinstance(value, dict) else value))
    return isinstance(value, Quoted)


def field_readings(text: str, types: list[Type], names: list[str]) -> Iterator[list[Any]]:
    """Each way to part the text into fields."""
    literals = _literals(text)
    if literals and len(literals) == 1 and len(types) > 1:
        literals = literals[0]
        if isinstance(literals, Pairs):
            named = {key: value for key, value in literals.pairs if isinstance(key, str)}
            fits = len(literals.pairs) == len(names) and named.keys() == set(names)
            literals = [named[name] for name in names] if fits else None
    if literals and len(literals) == len(types):
        yield list(map(_fit, literals, types))
    for parts in _partings(text, types):
        if len(parts) == len(types):
            # What cannot be read stays text, so that two such labels remain different.
            options = [
                list(readings(*pair)) or [pair[0]] for pair in zip(parts, types, strict=True)
            ]
            yield from map(
                list, itertools.islice(itertools.product(*options), _MOST_FIELD_READINGS)
            )
    # Such as `3 [1, 2] 4`.
    mixed = _sequence(text) or []
    if len(mixed) == len(types) and not all(isinstance(part, str) for part in mixed):
        yield list(map(_fit, mixed, types))


def _partings(text: str, types: list[Type]) -> Iterator[list[str]]:
    last = len(types) - 1
    lines, words = text.split("\n"), _SEPARATOR.split(text)
    yield lines
    yield words
    if len(lines) == 1:
        yield text.rsplit(" ", last)
    if not last or types[-1] == "text" or isinstance(types[-1], ListOf):
        yield text.split("\n" if len(lines) > 1 else " ", last) if last else [text]
    if isinstance(types[0], ListOf) and len(lines) > 1:
        yield text.rsplit("\n", last)
    # White space at the end is dropped, and with it a last field that is empty.
    yield [*lines, ""]
    yield [*words, ""]
