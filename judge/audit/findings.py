"""What an audit finds."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.model.records import Case, Coverage, Verdict


class Suspect(NamedTuple):
    """A source that may be wrong, and how it came about."""

    solution: str
    source: bytes
    kind: str
    """The kind of change, or what the source is if it was not changed."""
    line: int | None = None
    before: str = ""
    after: str = ""
    """The change with a little of its line."""


class Hole(NamedTuple):
    """The full judge passed the suspect on the default run, and failed it on this legal input."""

    suspect: Suspect
    input: Input
    expected: Any
    got: str
    verdict: Verdict
    alike: int
    """How many other changes also passed screening on the default run and failed on this input."""


class Branch(NamedTuple):
    """A way through the reference that no case of the default run takes."""

    line: int
    text: str
    side: bool | None
    """The value that the condition never has, or None for a clause that never runs."""
    input: Input | None
    """A legal input that takes it, if one was found."""


class LookupTable(NamedTuple):
    """The look-up table that passes the default run: any other input gets the commonest answer."""

    rows: int
    bytes: int


@dataclass
class AuditFindings:
    challenge: str
    coverage: Coverage
    seed: int
    solutions: list[str] = field(default_factory=list)
    """Those that were changed."""
    caught: int = 0
    holes: list[Hole] = field(default_factory=list)
    undecided: list[Suspect] = field(default_factory=list)
    untried: int = 0
    """Changes that there was no time for."""
    inputs: int = 0
    """Legal inputs that were found beyond the default run."""
    outcomes: list[str] = field(default_factory=list)
    """A sentence for each that is rare, or has only small cases."""
    branches: list[Branch] = field(default_factory=list)
    table: LookupTable | None = None
    cases: list[Case] = field(default_factory=list)
    """What `--write` adds."""
    written_to: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def let_through(self) -> int:
        return sum(hole.alike + (hole.suspect.line is not None) for hole in self.holes)

    @property
    def changes(self) -> int:
        return self.caught + self.let_through + len(self.undecided)

    @property
    def exit_code(self) -> int:
        return int(bool(self.holes) and not self.written_to)
