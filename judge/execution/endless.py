"""Cuts the output of a solution that never ends into the terms of a sequence."""

import json
import re
from collections.abc import Callable, Iterator, Sequence

from judge.checkers.literals import grammar_of
from judge.execution.facts import AbnormalExit, Event, FailedLoad, Status
from judge.languages.dialect import Dialect

# The end of a term: one is known to be whole only once something follows it.
TERM_END = rb"[^\s,][\s,]"
_WORD = re.compile(rb"[^\s,\[\]()|]+(?=[\s,\[\]()|])")
_CUT_OFF = (Status.ENOUGH, Status.EXITED, Status.LOST, Status.OUTPUT)
Cut = Callable[[bytes], list[bytes]]


def terms_at(places: Sequence[int], event: Event, cut: Cut | None) -> Iterator[Event]:
    """An event for each wanted term, from the one event of the whole run.

    `cut` parts printed output into terms. Without it, the output is a driver's list.
    """
    is_printed = cut is not None
    if isinstance(event, FailedLoad):
        yield event
        return
    output = event.output if isinstance(event, AbnormalExit) else event[0]
    if isinstance(event, AbnormalExit):
        # A crash after the terms that are needed, as by overflow, is forgiven like any other.
        ending, is_usable = event, is_printed and event.status in _CUT_OFF
    else:
        ending, is_usable = AbnormalExit(Status.STOPPED, output=output), not is_printed
    terms = (cut or _yielded)(output) if is_usable else []
    for at, place in enumerate(places):
        if place >= len(terms):
            status = Status.STOPPED if ending.status is Status.ENOUGH else ending.status
            yield ending._replace(status=status, place=at, output=b"")
            return
        yield [terms[place]]


def lines(output: bytes) -> list[bytes]:
    return output.split(b"\n")[:-1]


def numbers(dialect: Dialect, output: bytes) -> list[bytes]:
    """They may come any number to a line."""
    text = grammar_of(dialect).undisplayed(output.decode(errors="replace"))
    return _WORD.findall(text.encode())


def _yielded(line: bytes) -> list[bytes]:
    """Tags are kept as they are, so that each term reads as a driver's own line would."""
    try:
        items = json.loads(line)
    except (ValueError, RecursionError):
        return []
    if isinstance(items, dict):
        items = next(iter(items.values()), None)
    return [json.dumps(item).encode() for item in items] if isinstance(items, list) else []
