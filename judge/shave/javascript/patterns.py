"""Applies the rules of `rules.yaml` to tokens, with brackets as the only grammar."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_letters

from judge.shave.shaver import read_rules
from judge.variants.edits import Edit, EditKind
from judge.variants.tokens import CLOSERS, group_ends, tokens

_KEYWORDS = """break case catch class const continue default delete do else finally for function if
in instanceof let new of return switch throw try typeof var void while with yield"""
KEYWORDS = frozenset(_KEYWORDS.split())
_NAMES, _INTEGERS, _OPERANDS, _VALUES, _LISTS, _ANY = "VWXY", "MN", "PQR", "ABCD", "EF", "STU"
# What a whole value may come after, and before.
_STARTS = {*"([{},;?:=)", "", "=>", "return", "else", "&&", "||", "+=", "-=", "*=", "|=", "of"}
_ENDS = {*")]},;?:", "", "&&", "||"}
Bound = dict[str, tuple[int, int]]


def _is_word(character: str) -> bool:
    return character.isalnum() or character in ("_", "$")


def joined(*parts: str) -> str:
    text = ""
    for part in filter(None, parts):
        touches = text and (
            (_is_word(text[-1]) and _is_word(part[0])) or text[-1] == part[0] in "+-"
        )
        text += " " + part if touches else part
    return text


def _words(source: str) -> list[str]:
    return [word for word in tokens(source) if word.strip()]


class Script:
    """A source as tokens, without its white space."""

    def __init__(self, source: str) -> None:
        self.source, self.words, self.starts = source, list[str](), list[int]()
        at = 0
        for word in tokens(source):
            if word.strip():
                self.words.append(word)
                self.starts.append(at)
            at += len(word)
        self.ends = group_ends(self.words)
        self.spare = [letter for letter in ascii_letters if letter not in self.words]

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def is_name(self, at: int) -> bool:
        return self.word(at).isidentifier() and self.word(at) not in KEYWORDS

    def is_variable(self, at: int) -> bool:
        return self.is_name(at) and (self.word(at - 1) != "." or self.word(at - 2) == ".")

    def text(self, first: int, end: int) -> str:
        if first >= end:
            return ""
        return self.source[self.starts[first] : self.starts[end - 1] + len(self.words[end - 1])]

    def edit(self, first: int, end: int, text: str, kind: EditKind) -> Edit:
        """The neighbours are joined again, with a space only where one is needed."""
        before, after = self.word(first - 1), self.word(end)
        start = self.starts[first - 1] if before else 0
        stop = self.starts[end] + len(after) if after else len(self.source)
        if self.source[start + len(before) : self.starts[first]].strip(" "):
            before = self.source[start : self.starts[first]]
        return Edit(start, stop, joined(before, text, after), kind)

    def runs(self, at: int, stops: tuple[str, ...] = ()) -> Iterator[int]:
        while (word := self.word(at)) and word not in CLOSERS.values() and word not in stops:
            yield (at := self.ends[at])

    def operands(self, at: int) -> Iterator[int]:
        """A name, a literal or a group, and then each member or call that follows it."""
        word = self.word(at)
        if word in ("(", "[") or self.is_name(at) or re.match(r"""[\d"']""", word):
            yield (at := self.ends[at])
            while self.word(at) in ("(", "[") or (self.word(at) == "." and self.is_name(at + 1)):
                yield (at := at + 2 if self.words[at] == "." else self.ends[at])

    def starts_operand(self, at: int) -> bool:
        before = self.word(at - 1)
        follows_one = self.is_name(at - 1) or (before in (")", "]") and self.word(at) in "([")
        return not follows_one and (before != "." or self.word(at - 2) == ".")

    def _hole_ends(self, hole: str, at: int) -> Iterator[int]:
        if hole in _NAMES + _INTEGERS:
            fits = self.is_name(at) if hole in _NAMES else self.word(at).isdecimal()
            return iter([at + 1] if fits else [])
        if hole in _OPERANDS:
            return self.operands(at)
        if hole in _ANY:
            return iter([at, *self.runs(at)])
        return self.runs(at, (";", ",") if hole in _VALUES else (";",))

    def matches(self, pattern: list[str], at: int, bound: Bound) -> Iterator[tuple[int, Bound]]:
        for done, part in enumerate(pattern, 1):
            if _is_hole(part) and part not in bound:
                rest = pattern[done:]
                for end in self._hole_ends(part, at):
                    if rest or self._may_end(part, end):
                        yield from self.matches(rest, end, bound | {part: (at, end)})
                return
            wanted = self.words[slice(*bound[part])] if _is_hole(part) else [part]
            if self.words[at : at + len(wanted)] != wanted:
                return
            at += len(wanted)
        yield at, bound

    def _may_end(self, hole: str, end: int) -> bool:
        if hole in _VALUES + _LISTS:
            return self.word(end) in _ENDS
        return hole not in _OPERANDS or self.word(end) not in (".", "(", "[")

    def may_start(self, part: str, at: int) -> bool:
        if not _is_hole(part):
            return self.words[at] == part
        if part in _VALUES + _LISTS:
            return self.word(at - 1) in _STARTS
        return self.starts_operand(at)


def _is_hole(word: str) -> bool:
    return len(word) == 1 and word.isupper()


@functools.cache
def rules() -> list[tuple[EditKind, list[str], set[str], list[str]]]:
    """Each with its pattern, the plain words in that, and its result."""
    return [
        (kind, pattern, {word for word in pattern if not _is_hole(word)}, _words(after))
        for kind, before, after in read_rules(Path(__file__).with_name("rules.yaml"))
        for pattern in [_words(before)]
    ]


def _filled(script: Script, template: list[str], bound: Bound) -> str | None:
    values = {hole: script.text(*span) for hole, span in bound.items()}
    new = dict.fromkeys(word for word in template if _is_hole(word) and word not in bound)
    if len(new) > len(script.spare):
        return None
    values |= dict(zip(new, script.spare, strict=False))
    text = joined(*(values.get(word, word) for word in template))
    return re.sub(r"«(\d{1,15})([-+])1»", lambda x: str(int(x[1]) + int(x[2] + "1")), text)


def rewrites(script: Script, window: range) -> Iterator[Edit]:
    present = set(script.words)
    firsts = [at for at, start in enumerate(script.starts) if start <= window.stop]
    for kind, pattern, needed, template in rules():
        for first in firsts if needed <= present else ():
            for end, bound in (
                script.matches(pattern, first, {}) if script.may_start(pattern[0], first) else ()
            ):
                is_near = end == len(script.words) or script.starts[end] >= window.start
                if is_near and (text := _filled(script, template, bound)) is not None:
                    yield script.edit(first, end, text, kind)
