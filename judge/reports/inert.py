"""Makes text from a stranger visible and harmless, for terminals, CI logs and markup."""

import re
import shlex
from collections.abc import Iterable

_NAMED = {"\n": r"\n", "\r": r"\r", "\t": r"\t"}
# Python calls these printable, but they leave no mark.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10)))
# A colon is markup in a link, an emoji or a command to GitHub Actions, but not before a space.
_MARKUP = r"[][\\`*<>&|~#$@]|:(?! )|(?<![^\W_])_|_(?![^\W_])"
_HAS_BLANK = re.compile(f"[{_BLANKS}]").search


def _escape(character: str) -> str:
    code = ord(character)
    if character.isprintable() and character not in _BLANKS:
        return character
    if code < 0x80 or 0xDC80 <= code <= 0xDCFF:
        # The second range holds bytes that were not UTF-8.
        return _NAMED.get(character, f"\\x{code & 0xFF:02x}")
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def visible(text: str) -> str:
    """One line with no control or invisible character. Callers never start a line with it,
    since GitHub Actions obeys a line that starts with `::`."""
    if not text.isprintable() or _HAS_BLANK(text):
        text = "".join(map(_escape, text))
    # Actions obeys this older form anywhere in a line.
    return text.replace("##[", r"##\x5b")


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}... ({len(text) - most:,} more characters)"


def undecodable_shown(text: str) -> str:
    """For JSON, which escapes all else itself but cannot hold a byte that is not UTF-8."""
    return re.sub("[\ud800-\udfff]", lambda found: _escape(found[0]), text)


def markdown(text: str) -> str:
    """Text for a Markdown line or table cell."""
    return re.sub(_MARKUP, lambda found: f"&#{ord(found[0])};", visible(text))


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_shell_word, words))


def _shell_word(word: str) -> str:
    if visible(word) == word:
        return shlex.quote(word)
    escaped = word.replace("\\", r"\\").replace("'", r"\'")
    return f"$'{visible(escaped)}'"
