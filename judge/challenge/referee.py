"""Checks that an interactive challenge's parts fit together."""

from collections.abc import Mapping
from pathlib import Path

from judge.authoring import Hooks, Referee
from judge.challenge.casefile import CaseFile
from judge.model.errors import ChallengeError
from judge.model.types import Exact

_FOR_CASES = ("generate", "domain", "validate", "explain", "shrink", "check", "answers")
# `judge play` uses these option names itself.
_TAKEN = ("author", "new", "seed", "help")


def check_referee(file: CaseFile, hooks: Hooks, path: Path) -> None:
    if problem := _misuse(hooks):
        raise ChallengeError(f"{path.with_suffix('.py')}: {problem}.")
    if not (isinstance(file.rule, Exact) and file.rule == Exact(file.rule.type)):
        problem = "`output` must be a move's plain type, such as integer. The referee judges it"
    elif file.cases:
        problem = "its referee deals the games. Remove `cases`"
    elif file.is_open or file.is_sequence:
        problem = "solutions take it as declared. Remove `io: open` and `sequence`"
    elif not file.arguments:
        problem = "each turn needs an argument. Declare one under `input`"
    if problem:
        raise ChallengeError(f"{path}: the challenge is interactive, so {problem}.")


def _misuse(hooks: Hooks) -> str | None:
    referee = hooks.referee
    if not isinstance(referee, Referee) or not callable(referee.play):
        return "`referee` must be a `Referee(play=...)`. Pass the function without calling it"
    if not (isinstance(referee.must_win, int | float) and 0 <= referee.must_win <= 1):
        return "`must_win` must be a share, from 0 to 1"
    if referee.draw is not None and not callable(referee.draw):
        return "`draw` must be a function"
    for name, given in (("keys", referee.keys), ("options", referee.options)):
        if not (isinstance(given, Mapping) and all(isinstance(key, str) for key in given)):
            return f"`{name}` must be a map whose keys are text"
    if not all(name.isidentifier() and name not in _TAKEN for name in referee.options):
        return f"an option's name must be an identifier, and none of {', '.join(_TAKEN)}"
    if hooks.cases < 1:
        return "with a referee, `cases` is the number of games, and must be 1 or more"
    if unused := [name for name in _FOR_CASES if getattr(hooks, name)]:
        return f"a challenge with a referee has no use for `{unused[0]}`. Remove it"
    return None
