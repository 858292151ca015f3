"""The front door. `grader_for` chooses how a challenge is judged, and `screen` rules out variants
of a solution that passes."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.challenge.challenge import Challenge, Kind
from judge.checkers.tally import Reading
from judge.conventions import pinning
from judge.engine.plan import Plan
from judge.engine.subject import Subject
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.grading.cases import CaseGrader
from judge.grading.grader import Grader, JudgingOptions
from judge.model.records import Pins, Result
from judge.model.types import choices

if TYPE_CHECKING:
    from judge.search.screening import Screen


def grader_for(challenge: Challenge, host: Host) -> Grader:
    """The rarer kinds are imported late, to keep start-up quick."""
    match challenge.kind:
        case Kind.CASES:
            return CaseGrader(challenge, host)
        case Kind.RANDOM:
            from judge.grading.random import RandomGrader

            return RandomGrader(challenge, host)
        case Kind.QUINE:
            from judge.grading.quine import QuineGrader

            return QuineGrader(challenge, host)
        case Kind.GAMES:
            from judge.grading.games import GameGrader

            return GameGrader(challenge, host)


def judge(
    plan: Plan, solution: Solution, pins: Pins, host: Host, options: JudgingOptions
) -> Result:
    """For a caller that has its own plan, and closes it."""
    with contextlib.closing(grader_for(plan.challenge, host)) as grader:
        grader.borrow(plan)
        return grader.grade(solution, pins, plan.selection, options)


@contextlib.contextmanager
def screen(plan: Plan, solution: Solution, pins: Pins, host: Host) -> Iterator["Screen"]:
    """`pins` is the convention of the solution's result. A variant may label outcomes otherwise."""
    from judge.search.screening import Screen

    challenge = plan.challenge
    convention = pinning.read_pins(pins, challenge).whole
    assert convention
    if choices(challenge.rule) and not challenge.file.requires.output:
        convention = convention._replace(reading=Reading())
    with Runner(solution, challenge.limits, host) as runner:
        subject = Subject(plan, runner, challenge.limits.time)
        with contextlib.closing(Screen(subject, convention)) as opened:
            yield opened
