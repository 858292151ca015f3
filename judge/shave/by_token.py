"""Edits that need no grammar, and so serve any language. Most of them will not even compile."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from judge.languages.shaving import Edit, Kind, Shaver, edit_between
from judge.languages.tokens import tokens

_DELETED, _REPLACED = Kind("tokens deleted"), Kind("tokens replaced")
_SPACES, _RENAMED = Kind("white space or a comment dropped"), Kind("a word replaced throughout")
_SWAPPED, _BRACKET = Kind("operands swapped"), Kind("a bracket moved")
_UNWRAPPED, _GUESSED = Kind("brackets dropped"), Kind("a shorter expression")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# In tokens or bracketed groups.
_LONGEST_RUN, _LONGEST_OPERAND = 6, 9
_MOST_NAMES, _MOST_BORROWED = 10, 6
_IS_OPERATOR = re.compile(r"[-+*/%&|^<>=!]+").fullmatch


class Tokens:
    """A source cut up, for edits in one part of it."""

    def __init__(self, source: str, window: range, shaver: Shaver) -> None:
        self.source, self.shaver, self.words = source, shaver, tokens(source)
        self.starts = [0]
        for word in self.words:
            self.starts.append(self.starts[-1] + len(word))
        self.ends = self._group_ends()
        self.window = window
        self.near = [at for at in range(len(self.words)) if self.touches(at, at + 1)]

    def _group_ends(self) -> list[int]:
        """For each token, the place after it, or after its closing bracket."""
        ends, opened = list(range(1, len(self.words) + 1)), []
        for at, word in enumerate(self.words):
            if word in _CLOSERS:
                opened.append(at)
            elif opened and word == _CLOSERS[self.words[opened[-1]]]:
                ends[opened.pop()] = at + 1
        return ends

    def touches(self, first: int, end: int) -> bool:
        return self.starts[first] <= self.window.stop and self.starts[end] >= self.window.start

    def text(self, first: int, end: int) -> str:
        return self.source[self.starts[first] : self.starts[end]]

    def edit(self, first: int, end: int, text: str, kind: Kind) -> Edit:
        """A space is added where two words would run together, and dropped where none would."""
        start, stop, source = self.starts[first], self.starts[end], self.source
        if text and self.shaver.keywords:
            start -= source[start - 1 : start] == " " and source[start - 2 : start - 1].isalnum()
            stop += source[stop : stop + 1] == " "
            text = " " * (source[start - 1 : start].isalpha() and text[0].isalnum()) + text
            text += " " * (source[stop : stop + 1].isalpha() and text[-1].isalpha())
        return Edit(start, stop, text, kind)

    def is_atom(self, word: str) -> bool:
        return (word[0].isalnum() or word[0] in "_\"'") and word not in self.shaver.keywords

    def runs(self, first: int, most: int) -> Iterator[int]:
        """The end of each run from here whose brackets balance."""
        end = first
        for _ in range(most):
            if end == len(self.words) or self.words[end] in _CLOSERS.values():
                return
            yield (end := self.ends[end])

    def operands(self, first: int) -> Iterator[int]:
        """The end of each run from here that looks like an expression."""
        before = self.words[first - 1] if first else " "
        if before in ".)]" or self.is_atom(before):
            return
        at, wants_operand = first, True
        for end in self.runs(first, _LONGEST_OPERAND):
            word, at = self.words[at], end
            if word in _CLOSERS or (wants_operand and self.is_atom(word)):
                wants_operand = False
                yield end
            elif word in self.shaver.prefixes or (
                not wants_operand and (word == "." or word in self.shaver.operators)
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


def sweeps(cut: Tokens) -> Iterator[Edit]:
    """Large and likely edits, which take most from a readable source."""
    source, words = cut.source, cut.words
    kept = [
        word
        for at, word in enumerate(words)
        if word.strip(" \t")
        or re.fullmatch(r"\w\s+\w", source[cut.starts[at] - 1 : cut.starts[at + 1] + 1])
    ]
    yield edit_between(source, "".join(x if x.strip(" \t") else " " for x in kept), _SPACES)
    for pattern in (r"(?m)^[ \t]+", r"(?<=\n)\n+|\s+\Z", r"(?<=[;{}])\n"):
        yield edit_between(source, re.sub(pattern, "", source), _SPACES)
    for found in re.finditer(r"(?m)^.+\n?|\s+|(?s:/\*.*?\*/)", source):
        yield Edit(*found.span(), "", _DELETED if found[0].strip() else _SPACES)
    for found in re.finditer(r"(?m)(?<= )[^\w\s]+ .*$", source):
        yield Edit(*found.span(), "", _DELETED)
    spare = [letter for letter in ascii_letters if letter not in words]
    for word, count in Counter(words).items():
        if len(word) > 1 and count > 1 and word[0].isalpha() and cut.is_atom(word) and spare:
            new = min(spare, key=lambda letter: letter != word[0])
            yield edit_between(source, "".join(new if x == word else x for x in words), _RENAMED)
            yield edit_between(source, "".join(x for x in words if x != word), _RENAMED)


def deletions(cut: Tokens) -> Iterator[Edit]:
    for first in range(len(cut.words)):
        for end in cut.runs(first, _LONGEST_RUN):
            if cut.touches(first, end):
                yield cut.edit(first, end, "", _DELETED)
        if (end := cut.ends[first]) > first + 1 and cut.touches(first, end):
            inner = cut.text(first + 1, end - 1)
            for start in range(max(0, first - 1), first + 1):
                yield cut.edit(start, end, inner, _UNWRAPPED)
    for at in cut.near:
        start, word = cut.starts[at], cut.words[at]
        if word[0] in "\"'0123456789" or _IS_OPERATOR(word):
            for size in (1, 2, len(word) // 2):
                for offset in range(min(len(word) - size + 1, 80)):
                    yield Edit(start + offset, start + offset + size, "", _DELETED)


def replacements(cut: Tokens) -> Iterator[Edit]:
    spans = cut.spans()
    parts = {cut.text(*span): span[0] for span in spans if span[1] - span[0] > 1}
    for first, end in spans:
        old = cut.text(first, end)
        is_number = old.isdigit()
        numbers = digits if is_number or len(old) > 3 else "0129"
        borrowed = sorted(
            (x for x in parts if len(x) < len(old)), key=lambda x: abs(parts[x] - first)
        )
        for new in [*cut.names(first), *numbers, *borrowed[:_MOST_BORROWED]]:
            yield cut.edit(first, end, new, _REPLACED)
        if is_number and len(old) < 19:
            for new in (str(int(old) + 1), str(int(old) - 1), "9" * (len(old) - 1)):
                yield cut.edit(first, end, new, _REPLACED)
        for middle in range(first + 1, end - 1):
            if cut.words[middle] in cut.shaver.operators and middle in cut.runs(first, end - first):
                left, right = cut.text(first, middle), cut.text(middle + 1, end)
                yield cut.edit(first, end, right + cut.words[middle] + left, _SWAPPED)
    for at in cut.near:
        word = cut.words[at]
        if _IS_OPERATOR(word) and word != "=":
            is_update = (
                word[:-1] in cut.shaver.operators and word[-1] == "=" and word[0] not in "<>"
            )
            for new in (*cut.shaver.operators, *cut.shaver.prefixes[:2]):
                yield cut.edit(at, at + 1, new + "=" * is_update, _REPLACED)
        elif word in ("(", ")"):
            for other in range(max(0, at - 5), min(len(cut.words), at + 6)):
                if other < at:
                    yield Edit(
                        cut.starts[other], cut.starts[at + 1], word + cut.text(other, at), _BRACKET
                    )
                elif other > at + 1:
                    yield Edit(
                        cut.starts[at], cut.starts[other], cut.text(at + 1, other) + word, _BRACKET
                    )


def guesses(cut: Tokens, rng: Random, count: int) -> Iterator[Edit]:
    """Random expressions made of the parts of the one that each would replace."""
    spans = [span for span in cut.spans() if len(cut.text(*span)) > 3]
    operators = [x for x in cut.shaver.operators if len(x) == 1] + list(cut.shaver.operators)
    for _ in range(count // 40 if spans else 0):
        first, end = rng.choice(spans)
        room = len(cut.text(first, end))
        inner = [
            cut.text(at, stop)
            for at in range(first, end)
            for stop in cut.operands(at)
            if stop <= end
        ]
        parts = [x for x in inner if len(x) < room - 1 and not x.isdigit()] or cut.names(first)
        pools = [parts, parts, parts, list(digits), list(digits), cut.names(first)]
        pools = [pool for pool in pools if pool]
        for _ in range(40):
            text = rng.choice(parts or digits)
            for _ in range(rng.choice((1, 1, 2, 2, 3))):
                sign, other = rng.choice(operators), rng.choice(rng.choice(pools))
                other = (rng.choice(cut.shaver.prefixes[:2]) if rng.random() < 0.1 else "") + other
                longer = text + sign + other if rng.random() < 0.6 else other + sign + text
                text = longer if len(longer) <= room else text
            yield cut.edit(first, end, text, _GUESSED)
