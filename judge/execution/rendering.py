"""Turns a case's arguments into a program's input, and into words for a report."""

import json
import shlex
from collections.abc import Iterator
from typing import Any

from judge.authoring import Input
from judge.conventions.convention import BIGINT, CALLS, Way
from judge.execution import payloads
from judge.execution.facts import Call
from judge.languages.dialect import dialect_of
from judge.languages.language import Language, ProgramInput
from judge.model.values import decode, encode, spell

# A program's arguments and its standard input.
Invocation = tuple[list[bytes], bytes]

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _number(value: float, language: Language) -> str:
    text = str(int(value) if isinstance(value, bool) else value)
    if "e" in text and not language.input.exponents:
        from decimal import Decimal

        text = f"{Decimal(text):f}"
    return language.input.minus + text[1:] if text.startswith("-") else text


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


def _lines(arguments: Input, way: Way, language: Language) -> list[str]:
    if way is Way.COMMAS:
        return [",".join(_words(arguments, language))]
    if way is Way.LINES:
        arguments = tuple(x for y in arguments for x in (y if isinstance(y, list | tuple) else [y]))
    if way in (Way.STDIN, Way.LINES):
        return [" ".join(_words(each, language)).removesuffix("\n") for each in arguments]
    return [_to_json(x) if way is Way.JSON else _literal(x, language.input) for x in arguments]


def _literal(value: Any, rules: ProgramInput) -> str:
    if isinstance(value, str) and rules.text_quotes:
        return rules.text_quotes + value + rules.text_quotes
    if not rules.literal_separator:
        return repr(value)
    text = json.dumps(value, ensure_ascii=False, separators=(rules.literal_separator, ":"))
    for special, escaped in (rules.literal_escapes or {}).items():
        text = text.replace(special, escaped)
    return text


def invocation(arguments: Input, call: Call, language: Language) -> Invocation:
    way = call.delivery.way
    if not arguments or way is Way.ENDLESS:
        return [], b"\n" if language.input.needs_line else b""
    if isinstance(arguments[0], bytes):
        return [], arguments[0]
    if way is Way.ARGV:
        return list(map(_bytes, _words(arguments, language))), b""
    if way is Way.MIXED:
        *first, last = arguments
        plain = call._replace(delivery=call.delivery._replace(way=Way.STDIN))
        return list(map(_bytes, _words(first, language))), invocation((last,), plain, language)[1]
    if call.empty_is_nothing and arguments == ("",) and way not in (Way.JSON, Way.LITERAL):
        return [], b""
    lines = _lines(arguments, way, language)
    if way is Way.LITERAL and language.input.literals_as_arguments:
        return list(map(_bytes, lines)), b""
    text = "".join(line + "\n" for line in lines)
    ends_line = call.delivery.ends_line and language.input.final_newline
    return [], _bytes(text if ends_line else text[:-1])


def describe(arguments: Input, call: Call, language: Language, function: str | None) -> str:
    """How a case is handed over, for a person to read."""
    signature, way = call.signature, call.delivery.way
    if signature and way in CALLS:
        if signature.typing == BIGINT:
            arguments = decode(payloads.with_bigints(encode(arguments)))
        spelled = [spell(each, capitalises=dialect_of(language).capitalises) for each in arguments]
        groups = payloads.grouped(spelled, call.delivery.calls(len(spelled)))
        return (function or "f") + "".join(f"({', '.join(group)})" for group in groups)
    words, stdin = invocation(arguments, call, language)
    on_stdin = f"stdin {spell(stdin.decode(errors='replace'))}"
    if words:
        listed = "arguments " + shlex.join(word.decode(errors="replace") for word in words)
        return f"{listed} and {on_stdin}" if way is Way.MIXED else listed
    return f"{function or 'f'}() with {on_stdin}" if signature else on_stdin
