"""The interface of `cases/NAME.py`, which sets a module-level `hooks = Hooks(...)`.

An *input* is the tuple of a case's arguments, in the order and types that the case file declares.
Inputs are plain data (numbers, text, booleans, lists and dicts), and a hook never changes one.
"""

import itertools
import math
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

__all__ = [
    "Domain",
    "Format",
    "Hooks",
    "IllegalInput",
    "IllegalMove",
    "Input",
    "Outcome",
    "Product",
    "Referee",
]

Input = tuple[Any, ...]


class IllegalInput(Exception):
    """Raised by `Hooks.validate`. The message tells the user which rule the input breaks."""


class IllegalMove(Exception):
    """Raised by `Referee.play`. The message tells the player which rule the move breaks."""


class Product:
    """Every input that takes one value from each column, in `itertools.product` order.

    The judge ships the columns rather than the inputs, which makes a large domain much cheaper.
    """

    def __init__(self, *columns: Iterable[Any]) -> None:
        self.columns = [list(column) for column in columns]

    def __len__(self) -> int:
        return math.prod(map(len, self.columns))

    def __iter__(self) -> Iterator[Input]:
        return itertools.product(*self.columns)

    def __getitem__(self, index: int) -> Input:
        values = []
        for column in reversed(self.columns):
            index, place = divmod(index, len(column))
            values.append(column[place])
        if index:
            raise IndexError("Product index out of range")
        return tuple(reversed(values))


@dataclass(frozen=True)
class Format:
    """Another shape in which a solution may take its input."""

    description: str
    convert: Callable[..., Sequence[Any]]
    """Takes the declared arguments and returns the solution's arguments."""
    convert_each: Callable[[Any], Any] | None = None
    """Set by `of_each`."""

    @classmethod
    def of_each(cls, description: str, convert: Callable[[Any], Any]) -> "Format":
        """Converts each argument by itself, so that a `Product` can still be sent as columns."""
        return cls(description, lambda *given: tuple(map(convert, given)), convert)


@dataclass(frozen=True)
class Domain:
    """What `--exhaustive` runs."""

    description: str
    """Follows the number of cases in a report, as in "all 4,916 inputs with n ≤ 8"."""
    size: int
    inputs: Callable[[], Iterable[Input | Product]]
    bounded: bool = False
    """True if some legal inputs lie outside it. Reports then say so."""


class Outcome(NamedTuple):
    """How a game ended."""

    won: bool
    points: float | None = None
    """More is better. A solution's points are the mean over its games."""
    remark: str = ""
    """Why it ended so, for the transcript."""


class Referee(NamedTuple):
    """Makes a challenge interactive. It runs in the judge, so a solution sees only the turns."""

    play: Callable[..., Generator[Input, Any, Outcome]]
    """Takes a `Random`, and plays one game: `move = yield arguments` is a turn. A move has the
    declared output's type. All randomness must come from the argument."""
    must_win: float = 1
    """The share of its games that a solution must win."""
    draw: Callable[..., str] | None = None
    """For `judge play`: takes a turn's arguments, and then the earlier turns as pairs of an input
    and a move, and returns a picture."""
    keys: Mapping[str, Any] = {}
    """For `judge play`: what else a person may type, and the move that it stands for."""
    options: Mapping[str, str] = {}
    """For `judge play`: switches, with their descriptions. One that is on is passed to `play` and
    `draw` as `NAME=True`."""


@dataclass(frozen=True, kw_only=True)
class Hooks:
    """What a challenge adds to its case file. Every part is optional."""

    generate: Callable[[Random], Iterable[Input]] | None = None
    """Yields legal inputs, boundaries first, and may go on for ever. The judge takes as many as
    it needs, and has the reference answer them. All randomness must come from the argument."""
    cases: int = 200
    """How many generated cases the default run takes, or how many games it plays."""
    domain: Domain | None = None
    validate: Callable[..., None] | None = None
    """Takes arguments of the declared types, and raises `IllegalInput` if they break a rule."""
    default_format: str = "default"
    """The name of the format that the case file declares."""
    formats: Mapping[str, Format] = field(default_factory=dict)
    """Further formats, likeliest first."""
    variants: Mapping[str, Format] = field(default_factory=dict)
    """Other spellings of the declared arguments. Each is offered before every format, under the
    name FORMAT-VARIANT."""
    explain: Callable[..., str] | None = None
    """Takes the arguments, and says in a few lines how the expected answer comes about."""
    shrink: Callable[..., Iterable[Input]] | None = None
    """Takes the arguments, and yields strictly simpler inputs, boldest first. Those that
    `validate` refuses are dropped. With `validate` alone, the judge shrinks by declared type."""
    check: Callable[[Input, Any, Any], bool] | None = None
    """For `checker: true`: takes the input, the expected answer and the solution's answer."""
    answers: Callable[..., Iterable[Any]] | None = None
    """For `random: true`: takes the arguments, and yields every right answer. Each must turn up."""
    check_source: Callable[[str, str], str | None] | None = None
    """Takes a source and its language's name, and returns the rule that it breaks, or None."""
    referee: Referee | None = None
