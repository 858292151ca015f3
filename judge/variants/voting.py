"""Compares many passing solutions on invented inputs, when none of them is trusted.

Outside a question's domain right answers differ freely. So only a lone dissenter counts, against
many others, on an input that is like the published ones.
"""

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from judge.authoring import Input
from judge.model.values import decode
from judge.variants import measures
from judge.variants.budget import Budget
from judge.variants.comparing import Oracle, agree
from judge.variants.customary import Customs, fits_32_bits
from judge.variants.solving import Reply, Solver

FEWEST_VOTERS = 8
_INPUTS, _MOST_INVENTED = 300, 6000
# A function or a program gets so many of the simplest inputs, however busy the machine is. It
# abstains on those of the rest that it does not reach in time.
_SURE_CALLS, _SURE_RUNS = 100, 16
_SECONDS_A_VOTER = 2


@dataclass(frozen=True)
class Dissent:
    input: Input
    got: str
    agreed: bytes
    """What all the others answer."""
    others: int


@dataclass(frozen=True)
class Vote:
    inputs: int
    """How many had enough voters."""
    dissents: dict[int, Dissent]
    """By voter, on the simplest input."""


def hold(
    solver_of: Callable[[int], Solver],
    voters: int,
    seed: int,
    progress: Callable[[int, int], None] | None = None,
) -> Vote:
    """A voter's sandboxes are closed after its turn, since a thread may have hundreds."""
    with contextlib.ExitStack() as stack:
        solvers = [stack.enter_context(contextlib.closing(solver_of(x))) for x in range(voters)]
        inputs = _invent(solvers, seed)
        ballots: dict[int, dict[int, Reply]] = {id(given): {} for given in inputs}
        for voter, solver in enumerate(solvers):
            with contextlib.closing(solver):
                for reply in _replies(solver, inputs):
                    if reply.answer:
                        ballots[id(reply.input)][voter] = reply
            if progress:
                progress(voter + 1, voters)
    quorate = [replies for replies in ballots.values() if len(replies) >= FEWEST_VOTERS]
    dissents: dict[int, Dissent] = {}
    for replies in quorate:
        lone = _lone_dissenter(solvers, replies)
        if lone is not None and lone not in dissents:
            ours, theirs = replies[lone], next(x for at, x in replies.items() if at != lone)
            assert theirs.answer
            if fits_32_bits(decode(theirs.answer)) and _repeats(solver_of(lone), ours):
                shown = solvers[lone].stands_for(ours)
                dissents[lone] = Dissent(ours.input, shown, theirs.answer, len(replies) - 1)
    return Vote(len(quorate), dissents)


def _replies(solver: Solver, inputs: list[Input]) -> list[Reply]:
    sure = _SURE_CALLS if solver.shares_process else _SURE_RUNS
    first = solver.ask_briefly(inputs[:sure])
    return first + solver.ask_briefly(inputs[sure:], Budget(_SECONDS_A_VOTER).is_spent)


def _invent(solvers: list[Solver], seed: int) -> list[Input]:
    oracle = Oracle(solvers[0])
    inventor = oracle.inventor((each.solution.text for each in solvers[1:]), seed)
    found = inventor.invent(_INPUTS)
    if not solvers[0].plan.challenge.hooks.validate:
        found = list(filter(Customs(oracle.known).allow, found + inventor.invent(_MOST_INVENTED)))
    return sorted(found[:_INPUTS], key=measures.simplicity)


def _lone_dissenter(solvers: list[Solver], replies: dict[int, Reply]) -> int | None:
    """Of any two voters, at least one is with the majority."""
    for pivot, ours in itertools.islice(replies.items(), 2):
        against = [
            x for x, reply in replies.items() if not agree(solvers[pivot], ours, solvers[x], reply)
        ]
        if len(against) == 1:
            return against[0]
    return None


def _repeats(solver: Solver, reply: Reply) -> bool:
    """In a new process, with no earlier call that could have left something behind."""
    with contextlib.closing(solver):
        again = solver.ask([reply.input], run=1)
        return bool(again) and again[0].answer == reply.answer
