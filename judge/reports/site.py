"""The contest as web pages, which need no script and no outside resource."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from judge.challenge.catalog import case_files
from judge.challenge.challenge import Challenge
from judge.model.errors import ChallengeError
from judge.reports import entering, entry_details, examples, fame, phrases, rules, statement
from judge.reports.inert import command_line, visible
from judge.reports.site_folder import AUTHORS, CHALLENGES, GENERATOR, INDEX, SOURCES
from judge.workspace.arrivals import spell_time
from judge.workspace.board import Board, Entry, Ranking
from judge.workspace.settings import Workspace
from judge.workspace.standings import MOST_POINTS

if TYPE_CHECKING:
    import jinja2


class SiteFiles(NamedTuple):
    """Each file by its path in the site."""

    pages: dict[str, str]
    sources: dict[str, bytes]
    warnings: list[str]


def _url(path: str) -> str:
    return quote(os.fsencode(path))


def _download(entry: Entry) -> str:
    """The name of a download. It keeps no other extension, as some servers run `entry.php.txt`."""
    folder, _, name = entry.path.removeprefix("solutions/").rpartition("/")
    return f"{SOURCES}/{folder}/{name.replace('.', '~')}.txt"


def _sources(ranking: Ranking) -> Iterator[tuple[str, bytes]]:
    late = (each.late for each in ranking.unranked if each.late)
    for entry in [] if ranking.terms.is_sealed else (*(x.entry for x in ranking.overall), *late):
        yield _download(entry), entry.source


def _href(address: str) -> str:
    """Empty unless it is a web or mail address."""
    if re.fullmatch(r"https?://\S+", address):
        return address
    return f"mailto:{address}" if re.fullmatch(r"[\w.+-]+@[\w.-]+", address) else ""


def _anchor(entry: Entry) -> str:
    """The id of an entry's source on its challenge's page."""
    return _url(entry.path.removeprefix("solutions/")).replace("%", "_")


def _description(
    challenge: Challenge, ranking: Ranking, workspace: Workspace, labels: list[tuple[str, str]]
) -> dict[str, Any]:
    file, shown = challenge.file, examples.choose(challenge.file)
    return {
        "statement": statement.render(file.statement),
        "source": file.source,
        "signature": rules.signature(file),
        "examples": shown,
        "more_examples": rules.more_examples(file, len(shown)),
        "formats": rules.formats(challenge),
        "sections": rules.sections(challenge, ranking.terms, workspace.languages),
        "forms": entering.entry_forms(challenge),
        "languages": entering.language_labels(workspace.languages, file.languages)
        if file.languages
        else labels,
        "is_game": bool(challenge.hooks.referee),
    }


def _environment(board: Board, workspace: Workspace) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    repository = workspace.contest.repository
    environment.globals |= {
        "generator": GENERATOR,
        "count": phrases.count,
        "board": board,
        "contest": workspace.contest,
        "site_title": visible(board.title) or "Leaderboard",
        "clone_folder": re.split("[/:]", repository.rstrip("/"))[-1].removesuffix(".git"),
        "install_command": entering.installation(workspace.home).command,
        "most_points": MOST_POINTS,
    }
    environment.filters |= {
        "visible": visible,
        "number": "{:,}".format,
        "word": lambda word: command_line([word]),
        "time": spell_time,
        "deadline": rules.deadline,
        "pieces": entry_details.pieces,
        "convention": entry_details.convention,
        "basis": entry_details.basis,
        "fame_tables": fame.tables,
        "href": _href,
        "anchor": _anchor,
        "challenge_url": lambda name: _url(f"{CHALLENGES}/{name}.html"),
        "author_url": lambda name: _url(f"{AUTHORS}/{name}.html"),
        "download_url": lambda entry: _url(_download(entry)),
    }
    return environment


def _entries_by_author(rankings: list[Ranking]) -> dict[str, list[dict[str, Any]]]:
    rows: dict[str, list[dict[str, Any]]] = {}
    for ranking in rankings:
        ranks = {x.entry.path: x.rank for places in ranking.by_language.values() for x in places}
        late = [(None, each.late) for each in ranking.unranked if each.late]
        for rank, entry in (*ranking.overall, *late):
            row = {"ranking": ranking, "entry": entry, "rank": rank, "among": ranks.get(entry.path)}
            rows.setdefault(entry.author, []).append(row)
        # Someone who has only played by hand needs a page too, for the hall of fame's link.
        for _, person in ranking.hall.people:
            rows.setdefault(person.author, [])
    return rows


def _descriptions(
    rankings: list[Ranking], workspace: Workspace
) -> tuple[dict[str, dict[str, Any]], list[str]]:
    """By name, and the warnings. An unopened challenge is not even loaded."""
    found, warnings, labels = {}, [], entering.language_labels(workspace.languages)
    for ranking in (each for each in rankings if not each.terms.is_unopened):
        name = ranking.challenge
        try:
            found[name] = _description(workspace.catalog.load(name), ranking, workspace, labels)
        except ChallengeError as error:
            warnings.append(f"The page of {name} lacks its statement and rules. {error}")
    return found, warnings


def _games_of(
    name: str, games: list[Ranking], descriptions: dict[str, dict[str, Any]]
) -> list[Ranking]:
    """The halls of fame that a challenge links to: its own, and any with the same `source`."""
    source = descriptions.get(name, {}).get("source")
    return [
        game
        for game in games
        if game.challenge == name or (source and descriptions[game.challenge]["source"] == source)
    ]


def render(
    board: Board, workspace: Workspace, extend: "Callable[[jinja2.Environment], None] | None" = None
) -> SiteFiles:
    """This loads each challenge's code, for its formats. No entry runs.

    `extend` lets the server add its own templates.
    """
    environment = _environment(board, workspace)
    if extend:
        extend(environment)
    template = environment.get_template
    rankings = [each for each in (*board.rankings, *board.unplayed) if each.case_file]
    own = case_files(workspace.home)
    rankings.sort(key=lambda each: (each.challenge not in own, each.challenge))
    descriptions, warnings = _descriptions(rankings, workspace)
    games = [x for x in rankings if descriptions.get(x.challenge, {}).get("is_game")]
    index = template("index.html").render(rankings=rankings, games=games)
    site = SiteFiles({INDEX: index}, {}, warnings)
    for ranking in rankings:
        name, about = ranking.challenge, descriptions.get(ranking.challenge)
        page = template("unopened.html" if ranking.terms.is_unopened else "challenge.html").render(
            ranking=ranking, about=about, games=_games_of(name, games, descriptions)
        )
        site.pages[f"{CHALLENGES}/{name}.html"] = page
        site.sources.update(_sources(ranking))
    standings = {each.author: each for each in board.standings}
    for author, rows in _entries_by_author(rankings).items():
        page = template("author.html").render(
            author=author, rows=rows, standing=standings.get(author), games=games
        )
        site.pages[f"{AUTHORS}/{author}.html"] = page
    return site
