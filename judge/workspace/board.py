"""The leaderboard. Bytes are counted from the files, never taken from records, and nothing runs."""

import builtins
import contextlib
import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.challenge.casefile import read_title
from judge.challenge.catalog import case_files
from judge.execution.facts import Solution
from judge.languages.scoring import as_run, score
from judge.workspace import records
from judge.workspace.entries import BadEntry, Stored, author_problem, scan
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
    flags: tuple[str, ...] = ()
    encoding: str = ""
    text: str = ""
    """The source as its interpreter reads it. Bytes that are not UTF-8 are lone surrogates."""


class Place(NamedTuple):
    rank: int
    entry: Entry


class Unranked(NamedTuple):
    path: str
    problem: str
    """Why it has no rank, and how to mend that."""


class Standing(NamedTuple):
    """One challenge's rankings."""

    challenge: str
    title: str
    case_file: Path | None
    overall: list[Place]
    by_language: dict[str, list[Place]]
    """By title with flags, the language with the shortest entry first."""
    unranked: list[Unranked]


class Board(NamedTuple):
    standings: list[Standing]
    unplayed: dict[str, Path]
    """The case files of the workspace's other challenges, which have no entries."""


def _entry(stored: Stored, solution: Solution, record: records.Record | None) -> Entry:
    language = solution.language
    size = score(solution.source, language)
    return Entry(
        author=stored.author,
        language=language.name,
        language_title=language.titled(solution.flags),
        bytes=size.bytes,
        path=stored.relative,
        source=solution.source,
        record=record if record and not record.disagreements(solution) else None,
        flags=solution.flags,
        encoding=size.encoding,
        text=as_run(solution.source, language).decode(errors="surrogateescape"),
    )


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
        entries.append(_entry(stored, solution, record))
    return entries


def known_entries(workspace: Workspace, challenge: str) -> list[Entry]:
    """The workspace's entries and, for a bundled challenge, those that came with it.

    The shortest come first, but none without a record comes before one that has it.
    """
    roots = dict.fromkeys([workspace.home, workspace.catalog.require(challenge).parent.parent])
    entries = (entry for root in roots for entry in read_entries(workspace, root, challenge))
    return sorted(entries, key=lambda entry: (not entry.record, entry.bytes))


def rank(entries: Iterable[Entry]) -> list[Place]:
    """Ties share a rank, and the next is left out: 1, 1, 3."""
    ordered = sorted(entries, key=lambda each: (each.bytes, each.author.casefold(), each.path))
    places: list[Place] = []
    for _, tied in itertools.groupby(ordered, lambda each: each.bytes):
        shared = len(places) + 1
        places += [Place(shared, entry) for entry in tied]
    return places


def read_board(workspace: Workspace, names: Sequence[str] = ()) -> Board:
    """The named challenges, or else all that have entries."""
    for name in names:
        workspace.catalog.require(name)
    groups: dict[str, list[Stored]] = {name: [] for name in names}
    for stored in scan(workspace.home):
        if not stored.is_wrong and (not names or stored.challenge in names):
            groups.setdefault(stored.challenge, []).append(stored)
    others = {} if names else case_files(workspace.home)
    return Board(
        [_standing(workspace, name, group) for name, group in groups.items()],
        {name: others[name] for name in sorted(others) if name not in groups},
    )


def _standing(workspace: Workspace, name: str, group: list[Stored]) -> Standing:
    case_file = workspace.catalog.find(name)
    entries, unranked = [], []
    for stored in group:
        try:
            entries.append(_rankable(workspace, stored, has_challenge=bool(case_file)))
        except BadEntry as error:
            unranked.append(Unranked(stored.relative, str(error)))
    overall = rank(entries)
    languages: dict[str, list[Entry]] = {}
    for _, entry in overall:
        languages.setdefault(entry.language_title, []).append(entry)
    by_language = {title: rank(each) for title, each in languages.items()}
    title = read_title(case_file) if case_file else ""
    return Standing(name, title, case_file, overall, by_language, unranked)


def _rankable(workspace: Workspace, stored: Stored, has_challenge: bool) -> Entry:
    solution = stored.solution(workspace.languages, stored.read())
    if not has_challenge:
        raise BadEntry(f"There is no challenge '{stored.challenge}'. Add it, or move the entry.")
    if problem := author_problem(stored.author, ()):
        raise BadEntry(problem)
    try:
        record = records.load(stored, solution.source)
        problems = record.disagreements(solution) if record else ["It has no record."]
    except BadEntry as error:
        record, problems = None, [str(error)]
    if problems:
        advice = records.how_to_record(stored, solution, workspace.languages)
        raise BadEntry(f"{problems[0]} {advice}")
    return _entry(stored, solution, record)
