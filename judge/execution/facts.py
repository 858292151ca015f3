"""What is asked of the execution layer, and the facts that it reports."""

import signal
from enum import IntEnum
from typing import NamedTuple

from judge.execution.inside import wire
from judge.execution.worker import Worker, WorkerLost
from judge.languages.language import Language
from judge.model.records import Convention
from judge.model.values import decode


class Solution(NamedTuple):
    name: str
    source: bytes
    language: Language
    flags: tuple[str, ...] = ()


class Status(IntEnum):
    EXITED = wire.EXITED
    TIMEOUT = wire.TIMEOUT
    MEMORY = wire.MEMORY
    OUTPUT = wire.OUTPUT
    PROCESSES = wire.PROCESSES
    LOST = wire.LOST
    ENOUGH = wire.ENOUGH
    TOO_LONG = wire.TOO_LONG


class AbnormalExit(NamedTuple):
    """A case that did not end cleanly. With `EXITED`, it crashed."""

    status: Status
    place: int
    """Its place among the inputs, or -1 if the source did not load."""
    message: str = ""
    output: bytes = b""


# Outputs of consecutive cases that ended cleanly, or one mishap.
Event = list[bytes] | AbnormalExit


class Function(NamedTuple):
    """What a driver found in a source."""

    found: bool = False
    name: str | None = None
    others: tuple[str, ...] = ()
    arity: tuple[int, int] | None = None

    def takes(self, count: int) -> bool:
        return not self.arity or self.arity[0] <= count <= self.arity[1]


class Call(NamedTuple):
    """How a batch is run."""

    convention: Convention
    hash_seed: int
    time: float
    warm: bool = True
    mutated: int = 0
    """Under `--result mutate`, which argument holds the answer."""
    preferred: str | None = None


def tidy_message(message: str, worker: Worker) -> str:
    return message.replace(worker.setup["home"] + "/", "").strip()


def error_text(line: bytes) -> str:
    """The message on a driver's `!` line."""
    return str(decode(line[1:]))


def read_run(content: bytes, worker: Worker, function: bool = False) -> tuple[AbnormalExit, bool]:
    """What a run's frame says, and whether anything went wrong."""
    if len(content) < wire.EXECUTION.size or content[0] > max(Status):
        worker.lost = True
        raise WorkerLost
    status, code, place, length, _, _ = wire.EXECUTION.unpack_from(content)
    end = wire.EXECUTION.size + length
    errors = content[end:]
    raised = function and status == Status.EXITED and code
    message = tidy_message(
        error_text(errors) if raised else errors.decode(errors="replace"), worker
    )
    if (code and not raised and (code < 0 or not message)) or (function and status == Status.LOST):
        ending = signal.strsignal(-code) if -signal.NSIG < code < 0 else f"Exit code {code}"
        message = f"{message}\n{ending}".strip()
    mishap = AbnormalExit(Status(status), place, message, content[wire.EXECUTION.size : end])
    return mishap, bool(status or code)
