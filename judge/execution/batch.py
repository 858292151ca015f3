"""Runs a solution on a batch of inputs, and reports what happened to each."""

import contextlib
import os
import re
from collections.abc import Callable, Generator, Iterator
from typing import Any

from judge.authoring import Product
from judge.execution import rendering
from judge.execution.facts import (
    AbnormalExit,
    Call,
    Event,
    Function,
    Status,
    error_text,
    read_run,
    tidy_message,
)
from judge.execution.inside import wire
from judge.execution.runner import Runner
from judge.execution.worker import Worker, WorkerLost
from judge.languages import toolchain
from judge.model.values import decode

# Time for a driver's own start, beside the time that the source takes to load.
_DRIVER_START = 0.25
_SUPERVISOR_GRACE = 10
_LARGEST_REQUEST = 1 << 20


@contextlib.contextmanager
def open_batch(
    runner: Runner, call: Call, abandoned: Callable[[], bool] = bool
) -> Iterator["Batch"]:
    with runner.host.cores, runner.pool.worker() as worker:
        yield Batch(runner, worker, call, abandoned)


def _is_last(event: Event) -> bool:
    return isinstance(event, AbnormalExit) and (event.status != Status.EXITED or event.place < 0)


def _size(request: dict[str, Any]) -> int:
    cases = request.get("cases", [])
    return len(request.get("payload", "")) + sum(sum(map(len, [*a, b])) for a, b in cases)


class Batch:
    """Cases that share a hash seed and, for a function, one process."""

    def __init__(
        self, runner: Runner, worker: Worker, call: Call, abandoned: Callable[[], bool]
    ) -> None:
        self.runner = runner
        self.worker = worker
        self.call = call
        self.abandoned = lambda: abandoned() or runner.host.stop.is_set()
        self.function = Function()
        self.printed = False
        """Whether a function wrote to standard output."""
        self._fresh = True
        self._marker = os.urandom(12).hex() if call.convention.result == "print" else ""

    def run(self, inputs: rendering.Inputs, in_bulk: bool = False) -> Generator[Event, None, None]:
        """Events in order. Only a crash is followed by more; any other mishap is the last.

        `in_bulk` lets a driver hold results back, so a hang or exit may come before them.
        """
        is_function = self.call.convention.is_function
        request = self._calls(inputs, in_bulk) if is_function else self._runs(inputs)
        parts = min(len(inputs), 1 + _size(request) // _LARGEST_REQUEST)
        if parts <= 1 or isinstance(inputs, Product):
            yield from self._ask(request, len(inputs))
            return
        # A request is held whole beside the solution, so a large one would count against it.
        step = len(inputs) // parts
        for start in range(0, len(inputs), step):
            with contextlib.closing(self.run(inputs[start : start + step], in_bulk)) as events:
                for event in events:
                    if isinstance(event, AbnormalExit) and event.place >= 0:
                        event = event._replace(place=start + event.place)
                    yield event
                    if _is_last(event):
                        return

    def _ask(self, request: dict[str, Any], count: int) -> Generator[Event, None, None]:
        request["fresh"], self._fresh = self._fresh, False
        patience = 2 * (self.call.time + request["startup"]) + _SUPERVISOR_GRACE
        done = 0
        try:
            with contextlib.closing(self.worker.ask(request, patience, self.abandoned)) as frames:
                for kind, content in frames:
                    for event in self._events(kind, content, done):
                        last = _is_last(event)
                        done += 1 if isinstance(event, AbnormalExit) else len(event)
                        if done > count and not last:
                            raise WorkerLost
                        yield event
                        if last:
                            return
            if done < count:
                raise WorkerLost
        except WorkerLost:
            self.worker.lost = True
            place = min(done, count - 1)
            yield AbnormalExit(
                Status.LOST, place, "The process that watched the solution was lost."
            )

    def _events(self, kind: bytes, content: bytes, done: int) -> Iterator[Event]:
        if kind == wire.LINES:
            yield from self._lines(content, done)
        elif kind == wire.RUN:
            mishap, failed = read_run(content, self.worker, self.call.convention.is_function)
            if mishap.status == Status.EXITED and mishap.place != done:
                raise WorkerLost
            crash = self.runner.language.crash
            failed = failed or bool(crash and re.search(crash, mishap.message))
            yield self._classify(mishap) if failed else [mishap.output]
        elif kind == wire.GREETING:
            yield from self._greeting(content)
        elif kind == wire.END:
            self.printed |= content.startswith(b"\1")
        elif kind != wire.ALIVE:
            raise WorkerLost

    def _classify(self, mishap: AbnormalExit) -> AbnormalExit:
        pattern = self.runner.language.out_of_memory
        crashed = mishap.status in (Status.EXITED, Status.LOST)
        if crashed and pattern and re.search(pattern, mishap.message):
            return mishap._replace(status=Status.MEMORY)
        return mishap

    def _error(self, line: bytes, place: int) -> AbnormalExit:
        if line.startswith(b">"):
            return AbnormalExit(Status.OUTPUT, place)
        return self._classify(
            AbnormalExit(Status.EXITED, place, tidy_message(error_text(line), self.worker))
        )

    def _lines(self, content: bytes, done: int) -> Iterator[Event]:
        lines = content[:-1].split(b"\n")
        if b"!" not in content and b">" not in content:
            yield lines
            return
        for place, line in enumerate(lines, done):
            yield self._error(line, place) if line.startswith((b"!", b">")) else [line]

    def _greeting(self, line: bytes) -> Iterator[AbnormalExit]:
        match decode(line):
            case [bool(found), str() | None as name, list(others), [int(), int()] | None as arity]:
                span = (arity[0], arity[1]) if arity else None
                self.function = Function(found, name, tuple(map(str, others)), span)
                if not found:
                    wanted = self.call.convention.function
                    named = f" named {wanted}" if wanted else ""
                    rest = f" It defines: {', '.join(self.function.others)}." if others else ""
                    yield AbnormalExit(
                        Status.EXITED, -1, f"The source has no function{named}.{rest}"
                    )
            case _:
                yield self._error(line, -1)

    def _calls(self, inputs: rendering.Inputs, in_bulk: bool) -> dict[str, Any]:
        runner, call, convention = self.runner, self.call, self.call.convention
        request = runner.request(self.worker, runner.language.driver or [], call)
        result = convention.result or "return"
        options = [
            f"{self.worker.setup['home']}/{runner.source_name}",
            convention.way or "function",
            str(call.mutated) if result.startswith("mutate") else result,
            convention.function or "",
            call.preferred or "",
            self._marker,
            str(runner.limits.output),
        ]
        request["command"] += map(os.fsencode, options)
        request["startup"] += _DRIVER_START
        payload = rendering.payload(inputs, runner.language, in_bulk and not self._marker)
        return request | {
            "payload": rendering.with_bigints(payload) if convention.takes_bigints else payload,
            "count": len(inputs),
            "marker": self._marker.encode(),
        }

    def _runs(self, inputs: rendering.Inputs) -> dict[str, Any]:
        runner, language = self.runner, self.runner.language
        special = language.run_with or {}
        template = next((special[f] for f in runner.solution.flags if f in special), language.run)
        request = runner.request(self.worker, template, self.call)
        warm = None
        if self.call.warm and language.warm is not None:
            paths = [toolchain.FORK_SERVER, runner.toolchain.python_path]
            search = os.pathsep.join(filter(None, paths))
            warm = {"PYTHONPATH": search, "JUDGE_PRELOAD": " ".join(language.warm)}
        way = self.call.convention.way
        cases = [rendering.invocation(arguments, way, language) for arguments in inputs]
        return request | {"cases": cases, "warm": warm}
