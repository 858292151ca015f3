"""What in a post could be its code, likeliest first."""

import itertools
import re
from collections.abc import Iterator

from judge.posts.markup import SPAN, Part, PartKind

# Posts that earlier releases wrote say this after the block.
_COUNTED_NEWLINE = "The code ends in a newline, which is counted."
_DUMP_LINE = re.compile(r" *([\da-f]{4,16}): ((?:(?:[\da-f]{2})+(?: |$))+)", re.I)
RUN_LINK = re.compile(r"(try|attempt|run|test|verify) (it|this|code|all)\b", re.I)
_MOST_PARAGRAPHS = 4
_MOST_LINES = 100


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def undump(block: bytes) -> bytes | None:
    """The bytes that the block lists, if it is the output of xxd."""
    restored = bytearray()
    for line in block.decode(errors="replace").strip().split("\n"):
        found = _DUMP_LINE.match(line)
        if not found or int(found[1], 16) != len(restored):
            return None
        restored += bytes.fromhex(found[2])
    return bytes(restored)


def marked_blocks(parts: list[Part]) -> list[bytes]:
    """Blocks, and inline code that has a line to itself ahead of them."""
    blocks = []
    seen_block = False
    for part, following in itertools.zip_longest(parts, parts[1:]):
        if part.kind is PartKind.CODE:
            counted = following and following.text == _COUNTED_NEWLINE
            blocks.append(_encoded(part.text + "\n" if counted else part.text))
            seen_block = True
        elif not seen_block and (span := SPAN.fullmatch(part.text)):
            blocks.append(_encoded(span[1]))
    return blocks


def inline_code(parts: list[Part]) -> list[bytes]:
    """Ahead of any block. What comes later explains the code."""
    prose = itertools.takewhile(lambda part: part.kind is not PartKind.CODE, parts)
    return [_encoded(span) for part in prose for span in SPAN.findall(part.text)]


def _copied_lines(text: str) -> list[str]:
    lines = ("" if RUN_LINK.match(line) else line for line in text.split("\n"))
    return list(itertools.dropwhile(lambda line: not line.strip(), lines))


def first_paragraph(text: str) -> bytes:
    return _encoded("\n".join(itertools.takewhile(str.strip, _copied_lines(text))))


def copied_runs(text: str) -> Iterator[bytes]:
    """In text copied from a page nothing marks the code: it is some lines that open a paragraph."""
    lines = _copied_lines(text)[:_MOST_LINES]
    starts = [at for at, line in enumerate(lines) if line and not (at and lines[at - 1])]
    for start in starts[:_MOST_PARAGRAPHS]:
        for end in range(start, len(lines)):
            if lines[end]:
                yield _encoded("\n".join(lines[start : end + 1]))
