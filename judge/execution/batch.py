"""Runs a solution on a batch of inputs, and reports what happened to each."""

import contextlib
import functools
import os
import re
from collections.abc import Collection, Generator, Iterator

from judge.authoring import Product
from judge.conventions.convention import Way
from judge.conventions.shapes import Inputs
from judge.execution import endless, rendering, requests
from judge.execution.facts import (
    WORKER_LOST,
    AbnormalExit,
    Call,
    Event,
    FailedLoad,
    Function,
    Status,
    classify,
    is_interpreter_error,
    read_error,
    read_greeting,
    read_run,
    tidy_message,
)
from judge.execution.inside import wire
from judge.execution.requests import Request
from judge.execution.runner import Parked, Runner
from judge.execution.worker import Abandon, Worker, WorkerLost, never
from judge.languages.dialect import dialect_of

Events = Generator[Event, None, None]
_SUPERVISOR_GRACE = 10
_LARGEST_REQUEST = 1 << 20


@contextlib.contextmanager
def open_batch(
    runner: Runner, call: Call, abandoned: Abandon = never, purpose: object = None
) -> Iterator["Batch"]:
    """It goes on in a driver that was parked for this `purpose`, if there is one."""
    pool, error = runner.build(call.signature, call.example)
    if not pool:
        yield Batch(runner, call, abandoned, None, error)
        return
    with runner.host.cores, pool.worker(functools.partial(runner.worker_for, purpose)) as worker:
        batch = Batch(runner, call, abandoned, worker)
        batch.resume(purpose)
        yield batch


def _is_last(event: Event) -> bool:
    is_limit = isinstance(event, AbnormalExit) and event.status != Status.EXITED
    return is_limit or isinstance(event, FailedLoad)


def _moved(event: Event, start: int) -> Event:
    return event._replace(place=start + event.place) if isinstance(event, AbnormalExit) else event


class Batch:
    """Cases that share a hash seed and, for a function, one process. It holds a supervisor and a
    core while it is open, and may be run many times."""

    def __init__(
        self,
        runner: Runner,
        call: Call,
        abandoned: Abandon,
        worker: Worker | None,
        build_error: AbnormalExit | None = None,
    ) -> None:
        self.runner = runner
        self.call = call
        self.abandoned = lambda: abandoned() or runner.host.stop.is_set()
        self.function = Function()
        self.printed = self.printed_loading = False
        """Whether a function wrote to standard output in the latest run, and while it loaded."""
        self.read_input = True
        """False if, in the latest run, a case surely never read its standard input."""
        self.processor_seconds = 0.0
        self.keeps_streams = False
        self.streams = (b"", b"")
        """With `keeps_streams`, the latest case's standard output and error."""
        self._worker = worker
        self._build_error = build_error
        self.is_fresh = True
        self._parked = runner.parked.pop(worker, None) if worker else None
        prints = call.signature and call.signature.result == "print"
        self._marker = os.urandom(12).hex() if prints else ""

    def park(self, *purposes: object) -> None:
        """Leave the driver running, for a later batch with one of these purposes to go on with."""
        if self._worker and not self.is_fresh:
            self.runner.parked[self._worker] = Parked(purposes, self._marker, self.function)

    def resume(self, purpose: object) -> None:
        if self._parked and purpose in self._parked.purposes:
            self._marker, self.function = self._parked.marker, self._parked.function
            self.is_fresh = False

    @property
    def worker(self) -> Worker:
        assert self._worker
        return self._worker

    @property
    def is_lost(self) -> bool:
        return not self._worker or self._worker.lost

    @property
    def is_sandboxed(self) -> bool:
        return self._worker.sandboxed if self._worker else self.runner.is_sandboxed

    def run(
        self, inputs: Inputs, *, in_bulk: bool = False, past: Collection[Status] = ()
    ) -> Events:
        """Events in order. They go on after a crash, and after any other ending that is in `past`.

        `in_bulk` lets a driver hold results back, so a hang or exit may come before them.
        """
        self.printed, self.read_input, start = False, True, 0
        while True:
            event: Event = []
            rest = list(inputs)[start:] if start else inputs
            with contextlib.closing(self._run(rest, in_bulk=in_bulk)) as events:
                for event in events:
                    yield _moved(event, start)
            if isinstance(event, list | FailedLoad) or event.status not in past:
                return
            start += event.place + 1
            if start >= len(inputs) or self.is_lost:
                return

    def _run(self, inputs: Inputs, *, in_bulk: bool) -> Events:
        delivery = self.call.delivery
        if self._build_error:
            yield self._classified(self._build_error)
        elif delivery.way is Way.ENDLESS:
            yield from self._endless([given[0] for given in inputs])
        elif delivery.is_called:
            yield from self._one_process_each(inputs)
        else:
            yield from self._in_requests(inputs, in_bulk=in_bulk)

    def _request(self, inputs: Inputs, *, in_bulk: bool = False) -> Request:
        if self.call.signature:
            return requests.of_calls(
                self.runner, self.worker, self.call, inputs, self._marker, in_bulk=in_bulk
            )
        return requests.of_runs(self.runner, self.worker, self.call, inputs)

    def _endless(self, places: list[int]) -> Events:
        count, signature = max(places) + 1, self.call.signature
        is_printed = not signature or bool(self._marker)
        if signature and signature.call not in self.runner.language.functions.calls:
            yield FailedLoad(Status.EXITED, message="This language's generators are not judged.")
            return
        request = self._request([() if is_printed else (count,)])
        if is_printed:
            request["enough"] = endless.TERM_END if self.call.gives_numbers else b"\n", count
        self.is_fresh = True
        (event,) = self.ask(request, 1)
        numbers = functools.partial(endless.numbers, dialect_of(self.runner.language))
        cut = numbers if self.call.gives_numbers else endless.lines
        yield from endless.terms_at(places, event, cut if is_printed else None)

    def _one_process_each(self, inputs: Inputs) -> Events:
        """A function that reads standard input buffers it, so each case needs a new process."""
        for place, arguments in enumerate(inputs):
            _, stdin = rendering.invocation(arguments, self.call, self.runner.language)
            self.is_fresh = True
            (event,) = self.ask(self._request([()]) | {"stdin": stdin}, 1)
            yield _moved(event, place)
            if _is_last(event):
                return

    def _in_requests(self, inputs: Inputs, *, in_bulk: bool) -> Events:
        request = self._request(inputs, in_bulk=in_bulk)
        parts = min(len(inputs), 1 + requests.size(request) // _LARGEST_REQUEST)
        if parts <= 1 or isinstance(inputs, Product):
            yield from self.ask(request, len(inputs))
            return
        # A request is held whole beside the solution, so a large one would count against it.
        step = len(inputs) // parts
        for start in range(0, len(inputs), step):
            part = self._in_requests(inputs[start : start + step], in_bulk=in_bulk)
            with contextlib.closing(part) as events:
                for event in events:
                    yield _moved(event, start)
                    if _is_last(event):
                        return

    def ask(self, request: Request, count: int) -> Events:
        request |= {"fresh": self.is_fresh, "streams": self.keeps_streams}
        self.is_fresh = False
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
            yield WORKER_LOST._replace(place=min(done, count - 1))

    def _events(self, kind: bytes, content: bytes, done: int) -> Iterator[Event]:
        if kind == wire.LINES:
            yield from self._lines(content, done)
        elif kind == wire.RUN:
            yield self._one_run(content, done)
        elif kind == wire.GREETING:
            self.function, error = read_greeting(content, self.call, self.worker)
            yield from [self._classified(error)] if error else []
        elif kind == wire.END:
            printed, self.printed_loading, seconds = wire.SUMMARY.unpack(content)
            self.printed |= printed
            self.processor_seconds += seconds
        elif kind == wire.ERRORS:
            end = wire.LENGTH.size + wire.LENGTH.unpack_from(content)[0]
            errors = tidy_message(content[end:].decode(errors="replace"), self.worker)
            self.streams = (content[wire.LENGTH.size : end], errors.encode())
        elif kind == wire.UNREAD:
            self.read_input = False
        elif kind != wire.ALIVE:
            raise WorkerLost

    def _one_run(self, content: bytes, done: int) -> Event:
        ended, failed = read_run(content, self.worker, function=bool(self.call.signature))
        if ended.status == Status.EXITED and (ended.place != done or isinstance(ended, FailedLoad)):
            raise WorkerLost
        if self.keeps_streams:
            self.streams = (ended.output, ended.message.encode())
        crash = self.runner.language.output.crash
        if not failed and crash and re.search(crash, ended.message):
            return self._classified(ended._replace(code=None))
        return self._classified(ended) if failed else [ended.output]

    def _classified(self, ended: AbnormalExit) -> AbnormalExit:
        runner = self.runner
        if not runner.interpreter_error and is_interpreter_error(ended, runner.language):
            runner.interpreter_error = ended.message
        return classify(ended, runner.language)

    def _lines(self, content: bytes, done: int) -> Iterator[Event]:
        lines = content[:-1].split(b"\n")
        if b"!" not in content and b">" not in content:
            yield lines
            return
        for place, line in enumerate(lines, done):
            if line.startswith((b"!", b">")):
                yield self._classified(read_error(line, self.worker)._replace(place=place))
            else:
                yield [line]
