"""`judge play`."""

import contextlib
import fcntl
import os
import re
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from judge.authoring import IllegalMove, Input, Outcome, Referee
from judge.challenge.challenge import Challenge
from judge.checkers import printed
from judge.cli import options as shared
from judge.languages.dialect import DEFAULT
from judge.model.errors import JudgeError, suggestion
from judge.model.types import Misfit, answer_type, conform, describe_type
from judge.model.values import spell
from judge.reports.inert import visible
from judge.workspace import fame
from judge.workspace.best_try import state_folder
from judge.workspace.entries import BadEntry, author_problem, require_author
from judge.workspace.points import secret_seed
from judge.workspace.settings import Workspace

_HOME_AND_CLEAR = "\x1b[H\x1b[J"


# Unknown options are let through, since a challenge brings its own.
@click.command("play", context_settings={"ignore_unknown_options": True})
@shared.challenge_argument
@click.argument("switches", nargs=-1, metavar="[--OPTION]...")
@click.option("--author", metavar="WHO", help="For the hall of fame.  [default: your user name]")
@click.option("--new", "is_new", is_flag=True, help="Give up an unfinished game, and deal again.")
@click.option("--seed", type=int, metavar="N", help="Practise this deal. It is not stored.")
def play_command(
    name: str, switches: tuple[str, ...], author: str | None, *, is_new: bool, seed: int | None
) -> None:
    """Play an interactive challenge yourself.

    Type ? for the rules, and q to leave. The same command then goes on with the game.
    A won game goes into the hall of fame.
    `judge show` lists a challenge's own options, such as --jokers.
    """
    if name.startswith("-") and switches:
        name, switches = _name_first(name, *switches)
    workspace = Workspace()
    challenge = workspace.catalog.load(name)
    if not (referee := challenge.hooks.referee):
        raise JudgeError(_not_interactive(workspace, name))
    options = _options(name, referee, switches)
    if seed is not None:
        _Sitting(challenge, fame.Saved(seed, options), None).play()
        return
    author = author or _user_name()
    if workspace.root:
        require_author(author, workspace.root)
    elif problem := author_problem(author, ()):
        raise JudgeError(problem)
    path = _unfinished_path(challenge, author, options)
    with _alone(path):
        saved = None if is_new else _resumed(path, challenge)
        sitting = _Sitting(challenge, saved or fame.Saved(secret_seed(), options), path)
        if outcome := sitting.play():
            if outcome.won:
                _enter(workspace, name, author, sitting.saved)
            path.unlink()


def _not_interactive(workspace: Workspace, name: str) -> str:
    """Names the interactive version, if there is one, as house-of-cards-bot is."""
    catalog, advice = workspace.catalog, f"To judge an answer: judge run {name} FILE"
    for other in catalog.paths():
        if other.startswith(f"{name}-") or name.startswith(f"{other}-"):
            with contextlib.suppress(JudgeError):
                if catalog.load(other).hooks.referee:
                    return f"{name} is not interactive, but {other} is: judge play {other}"
    return f"{name} is not interactive. {advice}"


def _name_first(*words: str) -> tuple[str, tuple[str, ...]]:
    name, *rest = sorted(words, key=lambda word: word.startswith("-"))
    return name, tuple(rest)


def _options(name: str, referee: Referee, switches: tuple[str, ...]) -> tuple[str, ...]:
    known = {f"--{no}{option}": option for no in ("", "no-") for option in referee.options}
    chosen = {}
    for switch in switches:
        if switch not in known:
            raise JudgeError(f"{name} has no option '{switch}'. {suggestion(switch, known)}")
        chosen[known[switch]] = switch == f"--{known[switch]}"
    return tuple(sorted(option for option, is_on in chosen.items() if is_on))


def _user_name() -> str:
    import getpass

    with contextlib.suppress(OSError, KeyError):
        name = re.sub(r"[^\w-]", "-", getpass.getuser())
        if not author_problem(name, ()):
            return name
    raise JudgeError("Your user name cannot be an author's name. Give one with --author.")


def _unfinished_path(challenge: Challenge, author: str, options: tuple[str, ...]) -> Path:
    """Two workspaces may each have a challenge of this name."""
    import zlib

    place = f"{zlib.crc32(os.fsencode(challenge.path)):08x}"
    name = ".".join([author, *options, place, "yaml"])
    return state_folder() / "unfinished" / challenge.name / name


@contextlib.contextmanager
def _alone(path: Path) -> Iterator[None]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise JudgeError(
                "This game is open in another terminal. Leave it there first."
            ) from None
        yield


def _resumed(path: Path, challenge: Challenge) -> fame.Saved | None:
    if not path.exists():
        return None
    try:
        saved = fame.load(path, challenge)
        fame.replay(challenge, saved)
    except BadEntry as error:
        raise JudgeError(f"The game in {path} cannot go on. {error} --new deals again.") from None
    return saved


def _enter(workspace: Workspace, name: str, author: str, saved: fame.Saved) -> None:
    path = fame.games_folder(workspace) / name / f"{author}.{saved.seed}.yaml"
    try:
        fame.save(path, saved)
    except OSError as error:
        raise JudgeError(
            f"Cannot store {path}: {error.strerror}. The game is kept. Mend that, and play again."
        ) from None
    people = fame.read_hall(workspace, name, ()).people
    rank = next((f"Number {at}" for at, x in people if Path(x.path).name == path.name), "It is")
    print(visible(f"{rank} in the hall of fame, as {author}. See: judge board {name}"))
    print(visible(f"Stored as {path.relative_to(workspace.root) if workspace.root else path}"))


class _Sitting:
    """A person at a game, until it ends or they leave. Each move is saved before it is shown."""

    def __init__(self, challenge: Challenge, saved: fame.Saved, path: Path | None) -> None:
        assert challenge.hooks.referee
        self.challenge = challenge
        self.referee = challenge.hooks.referee
        self.saved = saved
        self.path = path
        self.type = answer_type(challenge.file.rule)
        is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.redraws = is_terminal and os.environ.get("TERM") != "dumb"
        self.rules_key, self.leave_key = map(self._command_key, "?q")

    def _command_key(self, key: str) -> str:
        """The key, with a colon before it in a game where it could be a move."""
        try:
            self._read(key)
        except IllegalMove:
            return key
        return f":{key}"

    def play(self) -> Outcome | None:
        """None if the player leaves, or the input ends, before the game does."""
        remark = "Your unfinished game goes on. --new deals again." if self.saved.moves else ""
        self._keep(self.saved)
        try:
            while True:
                game, history = fame.replay(self.challenge, self.saved)
                if game.outcome:
                    self._announce(game.outcome)
                    return game.outcome
                assert game.turn is not None
                self._draw(game.turn, history, remark)
                try:
                    game.move(move := self._read(self._prompt()))
                except IllegalMove as refusal:
                    remark = f"Try again: {refusal}."
                else:
                    remark = ""
                    self._keep(self.saved._replace(moves=(*self.saved.moves, move)))
        except (KeyboardInterrupt, EOFError) as leaving:
            again = shlex.join(["judge", *(word for word in sys.argv[1:] if word != "--new")])
            print(f"\nThe game is saved. To go on: {visible(again)}" if self.path else "")
            if isinstance(leaving, KeyboardInterrupt):
                raise
            return None

    def _keep(self, saved: fame.Saved) -> None:
        if self.path:
            fame.save(self.path, saved)
        self.saved = saved

    def _draw(self, turn: Input, history: list[tuple[Input, Any]], remark: str) -> None:
        file, options = self.challenge.file, dict.fromkeys(self.saved.options, True)
        lines = [
            f"{name}: {spell(value)}" for name, value in zip(file.arguments, turn, strict=True)
        ]
        if self.referee.draw:
            with self.challenge.guard("draw"):
                lines = self.referee.draw(*turn, history, **options).split("\n")
        title = file.title or self.challenge.name
        lines = [", with ".join([title, *self.saved.options]), "", *lines, "", remark]
        print(_HOME_AND_CLEAR if self.redraws else "\n", end="")
        print("\n".join(visible(line).rstrip() for line in lines))

    def _prompt(self) -> str:
        """What the player types as a move. Raises EOFError if they leave."""
        keys = self.referee.keys
        listed = " ".join(map(spell, dict.fromkeys(keys.values())))
        told = f"{listed} or {' '.join(keys)}" if keys else describe_type(self.type)
        commands = f"{self.rules_key} for the rules, {self.leave_key} to leave"
        while True:
            print(visible(f"Your move ({told}; {commands}): "), end="", flush=True)
            line = sys.stdin.buffer.readline(1 << 16)
            text = line.decode(errors="replace").strip()
            if not line or text.lower() == self.leave_key:
                raise EOFError
            if text != self.rules_key:
                return text
            rules = self.challenge.file.statement.strip() or "This challenge has no statement."
            print("", *map(visible, rules.split("\n")), "", sep="\n")

    def _read(self, text: str) -> Any:
        for key in (text, text.lower()):
            if key in self.referee.keys:
                return self.referee.keys[key]
        for value in printed.readings(text, self.type, DEFAULT) if text else ():
            with contextlib.suppress(Misfit):
                return conform(value, self.type)
        raise IllegalMove(f"'{text:.40}' is no move" if text else "type a move, then Enter")

    def _announce(self, outcome: Outcome) -> None:
        points = f", with {outcome.points:g} points" if outcome.points else ""
        remark = f": {outcome.remark}" if outcome.remark else ""
        print(visible(f"You {'won' if outcome.won else 'lost'}{points}{remark}."))
