"""Presents what `judge check` does as pytest's collectors and tests."""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from judge.engine.plan import Selection
from judge.grading.grader import JudgingOptions
from judge.model.errors import JudgeError
from judge.model.records import Item
from judge.reports import phrases
from judge.reports.inert import visible
from judge.reports.text import Text
from judge.workspace.checking import Check
from judge.workspace.entries import Stored
from judge.workspace.settings import Workspace
from judge.workspace.shards import read_shard


class Judging:
    """The hooks that `--judge` switches on."""

    def __init__(self, config: pytest.Config) -> None:
        try:
            self.shard = read_shard(config.option.shard or "1/1")
        except JudgeError as error:
            raise pytest.UsageError(str(error)) from None
        if (config.option.judge_cases or 0) < 0:
            raise pytest.UsageError("--judge-cases takes a number from 0 up.")
        if (seconds := config.option.judge_time_limit) is not None and not 0 < seconds <= 86400:
            raise pytest.UsageError("--judge-time-limit takes seconds above 0, and up to 86400.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        """Replaces pytest's walk of the folders, which would import an entry named test_x.py."""
        if not isinstance(collector, pytest.Session):
            return None
        solutions = Solutions.from_parent(collector, name="solutions", nodeid="solutions")
        solutions.shard = self.shard
        return pytest.CollectReport(collector.nodeid, "passed", None, [solutions])

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # A small workspace can leave one job of a CI matrix with nothing to do.
        if self.shard[1] > 1 and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


class Solutions(pytest.Collector):
    shard: tuple[int, int]

    def collect(self) -> Iterator[pytest.Item]:
        try:
            check = _open_check(self.config)
            chosen = _named(self.config, check.select([]))
            in_shard = set(check.select([], self.shard))
        except JudgeError as error:
            raise self.CollectError(visible(str(error))) from None
        for stored in filter(in_shard.__contains__, chosen):
            # Relative to the workspace, so that workers agree wherever their copies are.
            name = visible(stored.relative)
            yield SolutionTest.from_parent(
                self, name=name, nodeid=name, path=stored.path, check=check, stored=stored
            )


class SolutionTest(pytest.Item):
    def __init__(self, *, check: Check, stored: Stored, **node: Any) -> None:
        super().__init__(**node)
        self.check = check
        self.stored = stored

    def runtest(self) -> None:
        try:
            outcomes = list(self.check.run([self.stored]))
        except JudgeError as error:
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None
        for outcome in outcomes:
            if not isinstance(outcome, Item):
                pytest.fail(visible(str(outcome)), pytrace=False)
            if not outcome.ok:
                pytest.fail("\n".join(Text().item(outcome, with_hints=False)), pytrace=False)
            if phrases.status(outcome) == "SKIP":
                reason = visible(outcome.result.notes[0])
                if self.config.option.judge_ci:
                    pytest.fail(reason, pytrace=False)
                raise pytest.skip.Exception(reason, _use_item_location=True)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _open_check(config: pytest.Config) -> Check:
    options = config.option
    # Found anew in each process: a worker's folder need not be the controller's.
    workspace = Workspace(config.invocation_params.dir)
    workspace.require_root()
    sandbox = options.judge_sandbox
    sandbox = "require" if options.judge_ci and sandbox == "auto" else sandbox
    # xdist has a worker on each core already.
    jobs = 1 if hasattr(config, "workerinput") else None
    host = workspace.host(sandbox, jobs, lambda message: warnings.warn(message, stacklevel=1))
    selection = Selection(options.judge_cases, options.judge_seed, options.judge_exhaustive)
    return Check(workspace, host, JudgingOptions(options.judge_time_limit), selection)


def _named(config: pytest.Config, solutions: list[Stored]) -> list[Stored]:
    """The solutions at or under the paths on the command line, if there are any."""
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        return solutions
    chosen: set[Stored] = set()
    for argument in config.args:
        place = Path(os.path.abspath(config.invocation_params.dir / argument))
        if not (found := [each for each in solutions if each.path.is_relative_to(place)]):
            raise JudgeError(
                f"{argument} holds no solution of this workspace. Run pytest inside the workspace,"
                " with no path or with paths under solutions/."
            )
        chosen.update(found)
    return [each for each in solutions if each in chosen]
