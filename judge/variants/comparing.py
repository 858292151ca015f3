"""Compares solutions with a trusted one, on invented inputs."""

import contextlib
import functools
import itertools
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.execution.worker import Abandon, never
from judge.model.errors import ChallengeError
from judge.model.values import as_text
from judge.search.shrinking import simpler_inputs
from judge.variants import measures
from judge.variants.budget import Budget
from judge.variants.inventing import Inventor
from judge.variants.solving import Reply, Solver

# Rounds double in size, so a common difference is found early. The first is never cut short.
_FIRST_ROUND, _LARGEST_ROUND = 256, 8192
# A function answers thousands of inputs a second, and a program needs a process for each.
_FUNCTION_INPUTS, _PROGRAM_INPUTS = 8000, 1000
_SECONDS, _SHRINKING_SECONDS = 10, 3
_SHRINKING_BATCH = 64
# Inputs are grouped by their answer if it is this short, and otherwise by its length.
_SHORT_ANSWER = 12


@dataclass(frozen=True)
class Difference:
    """Two solutions disagree on this input. Nothing here says which is right."""

    trusted: Reply
    other: Reply

    @property
    def input(self) -> Input:
        return self.trusted.input


class Oracle:
    """The trusted solution. It is asked about each input once, and its replies are kept."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.challenge = solver.plan.challenge
        self.known = solver.plan.opening[0]
        self._replies: dict[str, Reply | None] = {}

    def inventor(
        self, sources: Iterable[str], seed: int, *, reach: int = 0, legal_only: bool = True
    ) -> Inventor:
        """The constants of earlier sources are tried first. A validator's bounds count too."""
        challenge = self.challenge
        sources = [*sources, self.solver.solution.text]
        sources += [as_text(challenge.code_path.read_bytes())] if challenge.hooks.validate else []
        types = challenge.argument_types

        def is_legal(given: Input) -> bool:
            return not (legal_only and challenge.hooks.validate) or _is_legal(challenge, given)

        return Inventor(types, self.known, sources, seed=seed, is_legal=is_legal, reach=reach)

    def ask(self, inputs: Sequence[Input], stop: Abandon = never) -> list[Reply]:
        """Its replies, apart from those that would take long."""
        keyed = {repr(given): given for given in inputs}
        new = [given for key, given in keyed.items() if key not in self._replies]
        replies = {repr(reply.input): reply for reply in self.solver.ask_briefly(new, stop)}
        self._replies |= replies if stop() else dict.fromkeys(map(repr, new)) | replies
        return [reply for key in keyed if (reply := self._replies.get(key))]

    def rounds(
        self, inventor: Inventor, count: int, budget: Budget
    ) -> Generator[list[Reply], None, None]:
        """Its replies to about `count` inputs. Later rounds vary the inputs that it answered."""
        size = min(count, _FIRST_ROUND)
        stop: Abandon = never
        while size > 0 and not stop() and (inputs := inventor.invent(size)):
            replies = self.ask(inputs, stop)
            for reply in replies:
                if answer := reply.answer:
                    family = answer if len(answer) <= _SHORT_ANSWER else len(answer).bit_length()
                    inventor.adopt(reply.input, family)
            yield replies
            count -= size
            size, stop = min(count, 2 * size, _LARGEST_ROUND), budget.is_spent

    def differences(
        self, other: Solver, trusted: Sequence[Reply], replies: Sequence[Reply]
    ) -> Iterator[Difference]:
        """In the order of `trusted`. An input counts only if the oracle repeats its reply."""
        theirs = {id(reply.input): reply for reply in replies}
        for ours in trusted:
            reply = theirs.get(id(ours.input))
            if reply and not agree(self.solver, ours, other, reply):
                again = self.solver.ask([ours.input], run=1)
                if again and agree(self.solver, ours, self.solver, again[0]):
                    yield Difference(ours, reply)

    def is_familiar(self, given: Input) -> bool:
        """Whether it is no larger than the known inputs, on which the solutions are in time."""
        size, magnitude = self._known_extent
        return measures.size(given) <= size and measures.magnitude(given) <= magnitude

    @functools.cached_property
    def _known_extent(self) -> tuple[int, float]:
        return max(map(measures.size, self.known)), measures.magnitude(self.known)

    def put_to(self, other: Solver, trusted: Sequence[Reply], stop: Abandon = never) -> list[Reply]:
        """The other solution's replies to the same inputs. It may skip a large one that is slow."""
        familiar = [reply.input for reply in trusted if self.is_familiar(reply.input)]
        large = [reply.input for reply in trusted if not self.is_familiar(reply.input)]
        return other.ask(familiar, stop) + other.ask_briefly(large, stop)


def _is_legal(challenge: Challenge, given: Input) -> bool:
    """A validator was written for sensible inputs, and may crash on an invented one."""
    with contextlib.suppress(ChallengeError):
        return challenge.is_legal(given)
    return False


def agree(first: Solver, ours: Reply, second: Solver, theirs: Reply) -> bool:
    """Printed output can often be read in two ways, so either side's reading will do."""
    if ours.answer == theirs.answer:
        return True
    if not (ours.answer and theirs.answer):
        return False
    return second.is_right(theirs, ours.answer) or first.is_right(ours, theirs.answer)


@dataclass
class Comparison:
    """What came of comparing one solution with the trusted one."""

    solver: Solver
    inputs: int = 0
    smallest: Difference | None = None


def compare(trusted: Solver, others: Sequence[Solver], seed: int = 0) -> list[Comparison]:
    """Compares solutions that pass, in any languages, on the same inputs.

    With a validator, every legal input counts. Without one, an input counts if the trusted
    solution answers it.
    """
    oracle, comparisons = Oracle(trusted), list(map(Comparison, others))
    inventor = oracle.inventor((each.solution.text for each in others), seed)
    are_functions = all(each.shares_process for each in (trusted, *others))
    count = _FUNCTION_INPUTS if are_functions else _PROGRAM_INPUTS
    for replies in oracle.rounds(inventor, count, Budget(_SECONDS * len(others))):
        for comparison in comparisons:
            _try_smaller(oracle, comparison, replies)
    for comparison in comparisons:
        _shrink(oracle, comparison)
    return comparisons


def _try_smaller(oracle: Oracle, comparison: Comparison, replies: Sequence[Reply]) -> bool:
    """Whether one of these is a smaller difference than any so far."""
    hooks, best = oracle.challenge.hooks, comparison.smallest
    counted = [reply for reply in replies if reply.answer or hooks.validate]
    counted.sort(key=lambda reply: measures.simplicity(reply.input))
    if best:
        limit = measures.simplicity(best.input)
        counted = [reply for reply in counted if measures.simplicity(reply.input) < limit]
    theirs = oracle.put_to(comparison.solver, counted)
    found = next(oracle.differences(comparison.solver, counted, theirs), None)
    comparison.inputs += len(theirs)
    comparison.smallest = found or best
    return bool(found)


def _shrink(oracle: Oracle, comparison: Comparison) -> None:
    challenge, budget, is_smaller = oracle.challenge, Budget(_SHRINKING_SECONDS), True
    while is_smaller and comparison.smallest and not budget.is_spent():
        simpler: list[Input] = []
        # A challenge's own shrinker was only promised legal inputs.
        with contextlib.suppress(ChallengeError):
            found = simpler_inputs(challenge, comparison.smallest.input)
            simpler += itertools.islice(found, _SHRINKING_BATCH)
        is_smaller = _try_smaller(oracle, comparison, oracle.ask(simpler, budget.is_spent))
