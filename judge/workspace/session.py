"""Judges solutions to one challenge, sharing the cases and the reference's answers among them."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.engine import verdict
from judge.engine.plan import Plan, Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.grading.results import unrun
from judge.judging import grader_for
from judge.model.errors import ChallengeError, MissingLanguage
from judge.model.records import Item, Pins, Result

THOROUGH_FACTOR = 3
# Of the solution's own processor time.
DOMAIN_SECONDS = 80


def fresh_seed() -> int:
    return 1 + int.from_bytes(os.urandom(4)) % 999_999_999


def _rerun_options(selection: Selection, judging: JudgingOptions) -> tuple[str, ...]:
    words = ["--seed", str(selection.seed)]
    words += ["--cases", str(selection.cases)] if selection.cases is not None else []
    words += ["--time-limit", f"{judging.time_limit:g}"] if judging.time_limit else []
    words += (
        ["--io", "open" if judging.is_open else "declared"] if judging.is_open is not None else []
    )
    words += ["--strict"] if judging.strict else []
    return (*words, *([] if judging.may_fork else ["--no-fork"]))


class Session:
    """Opened for one challenge. It keeps a plan for each selection until it is closed."""

    def __init__(self, challenge: Challenge, host: Host, judging: JudgingOptions) -> None:
        self.challenge = challenge
        self.hooks = challenge.hooks
        self.host = host
        self.judging = judging
        self.grader = grader_for(challenge, host)

    def close(self) -> None:
        self.grader.close()

    def plan(self, selection: Selection) -> Plan:
        return self.grader.plan(selection)

    def judge(
        self,
        solution: Solution,
        pinned: Pins,
        selection: Selection,
        domain_seconds: float | None = None,
    ) -> Item:
        """A language that is not installed gives a skipped item, whose note says what to do."""
        judging = self.judging._replace(domain_seconds=domain_seconds)
        try:
            result = self.grader.grade(solution, pinned, selection, judging)
        except MissingLanguage as error:
            return self.skipped(solution, selection, str(error))
        rerun = _rerun_options(selection, judging)
        rerun += ("--sandbox", "off") if self.host.sandbox.mode == "off" else ()
        return Item(result, result.passed, source=solution.source, rerun=rerun)

    def skipped(self, solution: Solution, selection: Selection, why: str) -> Item:
        found = verdict.of_unrun(is_at_fault=False)
        result = unrun(self.challenge.name, solution, found, selection.seed)
        return Item(dataclasses.replace(result, notes=(why,)), ok=True)

    def judge_thoroughly(self, solution: Solution, pinned: Pins, asked: Selection) -> Item:
        """With the asked seed and more cases, on the default run, and on the boundary inputs."""
        more = max(asked.cases or 0, THOROUGH_FACTOR * self.hooks.cases)
        selection = asked._replace(cases=more)
        item = self.judge(solution, pinned, selection, DOMAIN_SECONDS)
        while item.result.passed and (missed := self._failing_boundary(solution, item.result)):
            if missed in selection.given:
                break
            # Confirm it with the full judge, which may find a convention that fits this input too.
            selection = selection._replace(given=(*selection.given, missed))
            item = self.judge(solution, pinned, selection, DOMAIN_SECONDS)
        if not item.result.passed or not self.challenge.has_seeded_cases:
            return item
        usual = self.judge(solution, item.result.convention, Selection())
        return item if usual.ok else usual

    def _failing_boundary(self, solution: Solution, passed: Result) -> Input | None:
        challenge, coverage = self.challenge, passed.coverage
        has_met_all = coverage.exhaustive and not coverage.bounded
        is_comparable = challenge.reference and not challenge.hooks.referee
        if has_met_all or not (is_comparable and challenge.hooks.validate):
            return None
        from judge.variants.boundaries import failing_boundary
        from judge.variants.solving import Solver

        plan, seconds = self.plan(Selection()), self.judging.time_limit
        solver = Solver.of_result(plan, solution, passed, self.host, seconds)
        with contextlib.closing(solver):
            return failing_boundary(solver)

    def require_proof(self, result: Result) -> None:
        if result.unproven:
            raise self.too_few_cases(list(result.unproven))
        if result.may_be_luck:
            raise ChallengeError(
                f"{self.challenge.path}: the cases are too few to tell the convention of"
                f" {result.solution} ({result.wording.takes}; {result.wording.gives}) from luck."
                " Add cases. The challenge is at fault, not the solution."
            )

    def too_few_cases(self, outcomes: list[str]) -> ChallengeError:
        return ChallengeError(
            f"{self.challenge.path}: fewer than two cases have the outcome {', '.join(outcomes)},"
            " so any output for it would pass. Add cases. The challenge is at fault, not the"
            " solution."
        )


@contextlib.contextmanager
def open_session(challenge: Challenge, host: Host, judging: JudgingOptions) -> Iterator[Session]:
    with contextlib.closing(Session(challenge, host, judging)) as session:
        yield session
