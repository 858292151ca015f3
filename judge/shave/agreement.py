"""Holds each shorter version to the original's answers on invented inputs.

The search fits whatever inputs it sees. So it sees only a few of them, and each check invents
new ones, near the constants of both the original and the version.
"""

import contextlib
import itertools
from collections.abc import Sequence

from judge.model.errors import JudgeError
from judge.variants import measures
from judge.variants.budget import Budget
from judge.variants.comparing import Oracle
from judge.variants.inventing import Inventor
from judge.variants.solving import Reply, Solver

# Each version that survives screening runs on all of these, so they are few.
_SCREENED_FUNCTION, _SCREENED_PROGRAM = 400, 48
_SCREENED_SECONDS, _SMALL_NUMBER = 10, 100
# The least that the last check invents. A program needs a process for each input.
_FUNCTION_INPUTS, _PROGRAM_INPUTS, _MOST_INPUTS = 30_000, 4000, 120_000
# A longer search has had more chances to fit its inputs, so the check grows with it.
_CANDIDATES_AN_INPUT = 2
_FINAL_SECONDS = 60
# A check in the middle of the search is this many times smaller than the last one.
_EARLY_RATIO = 5
_MOST_COUNTEREXAMPLES = 6
# A challenge's own code runs without a time limit, so it is spared the largest numbers.
_REACH, _REACH_WITH_HOOKS = 2**40, 10**6


class Agreement:
    """Lives for one shave. The original is the oracle: an input counts if it answers."""

    def __init__(self, original: Solver, plain_source: str, seed: int) -> None:
        """`plain_source` is the original, unpacked if it is packed."""
        self._oracle, self._plain_source = Oracle(original), plain_source
        self._seeds = itertools.count(seed << 20)
        self._challenge = challenge = original.plan.challenge
        hooks = challenge.hooks
        known_reach = int(min(measures.magnitude(self._oracle.known), 1e100)) ** 2
        has_hooks = hooks.validate or hooks.check or hooks.answers
        self._reach = _REACH_WITH_HOOKS if has_hooks else max(_REACH, known_reach)
        self._has_more_cases = bool(hooks.generate or hooks.domain)
        self._legal_only = True
        self._counterexamples: list[Reply] = []
        self._failed_round: list[Reply] = []
        self.screened: list[Reply] = []
        """The inputs that the search sees, with the original's answers."""
        self.inputs = 0
        """On how many the last version agreed. Large ones are not counted, as it depends on the
        clock which of them are answered."""

    def prepare(self) -> None:
        """Fills `screened`. Refuses the job if no version could be checked."""
        solver, largest = self._oracle.solver, max(map(measures.size, self._oracle.known))
        if self._challenge.hooks.validate and not self._has_more_cases:
            # If legal inputs are too hard to invent, illegal ones are still better than none.
            self._legal_only = len(self._inventor([]).invent(largest)) == largest
        count = _SCREENED_FUNCTION if solver.shares_process else _SCREENED_PROGRAM
        inventor = self._inventor([])
        rounds = list(self._oracle.rounds(inventor, count, Budget(_SCREENED_SECONDS)))
        answered = [reply for replies in rounds for reply in replies if reply.answer]
        # Every version runs on these, and a loop up to a large number would slow the whole search.
        constants = inventor.constants.numbers
        highest = max(_SMALL_NUMBER, 2 * measures.magnitude([self._oracle.known, constants]))
        self.screened = [
            reply
            for reply in answered
            if measures.magnitude(reply.input) <= highest and not inventor.is_large(reply.input)
        ]
        if rounds and not (answered or self._has_more_cases):
            raise JudgeError(
                f"{solver.solution.name} answers none of the inputs that could be invented, so a"
                " shorter version could not be compared with it. If the cases are the whole task,"
                f" pass --cases-only. Otherwise give {self._challenge.name} a generator."
            )

    def _inventor(self, sources: Sequence[str]) -> Inventor:
        inventor = self._oracle.inventor(
            [*sources, self._plain_source],
            next(self._seeds),
            reach=self._reach,
            legal_only=self._legal_only,
        )
        # An input that has exposed one wrong version lies close to others that would.
        for reply in self._counterexamples:
            inventor.adopt(reply.input, repr(reply.input))
        return inventor

    def cases_for(self, version: Solver) -> list[Reply]:
        """Those of `screened` that the version passes. The others would rule out its variants."""
        replies = version.ask_briefly([reply.input for reply in self.screened])
        theirs = {id(reply.input): reply for reply in replies}
        return [
            ours
            for ours in self.screened
            if ours.answer and (reply := theirs.get(id(ours.input)))
            if version.is_right(reply, ours.answer)
        ]

    def check(
        self, version: Solver, plain_source: str, budget: Budget, *, is_final: bool
    ) -> list[Reply]:
        """The original's replies to some inputs on which the version differs, if there are any."""
        least = _FUNCTION_INPUTS if version.shares_process else _PROGRAM_INPUTS
        count = min(_MOST_INPUTS, max(least, budget.tried // _CANDIDATES_AN_INPUT))
        seconds: float = _FINAL_SECONDS
        if not is_final:
            count //= _EARLY_RATIO
            seconds = min(seconds, budget.seconds or seconds) / _EARLY_RATIO
        self.inputs, inventor = 0, self._inventor([plain_source])
        rounds = self._oracle.rounds(inventor, count, Budget(seconds))
        with contextlib.closing(rounds):
            for replies in itertools.chain([self._counterexamples], rounds):
                answered = [reply for reply in replies if reply.answer]
                if found := self._differing(version, answered):
                    self._failed_round = answered
                    new = [reply for reply in found if reply not in self._counterexamples]
                    self._counterexamples += new
                    self.screened += new
                    return found
                self.inputs += sum(not inventor.is_large(reply.input) for reply in answered)
                if budget.halt.is_set() and not is_final:
                    break
        return []

    def agrees_so_far(self, version: Solver) -> bool:
        """On the inputs that the search has seen, and the round that the last version failed."""
        return not any(self._differing(version, x) for x in (self.screened, self._failed_round))

    def _differing(self, version: Solver, trusted: Sequence[Reply]) -> list[Reply]:
        replies = version.ask([reply.input for reply in trusted])
        if len(replies) < len(trusted) and not (replies and replies[-1].is_over_limit):
            # Under another convention, an input may have no form in which to hand it over.
            asked = {id(reply.input) for reply in replies}
            return [reply for reply in trusted if id(reply.input) not in asked][:1]
        found = self._oracle.differences(version, trusted, replies)
        return [each.trusted for each in itertools.islice(found, _MOST_COUNTEREXAMPLES)]
