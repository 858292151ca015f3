"""A talk with a running solution, turn by turn, and the loop that keeps several going at once.

One thread serves them all, since threads would spend longer on Python's lock than on the turns.
So a step that has to wait is a generator, which yields its dialogue until there is news.
"""

import contextlib
import os
import select
import time
from collections.abc import Generator, Iterable
from typing import TypeVar

from judge.execution import requests
from judge.execution.facts import (
    WORKER_LOST,
    AbnormalExit,
    Call,
    FailedLoad,
    Function,
    Status,
    classify,
    read_error,
    read_greeting,
    read_run,
)
from judge.execution.inside import wire
from judge.execution.inside.clock import TICK
from judge.execution.runner import Runner
from judge.execution.worker import Abandon, Abandoned, Worker, WorkerLost

Value = TypeVar("Value")
Waiting = Generator["Dialogue", None, Value]
_STDIN, _STDOUT, _REQUESTS, _REPLIES = 0, 1, 3, 4
_PIPEFUL = 1 << 16
# In ticks: the wait after which a solution's sleep is charged, and the longest silence of a
# supervisor, which speaks once a second.
_PROMPT, _PATIENCE = 2, 750


class Switchboard:
    """Lives for one run. Dialogues plug their descriptors into it."""

    def __init__(self, abandoned: Abandon) -> None:
        self._abandoned = abandoned
        self._poller = select.poll()
        self._owners: dict[int, Dialogue] = {}

    def plug(self, descriptor: int, owner: "Dialogue", events: int = select.POLLIN) -> None:
        self._owners[descriptor] = owner
        self._poller.register(descriptor, events)

    def unplug(self, descriptor: int) -> None:
        if self._owners.pop(descriptor, None):
            self._poller.unregister(descriptor)

    def run(self, lanes: Iterable[Waiting[None]]) -> None:
        """Takes each lane to its end."""
        waiting: dict[Dialogue, Waiting[None]] = {}

        def resume(lane: Waiting[None]) -> None:
            if dialogue := next(lane, None):
                waiting[dialogue] = lane

        with contextlib.ExitStack() as stack:
            for lane in lanes:
                resume(stack.enter_context(contextlib.closing(lane)))
            next_tick = time.monotonic() + TICK
            while waiting:
                for descriptor, _ in self._poller.poll(1000 * TICK):
                    if owner := self._owners.get(descriptor):
                        owner.serve(descriptor)
                        resume(waiting.pop(owner))
                if time.monotonic() >= next_tick:
                    if self._abandoned():
                        raise Abandoned
                    for owner in list(waiting):
                        owner.tick()
                        resume(waiting.pop(owner))
                    next_tick = time.monotonic() + TICK


class Dialogue:
    """One process of a solution, from `start` to `finish`. Closing it sooner cancels it."""

    def __init__(self, board: Switchboard, runner: Runner, worker: Worker, call: Call) -> None:
        self.board = board
        self.runner = runner
        self.worker = worker
        self.call = call
        self.function = Function()
        self.ending: AbnormalExit | None = None
        """How the process ended, once it has. `ENOUGH` is at the judge's word."""
        self.printed = bytearray()
        """What it has written to standard output in this game, and is not yet taken as answers."""
        prints = call.signature and call.signature.result == "print"
        self._marker = os.urandom(12).hex().encode() if prints else b""
        self._lines = bytearray() if call.signature else self.printed
        self._limit = runner.limits.output
        self._buffers: dict[int, bytearray] = {}
        self._input = -1
        self._unsent = b""
        self._report: AbnormalExit | None = None
        self._overtime: AbnormalExit | None = None
        self._is_running = False
        self._waited = self._silence = 0

    def start(self) -> Waiting[AbnormalExit | None]:
        """Returns why a function could not be loaded."""
        self._spawn()
        if not self.call.signature:
            return None
        line = yield from self._line()
        if isinstance(line, AbnormalExit):
            return FailedLoad(*line)
        self._drain()
        self.function, error = read_greeting(line, self.call, self.worker)
        return error and classify(error, self.runner.language)

    def _spawn(self) -> None:
        runner, worker, call = self.runner, self.worker, self.call
        if call.signature:
            request = requests.of_calls(
                runner, worker, call, [], self._marker.decode(), in_bulk=False
            )
            del request["payload"]
        else:
            request = requests.of_runs(runner, worker, call._replace(warm=False), [])
        reading, self._input = os.pipe()
        theirs = {_REQUESTS if call.signature else _STDIN: reading}
        outputs = {_STDOUT: self.printed} | ({_REPLIES: self._lines} if call.signature else {})
        for number, buffer in outputs.items():
            ours, theirs[number] = os.pipe()
            self._buffers[ours] = buffer
            self.board.plug(ours, self)
        for ours in (self._input, *self._buffers):
            os.set_blocking(ours, False)
            # A solution may run as another user, and open its own pipe as /dev/stdin.
            with contextlib.suppress(OSError):
                os.fchmod(ours, 0o666)
        self._is_running = True
        self.board.plug(worker.descriptor, self)
        try:
            worker.tell(request | {"pipes": list(theirs)}, list(theirs.values()))
        except WorkerLost:
            self._lose()
        finally:
            for pipe in theirs.values():
                os.close(pipe)

    def begin_game(self) -> None:
        """Gives a function its time and its allowance of output anew."""
        self.printed.clear()
        self._silence = 0
        self._tell(wire.NEW_GAME)

    def ask(self, turn: bytes) -> Waiting[bytes | AbnormalExit]:
        """The answer to one turn, or else what came in its place."""
        self._unsent += turn
        self._write()
        line = yield from self._line()
        if isinstance(line, AbnormalExit) or not self.call.signature:
            return line
        if line.startswith((b"!", b">")):
            return classify(read_error(line, self.worker), self.runner.language)
        if not self._marker:
            return line
        self._drain()
        output, found, rest = self.printed.partition(self._marker)
        self.printed[:] = rest
        return bytes(output) if found else AbnormalExit(Status.LOST)

    def _line(self) -> Waiting[bytes | AbnormalExit]:
        lines, self._waited = self._lines, 0
        while (end := lines.find(b"\n")) < 0 or self._overtime:
            if max(len(lines), len(self.printed)) > self._limit:
                return AbnormalExit(Status.OUTPUT)
            if self._overtime:
                return self._overtime
            if self.ending:
                is_last = self.ending.status is Status.EXITED and not self.call.signature
                if not (is_last and lines):
                    return self.ending
                # A program that exits need not end its last line.
                lines += b"\n"
            else:
                yield self
        line = bytes(lines[:end])
        del lines[: end + 1]
        return line

    def last_words(self) -> Waiting[bytes]:
        """After a timeout: ends a program's input, and takes what it prints in a moment more."""
        self._close_input()
        while not self.ending and b"\n" not in self.printed and len(self.printed) < _PIPEFUL:
            yield self
        return bytes(self.printed)

    def finish(self) -> Waiting[AbnormalExit]:
        self._tell(wire.FINISH)
        for descriptor in self._buffers:
            self.board.unplug(descriptor)
        while not self.ending:
            yield self
        return self.ending

    def close(self) -> None:
        self.board.unplug(self.worker.descriptor)
        if self._is_running and not self.worker.lost:
            self.worker.cancel()
        self._close_input()
        for descriptor in self._buffers:
            self.board.unplug(descriptor)
            os.close(descriptor)

    def serve(self, descriptor: int) -> None:
        """Moves what a ready descriptor has, or wants."""
        if descriptor in self._buffers:
            self._read(descriptor)
        elif descriptor == self._input:
            self._write()
        else:
            self._hear_supervisor()

    def tick(self) -> None:
        """Ticks are counted, rather than seconds, so that time spent stopped or starved is free."""
        self._waited += 1
        self._silence += self._waited > 1
        if self._silence > _PATIENCE:
            self._lose()
        elif self._waited > _PROMPT:
            self._tell(wire.WAITING)

    def _read(self, descriptor: int) -> bool:
        """Whether there may be more. A program that writes far ahead is left to block."""
        buffer = self._buffers[descriptor]
        try:
            piece = os.read(descriptor, _PIPEFUL)
        except BlockingIOError:
            return False
        if not piece:
            self.board.unplug(descriptor)
        buffer += piece
        return bool(piece) and len(buffer) <= self._limit

    def _drain(self) -> None:
        for descriptor in self._buffers:
            while self._read(descriptor):
                pass

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""
        if self._unsent:
            self.board.plug(self._input, self, select.POLLOUT)
        else:
            self.board.unplug(self._input)

    def _close_input(self) -> None:
        if self._input >= 0:
            self.board.unplug(self._input)
            os.close(self._input)
        self._input = -1

    def _tell(self, note: int) -> None:
        if self._is_running:
            try:
                self.worker.tell(note)
            except WorkerLost:
                self._lose()

    def _hear_supervisor(self) -> None:
        try:
            for kind, content in self.worker.arrived():
                self._silence = 0
                if kind == wire.RUN:
                    self._report, _ = read_run(content, self.worker)
                    if self._report.status is Status.TIMEOUT and not self._overtime:
                        self._overtime = self._report
                elif kind == wire.END and self._report:
                    self._end(self._report)
                elif kind != wire.ALIVE:
                    raise WorkerLost
        except WorkerLost:
            self._lose()

    def _lose(self) -> None:
        self.worker.lost = True
        self._end(WORKER_LOST)

    def _end(self, ended: AbnormalExit) -> None:
        self._is_running = False
        self.board.unplug(self.worker.descriptor)
        self._drain()
        if self.call.signature and ended.status is Status.EXITED:
            ended = ended._replace(status=Status.LOST)
        self.ending = classify(ended, self.runner.language)
