"""Every verdict is made here, from the facts that a run gathered. Others only pass them on."""

import itertools
import re
from enum import StrEnum
from typing import NamedTuple

from judge.checkers.layout import ListLayout
from judge.checkers.tally import Finding, Observation
from judge.execution.facts import AbnormalExit, FailedLoad, Status
from judge.languages.language import Language
from judge.model.games import Games
from judge.model.records import MEGABYTE, Limits, Verdict

# A timeout is doubtful if the case waited for a processor for this share of its own time.
_CROWDED = 0.1


class Reason(StrEnum):
    MISMATCH = "mismatch"
    CONTRADICTION = "contradiction"
    TWO_LAYOUTS = "two-layouts"
    NOT_DETERMINISTIC = "not-deterministic"
    NOT_REUSABLE = "not-reusable"
    STOPS = "stops"
    CRASH = "crash"
    KILLED = "killed"
    STRICT = "strict"
    LOST = "lost"
    NOT_LOADED = "not-loaded"
    NO_FUNCTION = "no-function"
    NOT_PARSED = "not-parsed"
    NOT_COMPILED = "not-compiled"
    TOO_LONG = "too-long"
    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    PROCESSES = "processes"
    ILLEGAL_MOVE = "illegal-move"
    TOO_FEW_WINS = "too-few-wins"
    LEFT_EARLY = "left-early"
    NOT_FLUSHED = "not-flushed"
    NO_LINE_END = "no-line-end"
    LANGUAGE = "language"
    FORBIDDEN = "forbidden"
    READS_SOURCE = "reads-source"
    NEVER_GIVEN = "never-given"
    NOT_RANDOM = "not-random"
    NOT_UNIFORM = "not-uniform"
    DOES_NOTHING = "does-nothing"


_SENTENCES = {
    Reason.MISMATCH: "the output is not the expected answer",
    Reason.NOT_DETERMINISTIC: "it is not deterministic: one input gave two different results",
    Reason.NOT_REUSABLE: "the function is not reusable: this case gives another result as a first"
    " call than after earlier calls",
    Reason.STOPS: "it takes no input, so it must give terms for ever, but it stops",
    Reason.CRASH: "it crashed",
    Reason.KILLED: "it crashed",
    Reason.STRICT: "it crashed, which --strict fails whatever the output",
    Reason.NOT_LOADED: "it could not be loaded as a function",
    Reason.NO_FUNCTION: "it could not be loaded as a function",
    Reason.NOT_PARSED: "the source does not parse",
    Reason.NOT_COMPILED: "it does not compile",
    Reason.TOO_LONG: "this case is too long for a command line",
    Reason.LEFT_EARLY: "it ended before the game did",
    Reason.NOT_FLUSHED: "its answer came only once its input was closed, so it does not flush",
    Reason.NO_LINE_END: "it printed an answer, but never ended the line",
}


class Fault(NamedTuple):
    verdict: Verdict
    reason: Reason
    observation: Observation | None = None
    """None if the solution never got as far as a case."""
    message: str = ""
    conflicts_with: Observation | None = None
    detail: str = ""
    """The sentence for a reason that has none of its own."""
    is_doubtful: bool = False

    @property
    def sentence(self) -> str:
        return "; ".join(filter(None, [self.detail, _SENTENCES.get(self.reason)]))

    @property
    def position(self) -> int:
        return self.observation.position if self.observation else -1

    @property
    def is_timeout(self) -> bool:
        return self.verdict is Verdict.TIMEOUT

    @property
    def is_crash(self) -> bool:
        return self.verdict is Verdict.RUNTIME_ERROR

    @property
    def is_wrong_answer(self) -> bool:
        return self.verdict is Verdict.WRONG_ANSWER

    @property
    def is_compile_error(self) -> bool:
        return self.verdict is Verdict.COMPILE_ERROR

    @property
    def may_be_the_interpreter(self) -> bool:
        """A broken interpreter's own errors can look like any of these."""
        return self.is_crash or self.is_compile_error or self.reason is Reason.MEMORY

    @property
    def has_answer(self) -> bool:
        """An output that goes against the pairing may have come with a crash, which is forgiven."""
        return self.is_wrong_answer or self.reason is Reason.CONTRADICTION

    def because(self, reason: Reason) -> "Fault":
        """The same verdict, better explained."""
        return self._replace(reason=reason, detail=self.detail if self.is_timeout else "")


class Terms(NamedTuple):
    """What a solution is held to."""

    limits: Limits
    language: Language
    is_strict: bool = False


def of_run(fault: Fault | None) -> Verdict:
    return fault.verdict if fault else Verdict.PASS


def of_unrun(*, is_at_fault: bool) -> Verdict:
    """For a solution that was never run, as its file is at fault or its language is missing."""
    return Verdict.INVALID if is_at_fault else Verdict.SKIPPED


def mismatch(observation: Observation) -> Fault:
    return Fault(Verdict.WRONG_ANSWER, Reason.MISMATCH, observation)


def variation(later: Observation, earlier: Observation | None) -> Fault:
    return Fault(Verdict.WRONG_ANSWER, Reason.NOT_DETERMINISTIC, later, conflicts_with=earlier)


def wrong_language(detail: str) -> Fault:
    return Fault(Verdict.INVALID, Reason.LANGUAGE, detail=detail)


def forbidden(detail: str) -> Fault:
    return Fault(Verdict.WRONG_ANSWER, Reason.FORBIDDEN, detail=detail)


def reads_source(message: str) -> Fault:
    detail = "it reads its own source, which a quine may not: it fails once that is hidden"
    return Fault(Verdict.WRONG_ANSWER, Reason.READS_SOURCE, message=message, detail=detail)


def encodes_nothing() -> Fault:
    detail = "no part of the source encodes another part: it is only a literal, or it reads itself"
    return Fault(Verdict.WRONG_ANSWER, Reason.READS_SOURCE, detail=detail)


def never_given(missing: Observation, draws: int, answers: int, unseen: int) -> Fault:
    """`missing` expects an answer that did not turn up."""
    detail = f"in {draws:,} runs on this input it gave only {answers - unseen:,} of the {answers:,}"
    detail += " possible answers, and never the one that is shown as expected"
    return Fault(Verdict.WRONG_ANSWER, Reason.NEVER_GIVEN, missing, detail=detail)


def part_never_given(missing: Observation, draws: int, part: str) -> Fault:
    detail = f"in {draws:,} runs on this input it never gave an answer with {part},"
    detail += " such as the one that is shown as expected"
    return Fault(Verdict.WRONG_ANSWER, Reason.NEVER_GIVEN, missing, detail=detail)


def never_varies(case: Observation, draws: int) -> Fault:
    detail = f"a random answer must vary, but {draws:,} runs on this input all gave the same"
    return Fault(Verdict.WRONG_ANSWER, Reason.NOT_RANDOM, case, detail=detail)


def never_repeats(case: Observation, draws: int) -> Fault:
    detail = f"in {draws:,} calls on this input it never gave one answer twice running,"
    detail += " so it counts through the answers and does not draw them"
    return Fault(Verdict.WRONG_ANSWER, Reason.NOT_RANDOM, case, detail=detail)


def not_uniform(case: Observation, part: str, count: int, draws: int, share: float) -> Fault:
    detail = f"the answers must be equally likely, but in {draws:,} runs on this input it gave"
    detail += f" {part:.100} {count:,} times, where about {round(share * draws):,} would be fair"
    return Fault(Verdict.WRONG_ANSWER, Reason.NOT_UNIFORM, case, detail=detail)


def no_function(message: str) -> Fault:
    return Fault(Verdict.RUNTIME_ERROR, Reason.NO_FUNCTION, message=message)


def does_nothing() -> Fault:
    detail = "it is right only under a convention that this challenge does not allow"
    return Fault(Verdict.WRONG_ANSWER, Reason.DOES_NOTHING, detail=detail)


def of_exit(ended: AbnormalExit, observation: Observation | None, terms: Terms) -> Fault:
    verdict, reason, detail = _of_limit(ended, terms.limits) or (*_of_crash(ended, terms), "")
    is_doubtful = verdict is Verdict.TIMEOUT and ended.waited > _CROWDED * ended.used
    observation = None if isinstance(ended, FailedLoad) else observation
    return Fault(verdict, reason, observation, ended.message, None, detail, is_doubtful)


def illegal_move(why: str) -> Fault:
    return Fault(Verdict.WRONG_ANSWER, Reason.ILLEGAL_MOVE, detail=f"illegal move: {why}")


def of_unanswered(ended: AbnormalExit, terms: Terms) -> Fault:
    """For a turn of an interactive challenge. A program may have exited with no error."""
    is_clean = (
        ended.status is Status.EXITED and ended.code == 0 and not isinstance(ended, FailedLoad)
    )
    fault = of_exit(ended, None, terms)
    return fault.because(Reason.LEFT_EARLY) if is_clean and not ended.message else fault


def of_match(fault: Fault | None, games: Games) -> Fault | None:
    if fault or games.share >= games.must_win:
        return fault
    needed = "all" if games.must_win == 1 else f"{games.must_win * 100:g}%"
    detail = f"it won {games.won:,} of {games.played:,} games, and must win {needed}"
    detail = "it lost the game" if games.played == 1 else detail
    return Fault(Verdict.WRONG_ANSWER, Reason.TOO_FEW_WINS, detail=detail)


def _of_limit(ended: AbnormalExit, limits: Limits) -> tuple[Verdict, Reason, str] | None:
    loading = " while loading" if isinstance(ended, FailedLoad) else ""
    match ended.status:
        case Status.TIMEOUT:
            detail = f"it ran past the limit of {limits.time:g} s{loading}"
            detail += f", and was stopped after {ended.used:.2f} s of its own time"
            return Verdict.TIMEOUT, Reason.TIME, detail
        case Status.MEMORY:
            detail = f"it needed more than {limits.memory // MEGABYTE} MB of memory{loading}"
            return Verdict.MEMORY_LIMIT, Reason.MEMORY, detail
        case Status.OUTPUT:
            detail = f"it gave more than {limits.output / MEGABYTE:.3g} MB of output{loading}"
            return Verdict.OUTPUT_LIMIT, Reason.OUTPUT, detail
        case Status.PROCESSES:
            detail = f"it ran over {limits.processes} processes at once"
            return Verdict.RUNTIME_ERROR, Reason.PROCESSES, detail
        case Status.LOST:
            detail = f"its process ended{loading or ' with no answer'}"
            return Verdict.RUNTIME_ERROR, Reason.LOST, detail
    return None


def _of_crash(ended: AbnormalExit, terms: Terms) -> tuple[Verdict, Reason]:
    match ended.status:
        case Status.UNBUILT:
            return Verdict.COMPILE_ERROR, Reason.NOT_COMPILED
        case Status.STOPPED:
            return Verdict.WRONG_ANSWER, Reason.STOPS
        case Status.NO_FUNCTION:
            return Verdict.RUNTIME_ERROR, Reason.NO_FUNCTION
        case Status.TOO_LONG:
            return Verdict.RUNTIME_ERROR, Reason.TOO_LONG
    if isinstance(ended, FailedLoad):
        if ended.message.startswith("SyntaxError"):
            return Verdict.COMPILE_ERROR, Reason.NOT_PARSED
        return Verdict.RUNTIME_ERROR, Reason.NOT_LOADED
    output = terms.language.output
    if output.syntax_error and re.search(output.syntax_error, ended.message):
        return Verdict.COMPILE_ERROR, Reason.NOT_PARSED
    if terms.is_strict and ended.output.strip():
        return Verdict.RUNTIME_ERROR, Reason.STRICT
    return Verdict.RUNTIME_ERROR, Reason.KILLED if (ended.code or 0) < 0 else Reason.CRASH


def earliest(
    faults: list[Fault],
    finding: Finding,
    crashes: dict[int, str],
    layouts: dict[ListLayout, Observation],
) -> Fault | None:
    """`crashes` has the messages of cases that crashed after their output, by position."""
    found = faults[:1]
    if against := finding.contradiction:
        crash = crashes.get(against.observation.position)
        verdict = Verdict.WRONG_ANSWER if crash is None else Verdict.RUNTIME_ERROR
        fault = Fault(verdict, Reason.CONTRADICTION, against.observation, crash or "")
        found.append(fault._replace(conflicts_with=against.conflicts_with, detail=against.reason))
    in_order = sorted(layouts.items(), key=lambda pair: pair[1].position)
    for (usual, example), (layout, seen) in itertools.combinations(in_order, 2):
        if layout.mark == usual.mark:
            detail = f"this is right only if {layout.mark} {layout.meaning}, but elsewhere"
            detail += f" it {usual.meaning}"
            found.append(Fault(Verdict.WRONG_ANSWER, Reason.TWO_LAYOUTS, seen, "", example, detail))
    # A source that loaded for earlier groups and then did not has no position, and comes last.
    return min(found, key=lambda fault: (not fault.observation, fault.position), default=None)
