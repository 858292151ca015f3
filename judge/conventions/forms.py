"""The other forms in which an answer may be given, and how each is read back.

To add one, add a `Form` to `FORMS`. Reading back never sorts, counts, sums or evaluates.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from judge.languages.language import Language
from judge.model.types import ListOf, MapOf, Misfit, RecordOf, Type

TEXT, FIRST_N, BYTES = "text", "first-n", "bytes"
_LAST_CODE_POINT = 0x10FFFF


class Form(NamedTuple):
    """Each value of the type `stands_for` is given as a `carrier`."""

    wording: str
    stands_for: str
    carrier: Type
    restore: Callable[[Any], Any]
    is_offered: Callable[[list[Any], Language], bool] = lambda *_: True
    """Takes some expected values of that type."""


def _items(value: Any, fits: Callable[[Any], bool]) -> list[Any]:
    if not isinstance(value, list) or not all(map(fits, value)):
        raise Misfit
    return value


def _from_characters(value: Any) -> str:
    return "".join(_items(value, lambda item: isinstance(item, str) and len(item) == 1))


def _from_codes(value: Any) -> str:
    codes = _items(value, lambda item: type(item) is int and 0 <= item <= _LAST_CODE_POINT)
    return "".join(map(chr, codes))


def _from_lines(value: Any) -> str:
    return "\n".join(_items(value, lambda item: isinstance(item, str) and "\n" not in item))


def _from_grid(value: Any) -> str:
    return _from_lines(list(map(_from_characters, _items(value, lambda _: True))))


def _from_unary(value: Any) -> int:
    if not isinstance(value, str) or not re.fullmatch("(-1)?1*", value):
        raise Misfit
    return 1 - len(value) if value.startswith("-") else len(value)


def _has_lines(texts: list[str], _: Language) -> bool:
    return any("\n" in text for text in texts)


FORMS = {
    "chars": Form("text as a list of characters", "text", ListOf("text"), _from_characters),
    "lines": Form("text as a list of lines", "text", ListOf("text"), _from_lines, _has_lines),
    "grid": Form(
        "text as lines of characters", "text", ListOf(ListOf("text")), _from_grid, _has_lines
    ),
    "codes": Form("text as a list of code points", "text", ListOf("integer"), _from_codes),
    "unary": Form(
        "integers in unary",
        "integer",
        "text",
        _from_unary,
        lambda _, x: "unary" in x.input.integer_forms,
    ),
}
# These three concern the whole output, and `answers.FormChecker` reads them.
WORDINGS = {
    FIRST_N: "the first n terms",
    **{name: form.wording for name, form in FORMS.items()},
    TEXT: "as text, read as if printed",
    BYTES: "integers as byte values",
}


def carried(declared: Type, form: Form) -> Type:
    """The type that a solution gives under this form."""
    match declared:
        case ListOf(item):
            return ListOf(carried(item, form))
        case MapOf(key, value):
            return MapOf(key, carried(value, form))
        case RecordOf(fields):
            return RecordOf({name: carried(part, form) for name, part in fields.items()})
        case _:
            return form.carrier if declared == form.stands_for else declared
