"""Chooses a post's code by its size alone, never by what it does."""

from typing import NamedTuple

from judge.languages.language import Language
from judge.languages.scoring import score
from judge.posts.blocks import undump
from judge.posts.claims import Claim, Unit
from judge.posts.layout import Layout


class Choice(NamedTuple):
    source: bytes | None
    claimed_bytes: int | None
    notes: tuple[str, ...]


def _fits(source: bytes, size: int, unit: Unit, language: Language | None) -> bool:
    # No character is longer than four bytes.
    if not size <= len(source) <= 4 * size:
        return False
    measured = score(source, language)
    if unit is Unit.CHARACTERS:
        return size == measured.chars
    # An unknown language may have a code page.
    return size == measured.bytes or (language is None and size == measured.chars)


def _fitting(found: list[bytes], size: int, unit: Unit, language: Language | None) -> bytes | None:
    for block in found:
        for source in (block, undump(block), block.strip()):
            if source is not None and _fits(source, size, unit, language):
                return source
    return None if size else b""


def choose(layout: Layout, claim: Claim | None, language: Language | None, flagged: bool) -> Choice:
    first = layout.first and (undump(layout.first) or layout.first)
    if claim is None:
        return Choice(first, None, ())
    found = list(layout.candidates)
    size, notes = claim.whole, []
    source = _fitting(found, size, claim.unit, language)
    if source is None and claim.code:
        source = _fitting(found, claim.code, claim.unit, language)
        if source is not None or flagged:
            size, extra = claim.code, claim.whole - claim.code
            cause = "flags, which cost nothing here" if flagged else "something outside the code"
            notes.append(f"The claimed {size}+{extra} counts {extra} for {cause}.")
    source = first if source is None else source
    if claim.unit is Unit.CHARACTERS:
        measured = score(source or b"", language)
        if measured.bytes != measured.chars:
            return Choice(source, None, (*notes, f"The claimed {size} counts characters."))
    elif claim.unit is Unit.BITS or claim.size != claim.whole:
        unit = claim.unit.name.lower()
        notes.append(f"The claimed {claim.size:g} {unit} are rounded up to whole bytes.")
    return Choice(source, size, tuple(notes))
