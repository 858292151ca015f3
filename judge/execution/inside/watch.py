"""A solution's standard streams, and the wait that holds it to its limits."""

from __future__ import annotations

import os
import select
import time

from . import processes, wire

_TICK = 0.02
# How much of each end of standard error is kept.
_ERRORS_KEPT = 3000


class Breach(Exception):
    """A limit was exceeded. The argument is the status."""


class Cancelled(Exception):
    """The judge wants no more of this request."""


def drain(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 1 << 20)
    except BlockingIOError:
        return b""


class Watch:
    """The streams outlive each case, so a case ends when its process does, whoever holds them."""

    def __init__(self, channel: wire.Channel, woken: int, limits: dict[str, int]) -> None:
        self.channel = channel
        self.woken = woken
        self.limits = limits
        # A file rather than a pipe: it can be reopened by name, and need never be read.
        stdin = processes.nameless_file()
        self.stdout, stdout = processes.pipe()
        self.stderr, stderr = processes.pipe()
        os.set_blocking(self.stdout, False)
        os.set_blocking(self.stderr, False)
        self.streams = [stdin, stdout, stderr]
        self.output = bytearray()
        self.errors = bytearray()
        self.errors_length = 0
        self.deadline = self.next_tick = self.next_flush = 0.0
        self.spare = 0

    def prepare(self, stdin: bytes) -> None:
        """Make the streams as new. No process may be writing to them."""
        while drain(self.stdout) or drain(self.stderr):
            pass
        self.output.clear()
        self.errors.clear()
        os.ftruncate(self.streams[0], 0)
        os.pwrite(self.streams[0], stdin, 0)
        os.lseek(self.streams[0], 0, os.SEEK_SET)
        os.set_blocking(self.streams[1], True)
        os.set_blocking(self.streams[2], True)

    def allow(self, seconds: float) -> None:
        """Start a case's clock and its allowance on standard error."""
        now = time.monotonic()
        self.deadline = now + seconds
        self.next_tick = now + _TICK if self.next_tick < now - _TICK else self.next_tick
        self.errors_length = 0

    def collect(self) -> None:
        self.output += drain(self.stdout)
        if errors := drain(self.stderr):
            self.errors += errors
            self.errors_length += len(errors)
            del self.errors[_ERRORS_KEPT:-_ERRORS_KEPT]

    def check_output(self) -> None:
        if max(len(self.output), self.errors_length) > self.limits["output"]:
            raise Breach(wire.OUTPUT)

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise Breach(wire.TIMEOUT)

    def wait(self, reading: list[int], writing: list[int]) -> list[int]:
        """Sleep until something happens or a tick passes, and return what is ready."""
        now = time.monotonic()
        if now >= self.next_flush:
            # Results go out in bursts, which spares the judge a wake-up for each case.
            self.channel.flush()
            self.next_flush = now + _TICK
        own = [self.channel.descriptor, self.woken, self.stdout, self.stderr]
        pause = max(0.0, min(self.next_tick, self.deadline) - now)
        readable, writable, _ = select.select(own + reading, writing, [], pause)
        if self.channel.descriptor in readable:
            self.channel.receive()
            raise Cancelled
        if self.woken in readable:
            drain(self.woken)
        if self.stdout in readable or self.stderr in readable:
            self.collect()
        if time.monotonic() >= self.next_tick:
            self.next_tick = time.monotonic() + _TICK
            limits = self.limits
            heavy, many = processes.is_over(limits["memory"], limits["processes"], self.spare)
            if heavy or many:
                raise Breach(wire.PROCESSES if many else wire.MEMORY)
        return readable + writable


class Helper:
    """A process that lasts for many cases. It reads descriptor 3 and writes descriptor 4."""

    def __init__(self, command: list[bytes], environment: dict[str, str], given: list[int]) -> None:
        theirs, self.requests = processes.pipe()
        self.replies, ours = processes.pipe()
        os.set_blocking(self.requests, False)
        os.set_blocking(self.replies, False)
        self.unsent = memoryview(b"")
        self.unread = bytearray()
        self.code: int | None = None
        try:
            self.pid = processes.spawn(command, environment, [*given[:3], theirs, ours, *given[3:]])
        finally:
            os.close(theirs)
            os.close(ours)

    def send(self, request: bytes) -> None:
        self.unsent = memoryview(request)
        self._write()

    def _write(self) -> None:
        try:
            self.unsent = self.unsent[os.write(self.requests, self.unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent = memoryview(b"")

    def step(self, watch: Watch) -> None:
        """Wait once, and move whatever can be moved."""
        ready = watch.wait([self.replies], [self.requests] if self.unsent else [])
        if self.requests in ready:
            self._write()
        if watch.woken in ready and self.code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.code = os.waitstatus_to_exitcode(status) if pid else None
        if self.replies in ready or self.code is not None:
            self.unread += drain(self.replies)

    def close(self) -> None:
        if self.code is None:
            processes.end(self.pid)
        processes.sweep(self.pid)
        os.close(self.requests)
        os.close(self.replies)
