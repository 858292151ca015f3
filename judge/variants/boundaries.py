"""Tries a solution on the legal boundary inputs, which a generator seldom hits by chance."""

import contextlib

from judge.authoring import Input
from judge.model.values import decode
from judge.variants import measures
from judge.variants.budget import Budget
from judge.variants.comparing import Oracle
from judge.variants.solving import Reply, Solver

_FUNCTION_INPUTS, _PROGRAM_INPUTS, _SECONDS = 1000, 100, 20
# The product of two such numbers still fits a 32-bit integer.
_SAFE_BITS = 15


def failing_boundary(solver: Solver) -> Input | None:
    """The simplest that it gets wrong, for a challenge with a reference and a validator.

    A validator often allows more than a right entry has the time, the stack or the integers for.
    So numbers have no more bits than the cases have, and on an input larger than any case, only
    a wrong answer counts.
    """
    plan = solver.plan
    inputs, answers = plan.opening
    known = measures.magnitude([inputs, list(map(decode, set(answers)))])
    highest = 2 ** max(_SAFE_BITS, int(min(known, 1e300)).bit_length())
    with contextlib.closing(Solver.of_reference(plan)) as reference:
        oracle, stop = Oracle(reference), Budget(_SECONDS).is_spent
        inventor = oracle.inventor([solver.solution.text], seed=0)
        count = _FUNCTION_INPUTS if solver.shares_process else _PROGRAM_INPUTS
        legal = [x for x in inventor.boundaries(count) if measures.magnitude(x) < highest]
        trusted = [
            reply
            for reply in oracle.ask(legal, stop)
            if reply.answer and measures.magnitude(decode(reply.answer)) < highest
        ]

        def counts(reply: Reply) -> bool:
            return not reply.has_crashed or oracle.is_familiar(reply.input)

        replies = list(filter(counts, oracle.put_to(solver, trusted, stop)))
        return next((each.input for each in oracle.differences(solver, trusted, replies)), None)
