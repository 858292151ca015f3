"""Judges `output: quine`: a whole program prints its source, byte for byte, without reading it."""

import dataclasses
import itertools
import operator
from typing import NamedTuple

from judge.checkers.tally import Observation
from judge.conventions import spelling
from judge.conventions.convention import Answer, Channel, Convention, Delivery, Pinned, Shape, Way
from judge.engine import verdict
from judge.engine.plan import Plan
from judge.engine.results import unrun
from judge.engine.verdict import Fault, Reason
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, Solution, Status
from judge.execution.hiding import Hiding, HidingRunner
from judge.execution.host import Host
from judge.languages.scoring import as_run
from judge.model.errors import ConventionError
from judge.model.records import Coverage, Evidence, Failure, Result, Wording

# White space that no source has by chance, and that changes the meaning of few.
_MARK = b" \t\t \t   \t \t\t\t  \t "
_DELIVERY, _ANSWER = Delivery(Way.STDIN), Answer(Channel.PRINT)
_SMOKE_ANSWER = b"42"


class _Run(NamedTuple):
    output: bytes
    ended: AbnormalExit | None
    is_sandboxed: bool


class Quine:
    """Made for one solution, and asked once for its `result`. A right one is run twice."""

    def __init__(
        self, plan: Plan, solution: Solution, host: Host, seconds: float, is_strict: bool
    ) -> None:
        self.plan = plan
        self.solution = solution
        self.language = solution.language
        self.host = host
        limits = plan.challenge.file.limits._replace(time=seconds)
        self.terms = verdict.Terms(limits, solution.language, is_strict)
        self.source = as_run(solution.source, solution.language)
        self.notes: list[str] = []

    def result(self, pinned: Pinned) -> Result:
        challenge, seed = self.plan.challenge, self.plan.selection.seed
        convention = Convention(Shape(challenge.hooks.default_format), _DELIVERY, _ANSWER)
        self._require_plain_program(pinned, convention)
        run, fault = self._examine()
        if not run.is_sandboxed and not fault:
            self.notes.append("Warning: with no sandbox, its source was not hidden from it.")
        if run.ended and not fault:
            self.notes.append("It crashes after the right output, which --strict would fail.")
        return dataclasses.replace(
            unrun(challenge.name, self.solution, verdict.of_run(fault), seed),
            convention=spelling.spell(convention),
            wording=Wording("program, with no input", "prints its own source", prints=True),
            example="no input",
            coverage=Coverage(seed, published=1, failed=None if fault else 0),
            sandbox="bubblewrap" if run.is_sandboxed else "none",
            failure=fault and self._failure(fault, run),
            notes=tuple(self.notes),
        )

    def _require_plain_program(self, pinned: Pinned, convention: Convention) -> None:
        parts = zip(pinned[:3], convention[:3], strict=True)
        if pinned.function or any(asked not in (None, only) for asked, only in parts):
            raise ConventionError(
                "A quine is a whole program that prints. Leave out the options that pin another"
                " convention."
            )
        for flag, command in (self.language.run_with or {}).items():
            if flag in self.solution.flags and any("{code}" in word for word in command):
                raise ConventionError(
                    f"{flag} puts the source on the command line, where a quine could read it."
                    " Leave that flag out."
                )

    def _examine(self) -> tuple[_Run, Fault | None]:
        run = self._run(self.solution.source, Hiding.WHEN_READ)
        if in_hiding := self._fault(run):
            run = self._run(self.solution.source, Hiding.NONE)
            if fault := self._fault(run):
                return run, fault
            if self._needs_its_file():
                fault = verdict.reads_source("it is right only if its file can be read again")
                return run, fault._replace(message=in_hiding.message)
        if self._follows_its_file():
            return run, verdict.reads_source("white space put around the source is printed too")
        return run, None

    def _needs_its_file(self) -> bool:
        """It passes in the open. Was it the program that failed in hiding, or the language?"""
        smoke = self.language.smoke.encode()
        if smoke and self._run(smoke, Hiding.WHEN_READ, (0,)).output.strip() == _SMOKE_ANSWER:
            return True
        is_compiled = bool(self.language.compile)
        self.notes.append(
            f"{self.language.title} cannot take a source through a pipe, so the file was not hidden"
            + (" while it was compiled." if is_compiled else ".")
        )
        return is_compiled and bool(self._fault(self._run(self.solution.source, Hiding.WHEN_BUILT)))

    def _follows_its_file(self) -> bool:
        """A true quine knows nothing of what is put around it, by whatever route it might look."""
        output = self._run(_padded(self.source), Hiding.NONE).output
        if _MARK in self.source or _MARK not in output or output.strip() != self.source.strip():
            return False
        # Some languages print whatever lies outside the code.
        smoke = self.language.smoke.encode()
        return not smoke or _MARK not in self._run(_padded(smoke), Hiding.NONE, (0,)).output

    def _run(self, source: bytes, hiding: Hiding, given: tuple[int, ...] = ()) -> _Run:
        """The language's smoke program is given input, and runs without the solution's flags."""
        solution = self.solution._replace(source=source, flags=() if given else self.solution.flags)
        call = Call(_DELIVERY, None, self.plan.hash_seed(0), self.terms.limits.time, warm=False)
        with (
            HidingRunner(solution, self.terms.limits, self.host, hiding) as runner,
            open_batch(runner, call) as batch,
        ):
            (event,) = batch.run([given])
        if isinstance(event, AbnormalExit):
            return _Run(event.output, event, batch.is_sandboxed)
        return _Run(event[0], None, batch.is_sandboxed)

    def _fault(self, run: _Run) -> Fault | None:
        # A source in a code page may be printed in that, or in UTF-8.
        is_right = run.output in (self.solution.source, self.source)
        seen = Observation(0, (), _text(self.source), run.output)
        if not run.ended:
            return None if is_right else verdict.mismatch(seen)
        if is_right and run.ended.status is Status.EXITED and not self.terms.is_strict:
            return None
        return verdict.of_exit(run.ended, seen if run.ended.place >= 0 else None, self.terms)

    def _failure(self, fault: Fault, run: _Run) -> Failure:
        failure = Failure(
            fault.reason, fault.sentence, message=fault.message, is_doubtful=fault.is_doubtful
        )
        if not fault.observation or fault.is_compile_error:
            return failure
        is_mismatch = fault.reason is Reason.MISMATCH
        return dataclasses.replace(
            failure,
            case=Evidence((), _text(self.source), _text(run.output)),
            origin="its own source",
            difference=_difference(self.source, run.output) if is_mismatch else "",
        )


def _padded(source: bytes) -> bytes:
    return b"\n".join([_MARK, source, _MARK, b""])


def _text(content: bytes) -> str:
    return content.decode(errors="surrogateescape")


def _difference(source: bytes, output: bytes) -> str:
    if output == source + b"\n":
        return "it prints a final line end that the source lacks. Add one, or do not print it"
    if source == output + b"\n":
        return "the source has a final line end that is not printed. Print it, or use --trim"
    if not output:
        return "it prints nothing. A quine is a whole program, and no function is called"
    same = itertools.takewhile(bool, map(operator.eq, source, output))
    return f"first at byte {sum(same) + 1:,}"
