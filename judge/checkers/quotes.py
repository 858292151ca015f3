"""Reads quoted text by the escapes of the language that printed it."""

import re
import sys
from functools import cached_property

from judge.languages.dialect import Dialect

_USUAL_ESCAPES = dict(zip("ntrbfv/#", "\n\t\r\b\f\v/#", strict=True))
_USUAL_CODES = {"u([0-9a-fA-F]{4})": 16, "U([0-9a-fA-F]{8})": 16, "x([0-9a-fA-F]{2})": 16}


class Quoted(str):
    """Text that stood in quotes, and so is never a number."""


class Quoting:
    """A dialect's quotes. `pattern` matches one quoted text, which `read` then takes."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._escapes = {mark: mark for mark in ("\\", *dialect.quotes)}
        self._codes = dict(dialect.code_escapes)
        if dialect.usual_escapes:
            self._escapes |= _USUAL_ESCAPES
            self._codes |= _USUAL_CODES
        self._escapes |= dialect.escapes
        bodies = {
            **dict.fromkeys(dialect.quotes, r"{0}[^{0}\\]*(?:\\[\s\S][^{0}\\]*)*{0}"),
            **dict.fromkeys(dialect.raw_quotes, "{0}[^{0}]*{0}"),
            **dict.fromkeys(dialect.doubled_quotes, "{0}[^{0}]*(?:{0}{0}[^{0}]*)*{0}(?!{0})"),
        }
        self.marks = tuple(bodies)
        self._piece = "|".join(body.format(re.escape(x)) for x, body in bodies.items()) or "(?!)"
        self.pattern = f"(?:{self._piece})"
        if dialect.continuation:
            self.pattern += f"(?:(?:{dialect.continuation}){self.pattern})*"

    @cached_property
    def _pieces(self) -> re.Pattern[str]:
        return re.compile(self._piece)

    @cached_property
    def _escape(self) -> re.Pattern[str]:
        """Group N holds the digits of the Nth code escape."""
        names = map(re.escape, sorted(self._escapes, key=len, reverse=True))
        return re.compile(rf"\\(?:{'|'.join([*self._codes, *names])})")

    def read(self, token: str) -> Quoted:
        if self._dialect.continuation and token[0] in token[1:-1]:
            return Quoted("".join(map(self._unquote, self._pieces.findall(token))))
        return Quoted(self._unquote(token))

    def _unquote(self, piece: str) -> str:
        mark, body = piece[0], piece[1:-1]
        if mark in self._dialect.doubled_quotes:
            return body.replace(mark * 2, mark)
        if "\\" not in body or mark in self._dialect.raw_quotes:
            return body
        # JSON writes a character beyond U+FFFF as two escapes.
        paired = self._escape.sub(self._unescape, body).encode("utf-16-le", "surrogatepass")
        return paired.decode("utf-16-le", "surrogatepass")

    def _unescape(self, found: re.Match[str]) -> str:
        if found.lastindex is None:
            return self._escapes.get(found[0][1:], found[0])
        base = list(self._codes.values())[found.lastindex - 1]
        try:
            code = int(found[found.lastindex], base)
        except ValueError:
            return found[0]
        return chr(code) if 0 <= code <= sys.maxunicode else found[0]
