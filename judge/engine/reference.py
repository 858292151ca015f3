"""The answer key: a challenge's reference, run as a subprocess of its own."""

import contextlib
from collections.abc import Callable
from typing import Any

from judge.challenge.challenge import Challenge
from judge.checkers.checker import Checker
from judge.execution.batch import Batch
from judge.execution.facts import AbnormalExit, Call, Solution, Status
from judge.execution.rendering import Inputs
from judge.execution.runner import Host, Runner
from judge.execution.sandbox import Sandbox
from judge.execution.worker import Worker
from judge.languages.dialect import dialect_of
from judge.languages.registry import Languages
from judge.model.errors import ChallengeError, JudgeError
from judge.model.records import Convention, Limits
from judge.model.types import Misfit, conform_answer
from judge.model.values import decode, spell

BLAME = "The challenge is at fault, not the solution."
_LEAST = Limits(time=10)


class Reference:
    def __init__(self, challenge: Challenge, host: Host) -> None:
        if not challenge.reference:
            raise JudgeError(
                f"{challenge.name} has no reference, so only its published cases have answers."
                f" Write solutions/{challenge.name}/reference.py."
            )
        self.challenge = challenge
        self.path = challenge.reference
        limits = Limits._make(map(max, challenge.file.limits, _LEAST))
        solution = Solution(str(self.path), self.path.read_bytes(), Languages().named("python"))
        # A reference is trusted, and needs no sandbox.
        self.runner = Runner(solution, limits, host._replace(sandbox=Sandbox("off")))
        self.runner.pool.start_ahead(1)
        convention = Convention("function", result="return")
        self._call = Call(convention, 0, limits.time, preferred=challenge.file.function)
        self._batches: dict[Worker, Batch] = {}

    def close(self) -> None:
        self.runner.pool.close()

    def answer(self, inputs: Inputs, abandoned: Callable[[], bool] = bool) -> list[bytes]:
        """A line of plain data for each input."""
        lines: list[bytes] = []
        with self.runner.pool.worker() as worker:
            # The driver stays up between requests.
            batch = self._batches.setdefault(worker, Batch(self.runner, worker, self._call, bool))
            batch.abandoned = lambda: abandoned() or self.runner.host.stop.is_set()
            with contextlib.closing(batch.run(inputs, not self.runner.may_read_input)) as events:
                for event in events:
                    if isinstance(event, AbnormalExit):
                        raise self._broken(event, inputs)
                    lines += event
        return lines

    def _broken(self, mishap: AbnormalExit, inputs: Inputs) -> ChallengeError:
        where = f"on the input {spell(inputs[mishap.place]):.300}" if mishap.place >= 0 else ""
        crashed = mishap.status in (Status.EXITED, Status.LOST)
        what = mishap.message if crashed else f"it went over a limit ({mishap.status.name.lower()})"
        return ChallengeError(
            f"{self.path}: the reference failed {where or 'to load as a function'}:"
            f" {what.rstrip('.')}. {BLAME}"
        )

    def verify(self, lines: list[bytes]) -> None:
        """Check its answers to the published cases."""
        challenge = self.challenge
        checker = Checker(
            challenge.rule,
            prints=False,
            dialect=dialect_of(self.runner.language),
            names_only=True,
            custom=challenge.check,
        )
        for case, line in zip(challenge.file.cases, lines, strict=True):
            if not checker.assess(case.expected, line, case.input).right:
                raise ChallengeError(
                    f"{challenge.path}:{case.line}: this case expects {spell(case.expected):.300},"
                    f" but {self.path} answers {checker.show(line):.300}. Mend one of them. {BLAME}"
                )


def read_answer(challenge: Challenge, line: bytes) -> Any:
    try:
        return conform_answer(decode(line), challenge.rule)
    except Misfit as error:
        raise ChallengeError(
            f"{challenge.reference}: the reference's answer is not of the declared output: {error}."
            f" {BLAME}"
        ) from None
