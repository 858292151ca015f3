"""Finds where a post's heading and code are in its text, so that all else can be kept as it is."""

import re
from dataclasses import dataclass

from judge.posts import Post
from judge.posts.blocks import RUN_LINK, marked_blocks, undump
from judge.posts.claims import UNIT
from judge.posts.heading import MOST_CHARACTERS, read_heading
from judge.posts.markup import Part, PartKind, block_starts, read_parts

_MOST_PIECES = 100
_HTML_EDGE = re.compile(r"(?=<pre\b)|(?<=</pre>)|(?<=</h[1-6]>)|(?<=</p>)", re.I)
_UNDERLINE = re.compile(r"(?:\n {0,3}(?:=+|-+) *(?=\n|\Z))?")
_STRUCK = r"~~.+?~~|<(?P<tag>s|strike|del)>.*?</(?P=tag)>|(?:.[\u0335-\u0338])+"
# A number in an address or a tag is no score.
_SCORE = re.compile(rf"(?P<struck>{_STRUCK})|\]\([^)]*\)|<[^>]*>|(?P<number>\b\d+\b)", re.I)


@dataclass(frozen=True)
class Frame:
    """A post's text, in order. Joined, these are the post, unless it was copied from a page."""

    before: str
    heading: str
    between: str
    code: str
    """Empty if no block is just the code."""
    after: str


def frame_of(post: Post) -> Frame:
    return _copied(post) if post.is_copied else _marked_up(post)


def _copied(post: Post) -> Frame:
    heading, _, body = post.text.lstrip().partition("\n") if post.named else ("", "", post.text)
    between, _, after = body.partition(post.source.decode(errors="surrogateescape") or "\0")
    # All that is left of a link is its label.
    kept = (
        "\n".join(line for line in part.split("\n") if not _is_label(line)).strip("\n")
        for part in (between, after)
    )
    between, after = (f"\n\n{part}" if part else "" for part in kept)
    return Frame("", heading, between, "", after)


def _is_label(line: str) -> bool:
    return bool(RUN_LINK.match(line)) and len(line.split()) <= 3


def _pieces(text: str) -> list[str]:
    """The text cut at each block of Markdown, and at each paragraph or block of HTML."""
    lines = re.split(r"(?<=\n)", text)
    starts = block_starts(text)
    pieces = ["".join(lines[: next(iter(starts), len(lines))])]
    for start, end in zip(starts, [*list(starts)[1:], len(lines)], strict=False):
        piece = "".join(lines[start:end])
        pieces += _HTML_EDGE.split(piece) if starts[start] == "html_block" else [piece]
    return pieces


def _marked_up(post: Post) -> Frame:
    pieces = _pieces(post.text)
    read = list(map(read_parts, pieces[:_MOST_PIECES]))
    top = next((at for at, parts in enumerate(read) if _is_heading(parts, post)), None)
    before, heading, below = "", "", 0
    if top is not None:
        before, heading, below = "".join(pieces[:top]), _first_line(pieces[top]), top + 1
    rest = "" if top is None else pieces[top].removeprefix(heading)
    for at, parts in enumerate(read[below:], below):
        if _is_code(parts, post):
            code = pieces[at].rstrip("\n")
            after = "".join(pieces[at:]).removeprefix(code)
            return Frame(before, heading, rest + "".join(pieces[below:at]), code, after)
    return Frame(before, heading, "", "", rest + "".join(pieces[below:]))


def _first_line(piece: str) -> str:
    """Prose may follow a bold heading in the same paragraph."""
    if piece.rstrip().endswith(">") and piece.lstrip().startswith("<"):
        return piece.rstrip()
    line = piece.partition("\n")[0]
    underline = _UNDERLINE.match(piece, len(line))
    return line + (underline[0] if underline else "")


def _is_heading(parts: list[Part], post: Post) -> bool:
    if not (post.named and parts) or parts[0].kind is PartKind.CODE:
        return False
    return read_heading(parts[0].text).named.startswith(post.named)


def _is_code(parts: list[Part], post: Post) -> bool:
    blocks = marked_blocks(parts) if len(parts) == 1 else []
    return any(post.is_from_link or post.source in (x, undump(x), x.strip()) for x in blocks)


def with_score(heading: str, old: int, new: str) -> str | None:
    """The heading with `new` in place of its score, if that is plainly the number `old`."""
    scores = [x for x in _SCORE.finditer(heading[: 4 * MOST_CHARACTERS]) if x["number"] == str(old)]
    if not scores:
        return None
    return heading[: scores[-1].start()] + new + heading[scores[-1].end() :]


def earlier_scores(heading: str, named: str) -> list[str]:
    """As they are struck out. Text copied from a page has lost the strokes, which are put back."""
    heading = heading[: 4 * MOST_CHARACTERS]
    if struck := [found[0] for found in _SCORE.finditer(heading) if found["struck"]]:
        return struck
    run = re.search(rf"\b((?:\d+ )+)\d+ ?{UNIT}", heading.replace(named, "", 1), re.I)
    return [f"<s>{number}</s>" for number in run[1].split()] if run else []
