"""What a reading has assumed, and on which lines."""

from dataclasses import dataclass, field

_MOST_NAMED = 10


@dataclass(frozen=True)
class Guess:
    """A liberty that is taken with a whole question. In a list of cases, it is an error."""

    cause: str
    taken: str
    """What was done about it."""
    advice: str
    """What the user can do in its place."""


@dataclass(frozen=True, order=True)
class Doubt:
    line: int
    cause: str
    """With the way out."""


@dataclass
class Notes:
    assumed: list[tuple[int, str]] = field(default_factory=list)
    guessed: list[tuple[int, Guess]] = field(default_factory=list)
    doubted: list[Doubt] = field(default_factory=list)

    def add(self, line: int, note: str) -> None:
        self.assumed.append((line, note))

    def guess(self, line: int, guess: Guess) -> None:
        self.guessed.append((line, guess))

    def doubt(self, line: int, cause: str) -> None:
        self.doubted.append(Doubt(line, cause))

    def copy(self) -> "Notes":
        return Notes([*self.assumed], [*self.guessed], [*self.doubted])

    def warnings(self, origins: list[int]) -> list[tuple[int, str]]:
        """Each note once, at its first line. `origins` gives each line's number in the source."""
        lines: dict[str, set[int]] = {}
        guesses = [(line, f"{guess.cause}, so {guess.taken}.") for line, guess in self.guessed]
        for line, note in self.assumed + guesses:
            lines.setdefault(note, set()).add(origins[line - 1])
        told = []
        for note, numbers in lines.items():
            first, *more = sorted(numbers)
            rest = ", ".join(map(str, more[:_MOST_NAMED])) + (", ..." if more[_MOST_NAMED:] else "")
            told.append((first, f"{note} Other such lines: {rest}" if more else note))
        return sorted(told)
