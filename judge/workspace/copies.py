"""Finds entries that are identical to another author's. That is noted, and never a failure."""

import contextlib

from judge.workspace.entries import BadEntry, Stored, scan


def identical_notes(stored: Stored, source: bytes) -> tuple[str, ...]:
    same = []
    for other in scan(stored.root, stored.challenge):
        with contextlib.suppress(BadEntry):
            if other.author != stored.author and not other.is_wrong and other.read() == source:
                same.append(f"{other.author}'s entry, {other.relative}")
    return (f"It is identical to {', and to '.join(same)}.",) if same else ()
