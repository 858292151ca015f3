"""The answer key: a challenge's reference, run as a subprocess of its own."""

import contextlib
import functools
from typing import TYPE_CHECKING, Any

from judge.challenge.challenge import Challenge
from judge.checkers.checker import Checker
from judge.conventions.shapes import Inputs
from judge.execution import payloads
from judge.execution.batch import Batch
from judge.execution.facts import CRASHES, AbnormalExit, Call, FailedLoad, Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.execution.worker import Abandon, Worker, never
from judge.languages.dialect import dialect_of
from judge.languages.registry import Languages
from judge.model.errors import ChallengeError, JudgeError
from judge.model.records import Limits
from judge.model.types import Misfit, conform_answer
from judge.model.values import decode, spell

if TYPE_CHECKING:
    from judge.engine.answer_cache import AnswerCache

BLAME = "The challenge is at fault, not the solution."
_LEAST = Limits(time=10)


def missing(challenge: Challenge) -> JudgeError:
    return JudgeError(
        f"{challenge.name} has no reference, so only its published cases have answers."
        f" Write solutions/{challenge.name}/reference.py."
    )


class Reference:
    """Starts with its plan, and keeps its processes up between requests until it is closed."""

    def __init__(self, challenge: Challenge, host: Host, *, is_confined: bool = False) -> None:
        if not challenge.reference:
            raise missing(challenge)
        self.challenge = challenge
        self.path = challenge.reference
        limits = Limits._make(map(max, challenge.limits, _LEAST))
        self.solution = Solution(
            str(self.path), self.path.read_bytes(), Languages().for_file(self.path.name)
        )
        # A reference is trusted, and needs no sandbox unless its input is a stranger's.
        self.host = host if is_confined else host._replace(sandbox=Sandbox("off"))
        self.runner = Runner(self.solution, limits, self.host)
        self._call = Call.of_function(limits.time, challenge.file.function)
        pool = self.runner.build(self._call.signature).pool
        assert pool
        self._pool = pool
        pool.start_ahead(1)
        self._batches: dict[Worker, Batch] = {}

    def close(self) -> None:
        self.runner.close()
        if cache := vars(self).get("_cache"):
            cache.close()

    def answer(self, inputs: Inputs, abandoned: Abandon = never) -> list[bytes]:
        """A line of plain data for each input."""
        lines: list[bytes] = []
        with self._pool.worker() as worker:
            batch = self._batches.setdefault(worker, Batch(self.runner, self._call, never, worker))
            batch.abandoned = lambda: abandoned() or self.host.stop.is_set()
            with contextlib.closing(
                batch.run(inputs, in_bulk=not self.runner.mentions_input)
            ) as events:
                for event in events:
                    if isinstance(event, AbnormalExit):
                        raise self._broken(event, inputs)
                    lines += event
        return lines

    @functools.cached_property
    def _cache(self) -> "AnswerCache | None":
        """None if the answers could change while the source stays the same."""
        from judge.engine.answer_cache import AnswerCache
        from judge.engine.purity import is_pure

        if not is_pure(self.runner.source):
            return None
        return AnswerCache(self.runner.source, self.challenge.file.function)

    def recall(self, inputs: Inputs, abandoned: Abandon) -> list[bytes]:
        """Like `answer`, for a part of the domain, whose answers are cached between runs."""
        if not self._cache:
            return self.answer(inputs, abandoned)
        assert self._call.signature
        request = payloads.payload(inputs, self._call.signature, self.runner.language, in_bulk=True)
        lines = self._cache.fetch(request)
        if lines is None or len(lines) != len(inputs):
            lines = self.answer(inputs, abandoned)
            self._cache.store(request, lines)
        return lines

    def _broken(self, ended: AbnormalExit, inputs: Inputs) -> ChallengeError:
        where = (
            ""
            if isinstance(ended, FailedLoad)
            else f"on the input {spell(inputs[ended.place]):.300}"
        )
        crashed = ended.status in (*CRASHES, Status.NO_FUNCTION)
        what = ended.message if crashed else f"it went over a limit ({ended.status.name.lower()})"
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
