"""The leaderboard. Bytes are counted from the files, and never taken from records."""

import builtins
import contextlib
from pathlib import Path
from typing import NamedTuple

from judge.languages.scoring import score
from judge.workspace import records
from judge.workspace.entries import BadEntry, scan
from judge.workspace.settings import Workspace


class Entry(NamedTuple):
    author: str
    language: str
    language_title: str
    """With the flags, which make it a language of its own."""
    bytes: int
    path: str
    source: builtins.bytes
    record: records.Record | None
    """None unless it agrees with the file."""


def read_entries(workspace: Workspace, root: Path, challenge: str) -> list[Entry]:
    entries = []
    for stored in (each for each in scan(root, challenge) if not each.is_wrong):
        try:
            solution = stored.solution(workspace.languages, stored.read())
        except BadEntry:
            continue
        record = None
        with contextlib.suppress(BadEntry):
            record = records.load(stored, solution.source)
        language = solution.language
        entries.append(
            Entry(
                author=stored.author,
                language=language.name,
                language_title=language.titled(solution.flags),
                bytes=score(solution.source, language).bytes,
                path=stored.relative,
                source=solution.source,
                record=record if record and not record.disagreements(solution) else None,
            )
        )
    return entries


def known_entries(workspace: Workspace, challenge: str) -> list[Entry]:
    """The workspace's entries and, for a bundled challenge, those that came with it."""
    roots = dict.fromkeys([workspace.home, workspace.catalog.require(challenge).parent.parent])
    return [entry for root in roots for entry in read_entries(workspace, root, challenge)]
