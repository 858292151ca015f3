"""Keeps hidden cases out of a guest's report.

An entry that has seen a hidden input can repeat it anywhere: in an output for another case, in an
error, or in its function's name. So the run with hidden cases gives only the verdict and the
counts. All the words come from a second run, which has no hidden case.
"""

import contextlib
import copy
import dataclasses
from collections.abc import Callable

from judge.challenge.challenge import Challenge
from judge.model.errors import JudgeError
from judge.model.records import Coverage, Failure, Item, Pins, Result
from judge.model.values import encode
from judge.reports.examples import public_cases

_ON_A_HIDDEN_CASE = Failure("hidden", "it fails on a hidden case, which is not shown")


def has_hidden_cases(challenge: Challenge) -> bool:
    """A quine's only case is marked hidden, but it is the entry's own source."""
    return not challenge.file.is_quine and any(case.hidden for case in challenge.file.cases)


def for_guest(item: Item, challenge: Challenge, judge_again: Callable[[Challenge], Item]) -> Item:
    """The item with the same verdict of pass or fail, and nothing of a hidden case."""
    if not has_hidden_cases(challenge):
        return item
    public = copy.copy(challenge)
    public.file = challenge.file._replace(cases=public_cases(challenge.file))
    whole, told = item.result, _bare(item.result)
    # The public cases alone may be too few to judge by.
    with contextlib.suppress(JudgeError):
        again = judge_again(public).result
        if whole.passed and again.passed:
            told = dataclasses.replace(
                again, coverage=whole.coverage, unproven=(), may_be_luck=False, notes=()
            )
        elif not whole.passed and again.failure and not _shows_hidden(again.failure, challenge):
            told = again
    return dataclasses.replace(item, result=told)


def _shows_hidden(failure: Failure, challenge: Challenge) -> bool:
    """A generated or a shrunk case may happen to be a hidden one."""
    shown = [each.input for each in (failure.case, failure.conflicts_with) if each]
    hidden = {encode(case.input) for case in challenge.file.cases if case.hidden}
    return any(encode(given) in hidden for given in filter(None, [*shown, failure.shrunk_from]))


def _bare(result: Result) -> Result:
    """Built from the fields that are safe, so that a new field stays out until it is added here."""
    return Result(
        challenge=result.challenge,
        solution=result.solution,
        language=result.language,
        language_title=result.language_title,
        flags=result.flags,
        verdict=result.verdict,
        score=result.score,
        convention=Pins(),
        # How far a failing run got would tell which case it failed on.
        coverage=result.coverage if result.passed else Coverage(),
        sandbox=result.sandbox,
        failure=None if result.passed else _ON_A_HIDDEN_CASE,
        scored_by=result.scored_by,
    )
