"""Posts write keys by name, as `<Esc>`, `<C-a>`, `^[` or `⏎`. Each is one key."""

import re

_NAMES = {
    "\x1b": "esc escape",
    "\n": "cr enter return nl lf",
    "\t": "tab",
    " ": "space",
    "\b": "bs backspace",
    "<": "lt lb",
    ">": "gt rb",
    "|": "bar",
    # These have no byte. vim_runner.py has Vim take each symbol for its key.
    **dict(
        zip("⇠⇢⇡⇣⇱⇲⌦", ["left", "right", "up", "down", "home", "end", "del delete"], strict=True)
    ),
}
_KEYS = {name: key for key, names in _NAMES.items() for name in names.split()}
_NAMED = re.compile(
    rf"<(?:(?P<name>{'|'.join(_KEYS)})"
    r"|(?:c|ctrl)[-+](?P<control>[@-_a-z])|(?:m|a|alt)[-+](?P<meta>[ -~]))>"
    r"|[\[{](?P<escape>esc)[\]}]|<ctrl>\+?(?P<held>[@-_a-z])",
    re.I | re.ASCII,
)
# Unicode has a picture of each control character, from U+2400 on.
_PICTURES = {0x2400 + code: code for code in range(32)} | str.maketrans("⏎↵␍␤⎋␣", "\n\n\n\n\x1b ")


def _control(letter: str) -> str:
    return chr(ord(letter) & 31).replace("\r", "\n")


def _key(found: re.Match[str]) -> str:
    if name := found["name"] or found["escape"]:
        return _KEYS[name.lower()]
    if found["meta"]:
        return chr(ord(found["meta"]) + 128)
    return _control(found["control"] or found["held"])


def sources(block: str) -> list[str]:
    """Line ends may be only for the reader, and a last Enter cannot be seen in a block."""
    named = [_NAMED.sub(_key, x).translate(_PICTURES) for x in (block, block.replace("\n", ""))]
    with_carets = [re.sub(r"\^([A-Z\[])", lambda key: _control(key[1]), each) for each in named]
    # `^[` may start a pattern, as in `^[a-z]`. With no `]` in sight it is Escape.
    is_escape = re.search(r"\^\[[^]]*$", block)
    found = [*with_carets, *named] if is_escape else [*named, *with_carets]
    return [*found, block, *(each + "\n" for each in found)]
