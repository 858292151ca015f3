"""The leaderboard. Scores are counted from the files, never taken from records, and no entry runs.

A sealed source is dropped here, with all that its record tells of it, so no report can show it.
"""

import builtins
import contextlib
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.challenge.casefile import read_title
from judge.challenge.catalog import case_files
from judge.execution.facts import Solution
from judge.languages.scoring import as_run, score
from judge.model.errors import ChallengeError
from judge.model.values import as_text
from judge.workspace import fame, records
from judge.workspace.arrivals import Arrival, Arrivals, spell_time
from judge.workspace.entries import RECORD_SUFFIX, BadEntry, Stored, author_problem, scan
from judge.workspace.settings import Workspace
from judge.workspace.standings import Award, PointsRule, Ranked, Standing, points, ranked, standings
from judge.workspace.terms import ContestTerms

_EARLY = "It is early: it dates from before the challenge's opening. A new entry replaces it."


class Entry(NamedTuple):
    author: str
    language: str
    language_title: str
    """With the flags, which make it a language of its own."""
    bytes: int
    score: int
    """In bytes or in characters, as the challenge says."""
    path: str
    source: builtins.bytes
    record: records.Record | None
    """None unless it agrees with the file, and while it is sealed."""
    flags: tuple[str, ...] = ()
    encoding: str = ""
    text: str = ""
    """The source as its interpreter reads it. Bytes that are not UTF-8 are lone surrogates."""
    arrival: Arrival = Arrival()
    points: int = 0
    same_as: str = ""
    """Another author, who had these bytes first."""
    bot: fame.Bot | None = None
    """An interactive entry's place in the hall of fame. It shows no source, so is never sealed."""


Placing = Ranked[Entry]


class Unranked(NamedTuple):
    path: str
    problem: str
    """Why it has no rank, and how to mend that."""
    late: Entry | None = None
    """The entry, if being late is its only fault."""


class Ranking(NamedTuple):
    """One challenge's entries."""

    challenge: str
    title: str
    case_file: Path | None
    terms: ContestTerms
    overall: list[Placing]
    by_language: dict[str, list[Placing]]
    """By title with flags, the language with the shortest entry first."""
    unranked: list[Unranked]
    hall: fame.Hall = fame.Hall()


class Board(NamedTuple):
    title: str
    rankings: list[Ranking]
    unplayed: list[Ranking]
    """The workspace's other challenges, which have no entries."""
    standings: list[Standing]
    counted: list[str]
    """The challenges that give points."""
    is_over: bool
    """Whether all the challenges that give points have closed."""
    is_partial: bool
    """Whether it is of named challenges only."""

    @property
    def leaders(self) -> list[str]:
        return [each.author for each in self.standings if each.rank == 1]


def _entry(
    stored: Stored, solution: Solution, record: records.Record | None, terms: ContestTerms
) -> Entry:
    language = solution.language
    size = score(solution.source, language)
    return Entry(
        author=stored.author,
        language=language.name,
        language_title=language.titled(solution.flags),
        bytes=size.bytes,
        score=terms.measure(solution),
        path=stored.relative,
        source=solution.source,
        record=record if record and not record.disagreements(solution) else None,
        flags=solution.flags,
        encoding=size.encoding,
        text=as_text(as_run(solution.source, language)),
    )


def known_entries(workspace: Workspace, challenge: str) -> list[Entry]:
    """The workspace's entries and a bundled challenge's own. Those with a record come first, and
    within each group the shortest."""
    case_file = workspace.catalog.require(challenge)
    terms = ContestTerms.read(case_file)
    roots = dict.fromkeys([workspace.home, case_file.parent.parent])
    entries = []
    for stored in (each for root in roots for each in scan(root, challenge)):
        with contextlib.suppress(BadEntry):
            if not (stored.is_wrong or stored.is_late):
                solution = stored.solution(workspace.languages, stored.read())
                record = records.load_if_readable(stored, solution.source)
                entries.append(_entry(stored, solution, record, terms))
    return sorted(entries, key=lambda entry: (not entry.record, entry.score))


def _order(entry: Entry) -> tuple[object, ...]:
    return entry.score, entry.arrival.order, entry.author.casefold(), entry.path


def _rank(entries: Iterable[Entry]) -> list[Placing]:
    return ranked(sorted(entries, key=_order), lambda entry: entry.score)


def read_board(workspace: Workspace, names: Sequence[str] = ()) -> Board:
    """The named challenges, or else all that have entries or are the workspace's own."""
    for name in names:
        workspace.catalog.require(name)
    groups: dict[str, list[Stored]] = {name: [] for name in names}
    for stored in scan(workspace.home):
        if not stored.is_wrong and (not names or stored.challenge in names):
            groups.setdefault(stored.challenge, []).append(stored)
    for name in [] if names else fame.played(workspace):
        groups.setdefault(name, [])
    own, arrivals = case_files(workspace.home), Arrivals(workspace.root)
    own_first = sorted(groups, key=lambda name: name not in own)
    rankings = [_ranking(workspace, arrivals, name, groups[name]) for name in own_first]
    idle = [] if names else sorted(own.keys() - groups.keys())
    unplayed = [_unplayed(name, own[name]) for name in idle]
    counted = [each for each in (*rankings, *unplayed) if each.case_file]
    if any(each.terms.closes for each in counted):
        # Anyone can enter a bundled challenge at any time, and its answers come with the judge.
        counted = [each for each in counted if each.challenge in own]
    awards = (
        Award(entry.author, each.challenge, entry.points, entry.arrival.order)
        for each in counted
        for _, entry in each.overall
    )
    return Board(
        title=workspace.contest.title,
        rankings=rankings,
        unplayed=unplayed,
        standings=standings(awards),
        counted=sorted(each.challenge for each in counted),
        is_over=bool(counted) and all(each.terms.is_closed for each in counted),
        is_partial=bool(names),
    )


def _unplayed(name: str, case_file: Path) -> Ranking:
    terms = ContestTerms()
    # An unfinished challenge has no entries to seal, and must not stop the board.
    with contextlib.suppress(ChallengeError, OSError):
        terms = ContestTerms.read(case_file)
    return Ranking(name, read_title(case_file), case_file, terms, [], {}, [])


def _ranking(workspace: Workspace, arrivals: Arrivals, name: str, group: list[Stored]) -> Ranking:
    case_file = workspace.catalog.find(name)
    terms = ContestTerms.read(case_file) if case_file else ContestTerms()
    title = read_title(case_file) if case_file else ""
    if terms.is_unopened:
        early = [Unranked(stored.relative, _EARLY) for stored in group]
        return Ranking(name, title, case_file, terms, [], {}, early)
    entries, unranked = [], []
    for stored in group:
        try:
            entry = _rankable(workspace, stored, terms)
        except BadEntry as error:
            unranked.append(Unranked(stored.relative, str(error)))
            continue
        entry = entry._replace(arrival=arrivals.of(entry.path, entry.source, entry.record))
        if (record := entry.record) and record.points is not None:
            claim = entry.author, entry.language_title, entry.path, record.points, record.share
            entry = entry._replace(bot=fame.Bot(*claim))
        if terms.is_sealed:
            entry = entry._replace(source=b"", text="", record=None)
        if entry.arrival.is_before(terms.opens):
            unranked.append(Unranked(stored.relative, _EARLY))
        elif lateness := _lateness(stored, entry.arrival, arrivals, terms):
            unranked.append(Unranked(stored.relative, lateness, entry))
        else:
            entries.append(entry)
    entries = _with_points(entries, workspace.contest.points)
    overall = _rank(entries if terms.is_sealed else _with_originals(entries))
    languages: dict[str, list[Entry]] = {}
    for _, entry in overall:
        languages.setdefault(entry.language_title, []).append(entry)
    by_language = {language: _rank(each) for language, each in languages.items()}
    hall = fame.read_hall(workspace, name, (entry.bot for entry in entries if entry.bot))
    unranked += (Unranked(*each) for each in hall.unranked)
    return Ranking(name, title, case_file, terms, overall, by_language, unranked, hall)


def _with_points(entries: list[Entry], rule: PointsRule) -> list[Entry]:
    earned = points([(entry.language_title, entry.score) for entry in entries], rule)
    return [entry._replace(points=each) for entry, each in zip(entries, earned, strict=True)]


def _with_originals(entries: list[Entry]) -> list[Entry]:
    """Marks each copy with its first author. If the order is unknown, neither is marked."""
    firsts: dict[bytes, Entry] = {}
    marked = []
    for entry in sorted(entries, key=lambda each: each.arrival.order):
        first = firsts.setdefault(entry.source, entry)
        is_copy = first.author != entry.author and first.arrival.order < entry.arrival.order
        marked.append(entry._replace(same_as=first.author) if is_copy else entry)
    return marked


def _lateness(stored: Stored, arrival: Arrival, arrivals: Arrivals, terms: ContestTerms) -> str:
    if stored.is_late:
        return "It is late: it was submitted after the challenge closed."
    if not (terms.closes and terms.is_closed and arrivals.is_late(arrival, terms.closes)):
        return ""
    problem = "It is late: it was not committed before the challenge closed."
    if arrival.time:
        how, when = "committed" if arrival.commit else "submitted", spell_time(arrival.time)
        problem = f"It is late: it was {how} at {when}, after the challenge closed."
    if commit := arrivals.last_in_time(stored.relative, terms.closes):
        files = shlex.join([stored.relative, stored.relative + RECORD_SUFFIX])
        problem += f" To rank the entry that it replaced: git checkout {commit[:12]} -- {files}"
    return problem


def _rankable(workspace: Workspace, stored: Stored, terms: ContestTerms) -> Entry:
    solution = stored.solution(workspace.languages, stored.read())
    if not workspace.catalog.find(stored.challenge):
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
        # Details would break the seal: they may quote the record, or a hash that gives away a short
        # source.
        problem = "It has no record that agrees with it." if terms.is_sealed else problems[0]
        raise BadEntry(f"{problem} {advice}")
    return _entry(stored, solution, record, terms)
