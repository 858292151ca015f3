"""The record of one detection: what was tried, what it gave, and what was ruled out.

It is plain data. The rules read it, the failure to report is chosen from it, and `--explain`
prints each line as it is added.
"""

import logging
import shlex
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.conventions import spelling
from judge.conventions.convention import Convention
from judge.detection.closeness import Closeness
from judge.engine.verdict import Fault
from judge.execution.facts import AbnormalExit, Function, Status
from judge.model.values import spell, spell_input

logger = logging.getLogger("judge.detection")

# In choosing the closest failure, a freedom counts as this many wrong cases, since each is one more
# chance to be right by luck. Luck is likelier where the answer is one of a few outcomes.
HANDICAP, OUTCOME_HANDICAP = 0.5, 1.5
# Past this many right cases, where a rare bug first shows is chance, and earns no freedom.
_PLENTY = 24


class Stage(NamedTuple):
    """Conventions of one kind that are about equally likely."""

    name: str
    is_function: bool
    level: int | None = None
    """How many freedoms of input they take. None if they take no freedom of any sort."""
    is_first: bool = True
    """Whether it is the first stage of its kind."""

    @property
    def is_free(self) -> bool:
        return self.level is not None


class Candidate(NamedTuple):
    """A convention that is waiting for its probe, with what the rules need to know of it."""

    convention: Convention
    call_sizes: frozenset[int] = frozenset()
    """How many arguments the first call gets, over the sample cases."""
    kinds: tuple[frozenset[type], ...] = ()
    """The types in each of its arguments, which a compiled function is built for."""
    uses_stdin: bool = False
    nearby_level: int = 1
    """The last level that has a convention one change away from this one."""

    @property
    def is_function(self) -> bool:
        return self.convention.is_function


class Fit(NamedTuple):
    """How a solution did under one convention."""

    convention: Convention
    fault: Fault | None
    closeness: Closeness
    right: int = 0
    """Cases that it got right, or none if it gave the same output for all."""
    tried: int = 0
    reached: int = 0
    """How far a full run got before its fault."""
    freedoms: int = 0
    endings: frozenset[object] = frozenset()
    """The different outputs and errors that it gave."""
    read_input: bool = True
    is_cut_short: bool = False
    """It ran out of a short time limit, which decides nothing."""

    @property
    def is_silent(self) -> bool:
        return self.endings == {b""}


class Source(NamedTuple):
    """What is known of a solution before it is run."""

    looks_like_function: bool = True
    may_be_helper: bool = False
    """A function in it is not the answer if the source also works as a program."""
    may_read_input: bool = True
    is_compiled: bool = False
    """As a function, it needs a build for each signature."""


@dataclass
class Log:
    source: Source
    handicap: float = HANDICAP
    is_full_round: bool = False
    """Whether probes now get the whole time limit."""
    function: Function | None = None
    """What loading the source found, or None before it is loaded."""
    printed_loading: bool = False
    fits: dict[Convention, Fit] = field(default_factory=dict)
    programs: dict[Convention, Fit] = field(default_factory=dict)
    """The fits of programs that take no freedom."""
    first_on_stdin: dict[object, Fit] = field(default_factory=dict)
    """For each way to start the solution, its first probe with standard input."""
    timeouts: set[object] = field(default_factory=set)
    """The different probes that timed out in this round."""
    ruled_out: dict[Convention, str] = field(default_factory=dict)
    """Conventions that were not run, each with its rule."""
    skipped: dict[bool, str] = field(default_factory=dict)
    """For functions (True) and for programs, the rule that skipped their last stages."""
    unfinished: set[Convention] = field(default_factory=set)
    """Those that never had their full turn, because too many others timed out."""
    leader: Candidate | None = None
    """The convention that is right on most cases, if one is."""

    def begin_round(self, seconds: float, *, is_full: bool) -> None:
        self.is_full_round = is_full
        self.timeouts.clear()
        self.first_on_stdin = {k: x for k, x in self.first_on_stdin.items() if not x.is_cut_short}
        limit = "the full limit" if is_full else "a short limit"
        logger.info("Probing with %s of %.3g s a case", limit, seconds)

    def note_load(self, function: Function, ended: AbnormalExit | None, *, printed: bool) -> None:
        """`ended` is how the first call went wrong, if it did."""
        self.function, self.printed_loading = function, printed
        if self.source.is_compiled:
            # What a harness cannot build in one way, it may in another, and it knows no arity.
            may_build = ended and ended.status is not Status.NO_FUNCTION
            self.function = Function(found=function.found or bool(may_build))

    def skip(self, stage: Stage, rule: str) -> None:
        """A rule that skips one stage skips the later ones of its kind too, so it is told once."""
        if self.skipped.get(stage.is_function) != rule:
            self.skipped[stage.is_function] = rule
            logger.info("  %s, and all freer ones: not run, since %s", stage.name, rule)

    def conclude(self, closest: Fit) -> None:
        logger.info("None passes. The closest is %s", _flags(closest.convention))

    def record(self, fit: Fit, how: str = "probe") -> None:
        convention = fit.convention
        self.fits[convention] = fit
        self.ruled_out.pop(convention, None)
        if not (convention.is_function or fit.freedoms):
            self.programs[convention] = fit
        if logger.isEnabledFor(logging.INFO):
            logger.info("    %s\n        %s: %s", _flags(convention), how, _outcome(fit))

    def rule_out(self, conventions: list[Convention], rule: str) -> None:
        self.ruled_out |= {each: rule for each in conventions if each not in self.fits}

    def list_ruled_out(self) -> None:
        """There may be hundreds, so each rule gets one line, with an example."""
        for rule, count in Counter(self.ruled_out.values()).most_common():
            example = next(each for each, why in self.ruled_out.items() if why == rule)
            logger.info("  %s not run, since %s\n    such as %s", count, rule, _flags(example))

    def crashes(self) -> set[str]:
        """The messages of those on a case, under conventions with no freedom."""
        faults = (fit.fault for fit in self.fits.values() if not fit.freedoms)
        return {each.message for each in faults if each and each.is_crash and each.observation}

    @property
    def others(self) -> int:
        """How many conventions were tried or ruled out, besides the one that is reported."""
        return max(0, len(self.fits) + len(self.ruled_out) - 1)


class _Standing(NamedTuple):
    """Compared field by field."""

    has_right: bool
    score: float
    reached: int
    is_decided: bool
    is_telling: bool
    """With nothing right, the plain call's error says more than one under some freedom does."""
    closeness: Closeness
    is_plain: bool


def ranked(log: Log) -> list[Fit]:
    """The closest first. Of equals, the one that was tried first is the likelier."""

    def standing(fit: Fit) -> _Standing:
        is_plain, right = not fit.freedoms, min(fit.right, _PLENTY)
        closeness = fit.closeness
        if closeness is Closeness.SILENT_PROGRAM and log.function and not log.function.found:
            # It is no function that merely does nothing as a program, so its silence is the fault.
            closeness = Closeness.SILENT
        return _Standing(
            has_right=fit.right > 0,
            score=right - log.handicap * fit.freedoms if fit.right else 0,
            reached=fit.reached,
            is_decided=not fit.is_cut_short,
            is_telling=fit.right > 0 or (is_plain and closeness > Closeness.SILENT_PROGRAM),
            closeness=closeness,
            is_plain=is_plain,
        )

    return sorted(log.fits.values(), key=standing, reverse=True)


def closest_failure(log: Log) -> Fit:
    """The convention to report when none passes."""
    fits = ranked(log)
    best = fits[0]
    if best.right and best.right <= log.handicap * best.freedoms:
        # Its freedoms could explain all that it got right.
        return next((fit for fit in fits if _is_plain_and_telling(fit)), best)
    return best


def _is_plain_and_telling(fit: Fit) -> bool:
    return not fit.freedoms and fit.closeness > Closeness.SILENT_PROGRAM


def _flags(convention: Convention) -> str:
    pins = spelling.spell(convention)
    words = ["--as", pins.way, "--input", pins.input, "--result", pins.result]
    words += ["--output", pins.output] if pins.output != "exact" else []
    return shlex.join(filter(None, words))


def _outcome(fit: Fit) -> str:
    parts = [f"right on {fit.right:,} of {fit.tried:,}"] if fit.tried else []
    if fault := fit.fault:
        parts.append(fault.sentence)
        if (case := fault.observation) and fault.is_wrong_answer:
            given = spell_input(case.input)
            got = case.output.decode(errors="replace").strip() or "nothing"
            parts.append(f"for {given:.60} it gave {got:.60}, and not {spell(case.expected):.60}")
        parts += [f"{line:.120}" for line in fault.message.splitlines()[-1:]]
    # An entry's own output must not start a line or move the cursor.
    parts = parts or ["it passes"]
    return "".join(x if x.isprintable() else repr(x)[1:-1] for x in "; ".join(parts))
