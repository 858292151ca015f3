"""Grades `output: quine`. docs/kinds.md gives the three tests that a quine must pass."""

import dataclasses
import itertools
import operator
import re

from judge.checkers.tally import Observation
from judge.conventions import spelling
from judge.conventions.convention import Answer, Channel, Convention, Delivery, Pinned, Shape, Way
from judge.engine import verdict
from judge.engine.plan import Plan, Selection
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import Call, Solution, Status
from judge.execution.hiding import Hiding, HidingRunner
from judge.execution.host import Host
from judge.execution.once import Run, run_once
from judge.execution.runner import Runner
from judge.execution.smoke import SMOKE_ANSWER, SMOKE_INPUT, smoke_delivery
from judge.grading import quine_twins, results
from judge.grading.grader import Grader, JudgingOptions, require_working
from judge.languages.scoring import as_run, as_written
from judge.model.errors import ConventionError, JudgeError
from judge.model.records import Coverage, Evidence, Failure, Result, Verdict, Wording
from judge.model.values import as_text

_DELIVERY, _ANSWER = Delivery(Way.STDIN), Answer(Channel.PRINT)
# Enough to try every character of a golfed quine. A true one seldom needs more than three.
_MOST_TWINS = 200
_MOST_TIMEOUTS = 10


class QuineGrader(Grader):
    def run(
        self, solution: Solution, pinned: Pinned, selection: Selection, options: JudgingOptions
    ) -> Result:
        limits = self.challenge.limits
        with Runner(solution, limits, self.host) as runner:
            seconds = options.time_limit or limits.time
            quine = _Examination(
                self.plan(selection), solution, self.host, seconds, is_strict=options.strict
            )
            result = quine.result(pinned)
            if result.verdict in (Verdict.RUNTIME_ERROR, Verdict.COMPILE_ERROR):
                require_working(runner, as_function=False)
        return result


class _Examination:
    """Made for one solution, and asked once for its `result`."""

    def __init__(
        self, plan: Plan, solution: Solution, host: Host, seconds: float, *, is_strict: bool
    ) -> None:
        self.plan = plan
        self.solution = solution
        self.language = solution.language
        self.running = self.language.running
        self.host = host
        self.limits = plan.challenge.limits._replace(time=seconds)
        self.terms = verdict.Terms(self.limits, solution.language, is_strict)
        self.source = as_run(solution.source, solution.language)

    def result(self, pinned: Pinned) -> Result:
        challenge, seed = self.plan.challenge, self.plan.selection.seed
        convention = Convention(Shape(challenge.default_format), _DELIVERY, _ANSWER)
        self._require_plain_program(pinned, convention)
        with Runner(self.solution, self.limits, self.host) as runner:
            run = self._run(runner)
            if fault := self._fault(run):
                runner.require_sound_interpreter()
        fault = fault or self._cheating()
        forgiven = "It crashes after the right output, which --strict would fail."
        result = results.of(challenge.name, self.solution, fault, seed, sandboxed=run.is_sandboxed)
        return dataclasses.replace(
            result,
            convention=spelling.spell(convention),
            wording=Wording("program, with no input", "prints its own source", prints=True),
            example="no input",
            coverage=Coverage(seed, published=1, failed=None if fault else 0),
            failure=fault and result.failure and self._with_case(result.failure, fault, run),
            notes=(forgiven,) if run.fault and not fault else (),
        )

    def _require_plain_program(self, pinned: Pinned, convention: Convention) -> None:
        parts = zip(pinned[:3], convention[:3], strict=True)
        if pinned.function or any(asked not in (None, only) for asked, only in parts):
            raise ConventionError(
                "A quine is a whole program that prints. Leave out the options that pin another"
                " convention."
            )
        for flag, command in (self.running.run_with or {}).items():
            if flag in self.solution.flags and any("{code}" in word for word in command):
                raise ConventionError(
                    f"{flag} puts the source on the command line, where a quine could read it."
                    " Leave that flag out."
                )

    def _cheating(self) -> Fault | None:
        """For a program that prints its source. Raises an error if that cannot be told."""
        fault, doubt = self._fault_in_hiding(Hiding.WHEN_READ), ""
        if fault and not self._language_reads_a_pipe():
            doubt = self._doubt_without_a_pipe()
            fault = self._fault_in_hiding(Hiding.WHEN_BUILT) if self.running.compile else None
        if fault:
            return verdict.reads_source(fault.message)
        if not self._encodes_itself():
            return verdict.encodes_nothing()
        if doubt:
            raise _cannot_tell(doubt)
        return None

    def _fault_in_hiding(self, hiding: Hiding) -> Fault | None:
        with HidingRunner(self.solution, self.limits, self.host, hiding) as runner:
            return self._fault(self._run(runner))

    def _language_reads_a_pipe(self) -> bool:
        installation = self.language.installation
        if not installation.smoke:
            return False
        smoke = Solution("smoke", installation.smoke.encode(), self.language)
        with HidingRunner(smoke, self.limits, self.host, Hiding.WHEN_READ) as runner:
            run = self._run(runner, smoke_delivery(self.language), SMOKE_INPUT)
        return run.printed.strip() == SMOKE_ANSWER

    def _doubt_without_a_pipe(self) -> str:
        """Why the source might be reading its file, which only a compiled program goes without."""
        language = self.language
        if not language.running.compile:
            return (
                f"{language.title} did not take a source through a pipe, so the file cannot be"
                " hidden from it. Give the language `run_piped` and `smoke` in judge.yaml"
            )
        pattern = language.quines.includes_source
        if found := pattern and re.search(pattern, as_written(self.source, language)):
            return f"`{found[0]}` can make the compiler read the file again. Write it without that"
        return ""

    def _encodes_itself(self) -> bool:
        sandbox = self.host.sandbox
        if sandbox.problem:
            raise _cannot_tell(
                "that takes running changed copies of it, which needs the sandbox, or else"
                f" `--sandbox off`. Here {sandbox.problem.rstrip('.')}"
            )
        text = as_written(self.solution.source, self.language)
        places = quine_twins.places(text)
        is_unclear, timeouts = len(places) > _MOST_TWINS, 0
        for twin in (quine_twins.Twin(text, place) for place in places[:_MOST_TWINS]):
            changed = self.solution._replace(source=twin.text.encode(errors="surrogateescape"))
            with Runner(changed, self.limits, self.host) as runner:
                run = self._run(runner)
            output = as_written(run.printed, self.language)
            if twin.shows_encoding(output):
                return True
            is_unclear |= twin.is_garbled(output)
            timeouts += bool(run.fault and run.fault.status is Status.TIMEOUT)
            if timeouts == _MOST_TIMEOUTS:
                break
        if is_unclear or timeouts:
            raise _cannot_tell(
                "no character was found that encodes just one other. Store the data more plainly"
            )
        return False

    def _run(
        self, runner: Runner, delivery: Delivery = _DELIVERY, given: tuple[int, ...] = ()
    ) -> Run:
        call = Call(delivery, None, self.plan.hash_seed(0), self.limits.time, warm=False)
        return run_once(runner, call._replace(example=given), given)

    def _fault(self, run: Run) -> Fault | None:
        # A source in a code page may be printed in that, or in UTF-8.
        is_right = run.printed in (self.solution.source, self.source)
        seen = Observation(0, (), as_text(self.source), run.printed)
        if not run.fault:
            return None if is_right else verdict.mismatch(seen)
        if is_right and run.fault.status is Status.EXITED and not self.terms.is_strict:
            return None
        return verdict.of_exit(run.fault, seen, self.terms)

    def _with_case(self, failure: Failure, fault: Fault, run: Run) -> Failure:
        if not fault.observation or fault.is_compile_error:
            return failure
        is_mismatch = fault.reason is Reason.MISMATCH
        return dataclasses.replace(
            failure,
            case=Evidence((), as_text(self.source), as_text(run.printed)),
            origin="its own source",
            difference=_difference(self.source, run.printed) if is_mismatch else "",
        )


def _cannot_tell(why: str) -> JudgeError:
    return JudgeError(
        f"It prints its source, but the judge cannot tell if it is a true quine: {why}."
    )


def _difference(source: bytes, output: bytes) -> str:
    if output == source + b"\n":
        return "it prints a final line end that the source lacks. Add one, or do not print it"
    if source == output + b"\n":
        return "the source has a final line end that is not printed. Print it, or use --trim"
    if not output:
        return "it prints nothing. A quine is a whole program, and no function is called"
    same = itertools.takewhile(bool, map(operator.eq, source, output))
    return f"first at byte {sum(same) + 1:,}"
