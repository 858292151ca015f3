"""What the games of an interactive challenge add up to."""

import math
from typing import NamedTuple

# The number of standard errors in a 95% confidence interval.
_CONFIDENCE = 1.96


class Turn(NamedTuple):
    given: str
    answer: str | None
    """None if it gave none."""


class Transcript(NamedTuple):
    game: int
    """Counted from 1."""
    turns: tuple[Turn, ...]
    ending: str
    """The referee's word on a game that was played to its end."""


class Games(NamedTuple):
    """The games that were played to their end."""

    must_win: float
    played: int = 0
    won: int = 0
    scored: int = 0
    """How many of them the referee gave points for. The others count as 0."""
    total: float = 0
    squares: float = 0
    transcript: Transcript | None = None
    is_whole: bool = True
    """True unless a fault ended the run early."""
    is_replay: bool = False
    """One game was asked for by its number."""

    def after(self, *, won: bool, points: float | None) -> "Games":
        return self.plus(Games(0, 1, won, points is not None, points or 0, (points or 0) ** 2))

    def plus(self, other: "Games") -> "Games":
        return self._replace(
            played=self.played + other.played,
            won=self.won + other.won,
            scored=self.scored + other.scored,
            total=self.total + other.total,
            squares=self.squares + other.squares,
        )

    @property
    def share(self) -> float:
        return self.won / max(1, self.played)

    @property
    def share_error(self) -> float:
        """The Agresti-Coull error, which is above 0 even if every game was won, or every one
        lost."""
        count = self.played + 4
        share = (self.won + 2) / count
        return math.sqrt(share * (1 - share) / count)

    @property
    def margin(self) -> float:
        return _CONFIDENCE * self.share_error

    @property
    def is_close(self) -> bool:
        """Whether other deals could well give the other verdict."""
        is_sampled = self.is_whole and not self.is_replay and 0 < self.must_win < 1
        return is_sampled and abs(self.share - self.must_win) <= self.margin

    @property
    def points(self) -> float | None:
        """The mean, if the challenge gives points."""
        return self.total / self.played if self.scored else None

    @property
    def points_error(self) -> float:
        if self.played < 2:
            return 0
        variance = (self.squares - self.total**2 / self.played) / (self.played - 1)
        return math.sqrt(max(0, variance) / self.played)

    @property
    def points_margin(self) -> float:
        return _CONFIDENCE * self.points_error
