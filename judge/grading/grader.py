"""What every grader is told and does, whatever the kind of challenge."""

import dataclasses
from abc import ABC, abstractmethod
from typing import NamedTuple

from judge.challenge.challenge import Challenge
from judge.conventions import pinning
from judge.conventions.convention import Pinned
from judge.engine.plan import Plan, Selection
from judge.engine.source_rules import broken_rule
from judge.engine.trial import Progress
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.grading import results
from judge.languages.language import OWN_PYTHON
from judge.model.errors import JudgeError
from judge.model.records import Pins, Result


class JudgingOptions(NamedTuple):
    """How to judge, apart from which cases."""

    time_limit: float | None = None
    strict: bool = False
    may_fork: bool = True
    is_open: bool | None = None
    """Overrules the challenge's `io`."""
    keep_going: bool = False
    hints_at_freedoms: bool = False
    domain_seconds: float | None = None
    """Add the whole domain if it takes no more processor time than this."""
    progress: Progress | None = None


class Grader(ABC):
    """Made for one challenge. It keeps the cases and the reference's process until it is closed."""

    def __init__(self, challenge: Challenge, host: Host) -> None:
        self.challenge = challenge
        self.host = host
        self._plans: dict[str, Plan] = {}
        self._own_plans: list[Plan] = []

    def close(self) -> None:
        for plan in self._own_plans:
            plan.close()

    def borrow(self, plan: Plan) -> None:
        """Use this plan for its selection, and leave it open."""
        self._plans[repr(plan.selection)] = plan

    def plan(self, selection: Selection) -> Plan:
        if repr(selection) not in self._plans:
            self._own_plans.append(Plan(self.challenge, selection, self.host))
            self.borrow(self._own_plans[-1])
        return self._plans[repr(selection)]

    def grade(
        self, solution: Solution, pins: Pins, selection: Selection, options: JudgingOptions
    ) -> Result:
        challenge = self.challenge
        self.prepare(selection, options)
        if fault := broken_rule(challenge, solution):
            result = results.of(challenge.name, solution, fault, selection.seed)
        else:
            result = self.run(solution, pinning.read_pins(pins, challenge), selection, options)
        return dataclasses.replace(result, scored_by=challenge.file.score)

    def prepare(self, selection: Selection, options: JudgingOptions) -> None:
        """Raise an error if the challenge or the options are at fault, before any solution is."""
        self.plan(selection)

    @abstractmethod
    def run(
        self, solution: Solution, pinned: Pinned, selection: Selection, options: JudgingOptions
    ) -> Result:
        """Judge a solution whose source keeps the challenge's rules."""


def require_working(runner: Runner, *, as_function: bool) -> None:
    """Before blaming a solution that gave no answer at all, see that any solution could."""
    language = runner.language
    if language.installation.smoke and runner.toolchain.program != OWN_PYTHON:
        from judge.execution.smoke import smoke_problem

        if problem := smoke_problem(language, runner.host, function=as_function):
            boxed = " If it works with `--sandbox off`, list the folders that it needs as `mounts`."
            raise JudgeError(
                f"{language.title} does not work here: its own smoke program fails"
                f" ({problem}).{boxed if runner.is_sandboxed else ''}"
            )
