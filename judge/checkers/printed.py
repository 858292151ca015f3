"""Reads what a program printed as a declared type, in the dialect of its language."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from judge.checkers.literals import BLANK, grammar_of
from judge.checkers.quotes import Quoted
from judge.checkers.words import is_falsy_text, read_word
from judge.languages.dialect import Dialect, Pairs
from judge.model.types import ListOf, MapOf, Type, inner_type
from judge.model.values import LooseMap, Opaque, as_text, decode, scalars

TRUTH = "truthy"
"""Declared in place of a type where only truthiness counts, in which `0` and `0.0` may differ."""

_SEPARATOR = re.compile(r"[ \t\n]*,[ \t\n]*|[ \t\n]+")
_PLAIN_WORD = re.compile(r"[-\w][\w.]*")
_JSON_INTEGERS = re.compile(r"\[[][0-9, -]*")
_MOST_FIELD_READINGS = 64


def tidy(text: str) -> str:
    """CRLF is LF, and white space at the end of lines and of the output is dropped."""
    return "\n".join([line.rstrip(BLANK) for line in text.split("\n")]).rstrip(BLANK)


def normalise(output: bytes) -> str:
    return tidy(as_text(output))


def _fit(part: Any, declared: Type, dialect: Dialect) -> Any:
    """A parsed literal as the declared type."""
    if isinstance(part, Pairs):
        return _fit_map(part, declared, dialect)
    if isinstance(part, list):
        return [_fit(each, inner_type(declared), dialect) for each in part]
    is_number = dialect.quotes_numbers and declared in ("integer", "number", TRUTH)
    if declared == "text" or (isinstance(part, Quoted) and not is_number):
        return part
    if declared == TRUTH:
        return Opaque(part, not is_falsy_text(part, dialect))
    return [] if _is_empty_list(part, declared, dialect) else read_word(part, dialect)


def _is_empty_list(word: str, declared: Type, dialect: Dialect) -> bool:
    pattern = dialect.empty_list
    return bool(pattern and isinstance(declared, ListOf) and re.fullmatch(pattern, word))


def _fit_all(parts: list[Any], types: list[Type], dialect: Dialect) -> list[Any]:
    return [_fit(part, declared, dialect) for part, declared in zip(parts, types, strict=True)]


def _fit_map(part: Pairs, declared: Type, dialect: Dialect) -> Any:
    result = LooseMap()
    for key, value in part.pairs:
        if not isinstance(key, str):
            return Opaque("<a map with a nested key>", truthy=True)
        if isinstance(declared, MapOf) and declared.key == "boolean":
            truth = read_word(key, dialect)
            key = str(truth).lower() if isinstance(truth, bool) else key
        if key in result:
            return Opaque("<a map with a repeated key>", truthy=True)
        result[str(key)] = _fit(value, inner_type(declared, key), dialect)
    return result


def split_words(text: str) -> list[str]:
    return _SEPARATOR.split(text.strip(BLANK).removesuffix(",")) if text else []


def _versions(text: str, types: Type | list[Type], dialect: Dialect) -> tuple[str, ...]:
    """The text in the usual spellings, and also as it stands where it may hold bare text."""
    shown = _shown(text, dialect)
    usual = grammar_of(dialect).rewritten(shown)
    if usual == text or "text" not in str(types):
        return (usual,)
    return tuple(dict.fromkeys([usual, shown, text]))


def readings(text: str, declared: Type, dialect: Dialect) -> Iterator[Any]:
    """Each value of the declared type that the text can stand for, likeliest first."""
    if declared == "text":
        yield from _texts(text, dialect)
    elif declared == TRUTH and is_falsy_text(text.strip(BLANK), dialect):
        yield Opaque(text, truthy=False)
    elif isinstance(declared, str) and _PLAIN_WORD.fullmatch(text):
        yield Opaque(text, truthy=True) if declared == TRUTH else read_word(text, dialect)
    elif isinstance(declared, ListOf) and (plain := _plain_integers(text, declared)) is not None:
        yield plain
        if isinstance(declared.item, ListOf):
            yield [plain]
    else:
        versions = _versions(text, declared, dialect)
        for version in versions:
            # A dialect's rewrite is meant for literals. On plain lines it would invent output.
            is_plain = len(versions) == 1 or version in (text, _shown(text, dialect))
            for value in _readings(version, declared, dialect, is_plain=is_plain):
                yield text.strip(BLANK) if type(value) is str else value


def _plain_integers(text: str, declared: Type) -> list[Any] | None:
    """The commonest list of all, which JSON reads quickly and every dialect reads alike."""
    if not _JSON_INTEGERS.fullmatch(text):
        return None
    while isinstance(declared, ListOf):
        declared = declared.item
    value = decode(text.encode()) if declared in ("integer", "number", "any") else None
    return value if isinstance(value, list) else None


def is_bracketed(text: str, dialect: Dialect) -> bool:
    """Whether the text is written as a list literal, and not just as lines or words."""
    grammar = grammar_of(dialect)
    found = grammar.literals(grammar.rewritten(_shown(text, dialect))) or []
    return bool(found) and all(isinstance(each, list | Quoted) for each in found)


def _shown(text: str, dialect: Dialect) -> str:
    shown = grammar_of(dialect).undisplayed(text)
    return text if shown == text else tidy(shown)


def _texts(text: str, dialect: Dialect) -> Iterator[str]:
    yield text
    if (shown := _shown(text, dialect)) != text:
        yield shown
    if dialect.quotes_text:
        found = grammar_of(dialect).literals(shown) or []
        if len(found) == 1 and isinstance(found[0], Quoted):
            yield found[0]


def _readings(
    text: str, declared: Type, dialect: Dialect, *, is_plain: bool = True
) -> Iterator[Any]:
    literals = grammar_of(dialect).literals(text)
    if literals and len(literals) == 1:
        yield _fit(literals[0], declared, dialect)
    if isinstance(declared, ListOf):
        if literals:
            is_item = isinstance(literals[0], Quoted) or not isinstance(declared.item, str)
            if len(literals) > 1 or is_item:
                yield _fit(literals, declared, dialect)
            if declared.item != "text":
                return
        if _is_empty_list(text, declared, dialect):
            yield []
        if is_plain:
            yield from _unbracketed(text, declared.item, dialect)
    elif not literals:
        yield _fit(text.strip(BLANK), declared, dialect)


def _unbracketed(text: str, item: Type, dialect: Dialect) -> Iterator[list[Any]]:
    lines = text.split("\n") if text else []
    if isinstance(item, ListOf):
        blocks = text.split("\n\n") if text and isinstance(item.item, ListOf) else lines
        if item.item == "text":
            yield [split_words(line) for line in lines]
        else:
            yield [next(_readings(each, item, dialect), each) if each else [] for each in blocks]
    elif item == "text":
        yield lines
        if len(lines) == 1:
            yield re.findall(r"[^ \t]+", text)
            yield split_words(text)
    else:
        yield [read_word(word, dialect) for word in split_words(text)]


def has_quotes(value: Any) -> bool:
    """Whether a reading holds quoted text, whose white space was printed in full."""
    return bool(list(scalars(value, Quoted)))


def field_readings(
    text: str, types: list[Type], names: list[str], dialect: Dialect
) -> Iterator[list[Any]]:
    """Each way to part the text into fields."""
    grammar, versions = grammar_of(dialect), _versions(text, types, dialect)
    for version in versions:
        literals = grammar.literals(version)
        if literals and len(literals) == 1 and len(types) > 1:
            literals = _in_order(literals[0], names)
        if literals and len(literals) == len(types):
            yield _fit_all(literals, types, dialect)
    for parts in partings(text, types, dialect):
        # What cannot be read stays text, so that two such labels remain different.
        options = [
            list(readings(part, declared, dialect)) or [part]
            for part, declared in zip(parts, types, strict=True)
        ]
        yield from map(list, itertools.islice(itertools.product(*options), _MOST_FIELD_READINGS))
    # Such as `3 [1, 2] 4`.
    for version in versions:
        mixed = grammar.sequence(version) or []
        if len(mixed) == len(types) and not all(isinstance(part, str) for part in mixed):
            yield _fit_all(mixed, types, dialect)


def _in_order(literal: Any, names: list[str]) -> list[Any] | None:
    """The fields in one list, or in one map by their names."""
    if not isinstance(literal, Pairs):
        return literal if isinstance(literal, list) else None
    named = {key: value for key, value in literal.pairs if isinstance(key, str)}
    fits = len(literal.pairs) == len(names) and named.keys() == set(names)
    return [named[name] for name in names] if fits else None


def partings(text: str, types: list[Type], dialect: Dialect) -> Iterator[list[str]]:
    """Each way to cut the text into one piece for each field."""
    return (parts for parts in _cuts(_shown(text, dialect), types) if len(parts) == len(types))


def _cuts(text: str, types: list[Type]) -> Iterator[list[str]]:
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
