"""Talks to a language's screener, which tries many variants of a function in one process."""

import json
import signal
from collections.abc import Sequence
from typing import NamedTuple

from judge.conventions.shapes import Inputs
from judge.execution import payloads, requests
from judge.execution.batch import Batch
from judge.execution.facts import AbnormalExit, FailedLoad, Status, ending_at

AGREES = b"="
_ENDINGS = {b"x": Status.EXITED, b"t": Status.TIMEOUT, b"m": Status.MEMORY}


class Attempt(NamedTuple):
    source: bytes
    differences: int
    """After so many results that are not the original's, it stops. With 0 it shows every one."""
    most: int
    """How many of the cases to run."""


def ask(
    batch: Batch, inputs: Inputs, order: Sequence[int], fixed: int, attempts: Sequence[Attempt]
) -> tuple[list[bytes], AbnormalExit | None]:
    """A reply for each attempt, up to any that ended the process. A new process gets the inputs.

    The first `fixed` cases of `order` stay first, and the screener may reorder the rest.
    """
    call, language = batch.call, batch.runner.language
    assert call.signature
    header: dict[str, object] = {"order": list(order), "fixed": fixed}
    if batch.is_fresh:
        each = (
            payloads.payload([given], call.signature, language, in_bulk=False) for given in inputs
        )
        header["cases"] = [payload.decode("latin-1") for payload in each]
    lines = [header, *((x.source.decode("latin-1"), x.differences, x.most) for x in attempts)]
    request = requests.of_calls(
        batch.runner, batch.worker, call, [], "", in_bulk=False, command=language.functions.screener
    )
    request["payload"] = "\n".join([*map(json.dumps, lines), ""]).encode()
    request["count"] = len(attempts)
    replies: list[bytes] = []
    for event in batch.ask(request, len(attempts)):
        if isinstance(event, AbnormalExit):
            is_late = event.code == -signal.SIGPROF
            return replies, event._replace(status=Status.TIMEOUT) if is_late else event
        replies += event
    return replies, None


def read(reply: bytes, count: int) -> dict[int, bytes] | AbnormalExit:
    """The results that a reply shows, by case, or else how the variant ended."""
    try:
        if reply[:1] in _ENDINGS and -1 <= int(reply[1:]) < count:
            return ending_at(int(reply[1:]), AbnormalExit(_ENDINGS[reply[:1]]))
        pairs = (part.split(b" ", 1) for part in reply.removeprefix(b"~").split(b"\t"))
        shown = {int(case): line for case, line in pairs}
    except ValueError:
        shown = {}
    # A variant can write to the descriptor of replies.
    is_sound = shown and all(0 <= case < count for case in shown)
    return shown if is_sound else FailedLoad(Status.LOST)
