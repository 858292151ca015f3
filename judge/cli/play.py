"""`judge play`."""

import contextlib
import os
import shlex
import sys
from pathlib import Path
from typing import Any

import click

from judge.authoring import IllegalMove, Input, Outcome, Referee
from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.model.errors import JudgeError, suggestion
from judge.model.types import answer_type, describe_type
from judge.model.values import spell
from judge.reports.inert import visible
from judge.workspace import fame, playing
from judge.workspace.entries import author_problem, require_author, user_as_author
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
    if not (author := author or user_as_author()):
        raise JudgeError("Your user name cannot be an author's name. Give one with --author.")
    if workspace.root:
        require_author(author, workspace.root)
    elif problem := author_problem(author, ()):
        raise JudgeError(problem)
    path = playing.unfinished_path(challenge, author, options)
    with playing.alone(path):
        saved = None if is_new else playing.resumed(path, challenge)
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


def _enter(workspace: Workspace, name: str, author: str, saved: fame.Saved) -> None:
    path, rank = playing.enter(workspace, name, author, saved)
    place = f"Number {rank}" if rank else "It is"
    print(visible(f"{place} in the hall of fame, as {author}. See: judge board {name}"))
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
            playing.read_move(self.challenge, key)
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
                    print(visible(playing.announcement(game.outcome)))
                    return game.outcome
                assert game.turn is not None
                self._draw(game.turn, history, remark)
                try:
                    game.move(move := playing.read_move(self.challenge, self._prompt()))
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
        lines = playing.picture(self.challenge, turn, history, self.saved.options)
        title = self.challenge.file.title or self.challenge.name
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
