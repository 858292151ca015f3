"""The hall of fame of an interactive challenge: bots by their points, and people's won games.

A person's game is stored as its seed and moves, and its points are found by playing those again.
"""

import copy
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge.authoring import IllegalMove, Input
from judge.challenge.challenge import Challenge
from judge.challenge.game import Game
from judge.model import documents
from judge.model.documents import DocumentError
from judge.model.errors import ChallengeError
from judge.model.files import remove_stale_drafts, write_atomically
from judge.model.typed import read, read_version
from judge.model.types import ListOf, answer_type
from judge.workspace.best_try import state_folder
from judge.workspace.entries import BadEntry, author_problem, read_plain_file
from judge.workspace.settings import Workspace
from judge.workspace.standings import Ranked, ranked

_KEYS = ("version", "seed", "options", "moves")


class Saved(NamedTuple):
    """A person's game, finished or not."""

    seed: int
    options: tuple[str, ...] = ()
    moves: tuple[Any, ...] = ()


class Bot(NamedTuple):
    author: str
    language_title: str
    path: str
    points: float
    share: float | None


class Person(NamedTuple):
    author: str
    options: tuple[str, ...]
    path: str
    points: float


class Hall(NamedTuple):
    """Each list has the most points first, with ranks. Ties share one."""

    bots: Sequence[tuple[int, Bot]] = ()
    people: Sequence[tuple[int, Person]] = ()
    """Games with different options are ranked apart, those with none first."""
    unranked: Sequence[tuple[str, str]] = ()
    """Stored games that do not count, with why."""


def games_folder(workspace: Workspace) -> Path:
    return (workspace.root or state_folder()) / "games"


def played(workspace: Workspace) -> list[str]:
    """The challenges of which people have stored games."""
    names = sorted(path.name for path in games_folder(workspace).glob("[!.]*/"))
    return [name for name in names if _stored(workspace, name) and workspace.catalog.find(name)]


def _stored(workspace: Workspace, name: str) -> list[Path]:
    """As under solutions/, a link is never followed."""
    folder = games_folder(workspace) / name
    is_linked = folder.is_symlink() or folder.parent.is_symlink()
    return [] if is_linked else sorted(folder.glob("[!.]*.yaml"))


def save(path: Path, saved: Saved) -> None:
    import yaml

    text = yaml.safe_dump(
        {"version": 1, **saved._asdict()}, default_flow_style=None, sort_keys=False
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_stale_drafts(path.parent)
    write_atomically(path, text.encode())


def load(path: Path, challenge: Challenge) -> Saved:
    referee = challenge.hooks.referee
    try:
        root = documents.parse(documents.decode_text(read_plain_file(path)))
        read_version(root.fields("a game", None))
        keys = root.fields("a game", _KEYS, _KEYS[1:])
        options = read(keys["options"], ListOf("text"))
        if not referee or not set(options) <= set(referee.options):
            keys["options"].fail(f"{challenge.name} has no such game.")
        moves = read(keys["moves"], ListOf(answer_type(challenge.file.rule)))
        return Saved(read(keys["seed"], "integer"), tuple(sorted(set(options))), tuple(moves))
    except DocumentError as error:
        raise BadEntry(f"It cannot be read: {error.located(path.name)}") from None


def replay(challenge: Challenge, saved: Saved) -> tuple[Game, list[tuple[Input, Any]]]:
    """The game after its moves, and each turn with its move."""
    game, history = Game(challenge, saved.seed, 1, saved.options), []
    for number, move in enumerate(saved.moves, 1):
        try:
            if game.turn is None:
                raise IllegalMove("the game is already over")
            history.append((copy.deepcopy(game.turn), move))
            game.move(move)
        except IllegalMove as refusal:
            raise BadEntry(f"Its move {number} is illegal: {refusal}.") from None
    return game, history


def read_hall(workspace: Workspace, name: str, bots: Iterable[Bot]) -> Hall:
    """The challenge's code is run only if people have stored games."""
    people, unranked, challenge = [], [], None
    for path in _stored(workspace, name) if workspace.catalog.find(name) else ():
        relative = f"games/{name}/{path.name}"
        try:
            challenge = challenge or workspace.catalog.load(name)
            people.append(_person(challenge, path, relative))
        except (BadEntry, ChallengeError) as error:
            unranked.append((relative, str(error)))
    kinds = sorted({person.options for person in people})
    return Hall(
        _ranked(bots),
        [place for kind in kinds for place in _ranked(x for x in people if x.options == kind)],
        unranked,
    )


def _person(challenge: Challenge, path: Path, relative: str) -> Person:
    author = path.name.split(".")[0]
    if problem := author_problem(author, ()):
        raise BadEntry(problem)
    saved = load(path, challenge)
    outcome = replay(challenge, saved)[0].outcome
    if not (outcome and outcome.won):
        raise BadEntry("Its moves do not win the game.")
    return Person(author, saved.options, relative, outcome.points or 0)


def _ranked(found: Iterable[Any]) -> list[Ranked[Any]]:
    ordered = sorted(found, key=lambda each: (-each.points, each.author.casefold(), each.path))
    return ranked(ordered, lambda each: each.points)
