"""What is asked of the execution layer, and the facts that it reports."""

import re
import signal
from enum import IntEnum
from typing import NamedTuple

from judge.conventions.convention import Delivery, Way
from judge.execution.inside import wire
from judge.execution.worker import Worker
from judge.languages.harness import Signature
from judge.languages.language import Language
from judge.languages.scoring import as_written
from judge.model.values import Opaque, decode

_PYTHON_HAS_CHANGED = (
    r"module '[\w.]+' has no attribute|No module named|cannot import name|NotImplemented should not"
)


class Solution(NamedTuple):
    name: str
    source: bytes
    language: Language
    flags: tuple[str, ...] = ()
    companions: tuple[tuple[str, bytes], ...] = ()
    """The names and contents of files to put beside it, which it may import."""

    @property
    def text(self) -> str:
        """The source as its author sees it, for patterns to search."""
        return as_written(self.source, self.language)

    @property
    def title(self) -> str:
        """Its language with the flags, as in "Perl -p"."""
        return self.language.titled(self.flags)


class Status(IntEnum):
    EXITED = wire.EXITED
    TIMEOUT = wire.TIMEOUT
    MEMORY = wire.MEMORY
    OUTPUT = wire.OUTPUT
    PROCESSES = wire.PROCESSES
    LOST = wire.LOST
    ENOUGH = wire.ENOUGH
    TOO_LONG = wire.TOO_LONG
    # The supervisor never sends the rest.
    UNBUILT = 100
    NO_FUNCTION = 101
    STOPPED = 102


CRASHES = (Status.EXITED, Status.LOST)


class AbnormalExit(NamedTuple):
    """A case that did not end cleanly. With `EXITED`, it crashed."""

    status: Status
    place: int = 0
    """The position of its case among the inputs."""
    message: str = ""
    output: bytes = b""
    code: int | None = None
    """The exit code if it gave one, or minus the signal that ended it."""
    is_quiet: bool = False
    """It gave an exit code, and wrote nothing to standard error."""
    used: float = 0
    waited: float = 0
    """After a timeout, the seconds that were its own, and those spent waiting for a processor."""


class FailedLoad(AbnormalExit):
    """The source did not build or load, so its case was never started."""


def ending_at(place: int, ended: AbnormalExit) -> AbnormalExit:
    """Supervisors and screeners give -1 as the place of an ending that came during loading."""
    return FailedLoad(*ended) if place < 0 else ended._replace(place=place)


# Outputs of consecutive cases that ended cleanly, or one that did not.
Event = list[bytes] | AbnormalExit


WORKER_LOST = AbnormalExit(Status.LOST, message="The process that watched the solution was lost.")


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

    delivery: Delivery
    signature: Signature | None
    """None for a program."""
    hash_seed: int = 0
    time: float = 20
    warm: bool = True
    empty_is_nothing: bool = False
    gives_numbers: bool = False
    """Whether an answer is a single number."""
    example: tuple[object, ...] = ()
    """Arguments of the types that the cases have, for a language that `compiles_for_input`."""

    @classmethod
    def of_function(cls, time: float, preferred: str | None = None) -> "Call":
        """A plain call of an interpreted function, for its value."""
        signature = Signature((), "any", Way.FUNCTION, (), "return", "", preferred or "", "")
        return cls(Delivery(Way.FUNCTION), signature, time=time)


def tidy_message(message: str, worker: Worker) -> str:
    return message.replace(worker.setup["home"] + "/", "").strip()


def shortened(message: str) -> str:
    """A message on one line, with both its ends. Of a Python traceback, only the last frame."""
    text = " ".join(message.rpartition("\n  File ")[2].split()).rstrip(".")
    return text if len(text) <= 300 else f"{text[:100]} ... {text[-200:]}"


def read_error(line: bytes, worker: Worker, output: bytes = b"") -> AbnormalExit:
    """A driver's line that starts with `!` for an error, or `>` for a result that is too large."""
    if line.startswith(b">"):
        return AbnormalExit(Status.OUTPUT)
    said = decode(line[1:])
    if type(said) is int:
        message = f"The function called exit({said})" if said else "The function called exit()"
        return AbnormalExit(Status.EXITED, 0, message, output, said % 256, is_quiet=True)
    text = line[1:].decode(errors="replace") if isinstance(said, Opaque) else str(said)
    return AbnormalExit(Status.EXITED, message=tidy_message(text, worker), output=output)


def read_greeting(line: bytes, call: Call, worker: Worker) -> tuple[Function, AbnormalExit | None]:
    """What a driver found, and why there is nothing to call."""
    match decode(line):
        case [bool(found), str() | None as name, list(others), [int(), int()] | None as arity]:
            span = (arity[0], arity[1]) if arity else None
            function = Function(found, name, tuple(map(str, others)), span)
            wanted = call.signature and call.signature.wanted
            named = f" named {wanted}" if wanted else ""
            rest = f" It defines: {', '.join(function.others)}." if others else ""
            message = f"The source has no function{named}.{rest}"
            return function, None if found else FailedLoad(Status.NO_FUNCTION, message=message)
    return Function(), FailedLoad(*read_error(line, worker))


def classify(ended: AbnormalExit, language: Language) -> AbnormalExit:
    """A crash may be the language's way of running out of memory."""
    pattern = language.output.out_of_memory
    if ended.status in CRASHES and pattern and re.search(pattern, ended.message):
        return ended._replace(status=Status.MEMORY)
    return ended


def is_interpreter_error(ended: AbnormalExit, language: Language) -> bool:
    """Whether the interpreter itself broke, as one does when its library or runtime has changed."""
    usual = _PYTHON_HAS_CHANGED if language.installation.is_written_in_python else ""
    pattern = language.output.interpreter_error or usual
    return bool(pattern and re.search(pattern, ended.message))


def read_run(
    content: bytes, worker: Worker, *, function: bool = False
) -> tuple[AbnormalExit, bool]:
    """What a run's frame says, and whether anything went wrong."""
    status, code, place, length, used, waited = wire.EXECUTION.unpack_from(content)
    end = wire.EXECUTION.size + length
    output, errors = content[wire.EXECUTION.size : end], content[end:]
    if function and status == Status.EXITED and code:
        return ending_at(place, read_error(errors, worker, output)), True
    message = tidy_message(errors.decode(errors="replace"), worker)
    is_quiet = code >= 0 and not message
    if (code and (code < 0 or not message)) or (function and status == Status.LOST):
        ending = signal.strsignal(-code) if -signal.NSIG < code < 0 else f"Exit code {code}"
        message = f"{message}\n{ending}".strip()
    ended = ending_at(place, AbnormalExit(Status(status), 0, message, output, code, is_quiet))
    if status == Status.TIMEOUT:
        ended = ended._replace(used=used, waited=waited)
    return ended, bool(status or code)
