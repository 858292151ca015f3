"""Runs a solution on one input, and keeps all that it gave."""

import contextlib
import time
from dataclasses import dataclass

from judge.authoring import Input
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, FailedLoad, Function
from judge.execution.runner import Runner


@dataclass(frozen=True)
class Run:
    call: Call
    arguments: Input
    function: Function
    returned: bytes | None
    """A function's answer as its driver gave it, if the call ended cleanly."""
    printed: bytes
    errors: bytes
    fault: AbnormalExit | None
    seconds: float
    """On the clock, with the interpreter's start and without any build."""
    is_sandboxed: bool
    printed_loading: bool

    @property
    def has_loaded(self) -> bool:
        return not isinstance(self.fault, FailedLoad)


def run_once(runner: Runner, call: Call, arguments: Input) -> Run:
    with open_batch(runner, call) as batch:
        batch.keeps_streams = True
        began = time.monotonic()
        with contextlib.closing(batch.run([arguments])) as events:
            event = [*events][-1]
        seconds = time.monotonic() - began
    printed, errors = batch.streams
    fault = event if isinstance(event, AbnormalExit) else None
    returned = event[0] if isinstance(event, list) and call.signature else None
    return Run(
        call,
        arguments,
        batch.function,
        returned,
        printed,
        errors,
        fault,
        seconds,
        batch.is_sandboxed,
        batch.printed_loading,
    )
