"""Finds a post's heading, and lists what could be its code."""

import itertools
import re
from typing import NamedTuple

from judge.languages.registry import Languages
from judge.posts import blocks, links
from judge.posts.claims import NUMBER, UNIT, read_claim
from judge.posts.heading import MOST_CHARACTERS, Heading, read_heading
from judge.posts.links import Found
from judge.posts.markup import Part, PartKind, read_parts, without_spans
from judge.posts.naming import identify

# Markup in the heading, or a marked block. Copied text has neither.
_MARKED_UP = re.compile(
    r"\A(?:[#<\[`\s]|\*\*|__|.*\n(?:=+|-+) *\n)"
    r"|^(?:>! ?)?(?:```|~~~|<pre>|<pre [^<>\n]*><code)|^>! {5}",
    re.M,
)
_INDENTED = re.compile(r"\n(?: *\n)+(?:    |\t)")
_SIZE = re.compile(rf"\W*{NUMBER} ?{UNIT}\W*", re.I)
_NO_HEADING = Heading("", (), (), None)


class Layout(NamedTuple):
    heading: Heading
    candidates: list[bytes]
    """To be held against the claim, in order."""
    first: bytes | None
    """The code if none of them fits."""
    prose: list[str]
    copied: bool = False
    """From a rendered page, so that nothing marks where the code ends."""
    links: tuple[Found, ...] = ()


def _heading_at(parts: list[Part]) -> int | None:
    """The first line, unless that is a remark above a real heading."""
    above = list(itertools.takewhile(lambda part: part.kind is not PartKind.CODE, parts))
    if not above or blocks.marked_blocks(above[:1]):
        return None
    if above[0].kind is PartKind.HEADING or read_heading(above[0].text).claim:
        return 0
    titles = (at for at, part in enumerate(above[:10]) if part.kind is PartKind.HEADING)
    return next((at for at in titles if read_heading(above[at].text).claim), 0)


def _marked_up(parts: list[Part]) -> Layout:
    heading = _NO_HEADING
    if (at := _heading_at(parts)) is not None:
        heading, parts = read_heading(parts[at].text), parts[at + 1 :]
    if not heading.claim and parts and parts[0].kind is not PartKind.CODE:
        below = without_spans(parts[0].text)[:MOST_CHARACTERS]
        heading = heading._replace(claim=read_claim(below) if _SIZE.fullmatch(below) else None)
    found = [*blocks.marked_blocks(parts), *blocks.inline_code(parts)]
    prose = [part.text for part in parts if part.kind is not PartKind.CODE]
    return Layout(heading, found, found[0] if found else None, prose)


def _copied(text: str, marked: Layout, languages: Languages) -> Layout:
    heading, body = marked.heading, text.partition("\n")[2]
    if not heading.claim and not identify(heading, languages)[1].languages:
        # The first line may be code, which must not be lost.
        body = text
    candidates = [*blocks.copied_runs(body), *marked.candidates]
    first = blocks.first_paragraph(body) or None
    return Layout(heading, candidates, first, marked.prose, copied=True)


def read_layout(text: str, languages: Languages) -> Layout:
    return _without_links(text, languages)._replace(links=tuple(links.in_text(text)))


def _without_links(text: str, languages: Languages) -> Layout:
    text = re.sub(r"\A(?: *\n)*(?: {1,3}(?=\S))?", "", text)
    parts = read_parts(text)
    marked = _marked_up(parts)
    if _MARKED_UP.search(text) or _INDENTED.match(text, max(0, text.find("\n"))):
        return marked
    # Only markup can show that a heading follows an opening remark.
    return marked if _heading_at(parts) and marked.first else _copied(text, marked, languages)
