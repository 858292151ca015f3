"""One game of an interactive challenge. Its referee runs in the judge, behind guards."""

import math
from collections.abc import Generator, Iterable
from random import Random
from typing import Any

from judge.authoring import IllegalMove, Input, Outcome
from judge.challenge.challenge import Challenge


class Game:
    """Made at its first turn. It is over once `turn` is None, and then has its `outcome`."""

    def __init__(
        self, challenge: Challenge, seed: int, number: int = 1, options: Iterable[str] = ()
    ) -> None:
        referee = challenge.hooks.referee
        assert referee
        self.challenge = challenge
        self.turn: Input | None = None
        self.outcome: Outcome | None = None
        # Types are checked in one game only, as that costs more than the rest of a turn.
        self._checks_types = number == 1
        # A text seed goes through SHA-512, so one game's cards say nothing of another's.
        rng = Random(f"{seed}:{number}")
        with challenge.guard("the referee"):
            self._play = referee.play(rng, **dict.fromkeys(options, True))
            if not isinstance(self._play, Generator):
                raise TypeError("`play` must be a generator, as in `move = yield arguments`")
            self._step(None)
            if self.turn is None:
                raise ValueError("`play` must yield at least one turn")

    def move(self, move: Any) -> None:
        """Raises `IllegalMove` if the referee refuses it, and the game then cannot go on."""
        try:
            self._step(move)
        except IllegalMove:
            raise
        except (Exception, SystemExit):
            with self.challenge.guard("the referee"):
                raise

    def _step(self, move: Any) -> None:
        try:
            self.turn = self._play.send(move)
        except StopIteration as end:
            self.turn, self.outcome = None, _checked(end.value)
            return
        if self._checks_types or type(self.turn) is not tuple:
            self.turn = self.challenge.as_input(self.turn)


def _checked(outcome: object) -> Outcome:
    if not isinstance(outcome, Outcome):
        raise TypeError(f"`play` must return an `Outcome(won, points)`, not {outcome!r:.80}")
    points = outcome.points
    if points is not None and not (isinstance(points, int | float) and math.isfinite(points)):
        raise TypeError(f"an outcome's points must be a number or None, not {points!r:.80}")
    return Outcome(bool(outcome.won), points, str(outcome.remark))
