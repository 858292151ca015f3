"""A source as tokens, by one rule that is near enough for any language."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.variants.edits import Edit, EditKind

_TOKEN = re.compile(
    r"""
    "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | \d+(?:\.\d+)? | [A-Za-z_]\w*
    | <=> | [=!]== | (?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])= | \*\* | // | << | >>
    | && | \|\| | \+\+ | -- | => | ->
    | [ \t]+ | .
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}
# In tokens, where a bracketed group counts as one.
_LONGEST_OPERAND = 9
_MOST_NAMES = 10
# Converting digits takes quadratic time.
_LONGEST_NUMBER = 100


@dataclass(frozen=True)
class TokenSyntax:
    """What edits by token know of a language. The defaults suit most."""

    keywords: frozenset[str] = frozenset()
    operators: tuple[str, ...] = ("+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "==", "!=")
    prefixes: tuple[str, ...] = ("-", "~", "!")


def tokens(source: str) -> list[str]:
    """Joined, they are the source again. A run of spaces is one, as is each line end."""
    return _TOKEN.findall(source)


def is_number(word: str) -> bool:
    return word[0] in "0123456789" and len(word) <= _LONGEST_NUMBER


def is_text(word: str) -> bool:
    """Whether a token is a string literal that is not empty."""
    return len(word) > 2 and word[0] in "'\""


def group_ends(words: Sequence[str]) -> list[int]:
    """For each token, the place after it, or after its closing bracket."""
    ends, opened = list(range(1, len(words) + 1)), []
    for at, word in enumerate(words):
        if word in CLOSERS:
            opened.append(at)
        elif opened and word == CLOSERS[words[opened[-1]]]:
            ends[opened.pop()] = at + 1
    return ends


class Tokens:
    """A source split into tokens. Edits are wanted only near `window`, a range of characters."""

    def __init__(self, source: str, window: range, syntax: TokenSyntax) -> None:
        self.source, self.syntax, self.words = source, syntax, tokens(source)
        self.starts = [0, *itertools.accumulate(map(len, self.words))]
        self.ends = group_ends(self.words)
        self.window = window
        self.near = [at for at in range(len(self.words)) if self.touches(at, at + 1)]

    def touches(self, first: int, end: int) -> bool:
        return self.starts[first] <= self.window.stop and self.starts[end] >= self.window.start

    def text(self, first: int, end: int) -> str:
        return self.source[self.starts[first] : self.starts[end]]

    def edit(self, first: int, end: int, text: str, kind: EditKind) -> Edit:
        """A space is added where two words would run together, and dropped where none would."""
        start, stop, source = self.starts[first], self.starts[end], self.source
        if text and self.syntax.keywords:
            start -= source[start - 1 : start] == " " and source[start - 2 : start - 1].isalnum()
            stop += source[stop : stop + 1] == " "
            text = " " * (source[start - 1 : start].isalpha() and text[0].isalnum()) + text
            text += " " * (source[stop : stop + 1].isalpha() and text[-1].isalpha())
        return Edit(start, stop, text, kind)

    def is_atom(self, word: str) -> bool:
        return (word[0].isalnum() or word[0] in "_\"'") and word not in self.syntax.keywords

    def runs(self, first: int, most: int) -> Iterator[int]:
        """Where each run of tokens that starts here and has balanced brackets ends."""
        end = first
        for _ in range(most):
            if end == len(self.words) or self.words[end] in CLOSERS.values():
                return
            yield (end := self.ends[end])

    def operands(self, first: int) -> Iterator[int]:
        """Where each run of tokens that starts here and looks like an expression ends."""
        before = self.words[first - 1] if first else " "
        if before in ".)]" or self.is_atom(before):
            return
        at, wants_operand = first, True
        for end in self.runs(first, _LONGEST_OPERAND):
            word, at = self.words[at], end
            if word in CLOSERS or (wants_operand and self.is_atom(word)):
                wants_operand = False
                yield end
            elif word in self.syntax.prefixes or (
                not wants_operand and (word == "." or word in self.syntax.operators)
            ):
                wants_operand = True
            else:
                return

    def spans(self) -> list[tuple[int, int]]:
        return [
            (first, end)
            for first in range(len(self.words))
            if self.starts[first] <= self.window.stop
            for end in self.operands(first)
            if self.touches(first, end)
        ]

    def names(self, at: int) -> list[str]:
        """The short names that are nearest to a token."""
        around = range(max(0, at - 150), min(len(self.words), at + 150))
        words = (self.words[x] for x in sorted(around, key=lambda x: abs(x - at)))
        short = (x for x in words if len(x) < 3 and x[0].isalpha() and self.is_atom(x))
        return list(dict.fromkeys(short))[:_MOST_NAMES]
