"""Cuts the output of a solution that never ends into the terms of a sequence."""

import json
import re
from collections.abc import Iterator, Sequence

from judge.execution.facts import AbnormalExit, Event, Status

# The end of a term: one is known to be whole only once something follows it.
TERM_END = rb"[^\s,][\s,]"
_WORD = re.compile(rb"[^\s,\[\]()|]+(?=[\s,\[\]()|])")


def terms_at(places: Sequence[int], event: Event, is_printed: bool) -> Iterator[Event]:
    """An event for each wanted term, from the one event of the whole run."""
    if isinstance(event, AbnormalExit) and event.place < 0:
        yield event
        return
    output = event.output if isinstance(event, AbnormalExit) else event[0]
    if isinstance(event, AbnormalExit):
        # A crash after the terms that are needed, as by overflow, is forgiven like any other.
        ending, is_usable = event, is_printed and event.status in _CUT_OFF
    else:
        ending, is_usable = AbnormalExit(Status.STOPPED, 0, output=output), not is_printed
    terms = (_printed(output, max(places)) if is_printed else _yielded(output)) if is_usable else []
    for at, place in enumerate(places):
        if place >= len(terms):
            status = Status.STOPPED if ending.status is Status.ENOUGH else ending.status
            yield ending._replace(status=status, place=at, output=b"")
            return
        yield [terms[place]]


_CUT_OFF = (Status.ENOUGH, Status.EXITED, Status.LOST, Status.OUTPUT)


def _printed(output: bytes, last: int) -> list[bytes]:
    lines = output.split(b"\n")[:-1]
    return lines if len(lines) > last else _WORD.findall(output)


def _yielded(line: bytes) -> list[bytes]:
    """Tags are kept as they are, so that each term reads as a driver's own line would."""
    try:
        items = json.loads(line)
    except (ValueError, RecursionError):
        return []
    if isinstance(items, dict):
        items = next(iter(items.values()), None)
    return [json.dumps(item).encode() for item in items] if isinstance(items, list) else []
