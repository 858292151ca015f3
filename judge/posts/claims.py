"""The size that a heading claims, from text such as `40 38 bytes` or `23+1 = 24`."""

import enum
import math
import re
from typing import NamedTuple


class Unit(enum.Enum):
    """In the order in which they are believed, where a heading gives several."""

    BYTES = r"b[yi]te?s(?<!bits)|byte|b"
    BITS = r"bits?"
    CHARACTERS = r"char(?:acter)?s?|chrs?"


NUMBER = r"(?:\d{1,2}(?:,\d{3}){1,2}(?!\d)|\d{1,9}(?:\.\d{1,9})?(?!\d))"
UNIT = rf"(?:(?:utf-?8 |ascii )?(?:{'|'.join(unit.value for unit in Unit)})(?:v\d)?\b)"
_TERM = rf"{NUMBER} ?{UNIT}?"
# What a term is for may follow it, as in `45 + 1 (flag) = 46`.
_LABEL = r"(?: ?\([^()\d]{0,40}\)|[a-z ]{0,30}|%)"
_FORMULA = re.compile(rf"(?<![\w.]){_TERM}(?:{_LABEL} ?[-+*×=] ?{_TERM})*", re.I)
_SIGNED_TERM = re.compile(rf"(?:([-+*×=]) ?)?({NUMBER}) ?({UNIT})?", re.I)
_BREAKDOWN = re.compile(rf"(?<![\w.])(\d{{1,9}}) ?{UNIT}?{_LABEL} ?\+", re.I)


class Claim(NamedTuple):
    size: float
    """In `unit`, with any bytes for flags, and before any bonus."""
    unit: Unit
    code: int | None = None
    """The largest term, if the size is a sum."""

    @property
    def whole(self) -> int:
        return math.ceil(self.size / 8 if self.unit is Unit.BITS else self.size)


def _unit_in(formula: str) -> Unit | None:
    words = [term[2] for term in _SIGNED_TERM.findall(formula)]
    for unit in Unit:
        if any(re.search(rf"\b(?:{unit.value})(?:v\d)?$", word, re.I) for word in words):
            return unit
    return None


def _added(formula: str) -> list[float]:
    """The terms that add up to the size. A bonus is no part of it."""
    sides = [_SIGNED_TERM.findall(side) for side in formula.split("=")]
    terms = max(sides, key=len)
    added: list[float] = []
    for sign, number, unit in terms:
        if sign in ("*", "×") and unit:
            added.clear()
        elif sign not in ("", "+"):
            break
        added.append(float(number.replace(",", "")))
    return added


def read_claim(text: str) -> Claim | None:
    """`text` is a heading without its language and flags."""
    text = re.sub(r" ?(?:[-=]+>|[→⇒➜⟶]|\.\.\.|…) ?", " ", text).replace("−", "-")
    runs: list[list[re.Match[str]]] = []
    for formula in _FORMULA.finditer(text):
        # A copied page has lost its strokes, so earlier scores stand before the latest.
        before = runs[-1][-1] if runs else None
        if (
            before
            and not text[before.end() : formula.start()].strip(" ,")
            and _unit_in(before[0]) in (None, _unit_in(formula[0]))
        ):
            runs[-1].append(formula)
        else:
            runs.append([formula])
    for unit in Unit:
        for run in runs:
            if _unit_in(run[-1][0]) is unit:
                return _claim(run[-1], unit)
    if runs and _stands_alone(text[: runs[0][0].start()], text[runs[0][-1].end() :]):
        return _claim(runs[0][-1], Unit.BYTES)
    return None


def _stands_alone(before: str, after: str) -> bool:
    """A number with no unit is a size, unless words make it something else: `score 4`."""
    return bool(
        re.fullmatch(r"\W*((size|length|bytes)\W*)?", before, re.I)
        and re.match(r" ?($|[,;:!()\[\]+]|\.(?!\d)|- |for\b|with\b)", after)
    )


def _claim(formula: re.Match[str], unit: Unit) -> Claim:
    added = _added(formula[0])
    if len(added) > 1:
        return Claim(sum(added), unit, int(max(added)))
    return with_breakdown(Claim(added[0], unit), formula.string[formula.end() :])


def with_breakdown(claim: Claim, text: str) -> Claim:
    """Takes the code's share from a remark such as `12 + 1 for the flag`."""
    found = _BREAKDOWN.search(text)
    if found and claim.size / 2 <= int(found[1]) < claim.size:
        return claim._replace(code=int(found[1]))
    return claim
