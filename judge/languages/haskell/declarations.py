"""Parts a Haskell source into its top-level declarations, and says what each defines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.definitions import Syntax

# A body is its tokens, with spaces between them.
SYNTAX = Syntax("haskell", r"(?<!\S)NAME(?!\S)")
_SYMBOL = r"""[^\w\s()\[\]{},;`"']"""
_TOKEN = re.compile(rf""""+|\d+|\w[\w']*|{_SYMBOL}+|\S""")
_VARIABLE = re.compile(r"(?![A-Z\d])\w[\w']*")
_OPERATOR = re.compile(rf"(?!:|[@~]$){_SYMBOL}+")
_KEYWORDS = re.compile("module|import|data|type|newtype|class|instance|default|deriving|infix[lr]?")
# After one of these, `=` and `|` are no longer the declaration's own.
_EXPRESSION_ONLY = {"let", "where", "do", "case", "if", "\\"}


class Declaration(NamedTuple):
    start: int
    end: int
    words: list[str]
    outer: list[str]
    """The words outside all brackets, and the outermost opening brackets."""

    @property
    def left_side(self) -> list[str]:
        """The outer words before `=` or the first guard. Empty if it is no equation."""
        for at, word in enumerate(self.outer):
            if word in _EXPRESSION_ONLY or _KEYWORDS.fullmatch(word):
                break
            if word in ("=", "|"):
                return self.outer[:at]
        return []

    @property
    def name(self) -> str:
        """The variable or operator that it defines, if it defines just one."""
        left = self.left_side
        if "`" in left:
            return left[left.index("`") + 1]
        if operator := next(filter(_OPERATOR.fullmatch, left), None):
            return operator
        if not left or ":" in left:
            return ""
        if _VARIABLE.fullmatch(left[0]):
            return left[0]
        # As in `(#)=zip` and `(a#b)c=...`.
        inside = self.words[1 : self.words.index(")")] if left[0] == "(" else []
        return next(filter(_OPERATOR.fullmatch, inside), "")

    def is_expression(self, defined: set[str]) -> bool:
        is_signature = "::" in self.outer and all(
            word in defined or word in "(,)" for word in self.words[: self.words.index("::")]
        )
        return not (self.left_side or is_signature or _KEYWORDS.fullmatch(self.words[0]))


def declarations(source: str) -> Iterator[Declaration]:
    tokens = list(_TOKEN.finditer(SYNTAX.masked(source)))
    margin = _column(tokens[0]) if tokens else 0
    current: Declaration | None = None
    depth = 0
    for token in tokens:
        word = token[0]
        is_parting = word == ";" and not depth and not (current and _is_in_block(current.outer))
        if current and (is_parting or _column(token) <= margin):
            yield current
            current, depth = None, 0
        if is_parting:
            continue
        current = (current or Declaration(token.start(), 0, [], []))._replace(end=token.end())
        current.words.append(word)
        if not depth:
            current.outer.append(word)
        depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
    if current:
        yield current


def _column(token: re.Match[str]) -> int:
    return token.start() - token.string.rfind("\n", 0, token.start()) - 1


def _is_in_block(outer: list[str]) -> bool:
    """Whether a semicolon here would belong to a `do`, `of`, `where` or `let` without braces."""
    opened = [word for word, after in zip(outer, [*outer[1:], ""], strict=True) if after != "{"]
    return bool({"do", "of", "where"} & {*opened}) or opened.count("let") > opened.count("in")
