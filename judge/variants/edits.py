"""An edit replaces one span of a source."""

from collections.abc import Callable
from typing import NamedTuple


class Kind(NamedTuple):
    """A kind of edit, as a report names it."""

    name: str
    is_sound: bool = False
    """The edit keeps the meaning of any source, so it does not rely on tests."""
    changes_convention: bool = False


class Edit(NamedTuple):
    """Replaces the characters from `start` up to `end`."""

    start: int
    end: int
    text: str
    kind: Kind

    def applied(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def edit_between(old: str, new: str, kind: Kind) -> Edit:
    """The smallest edit that turns one source into the other."""
    room = min(len(old), len(new))
    head = _longest(lambda size: old.startswith(new[:size]), room)
    tail = _longest(lambda size: old.endswith(new[-size:]), room - head)
    return Edit(head, len(old) - tail, new[head : len(new) - tail], kind)


def _longest(matches: Callable[[int], bool], most: int) -> int:
    least = 0
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if matches(middle) else (least, middle - 1)
    return least


def swap(source: str, first: tuple[int, int], second: tuple[int, int], kind: Kind) -> Edit:
    """Exchanges two spans, and keeps what lies between them."""
    text = source[slice(*second)] + source[first[1] : second[0]] + source[slice(*first)]
    return Edit(first[0], second[1], text, kind)


def as_text(source: bytes) -> str:
    """Edits work on text. `as_bytes` restores any bytes that are not UTF-8."""
    return source.decode(errors="surrogateescape")


def as_bytes(source: str) -> bytes:
    return source.encode(errors="surrogateescape")
