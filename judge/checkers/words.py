"""Reads one printed word as a number, a boolean or null. It does no arithmetic."""

import functools
import math
import re
from typing import Any

from judge.languages.dialect import DEFAULT, Dialect
from judge.model.values import MAX_DIGITS

_INTEGER = re.compile(r"[-+]?(?:0|[1-9][0-9]*)")
# A short exponent keeps a short word from standing for a huge number.
_NUMBER = re.compile(
    r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?P<exponent>[eE][-+]?[0-9]{1,3})?"
)
# `%g` has an exponent only for large and small numbers, and `%e` has decimals.
_PRINTF = (
    r"[1-9](\.[0-9]+)?[eE](\+0[6-9]|-0[5-9]|[-+][1-9][0-9]+)"
    r"|[0-9]\.([1-9]|[0-9]{2,})[eE][-+][0-9]{2,}"
)
_FRACTION = re.compile(r"(-?[1-9][0-9]{0,3999})/([1-9][0-9]{0,4000})")
_WORDS: dict[str, Any] = {
    **{"true": True, "false": False, "none": None, "null": None, "nil": None},
    **{sign + word: math.inf for sign in ("", "+") for word in ("inf", "infinity")},
    **{"-inf": -math.inf, "-infinity": -math.inf, "nan": math.nan, "-nan": math.nan},
}
_LONGEST_DECIMAL = 4000


def read_word(word: str, dialect: Dialect = DEFAULT) -> Any:
    """A number, boolean or null if the word spells one, and otherwise the word."""
    if len(word) > MAX_DIGITS:
        return word
    if _INTEGER.fullmatch(word):
        return int(word)
    if (number := _NUMBER.fullmatch(word)) and not number["exponent"]:
        return _read_decimal(word)
    usual = word
    for pattern, replacement in _respellings(dialect):
        if found := pattern.fullmatch(usual):
            usual = found.expand(replacement)
    value = _read_usual(usual, dialect)
    return word if isinstance(value, str) else value


@functools.cache
def _respellings(dialect: Dialect) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), usual) for pattern, usual in dialect.words.items()]


@functools.cache
def _exponent(dialect: Dialect) -> re.Pattern[str]:
    return re.compile(f"{dialect.exponent}|{_PRINTF}" if dialect.printf else dialect.exponent)


def _read_usual(word: str, dialect: Dialect) -> Any:
    if number := _NUMBER.fullmatch(word):
        if word.lstrip("+-").isdigit():
            return int(word) if len(word) <= MAX_DIGITS else word
        is_by_hand = number["exponent"] and not _exponent(dialect).fullmatch(word.lstrip("+-"))
        return word if is_by_hand else _read_decimal(word)
    if dialect.fractions and (parts := _FRACTION.fullmatch(word)):
        from fractions import Fraction

        fraction = Fraction(int(parts[1]), int(parts[2]))
        # Anything but lowest terms is a division that was left for the judge to do.
        return fraction if fraction.denominator == int(parts[2]) != 1 else word
    return _WORDS.get(word.lower(), word)


def _read_decimal(word: str) -> Any:
    """A float, unless rounding to one would change which integer the word equals."""
    if len(word) > _LONGEST_DECIMAL:
        return word
    rounded = float(word)
    if math.isinf(rounded) or rounded.is_integer():
        from fractions import Fraction

        exact = Fraction(word)
        if exact != rounded:
            return int(exact) if exact.denominator == 1 else exact
    return rounded


def is_falsy_text(text: str, dialect: Dialect) -> bool:
    """Whether the language prints a falsy value so. Printing nothing is always falsy."""
    return not text or bool(_falsy_text(dialect).fullmatch(text))


@functools.cache
def _falsy_text(dialect: Dialect) -> re.Pattern[str]:
    kinds = ("false", *dialect.falsy)
    return re.compile("|".join(text for kind, text in dialect.falsy_text.items() if kind in kinds))
