"""Parses bracketed text into lists, `Pairs`, `Quoted` text and bare words, with no types yet."""

import functools
import importlib
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from judge.checkers.quotes import Quoting
from judge.languages.dialect import Dialect, Pairs
from judge.model.values import MAX_DEPTH

BLANK = " \t\r\n\f\v"
Tokens = Iterator[tuple[str, str]]
_END = ("mark", "")


class Grammar:
    """A dialect's patterns, each compiled when an output first needs it."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.closers = {pair[0]: pair[1] for pair in dialect.brackets}
        self.quoting = Quoting(dialect)
        self._any_opener = f"[{re.escape(''.join(self.closers))}]"
        self._starts = (*self.closers, *(self.quoting.marks if dialect.quotes_text else ()))
        self._tags = {"map_tag": dialect.map_tags, "tag": dialect.tags}

    @cached_property
    def _token(self) -> re.Pattern[str]:
        dialect = self.dialect
        marks = [*"".join(dialect.brackets), *dialect.separators, *dialect.pair_marks]
        marks = sorted(filter(None, [*marks, dialect.row_separator]), key=len, reverse=True)
        short = re.escape("".join(mark for mark in marks if len(mark) == 1))
        long = [re.escape(mark) for mark in marks if len(mark) > 1]
        letter = "".join(f"(?!{mark})" for mark in long) + rf"[^{short}\s]"
        kinds = {
            "mark": "|".join([*long, f"[{short}]"]),
            "quoted": self.quoting.pattern,
            **{kind: f"(?:{tag})(?={self._any_opener})" for kind, tag in self._tags.items() if tag},
            "word": f"(?:{letter})+",
        }
        choices = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
        return re.compile(rf"\s*(?:{choices})", re.ASCII)

    @cached_property
    def _opener(self) -> re.Pattern[str]:
        return re.compile(self._any_opener)

    @cached_property
    def _reader(self) -> Callable[[str], list[Any] | None]:
        module = importlib.import_module(f"judge.languages.{self.dialect.reader}")
        read: Callable[[str], list[Any] | None] = module.read
        return read

    @cached_property
    def _display(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(x, re.MULTILINE), new) for x, new in self.dialect.display.items()]

    @cached_property
    def _rewrites(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(x, re.MULTILINE), new) for x, new in self.dialect.rewrites.items()]

    def undisplayed(self, text: str) -> str:
        """The text without what the language puts around a value that it shows."""
        for pattern, replacement in self._display:
            text = pattern.sub(replacement, text)
        return text

    def rewritten(self, text: str) -> str:
        for pattern, replacement in self._rewrites:
            if pattern.search(text):
                text = self._outside_quotes(pattern.pattern, replacement, text)
        return text

    def _outside_quotes(self, pattern: str, replacement: str, text: str) -> str:
        # A quote that is never closed takes the rest, or each later one would be scanned from too.
        marks = "|".join(map(re.escape, self.quoting.marks)) or "(?!)"
        quoted = rf"(?<![\w\\])(?:{self.quoting.pattern}|(?:{marks})[\s\S]*)"
        has_groups = "\\" in replacement
        return re.sub(
            f"{pattern}|(?P<quoted>{quoted})",
            lambda found: (
                found["quoted"] or (found.expand(replacement) if has_groups else replacement)
            ),
            text,
            flags=re.MULTILINE,
        )

    def literals(self, text: str) -> list[Any] | None:
        """The literals that make up the text, if it starts with one and has nothing else."""
        if text.lstrip(BLANK).startswith(self._starts):
            return self.sequence(text)
        if not self._opener.search(text):
            return None
        if self.dialect.reader and (found := self._reader(text)):
            return found
        return self.sequence(text) if next(self._tokens(text), _END)[0] in self._tags else None

    def sequence(self, text: str) -> list[Any] | None:
        """The words and literals that make up the text, with at most one comma after each."""
        found: list[Any] = []
        tokens, after_item = self._tokens(text), False
        try:
            for kind, token in tokens:
                after_item = not (after_item and token == ",")
                if after_item:
                    found.append(self._value(kind, token, tokens, 0))
        except ValueError:
            return None
        return found

    def _tokens(self, text: str) -> Tokens:
        position, match = 0, self._token.match
        while found := match(text, position):
            kind = found.lastgroup or ""
            yield kind, found[kind]
            position = found.end()

    def _value(self, kind: str, token: str, rest: Tokens, depth: int) -> Any:
        if kind == "word":
            return token
        if kind == "quoted":
            return self.quoting.read(token)
        if depth > MAX_DEPTH:
            raise ValueError(token)
        if kind != "mark":
            return self._tagged(kind, token, rest, depth)
        if token not in self.closers:
            raise ValueError(token)
        return self._bracketed(token, rest, depth)

    def _tagged(self, kind: str, tag: str, rest: Tokens, depth: int) -> Any:
        value = self._value(*next(rest, _END), rest, depth + 1)
        if tag.count("(") > tag.count(")") and next(rest, _END) != ("mark", ")"):
            raise ValueError(tag)
        is_paired = kind == "map_tag" and isinstance(value, list)
        if is_paired and all(isinstance(pair, list) and len(pair) == 2 for pair in value):
            return Pairs([(key, each) for key, each in value])
        return value

    def _bracketed(self, opener: str, rest: Tokens, depth: int) -> Any:
        dialect, closer = self.dialect, self.closers[opener]
        items: list[Any] = []
        rows: list[list[Any]] = []
        pairs: list[tuple[Any, Any]] = []
        after_item = False
        for kind, token in rest:
            mark = token if kind == "mark" else None
            if mark == closer:
                items = [*rows, items] if rows and items else rows or items
                if items and pairs:
                    break
                return Pairs(pairs) if pairs or (opener == "{" and not items) else items
            if after_item and mark in dialect.separators:
                after_item = False
            elif after_item and mark in dialect.pair_marks and items:
                pairs.append((items.pop(), self._value(*next(rest, _END), rest, depth + 1)))
            elif after_item and mark == dialect.row_separator:
                rows.append(items)
                items, after_item = [], False
            else:
                items.append(token if kind == "word" else self._value(kind, token, rest, depth + 1))
                after_item = True
        raise ValueError(opener)


@functools.cache
def grammar_of(dialect: Dialect) -> Grammar:
    return Grammar(dialect)
