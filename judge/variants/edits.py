"""An edit replaces one span of a source."""

from bisect import bisect
from typing import NamedTuple


class EditKind(NamedTuple):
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
    kind: EditKind

    def applied(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def edit_between(old: str, new: str, kind: EditKind) -> Edit:
    """The smallest edit that turns one source into the other."""
    room = min(len(old), len(new))
    # Each is a binary search for the first size at which the two differ.
    head = bisect(range(room), 0, key=lambda at: not old.startswith(new[: at + 1]))
    tail = bisect(range(room - head), 0, key=lambda at: not old.endswith(new[-at - 1 :]))
    return Edit(head, len(old) - tail, new[head : len(new) - tail], kind)


def swap(source: str, first: tuple[int, int], second: tuple[int, int], kind: EditKind) -> Edit:
    """Exchanges two spans, and keeps what lies between them."""
    text = source[slice(*second)] + source[first[1] : second[0]] + source[slice(*first)]
    return Edit(first[0], second[1], text, kind)
