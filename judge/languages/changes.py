"""Small changes to a source, of the kinds that golfers' slips make. These go by token."""

import itertools
import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from judge.languages.tokens import tokens


class Kind(StrEnum):
    CONSTANT = "constant"
    COMPARISON = "comparison"
    OPERATOR = "operator"
    BOUND = "bound"
    CONDITION = "dropped condition"
    STEP = "dropped step"
    TABLE = "neighbours swapped"


class Change(NamedTuple):
    """Replaces the characters from `start` up to `end`."""

    start: int
    end: int
    text: str
    kind: Kind

    def apply(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


class _Token(NamedTuple):
    start: int
    end: int
    text: str


_COMPARISONS = {
    **{"<": "<= !=", "<=": "< ==", ">": ">= !=", ">=": "> =="},
    **{"==": "<= >=", "!=": "< >", "===": "== <= >=", "!==": "!= < >"},
}
_OPERATORS = {
    **{"+": "- |", "-": "+", "*": "+", "/": "%", "//": "/", "%": "&", "**": "*"},
    **{"&": "|", "|": "& ^", "^": "|", "<<": ">>", ">>": "<<", "&&": "||", "||": "&&"},
    **{"+=": "= -=", "-=": "= +=", "*=": "=", "|=": "= ^=", "&=": "=", "++": "--", "--": "++"},
    **{"and": "or", "or": "and", "min": "max", "max": "min", "any": "all", "all": "any"},
    **{"some": "every", "every": "some", "floor": "ceil round", "ceil": "floor round"},
    **{"true": "false", "false": "true", "True": "False", "False": "True"},
}
_ARITHMETIC = {"+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"}
_JOINERS = {"&&", "||", "and", "or", "&", "|"}
_OPENERS, _CLOSERS = {"(", "[", "{"}, {")", "]", "}"}
_BORDERS = {*_JOINERS, ",", ";", "?", ":", "\n", "=", "=>", "->", "return", "if", "else", "while"}
_LONGEST_TABLE, _LONGEST_NUMBER = 400, 100


def by_token(source: str) -> Iterator[Change]:
    texts = tokens(source)
    ends = itertools.accumulate(map(len, texts))
    every = (_Token(end - len(text), end, text) for text, end in zip(texts, ends, strict=True))
    words = [token for token in every if token.text.strip(" \t")]
    for at, token in enumerate(words):
        start, end, text = token
        for other in _COMPARISONS.get(text, "").split():
            yield Change(start, end, other, Kind.COMPARISON)
        for other in _OPERATORS.get(text, "").split():
            yield Change(start, end, other, Kind.OPERATOR)
        if _is_number(text):
            yield from _nudged(start, text)
        elif _is_text(text):
            yield from _in_text(start + 1, text[1:-1])
        elif text in ("!", "not"):
            yield Change(start, end, "", Kind.OPERATOR)
        elif text in _ARITHMETIC and at + 1 < len(words) and words[at + 1].text.isalnum():
            yield Change(start, words[at + 1].end, "", Kind.STEP)
        if text in _JOINERS:
            yield Change(start, _operand(words, at, 1).end, "", Kind.CONDITION)
            yield Change(_operand(words, at, -1).start, end, "", Kind.CONDITION)
        if text == "," and 0 < at < len(words) - 1:
            first, second = words[at - 1], words[at + 1]
            if all(_is_number(x.text) or _is_text(x.text) for x in (first, second)):
                yield swap(source, first[:2], second[:2])


def swap(source: str, first: tuple[int, int], second: tuple[int, int]) -> Change:
    text = source[slice(*second)] + source[first[1] : second[0]] + source[slice(*first)]
    return Change(first[0], second[1], text, Kind.TABLE)


def _operand(words: list[_Token], at: int, step: int) -> _Token:
    """The farthest token of the operand on one side of an operator."""
    deeper, shallower = (_OPENERS, _CLOSERS)[::step]
    depth = 0
    while 0 <= at + step < len(words):
        text = words[at + step].text
        depth += (text in deeper) - (text in shallower)
        if depth < 0 or (not depth and text in _BORDERS):
            break
        at += step
    return words[at]


def _is_number(text: str) -> bool:
    return text[0] in "0123456789" and len(text) <= _LONGEST_NUMBER


def _is_text(text: str) -> bool:
    return len(text) > 2 and text[0] in "'\""


def _nudged(start: int, number: str) -> Iterator[Change]:
    """One more and one less, in the last digit."""
    whole, _, fraction = number.partition(".")
    for value in (int(whole + fraction) + step for step in (1, -1)):
        text = f"{value / 10 ** len(fraction):.{len(fraction)}f}" if fraction else str(value)
        yield Change(start, start + len(number), text, Kind.CONSTANT)


def _in_text(start: int, text: str) -> Iterator[Change]:
    """Golfers keep their tables in strings: of words where there are several, or of characters."""
    words = [found.span() for found in re.finditer(r"[^\s|]+", text)]
    if len(words) < 3:
        words = [found.span() for found in re.finditer(r"[^,]+", text)]
    is_worded = len(words) >= 3 and any(end - first > 1 for first, end in words)
    items = words if is_worded else [found.span() for found in re.finditer(r"\\.|.", text)]
    del items[_LONGEST_TABLE:]
    for first, second in itertools.pairwise(items):
        change = swap(text, first, second)
        yield change._replace(start=start + change.start, end=start + change.end)
    for begin, end in items:
        yield Change(start + begin, start + end, "", Kind.CONSTANT)
        if (last := text[end - 1]).isalnum():
            for other in filter(str.isalnum, (chr(ord(last) + 1), chr(ord(last) - 1))):
                yield Change(start + end - 1, start + end, other, Kind.CONSTANT)


def constants(source: str) -> list[int | str]:
    """The source's integers, and its strings both whole and word by word."""
    found: list[int | str] = []
    for text in tokens(source):
        if _is_number(text) and text.isdigit():
            found.append(int(text))
        elif _is_text(text):
            found += [text[1:-1], *text[1:-1].split()]
    return list(dict.fromkeys(found))
