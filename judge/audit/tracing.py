"""Runs a marked copy of the reference in the sandbox, to see which way each input takes."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.audit.python import marking
from judge.authoring import Input
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, FailedLoad, Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.model.records import Limits
from judge.model.values import decode


class Route(NamedTuple):
    sides: frozenset[int] = frozenset()
    """Of the branches that it took."""
    features: frozenset[int] = frozenset()
    """How often it took each, and how near each comparison of integers came."""
    is_slow: bool = False


class Side(NamedTuple):
    number: int
    site: marking.BranchMark


class Tracer:
    """Keeps its sandbox until it is closed."""

    def __init__(self, reference: Solution, function: str | None, limits: Limits, host: Host):
        source, self._sites = marking.instrument(reference.source, function)
        self._runner = Runner(reference._replace(source=source), limits, host)
        self._call = Call.of_function(limits.time, marking.FUNCTION)

    def close(self) -> None:
        self._runner.close()

    def trace(self, inputs: Sequence[Input]) -> list[Route]:
        """Up to the first input that goes over a limit. A crash gives an empty trace."""
        traces: list[Route] = []
        with (
            open_batch(self._runner, self._call) as batch,
            contextlib.closing(batch.run(list(inputs))) as events,
        ):
            for event in events:
                if not isinstance(event, AbnormalExit):
                    traces += map(_read, event)
                elif isinstance(event, FailedLoad):
                    return [Route()] * len(inputs)
                else:
                    traces.append(Route(is_slow=event.status is not Status.EXITED))
        return traces

    def untaken(self, taken: set[int]) -> Iterator[Side]:
        """Code that never runs at all is left out, as the branch that leads to it is named."""
        for at, site in sorted(enumerate(self._sites), key=lambda pair: pair[1].line):
            for side in [2 * at, 2 * at + 1] if site.owner is None else [2 * at + 1]:
                is_reached = (side ^ 1 if site.owner is None else site.owner) in taken
                if site.text and is_reached and side not in taken:
                    yield Side(side, site)


def _read(line: bytes) -> Route:
    match decode(line):
        case [list(sides), list(features)]:
            return Route(frozenset(sides), frozenset(features))
        case _:
            return Route(is_slow=True)
