"""The size that a heading claims, from text such as `40 38 bytes` or `23+1 = 24`."""

import enum
import math
import re
from typing import NamedTuple


class Unit(enum.Enum):
    """In the order in which they are believed, where a heading gives several."""

    BYTES = r"b[yi]te?s(?<!bits)|byte|b"
    BITS = r"bits?"
    CHARACTERS = r"char(?:acter)?s?|chrs?|key ?(?:strokes?|press(?:es)?)"


NUMBER = r"(?>\d{1,2}(?:,\d{3}){1,2}(?!\d)|\d{1,9}(?:\.\d{1,9})?(?!\d))"
UNIT = rf"(?:(?:utf-?8 |ascii )?(?:{'|'.join(unit.value for unit in Unit)})(?:v\d)?\b)"
_TERM = rf"{NUMBER} ?{UNIT}?"
# What a term is for may follow it, as in `45 + 1 (flag) = 46`.
_LABEL = r"(?: ?\([^()\d]{0,40}\)|[a-z ]{0,30}|%)"
_FORMULA = re.compile(rf"(?<![\w.]){_TERM}(?:{_LABEL} ?[-+*×/=] ?{_TERM})*", re.I)
_SIGNED_TERM = re.compile(rf"(?:([-+*×/=]) ?)?({NUMBER}) ?({UNIT})?", re.I)
# A sign that may only part two counts of the same code, as in `12 chars / 14 bytes`.
_BETWEEN_COUNTS = re.compile(
    rf"(\d ?{UNIT}) ?[-/=] ?(?=((?:{NUMBER} ?[ +] ?)*{NUMBER} ?{UNIT}))", re.I
)
_BREAKDOWN = re.compile(rf"(?<![\w.])(\d{{1,9}}) ?{UNIT}?{_LABEL} ?\+", re.I)


class Claim(NamedTuple):
    size: float
    """In `unit`, with any bytes for flags, and before any bonus."""
    unit: Unit
    terms: tuple[int, ...] = ()
    """If the size is a sum, the terms that may be the code's, likeliest first."""
    least: int | None = None
    """The least of the scores that stand before it, since some write the latest first."""
    has_bits: bool = False
    """Whether the heading gives bits too, as in `45 bits, 5.625 bytes`."""
    in_chars: "Claim | None" = None
    """What it claims where characters are scored, if the heading gives those too, or no unit."""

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


def _part_counts(found: re.Match[str]) -> str:
    """Numbers in different units are separate claims, and no formula."""
    return found[0] if _unit_in(found[1]) is _unit_in(found[2]) else f"{found[1]}, "


def read_claim(text: str) -> Claim | None:
    """`text` is a heading without its language and flags."""
    text = re.sub(r" ?(?:[-=]+>|[→⇒➜⟶]|\.\.\.|…) ?", " ", text).replace("−", "-")
    text = re.sub(r"\( ?(\+ ?\d+) ?\)", r"\1", text)
    text = _BETWEEN_COUNTS.sub(_part_counts, text)
    # A score below zero comes from a bonus, and is no size.
    text = re.sub(rf"[,=] ?-{NUMBER} ?{UNIT}?(?! ?[-+=])", ",", text, flags=re.I)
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
    units = [_unit_in(run[-1][0]) for run in runs]
    claims = {unit: _latest(runs[units.index(unit)], unit) for unit in Unit if unit in units}
    for claim in claims.values():
        return claim._replace(has_bits=Unit.BITS in units, in_chars=claims.get(Unit.CHARACTERS))
    if runs and _stands_alone(text[: runs[0][0].start()], text[runs[0][-1].end() :]):
        claim = _latest(runs[0], Unit.BYTES)
        in_chars = claim._replace(unit=Unit.CHARACTERS)
        return claim._replace(in_chars=in_chars) if claim.size == claim.whole else None
    return None


def _stands_alone(before: str, after: str) -> bool:
    """A number with no unit is a size, unless words make it something else: `score 4`."""
    return bool(
        re.fullmatch(r"\W*((size|length|bytes)\W*)?", before, re.I)
        and re.match(r" ?($|[,;:!()\[\]+]|\.(?!\d)|- |for\b|with\b)", after)
    )


def _latest(run: list[re.Match[str]], unit: Unit) -> Claim:
    claim = _claim(run[-1], unit)
    earlier = [sum(_added(formula[0])) for formula in run[:-1]]
    return (
        claim._replace(least=int(min(earlier))) if earlier and min(earlier) < claim.size else claim
    )


def _claim(formula: re.Match[str], unit: Unit) -> Claim:
    added = _added(formula[0])
    if len(added) > 1:
        return Claim(sum(added), unit, (int(max(added)), int(added[0])))
    # As in `13 bytes (12 + a flag)`.
    share = _BREAKDOWN.search(formula.string)
    if share and added[0] / 2 <= int(share[1]) < added[0]:
        return Claim(added[0], unit, (int(share[1]),))
    return Claim(added[0], unit)
