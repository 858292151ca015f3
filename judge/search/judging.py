"""Judges one solution from start to finish: detect, run, diagnose, shrink."""

import dataclasses
import functools
from collections.abc import Callable
from typing import NamedTuple

from judge.engine.examiner import Examiner, Rules
from judge.engine.plan import Plan
from judge.engine.replay import Diagnosis, diagnose, timed_out_by_chance
from judge.engine.trial import NOT_DETERMINISTIC, Progress, Trial
from judge.engine.verdict import conclude, function_hint, unrun
from judge.execution.facts import Solution, Status
from judge.execution.runner import Host, Runner
from judge.languages.toolchain import OWN_PYTHON
from judge.model.errors import ConventionError, JudgeError
from judge.model.records import BIGINT, FUNCTION_WAYS, Convention, Failure, Result, Verdict
from judge.search.detection import Detector

_RERUNS = 8


class JudgingOptions(NamedTuple):
    """How to judge, apart from which cases."""

    time_limit: float | None = None
    strict: bool = False
    warm: bool = True
    domain_seconds: float | None = None
    """Add the whole domain if it takes no longer than this."""
    progress: Progress | None = None
    warn: Callable[[str], None] | None = None


def judge(
    plan: Plan, solution: Solution, pinned: Convention, host: Host, judging: JudgingOptions
) -> Result:
    challenge = plan.challenge
    if pinned.format:
        challenge.require_format(pinned.format)
    ways = _ways(solution, pinned)
    limits = challenge.file.limits
    with Runner(solution, limits, host) as runner:
        rules = Rules(judging.time_limit or limits.time, judging.strict, judging.warm)
        base = Examiner(plan, runner, pinned, rules)
        if not runner.compile_error:
            runner.pool.start_ahead(min(host.jobs, solution.language.processes))
        # A broken challenge is reported before any fault of the solution.
        _ = plan.opening
        if mishap := runner.compile_error:
            _require_working(runner)
            over = mishap.status not in (Status.EXITED, Status.LOST)
            reason = f"the compiler went over a limit ({mishap.status.name.lower()})"
            return dataclasses.replace(
                unrun(challenge.name, solution, Verdict.COMPILE_ERROR, plan.selection.seed),
                sandbox="bubblewrap" if host.sandbox.active else "none",
                failure=Failure(reason if over else "it does not compile", message=mishap.message),
                notes=function_hint(solution),
            )
        return _Judging(base, judging).result(ways)


def _require_working(runner: Runner) -> None:
    """Before blaming a solution that gave no answer at all, see that any solution could."""
    language = runner.language
    if language.smoke and runner.toolchain.program != OWN_PYTHON:
        from judge.execution.smoke import smoke_problem

        if problem := smoke_problem(language, runner.host):
            boxed = " If it works with `--sandbox off`, list the folders that it needs as `mounts`."
            raise JudgeError(
                f"{language.title} does not work here: its own smoke program fails"
                f" ({problem:.300}).{boxed if runner.host.sandbox.active else ''}"
            )


def _ways(solution: Solution, pinned: Convention) -> list[str]:
    language = solution.language
    title = language.titled(solution.flags)
    allowed = (
        (*FUNCTION_WAYS, *language.ways)
        if language.has_functions(solution.flags)
        else language.ways
    )
    if pinned.takes_bigints and not language.bigints:
        raise ConventionError(f"{title} has no BigInts. Use --input {pinned.format}.")
    wants_function = pinned.function or pinned.takes_bigints or pinned.result not in (None, "print")
    if (wants_function or pinned.is_function) and "function" not in allowed:
        raise ConventionError(
            f"In {title} only whole programs are judged, not functions. Make it read the input"
            f" and print the answer, and leave out --as or choose from: {', '.join(allowed)}."
        )
    if pinned.way and pinned.way not in allowed:
        raise ConventionError(
            f"{title} cannot take --as {pinned.way}. Choose from: {', '.join(allowed)}."
        )
    if wants_function and pinned.way and not pinned.is_function:
        raise ConventionError(
            f"--function, --result and {BIGINT} are for functions, and not for --as {pinned.way}."
        )
    if pinned.way:
        return [pinned.way]
    return [way for way in allowed if way in FUNCTION_WAYS or not wants_function]


class _Judging:
    def __init__(self, base: Examiner, judging: JudgingOptions) -> None:
        self.base = base
        self.judging = judging
        self.diagnoses: dict[Trial, Diagnosis] = {}
        self.failed: list[Trial] = []
        self._hung = functools.cache(timed_out_by_chance)

    def attempt(self, examiner: Examiner, settle: bool) -> Trial:
        trial = Trial(examiner, self.judging.progress).run(settle, self.judging.domain_seconds)
        if trial.fault and examiner.forks and self._diagnose(trial).blames_fork:
            return self.attempt(examiner.changed(warm=False), settle)
        # Another convention must not be a second chance for a solution that fails by luck.
        if not trial.fault and (unlucky := next(filter(self._hung, self.failed), None)):
            return unlucky
        if not trial.fault and any(map(self._varied, self.failed)):
            reruns = (Trial(examiner, self.judging.progress).run() for _ in range(_RERUNS))
            trial = next((rerun for rerun in reruns if rerun.fault), trial)
        self.failed += [trial] if trial.fault else []
        return trial

    def _varied(self, trial: Trial) -> bool:
        return self._diagnose(trial).fault.reason == NOT_DETERMINISTIC

    def _diagnose(self, trial: Trial) -> Diagnosis:
        if trial not in self.diagnoses:
            self.diagnoses[trial] = diagnose(trial)
        return self.diagnoses[trial]

    def _choose(self, ways: list[str]) -> Trial:
        pinned = self.base.convention
        result = pinned.result or (None if pinned.is_function else "print")
        if pinned.way and pinned.input and result:
            return self.attempt(self.base.changed(pinned._replace(result=result)), True)
        return Detector(self.base, ways, self.attempt).find(self.judging.warn)

    def result(self, ways: list[str]) -> Result:
        trial = self._choose(ways)
        if not trial.fault:
            return conclude(trial, None)
        crashed = trial.fault.verdict in (Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR)
        if crashed and not trial.notes.first_outputs:
            _require_working(self.base.runner)
        diagnosis = self._diagnose(trial)
        original, shrunk_from = diagnosis.fault.observation, None
        if diagnosis.stands_alone and original:
            from judge.search.shrinking import shrink

            if (smaller := shrink(trial, diagnosis.fault)) is not diagnosis.fault:
                diagnosis, shrunk_from = diagnosis._replace(fault=smaller), original.input
        result = conclude(trial, diagnosis, shrunk_from)
        if len(set(trial.notes.first_outputs)) > 1:
            return result
        hint = function_hint(self.base.runner.solution)
        return dataclasses.replace(result, notes=result.notes + hint)
