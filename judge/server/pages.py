"""The static site with the server's additions, kept in memory until a file or a date changes it."""

import asyncio
import contextlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from judge.challenge.catalog import case_files
from judge.challenge.challenge import Challenge
from judge.execution.smoke import look_up
from judge.languages.language import Language
from judge.model.errors import ChallengeError
from judge.model.types import describe_type
from judge.model.values import spell
from judge.reports import entry_details, site
from judge.reports.examples import public_cases
from judge.server.access import has_reference_form
from judge.server.job_process import JobProcess, tell_host
from judge.workspace import arrivals, fame
from judge.workspace.board import read_board
from judge.workspace.records import Record
from judge.workspace.settings import MARKER, Workspace
from judge.workspace.terms import ContestTerms

if TYPE_CHECKING:
    import jinja2

# Git's history can change a page though no file changes.
_LONGEST_KEPT = timedelta(minutes=1)
_RENDERING_SECONDS = 600
_LONGEST_EXAMPLE = 200


@dataclass(frozen=True)
class ArgumentField:
    name: str
    type: str
    example: str


@dataclass(frozen=True)
class Controls:
    """What a challenge's page lets a guest do."""

    languages: list[Language]
    example_input: str
    reference: list[ArgumentField]
    """Empty if the reference cannot be asked."""
    game_options: dict[str, str] | None
    """None unless it is interactive."""


@dataclass(frozen=True)
class Rendering:
    files: dict[str, bytes]
    ranks: dict[str, dict[str, int]]
    """By an entry's path: its `rank`, and `of` how many."""
    terms: dict[str, ContestTerms]
    warnings: list[str]
    expires: datetime


def _controls(
    challenge: Challenge, languages: list[Language], *, opens_reference: bool
) -> Controls:
    file, referee = challenge.file, challenge.hooks.referee
    spelled = ([*map(spell, case.input)] for case in public_cases(file))
    short = (each for each in spelled if len("".join(each)) <= _LONGEST_EXAMPLE)
    example = next(short, [""] * len(file.arguments))
    fields = [
        ArgumentField(name, describe_type(kind), text)
        for (name, kind), text in zip(file.arguments.items(), example, strict=True)
    ]
    return Controls(
        languages=languages,
        example_input="\n".join(filter(None, example)),
        reference=fields if has_reference_form(challenge, opens_reference=opens_reference) else [],
        game_options=dict(referee.options) if referee else None,
    )


def _convention(record: Record) -> str:
    """An entry can name its function after a hidden input, so the name is left out."""
    unnamed = record._replace(convention=record.convention._replace(function=None))
    return entry_details.convention(unnamed)


def render(*, opens_reference: bool) -> Rendering:
    """Runs in a job process, since it loads each challenge's code."""
    import jinja2

    began, workspace = arrivals.now(), Workspace()
    # A workspace with no challenges of its own is there for the bundled ones.
    board = read_board(
        workspace, [] if case_files(workspace.home) else [*workspace.catalog.paths()]
    )
    rankings, host = [*board.rankings, *board.unplayed], workspace.host("off")

    def installed(languages: Iterable[Language]) -> list[Language]:
        found = (each for each in languages if look_up(each, host).is_installed)
        return sorted(found, key=lambda each: each.title.casefold())

    table, controls = workspace.languages, {}
    everything = installed([*table, *table.with_one_library()])
    for ranking in rankings:
        if ranking.case_file and not ranking.terms.is_unopened:
            with contextlib.suppress(ChallengeError):
                challenge = workspace.catalog.load(ranking.challenge)
                taken = challenge.file.languages
                languages = installed(map(table.named, taken)) if taken else everything
                found = _controls(challenge, languages, opens_reference=opens_reference)
                controls[ranking.challenge] = found

    def extend(environment: "jinja2.Environment") -> None:
        assert environment.loader
        own = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
        shared = jinja2.PrefixLoader({"static": environment.loader})
        environment.loader = jinja2.ChoiceLoader([own, shared, environment.loader])
        environment.globals |= {"controls": controls, "stores_entries": bool(workspace.root)}
        environment.filters["convention"] = _convention

    rendered = site.render(board, workspace, extend)
    pages = {path: page.encode(errors="replace") for path, page in rendered.pages.items()}
    dates = [date for each in rankings for date in (each.terms.opens, each.terms.closes) if date]
    return Rendering(
        files=pages | rendered.sources,
        ranks={
            entry.path: {"rank": rank, "of": len(each.overall)}
            for each in rankings
            for rank, entry in each.overall
        },
        terms={each.challenge: each.terms for each in rankings},
        warnings=rendered.warnings,
        expires=min([began + _LONGEST_KEPT, *(date for date in dates if date >= began)]),
    )


def _stamps(path: str) -> Iterator[object]:
    """Changes whenever a file at or under the path does. A link to a folder is not followed."""
    with contextlib.suppress(OSError):
        found = os.stat(path)
        yield path, found.st_ino, found.st_size, found.st_ctime_ns
        for name in [] if os.path.islink(path) else os.listdir(path):
            yield from _stamps(os.path.join(path, name))


def _stamp(*places: Path) -> int:
    return hash(tuple(each for place in places for each in _stamps(os.path.realpath(place))))


class LiveSite:
    def __init__(self, workspace: Workspace, *, opens_reference: bool) -> None:
        home = workspace.home
        self._rules = (home / MARKER, home / "cases")
        self._entries = (home / "solutions", fame.games_folder(workspace))
        self._render = partial(render, opens_reference=opens_reference)
        self.process = JobProcess()
        self._lock = asyncio.Lock()
        self.latest: Rendering | None = None
        self._rules_stamp = self._entries_stamp = 0

    def _unless_rules_changed(self) -> Rendering | None:
        latest = self.latest
        if latest and arrivals.now() <= latest.expires:
            return latest if self._rules_stamp == _stamp(*self._rules) else None
        return None

    async def for_visitor(self) -> Rendering:
        """While new entries are being added, the last ranking is shown with no wait. A change of
        the rules is always waited for, since it may hide something."""
        if self._lock.locked() and (latest := self._unless_rules_changed()):
            return latest
        return await self.up_to_date()

    async def up_to_date(self) -> Rendering:
        async with self._lock:
            latest, entries_stamp = self._unless_rules_changed(), _stamp(*self._entries)
            if latest and entries_stamp == self._entries_stamp:
                return latest
            rules_stamp = _stamp(*self._rules)
            fresh = await self.process.do(self._render, _RENDERING_SECONDS)
            for warning in fresh.warnings:
                if not self.latest or warning not in self.latest.warnings:
                    tell_host(warning)
            self.latest, self._rules_stamp, self._entries_stamp = fresh, rules_stamp, entries_stamp
            return fresh
