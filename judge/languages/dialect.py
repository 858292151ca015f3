"""How a language prints values. docs/printed-output.md explains each key of `dialect.yaml`."""

import functools
import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from judge.languages.keys import Pattern, Words, read_key
from judge.languages.language import Language, Output
from judge.languages.reading import FOLDER
from judge.model import documents
from judge.model.errors import JudgeError, suggestion

Table = Mapping[str, str]
Rewrites = Annotated[Table, "patterns and their replacements"]
Bases = Mapping[str, int]

_NONE: Mapping[str, Any] = MappingProxyType({})
_USUAL_FALSY: Table = {
    "false": "(?i:false)|undefined",
    "0": r"[-+]?(0(\.0*)?|\.0+)([eE][-+][0-9]+)?|-?0n|0/1",
    '""': "",
    "[]": "",
    "{}": "",
    "null": "(?i:none|null|nil)",
    "nan": "(?i:-?nan)",
}


class Pairs(NamedTuple):
    """A printed map, before its keys and values are given types."""

    pairs: list[tuple[Any, Any]]


class Dialect:
    """A `dialect.yaml`. Each field but the first two is a key. It is never changed once made."""

    falsy: Words = Output().falsy
    capitalises: bool = False
    """Whether returned values are shown with `True` and `None`."""

    # Before reading
    display: Rewrites = _NONE
    rewrites: Rewrites = _NONE
    reader: str = ""

    # Lists and maps
    brackets: Words = ("[]", "()", "{}")
    separators: Words = (",", "|")
    row_separator: str = ""
    pair_marks: Words = (":", "=>")
    tags: Pattern = ""
    map_tags: Pattern = ""
    empty_list: Pattern = ""

    # Quoted text
    quotes: Words = ('"', "'")
    raw_quotes: Words = ()
    doubled_quotes: Words = ()
    usual_escapes: bool = True
    escapes: Table = _NONE
    code_escapes: Bases = _NONE
    continuation: Pattern = ""
    quotes_text: bool = False
    quotes_numbers: bool = False

    # Words
    words: Rewrites = _NONE
    printf: bool = True
    exponent: Pattern = ""
    fractions: bool = False
    falsy_text: Table = _USUAL_FALSY

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)


KEYS: dict[str, object] = dict(list(Dialect.__annotations__.items())[2:])
_WIDTHS = {"brackets": 2, "quotes": 1, "raw_quotes": 1, "doubled_quotes": 1}

# A language with no file may be a version of any bundled one, so it gets their commonest spellings.
_UNKNOWN: dict[str, Any] = {
    "reader": "php.print_r",
    "rewrites": {r"^set\(\)$": "[]"},
    "brackets": (*Dialect.brackets, "⟨⟩"),
    "raw_quotes": ("`",),
    "words": {r"(?:bool|int|float)\(([^()]+)\)": r"\1", "(-?[0-9]+)(?:n|/1)": r"\1"},
    "exponent": r"[0-9]\.[0-9]+[eE][-+]?[0-9]+|[0-9][eE]([-+][0-9]+|1[5-9]|[2-9][0-9]|[0-9]{3})",
    "fractions": True,
    "falsy_text": {
        **_USUAL_FALSY,
        "false": _USUAL_FALSY["false"] + r"|bool\(false\)",
        "0": _USUAL_FALSY["0"] + r"|(int|float)\(-?0\)",
    },
}
DEFAULT = Dialect(**_UNKNOWN)


def dialect_of(language: Language) -> Dialect:
    capitalises = language.functions.driver_input == "marshal"
    return _load(language.file("dialect.yaml"), language.output.falsy, capitalises=capitalises)


@functools.cache
def _load(path: Path | None, falsy: Words, *, capitalises: bool) -> Dialect:
    # The tests check the bundled files, which spares each start the compiling of their patterns.
    keys = read_keys(path, checked=FOLDER not in path.parents) if path else _UNKNOWN
    return Dialect(falsy=falsy, capitalises=capitalises, **keys)


def read_keys(path: Path, *, checked: bool = True) -> dict[str, Any]:
    values = {}
    try:
        for key, node in documents.load(path).fields("a dialect", KEYS).items():
            values[key] = read_key(node, KEYS[key])
            if checked:
                _check(key, values[key], node)
    except documents.DocumentError as error:
        raise JudgeError(error.located(path)) from None
    return values


def _check(key: str, value: Any, node: documents.Node) -> None:
    if KEYS[key] == Words and not all(re.fullmatch(r"[^\s\\]+", each) for each in value):
        node.fail(f"an item of {key} cannot be empty, or hold a space or a backslash.")
    if key in _WIDTHS and any(len(each) != _WIDTHS[key] for each in value):
        node.fail(f"each item of {key} must be {_WIDTHS[key]} character(s) long.")
    if key == "brackets" and not value:
        node.fail("brackets cannot be empty.")
    if key == "reader" and not FOLDER.joinpath(*value.split(".")).with_suffix(".py").is_file():
        node.fail(f"there is no bundled reader '{value}'. Use rewrites in its place.")
    if key == "falsy_text":
        for kind in value.keys() - _USUAL_FALSY.keys():
            node.fail(f"unknown kind '{kind}' in falsy_text. {suggestion(kind, _USUAL_FALSY)}")
    try:
        for pattern, replacement in _patterns(key, value).items():
            # Patterns are joined into larger ones, where a flag for the whole has no place.
            compiled = re.compile(f"(?:{pattern})")
            compiled.sub(replacement, "")
            if key == "code_escapes" and not (compiled.groups == 1 and 2 <= value[pattern] <= 36):
                node.fail("a code escape has one group for its digits, and a base from 2 to 36.")
    except (re.error, IndexError) as error:
        node.fail(f"{key} has a faulty regular expression or replacement: {error}.")


def _patterns(key: str, value: Any) -> Table:
    """The patterns in a key's value, each with its replacement."""
    if KEYS[key] == Rewrites:
        return dict(value)
    if key in ("code_escapes", "falsy_text"):
        return dict.fromkeys(value.values() if key == "falsy_text" else value, "")
    return {value: ""} if KEYS[key] == Pattern else {}
