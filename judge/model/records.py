"""What goes into judging a solution, and what comes out."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.model.errors import MissingLanguage
from judge.model.games import Games

MEGABYTE = 1 << 20
PIN_NAMES = ("as", "input", "output", "function", "result")


class Verdict(StrEnum):
    PASS = "pass"
    WRONG_ANSWER = "wrong-answer"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"
    TIMEOUT = "timeout"
    OUTPUT_LIMIT = "output-limit"
    MEMORY_LIMIT = "memory-limit"
    SKIPPED = "skipped"
    INVALID = "invalid"


class Limits(NamedTuple):
    time: float = 3
    """Seconds allowed for each case, whether the solution runs or sleeps."""
    memory: int = 512 * MEGABYTE
    output: int = 4 * MEGABYTE
    """Bytes allowed for each case, on each stream."""
    processes: int = 256


class Case(NamedTuple):
    input: Input
    expected: Any
    name: str = ""
    line: int = 0
    hidden: bool = False
    """Judged like any other, but left out of `judge show` and the site."""


class Pins(NamedTuple):
    """A convention as flags and records spell it, in the order of `PIN_NAMES`. None is "not
    decided". Only `conventions.spelling` knows what the words mean."""

    way: str | None = None
    input: str | None = None
    output: str | None = None
    function: str | None = None
    result: str | None = None

    def as_json(self, flags: tuple[str, ...]) -> dict[str, Any]:
        return dict(zip(PIN_NAMES, self, strict=True)) | {"flags": list(flags)}


class Wording(NamedTuple):
    """The convention that was found, for a report."""

    takes: str = ""
    gives: str = ""
    prints: bool = False
    names_result: bool = False
    """Whether the `pin` line needs `--result`. Only a program that simply prints does not."""


class Pairing(NamedTuple):
    """Which output stands for each outcome of a `one-of` result."""

    field: str
    reading: str
    """`values` (True is 1), `spelling` (false is not 0) or `sign`."""
    outputs: dict[str, str]
    spelled: dict[str, str] | None = None
    """The outputs as the solution first gave them, if that differs, as `true` does from 1."""

    def __hash__(self) -> int:
        return hash((self.field, self.reading, *self.outputs.items()))


class Score(NamedTuple):
    bytes: int
    chars: int
    encoding: str
    hints: tuple[str, ...] = ()

    def size(self, scored_by: str) -> int:
        """`scored_by` is a case file's `score`."""
        return self.chars if scored_by == "chars" else self.bytes


class Evidence(NamedTuple):
    """One case as a solution answered it."""

    input: Input
    expected: Any
    got: str


@dataclass(frozen=True)
class Failure:
    cause: str
    """One of `engine.verdict.Reason`."""
    reason: str
    case: Evidence | None = None
    """None if the solution never got as far as a case."""
    conflicts_with: Evidence | None = None
    message: str = ""
    """The solution's own error message."""
    origin: str = ""
    """Where the case comes from, such as "published case 3"."""
    handed_over: str = ""
    difference: str = ""
    explanation: str = ""
    shrunk_from: Input | None = None
    needs_naming: bool = False
    """The case is not in the default run, so reproducing the failure needs `--case`."""
    value: Any = None
    """The output as plain data, where it is a list, a map or text."""
    printed: str = ""
    """What it printed on this case, where that is not its answer."""
    errors: str = ""
    """What it wrote to standard error on this case, where `message` does not say."""
    load_error: str = ""
    """Why it did not load as a function, if as a program it ignores its input."""
    other_errors: str = ""
    """How it crashed under other conventions, if none was right on most cases."""
    is_doubtful: bool = False
    """A timeout on a crowded machine, or with conventions left untried."""
    ruled_out: int = 0
    """How many other conventions detection ruled out."""


class Coverage(NamedTuple):
    """Which cases were run, and how many."""

    seed: int = 0
    given: int = 0
    published: int = 0
    generated: int = 0
    domain: int = 0
    exhaustive: bool = False
    bounded: bool = False
    domain_description: str = ""
    failed: int | None = None
    """How many of the cases were wrong, if all were run to find out."""

    @property
    def run(self) -> int:
        return self.given + self.published + self.generated + self.domain


@dataclass(frozen=True)
class Result:
    challenge: str
    solution: str
    language: str
    language_title: str
    """With the flags, as in "Perl -p"."""
    flags: tuple[str, ...]
    verdict: Verdict
    score: Score
    convention: Pins
    coverage: Coverage
    wording: Wording = Wording()  # noqa: RUF009 - a tuple
    sandbox: str = "none"
    pairings: tuple[Pairing, ...] = ()
    pinned_pairing: bool = False
    failure: Failure | None = None
    example: str = ""
    """How the first case was handed over."""
    notes: tuple[str, ...] = ()
    unproven: tuple[str, ...] = ()
    """Outcomes with too few cases for an inferred pairing to prove anything."""
    may_be_luck: bool = False
    """There are so few cases that a wrong answer could have passed through a freedom."""
    games: Games | None = None
    """For an interactive challenge."""
    scored_by: str = "bytes"

    @property
    def size(self) -> int:
        """What the challenge ranks it by."""
        return self.score.size(self.scored_by)

    @property
    def unit(self) -> str:
        return "character" if self.scored_by == "chars" else "byte"

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def is_skipped(self) -> bool:
        return self.verdict is Verdict.SKIPPED


@dataclass(frozen=True)
class Likeness:
    """How a solution compares with another on invented inputs."""

    other: str
    inputs: int
    input: Input | None = None
    """The smallest on which they differ, with what each gives there."""
    got: str | None = None
    other_got: str | None = None

    @property
    def differs(self) -> bool:
        return self.input is not None


@dataclass(frozen=True)
class Tried:
    """What a solution gave on one input, right or wrong."""

    given: str
    """How the input was handed over."""
    result: str | None
    """A function's result as a literal, unless it printed its answer."""
    held_in: int | None
    """The argument, from 1, that was left holding the result."""
    printed: str
    stderr: str
    ending: Verdict | None
    """None if it ended cleanly."""
    reason: str
    message: str
    seconds: float
    sandbox: str


@dataclass(frozen=True)
class Item:
    """One line of a report: a result, and what a command made of it."""

    result: Result
    ok: bool
    """Whether all is as it should be. A wrong solution that is caught is ok."""
    role: str = "entry"
    """`entry`, `wrong` or `reference`."""
    source: bytes = b""
    named: tuple[str, ...] = ()
    """The words that name the source to `judge run`, where its path is not enough."""
    rerun: tuple[str, ...] = ()
    """The options that select the same sample and limits."""
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    change: str = ""
    """Under `--against`: `new`, `changed` or `gone`."""
    saved: int | None = None
    """In the result's unit."""
    claimed_bytes: int | None = None
    """What a post's heading says."""
    claimed_chars: int | None = None
    """The same, where the challenge is ranked by characters."""
    like: Likeness | None = None
    tried: Tried | None = None
    """What it gave on `--case`, where there is no reference."""
    post: str = ""
    """The answer ready to post, where that was asked for."""

    def require_run(self) -> None:
        """For a command that cannot go on with a solution that was skipped."""
        if self.result.is_skipped:
            raise MissingLanguage(self.result.notes[0])

    def with_result(self, **changes: Any) -> "Item":
        return replace(self, result=replace(self.result, **changes))

    def noting(self, *notes: str) -> "Item":
        return replace(self, notes=(*self.notes, *notes))

    def refused(self, *problems: str) -> "Item":
        """A copy that has failed with these problems. Without any, the item is unchanged."""
        return replace(self, ok=self.ok and not problems, problems=(*self.problems, *problems))


@dataclass(frozen=True)
class Report:
    command: str
    items: list[Item]
    errors: tuple[str, ...] = ()
    """What could not be judged."""
    notes: tuple[str, ...] = ()
    totalled: tuple[Result, ...] | None = None
    """The passing results that count toward a total, if the report has one."""
    missing: tuple[str, ...] = ()

    @property
    def exit_code(self) -> int:
        return 2 if self.errors else 0 if all(item.ok for item in self.items) else 1
