"""A person's game, whether at a terminal or in a page: where it is saved, and how it is shown."""

import contextlib
import fcntl
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.authoring import IllegalMove, Input, Outcome
from judge.challenge.challenge import Challenge
from judge.checkers import printed
from judge.languages.dialect import DEFAULT
from judge.model.errors import JudgeError
from judge.model.types import Misfit, answer_type, conform
from judge.model.values import spell
from judge.workspace import fame
from judge.workspace.best_try import state_folder
from judge.workspace.entries import BadEntry
from judge.workspace.settings import Workspace


def unfinished_path(challenge: Challenge, author: str, options: tuple[str, ...]) -> Path:
    """Two workspaces may each have a challenge of this name."""
    place = f"{zlib.crc32(os.fsencode(challenge.path)):08x}"
    name = ".".join([author, *options, place, "yaml"])
    return state_folder() / "unfinished" / challenge.name / name


@contextlib.contextmanager
def alone(path: Path) -> Iterator[None]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise JudgeError(
                "This game is open in another terminal. Leave it there first."
            ) from None
        yield


def resumed(path: Path, challenge: Challenge) -> fame.Saved | None:
    if not path.exists():
        return None
    try:
        saved = fame.load(path, challenge)
        fame.replay(challenge, saved)
    except BadEntry as error:
        raise JudgeError(f"The game in {path} cannot go on. {error} --new deals again.") from None
    return saved


def enter(
    workspace: Workspace, name: str, author: str, saved: fame.Saved
) -> tuple[Path, int | None]:
    """Stores a won game. Returns its path, and its rank in the hall of fame."""
    path = fame.games_folder(workspace) / name / f"{author}.{saved.seed}.yaml"
    try:
        fame.save(path, saved)
    except OSError as error:
        raise JudgeError(
            f"Cannot store {path}: {error.strerror}. The game is kept. Mend that, and play again."
        ) from None
    people = fame.read_hall(workspace, name, ()).people
    return path, next((rank for rank, each in people if Path(each.path).name == path.name), None)


def picture(
    challenge: Challenge, turn: Input, history: list[tuple[Input, Any]], options: tuple[str, ...]
) -> list[str]:
    referee = challenge.hooks.referee
    if referee and referee.draw:
        with challenge.guard("draw"):
            return referee.draw(*turn, history, **dict.fromkeys(options, True)).split("\n")
    named = zip(challenge.file.arguments, turn, strict=True)
    return [f"{name}: {spell(value)}" for name, value in named]


def read_move(challenge: Challenge, text: str) -> Any:
    """What a player typed, as a move of the declared type."""
    referee, declared = challenge.hooks.referee, answer_type(challenge.file.rule)
    assert referee
    for key in (text, text.lower()):
        if key in referee.keys:
            return referee.keys[key]
    for value in printed.readings(text, declared, DEFAULT) if text else ():
        with contextlib.suppress(Misfit):
            return conform(value, declared)
    raise IllegalMove(f"'{text:.40}' is no move" if text else "type a move, then Enter")


def announcement(outcome: Outcome) -> str:
    points = f", with {outcome.points:g} points" if outcome.points else ""
    remark = f": {outcome.remark}" if outcome.remark else ""
    return f"You {'won' if outcome.won else 'lost'}{points}{remark}."
