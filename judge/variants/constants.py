"""The numbers and texts that sources spell out. Their behaviour tends to change near these."""

import math
import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from judge.variants.tokens import is_text, tokens

_NUMBER = re.compile(r"0x[\da-f]{1,16}|(?:\d+(?:_\d{3})*(?:\.\d+)?|\.\d+)(?:e-?\d{1,3})?", re.I)
# Golfers write a large bound as `9**9` or `1<<30`.
_FORMULA = re.compile(r"(?<![\d.])(\d{1,9}) *(\*\*|\^|<<|\*) *(\d{1,2})(?![\d.])")
_OPERATIONS = {"**": operator.pow, "^": operator.pow, "<<": operator.lshift, "*": operator.mul}
# A larger number is a packed table, and not a bound.
_LARGEST = 2**64
_LONGEST_NUMBER = 30


@dataclass(frozen=True)
class Constants:
    numbers: list[float]
    texts: list[str]
    """Each string literal, and each word of it."""

    @classmethod
    def of(cls, sources: Iterable[str]) -> "Constants":
        numbers: list[float] = []
        texts: list[str] = []
        for source in sources:
            numbers += (number for number in _numbers(source) if number <= _LARGEST)
            for literal in filter(is_text, tokens(source)):
                text = literal[1:-1].replace("\\n", "\n").replace("\\t", "\t")
                texts += [text, *text.split()] if "".join(text.split()).isprintable() else []
        return cls(list(dict.fromkeys(numbers)), list(dict.fromkeys(texts)))

    @property
    def integers(self) -> list[int]:
        return list(dict.fromkeys(map(math.floor, self.numbers)))


def _numbers(source: str) -> Iterator[float]:
    for text in _NUMBER.findall(source):
        if text[:2].lower() == "0x":
            yield int(text, 16)
        elif len(text) <= _LONGEST_NUMBER:
            yield int(text) if text.isdigit() else float(text)
    for left, sign, right in _FORMULA.findall(source):
        yield _OPERATIONS[sign](int(left), int(right))
