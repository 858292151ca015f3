"""Chooses a post's code by its size alone, never by what it does."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.languages.harness import module_at
from judge.languages.language import Language
from judge.languages.scoring import score
from judge.model.values import as_bytes, as_text
from judge.posts.blocks import undump
from judge.posts.claims import Claim, Unit
from judge.posts.layout import Layout

_GUESSED = "Nothing marks the code and no lines fit a claimed size, so where it ends is a guess."
_COMPRESSED = (
    "The claim is in bits or parts of a byte, so it is of another encoding than the code page."
    " It is not checked."
)
_FROM_LINK = "The code comes from the post's link, since only that has the claimed size."
_CUT = "The block goes on past the claimed size, at a line's end. The rest is not taken as code."
# A line end, or the invisible marks that Luminespire puts between code and its explanation.
_CODE_ENDS = (b"\n", "\u00ad\u2061".encode())
_LEAD = re.compile(rb"(#!.*|((let|var|const) )?\w+ ?= ?\\?)\n")
_INNER = "Only some lines of the block have the claimed size. The rest is not taken as code."


class Choice(NamedTuple):
    source: bytes | None
    claimed_bytes: int | None
    notes: tuple[str, ...]
    claimed_chars: int | None = None
    is_from_link: bool = False


def _fits(source: bytes, size: int, unit: Unit, language: Language | None) -> bool:
    # No character is longer than four bytes.
    if not size <= len(source) <= 4 * size:
        return False
    measured = score(source, language)
    if unit is Unit.CHARACTERS:
        return size == measured.chars
    # An unknown language may have a code page.
    return size == measured.bytes or (language is None and size == measured.chars)


def _meanings(block: bytes, language: Language | None) -> list[bytes]:
    """What a block may stand for, likeliest first. Vim's keys, for one, are posted by name."""
    if not (path := language and language.file("notation.py")):
        return [block]
    return [as_bytes(each) for each in module_at(path).sources(as_text(block))]


def _fitting(found: list[bytes], size: int, unit: Unit, language: Language | None) -> bytes | None:
    for block in found:
        stripped = _meanings(block.strip(), language)
        for source in (*_meanings(block, language), undump(block), *stripped):
            if source is not None and _fits(source, size, unit, language):
                return source
    return None if size else b""


def _start(block: bytes, size: int, unit: Unit, language: Language | None) -> bytes | None:
    """The first lines of a block that goes on to explain them."""
    characters = block.decode(errors="surrogateescape")[:size]
    for start in (block[:size], characters.encode(errors="surrogateescape")):
        is_whole_lines = (block + b"\n").startswith(_CODE_ENDS, len(start))
        if is_whole_lines and _fits(start, size, unit, language):
            return start
    return None


def _after_leads(blocks: list[bytes], flags: tuple[str, ...]) -> Iterator[bytes]:
    """What follows a first line that posts leave uncounted: `f=`, or a `#!` with known flags."""
    for block in blocks:
        if lead := _LEAD.match(block):
            letters = b"".join(re.findall(rb"\s-(\S+)", lead[0])).decode(errors="replace")
            yield from [block[lead.end() :]] if set(letters) <= set("".join(flags)) else []


def _shares(claim: Claim, flags: tuple[str, ...], *, dated: bool) -> Iterable[int]:
    """Sizes that the code may have, where the claim counts more than the code."""
    if claim.terms or not dated:
        return claim.terms
    # Posts disagree on whether a flag's dash and the space before it count.
    most = sum(len(flag) + 1 for flag in flags)
    return range(claim.whole - 1, max(0, claim.whole - min(most, 20) - 1), -1)


def _unfitting(layout: Layout, size: int | None, language: Language | None) -> bytes | None:
    if layout.copied and size:
        # A claim is often a little out, and the first paragraph may run on into prose.
        def distance(source: bytes) -> int:
            return abs(score(source, language).bytes - size)

        near = [each for each in layout.candidates if len(each) <= 4 * size]
        if near and distance(nearest := min(near, key=distance)) <= max(2, size // 10):
            return nearest
    return layout.first and (undump(layout.first) or _meanings(layout.first, language)[0])


def _in_bytes(choice: Choice, claim: Claim, language: Language | None) -> Choice:
    """A claim in another unit is held against the byte count only where it can be."""
    if claim.unit is Unit.CHARACTERS:
        measured = score(choice.source or b"", language)
        if measured.bytes != measured.chars:
            note = f"The claimed {choice.claimed_bytes} counts characters, not bytes."
            return choice._replace(claimed_bytes=None, notes=(*choice.notes, note))
    elif claim.unit is Unit.BITS or claim.size != claim.whole:
        note = f"The claimed {claim.size:g} {claim.unit.name.lower()} are taken as whole bytes."
        return choice._replace(notes=(*choice.notes, note))
    return choice


def choose(
    layout: Layout,
    language: Language | None,
    flags: tuple[str, ...],
    *,
    dated: bool,
    by_chars: bool,
) -> Choice:
    """A `dated` post names its flags in the prose, as was usual while flags cost bytes."""
    claim = layout.heading.claim
    if by_chars and claim and claim.in_chars:
        claim = claim.in_chars
    guess = (_GUESSED,) if layout.copied else ()
    if claim is None:
        return Choice(_unfitting(layout, None, language), None, guess)
    if language and language.code_page and (claim.has_bits or claim.size != claim.whole):
        return Choice(_unfitting(layout, None, language), None, (*guess, _COMPRESSED))
    shares = list(_shares(claim, flags, dated=dated))
    notes: tuple[str, ...] = ()
    tries = [(size, False) for size in (claim.whole, *shares)]
    tries += [(size, True) for size in (claim.whole, *claim.terms)]
    tries += [(claim.least, False)] if claim.least else []
    for size, is_from_link in tries:
        found = [each.link.code for each in layout.links] if is_from_link else layout.candidates
        if (source := _fitting(found, size, claim.unit, language)) is not None:
            notes = (_FROM_LINK,) if is_from_link else ()
            break
    else:
        size, is_from_link = claim.terms[0] if flags and claim.terms else claim.whole, False
        source, notes = _unfitting(layout, size, language), guess
        parts = [(source, claim.whole, _CUT)] if source else []
        rests = _after_leads(layout.candidates, flags)
        parts += [(rest, each, _INNER) for rest in rests for each in (claim.whole, *shares)]
        for block, wanted, note in parts:
            if start := _start(block, wanted, claim.unit, language):
                size, source, notes = wanted, start, (note,)
                break
    if size in shares and (extra := claim.whole - size):
        cause = "flags, which cost nothing here" if flags else "something outside the code"
        notes = (*notes, f"The claimed {size}+{extra} counts {extra} for {cause}.")
    if by_chars and claim.unit is Unit.CHARACTERS:
        return Choice(source, None, notes, size, is_from_link)
    return _in_bytes(Choice(source, size, notes, is_from_link=is_from_link), claim, language)
