"""The order in which conventions are tried, and the walk through them that applies the rules."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from judge.conventions import shapes
from judge.conventions.candidates import Candidates
from judge.conventions.convention import CALLS, Convention, Way
from judge.detection import rules
from judge.detection.log import Candidate, Log, Source, Stage, logger
from judge.execution.facts import Solution

FUNCTIONS = Stage("functions, as declared", is_function=True)
PROGRAMS = Stage("programs, as declared, in the first format", is_function=False)
OTHER_PROGRAMS = Stage("programs, as declared, in other formats", is_function=False, is_first=False)


def source_of(solution: Solution, candidates: Candidates) -> Source:
    language, pinned = solution.language, candidates.pinned
    return Source(
        looks_like_function=bool(
            re.search(language.functions.function_like, solution.text) or pinned.function
        ),
        may_be_helper=language.functions.silent_functions
        and not (pinned.function or pinned.delivery),
        # A flag such as Ruby's `-n` reads it too.
        may_read_input=bool(solution.flags or re.search(language.input.reads_input, solution.text)),
        is_compiled=bool(language.functions.compile_function),
    )


def in_order(log: Log, function_levels: range, program_levels: range) -> Iterator[Stage]:
    """Lazy, since the order depends on what loading the source shows."""
    programs = [PROGRAMS, OTHER_PROGRAMS, *_free(program_levels, is_function=False)]
    free_functions = _free(function_levels, is_function=True)
    if not log.source.looks_like_function:
        yield from (*programs, FUNCTIONS, *free_functions)
        return
    yield FUNCTIONS
    yield from (*programs, *free_functions) if log.printed_loading else (*free_functions, *programs)


def _free(levels: range, *, is_function: bool) -> list[Stage]:
    kind = "functions" if is_function else "programs"

    def name(level: int) -> str:
        freedoms = f"{level} freedom{'s' * (level > 1)} of input" if level else "freedoms of output"
        return f"{kind}, with {freedoms}"

    return [Stage(name(level), is_function, level, is_first=False) for level in levels]


def conventions_of(stage: Stage, candidates: Candidates) -> list[Convention]:
    found = list(candidates.invocations(is_function=stage.is_function, level=stage.level or 0))
    if stage.is_function or stage.is_free:
        return found
    # Where `lines` gives the same text as `stdin` does in some format, `stdin` is reported.
    found.sort(key=lambda each: each.delivery.way is Way.LINES)
    usual = [x for x in found if x.shape == found[0].shape and x.delivery.way is not Way.LINES]
    usual = usual or found[:1]
    return usual if stage.is_first else [each for each in found if each not in usual]


def candidate_of(convention: Convention, candidates: Candidates) -> Candidate:
    shape, delivery = convention.shape, convention.delivery
    samples = candidates.shaped(shape)
    counts = {len(each) for each in samples}
    as_arguments = delivery.way is Way.LITERAL and candidates.language.input.literals_as_arguments
    freedoms = shapes.freedoms(shape) + delivery.freedoms
    return Candidate(
        convention,
        call_sizes=frozenset(delivery.calls(count)[0] if count else 0 for count in counts),
        kinds=tuple(map(_kinds_in, zip(*samples, strict=False))),
        uses_stdin=delivery.way not in (*CALLS, Way.ARGV, Way.MIXED, Way.ENDLESS)
        and not as_arguments,
        nearby_level=candidates.level(shape, freedoms + 1, is_function=convention.is_function),
    )


def _kinds_in(values: Sequence[object]) -> frozenset[type]:
    """The types of these values, and of all that their lists hold."""
    inner = (_kinds_in(each) for each in values if isinstance(each, list | tuple))
    return frozenset(map(type, values)).union(*inner)


class Walk:
    """Yields a stage's candidates in turn, but for those that a rule rules out when their turn
    comes. More may be put in `waiting` meanwhile."""

    def __init__(self, log: Log, stage: Stage, candidates: Candidates) -> None:
        self.log = log
        self.stage = stage
        self.candidates = candidates
        self.waiting: deque[Candidate] = deque()

    def over(self, conventions: Iterable[Convention] | None = None) -> Iterator[Candidate]:
        if reason := rules.against_stage(self.log, self.stage):
            self.log.skip(self.stage, reason)
            return
        listed = conventions_of(self.stage, self.candidates) if conventions is None else conventions
        self.add(listed)
        if self.waiting:
            logger.info("  %s", self.stage.name)
        while self.waiting:
            if reason := rules.against_stage(self.log, self.stage):
                self.log.rule_out([each.convention for each in self.waiting], reason)
                return
            candidate = self.waiting.popleft()
            if reason := rules.against_candidate(self.log, candidate):
                self.log.rule_out([candidate.convention], reason)
            else:
                yield candidate

    def add(self, conventions: Iterable[Convention], *, in_front: bool = False) -> None:
        found = [candidate_of(each, self.candidates) for each in conventions]
        if in_front:
            self.waiting.extendleft(reversed(found))
        else:
            self.waiting.extend(found)

    def ahead(self) -> Iterator[Convention]:
        """Those that are waiting, and that no rule rules out so far."""
        return (x.convention for x in self.waiting if not rules.against_candidate(self.log, x))
