"""A solution's standard streams, and the wait that holds it to its limits."""

from __future__ import annotations

import errno
import os
import select
import time

from . import processes, usage, wire
from .clock import TICK, Clock
from .enough import Enough
from .folders import Folders

_ALIVE_SECONDS = 1
# How much of each end of standard error is kept.
_ERRORS_KEPT = 3000


class Breach(Exception):
    """The case is cut short. The argument is the status."""


class Cancelled(Exception):
    """The judge wants no more of this request."""


def drain(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, processes.LARGEST_PIPE)
    except BlockingIOError:
        return b""


def _shows_reads(descriptor: int) -> bool:
    """Whether reading this file moves its access time, which not every system does."""
    try:
        os.pwrite(descriptor, b"?", 0)
        os.utime(descriptor, (0, 0))
        os.pread(descriptor, 1, 0)
    except OSError:
        return False
    return bool(os.fstat(descriptor).st_atime)


class Watch:
    """The streams outlive each case, so a case ends when its process does, whoever holds them."""

    def __init__(
        self, channel: wire.Connection, woken: int, limits: dict[str, int], folders: Folders
    ) -> None:
        self.folders = folders
        self.channel = channel
        self.woken = woken
        self.limits = limits
        # A file rather than a pipe: it can be reopened by name, and need never be read.
        stdin = processes.nameless_file()
        self._shows_reads = _shows_reads(stdin)
        self.stdout, stdout = processes.pipe()
        self.pipeful = processes.widen(stdout) // 2
        """Less output than this cannot fill the pipe, however it is split into writes."""
        self.stderr, stderr = processes.pipe()
        os.set_blocking(self.stdout, False)
        os.set_blocking(self.stderr, False)
        self.streams = [stdin, stdout, stderr]
        self.output = bytearray()
        self.errors = bytearray()
        self.errors_length = 0
        self.clock = Clock()
        self.next_tick = self.next_flush = self.next_alive = self.last_heard = 0.0
        self.wanted: tuple[bytes, int] | None = None
        """The request's `enough`."""
        self.enough: Enough | None = None
        self.spare = 0
        """A fork server, whose own time and memory are not the solution's."""
        self.notes: list[int] | None = None
        """During a dialogue, what the judge has said and is not yet acted on."""

    def prepare(self, stdin: bytes) -> None:
        """Make the streams as new. No process may be writing to them."""
        while drain(self.stdout) or drain(self.stderr):
            pass
        self.output.clear()
        self.errors.clear()
        self.clock.processor = 0.0
        os.pwrite(self.streams[0], stdin, 0)
        os.ftruncate(self.streams[0], len(stdin))
        os.lseek(self.streams[0], 0, os.SEEK_SET)
        if self._shows_reads:
            os.utime(self.streams[0], (0, 0))
        os.set_blocking(self.streams[1], True)
        os.set_blocking(self.streams[2], True)

    def report_if_unread(self) -> None:
        """The access time also shows a read through a second handle, such as `/dev/stdin`."""
        stdin = self.streams[0]
        if (
            self._shows_reads
            and not os.fstat(stdin).st_atime
            and not os.lseek(stdin, 0, os.SEEK_CUR)
        ):
            self.channel.send(wire.UNREAD)

    def allow(self, seconds: float) -> None:
        """Start a case's clock and its allowance on standard error."""
        now = time.monotonic()
        self.clock.start(seconds, now)
        self.next_alive = now + _ALIVE_SECONDS
        self.enough = Enough(*self.wanted) if self.wanted else None
        self.next_tick = now + TICK if self.next_tick < now - TICK else self.next_tick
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

    def check_files(self) -> None:
        if self.folders.are_overfull():
            self.errors += b"\nIts files take more than %d MB." % (self.folders.room >> 20)
            raise Breach(wire.MEMORY)

    def check(self) -> None:
        """Raise a breach if a case that is still running must end."""
        enough, clock, limit = self.enough, self.clock, self.limits["output"]
        if enough:
            is_spent = clock.is_up() or len(self.output) > limit
            if enough.ends_case(self.output, limit, clock.charged, is_spent=is_spent):
                del self.output[enough.length :]
                raise Breach(wire.ENOUGH)
        self.check_output()
        if clock.is_up():
            raise Breach(wire.TIMEOUT)

    def note_failed_start(self, error: OSError | ValueError) -> None:
        if isinstance(error, OSError) and error.errno == errno.E2BIG:
            limit = f"{os.sysconf('SC_ARG_MAX'):,} bytes in all"
            if processes.LINUX:
                limit = f"{32 * os.sysconf('SC_PAGE_SIZE') - 1:,} bytes in one, and {limit}"
            self.errors += f"The arguments are too long: this system allows {limit}.".encode()
            raise Breach(wire.TOO_LONG)
        self.errors += f"The program could not be started: {error}".encode()

    def report(
        self, status: int, code: int, index: int, output: bytearray, errors: bytes | bytearray
    ) -> None:
        output, clock = output[: self.limits["output"]], self.clock
        head = wire.EXECUTION.pack(status, code, index, len(output), clock.charged, clock.waited)
        self.channel.send(wire.RUN, head + output + errors)

    def wait(self, reading: list[int], writing: list[int]) -> list[int]:
        """Sleep until something happens or a tick passes, and return what is ready."""
        now = time.monotonic()
        if now >= self.next_flush:
            # Results go out in bursts, which spares the judge a wake-up for each case.
            self.channel.flush()
            self.next_flush = now + TICK
        own = [self.channel.descriptor, self.woken, self.stdout, self.stderr]
        pause = max(0.0, self.next_tick - now)
        readable, writable, _ = select.select(own + reading, writing, [], pause)
        note = None
        if self.channel.descriptor in readable:
            note = self.channel.receive()
            if note is None or self.notes is None:
                raise Cancelled
            self.notes.append(note)
            self.last_heard = now
        if self.woken in readable:
            drain(self.woken)
        before = len(self.output)
        if self.stdout in readable or self.stderr in readable:
            self.collect()
        if note == wire.WAITING:
            self._tick(is_held_up=False)
        elif time.monotonic() >= self.next_tick and self.notes is not None:
            # Unless the judge says that it waits, it may be the referee's turn, or stopped.
            self._tick(is_held_up=True)
            if time.monotonic() - self.last_heard > _ALIVE_SECONDS:
                self.clock.put_off_ceiling()
        elif time.monotonic() >= self.next_tick:
            self._tick(is_held_up=bool(writable) or len(self.output) - before >= self.pipeful)
        return readable + writable

    def _tick(self, *, is_held_up: bool) -> None:
        now = time.monotonic()
        pids = processes.descendants(os.getpid())
        self.clock.tick(now, usage.measure(pids), self.spare, is_held_up=is_held_up)
        self.next_tick = time.monotonic() + TICK
        if now >= self.next_alive:
            # On a busy machine a case can take far longer than its limit.
            self.channel.send(wire.ALIVE)
            self.next_alive = now + _ALIVE_SECONDS
        pids = [pid for pid in pids if pid != self.spare]
        if len(pids) > self.limits["processes"]:
            raise Breach(wire.PROCESSES)
        if usage.holds_more_than(self.limits["memory"], pids):
            raise Breach(wire.MEMORY)
        self.check_files()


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
        self.listening = [self.replies]
        try:
            self.pid = processes.spawn(command, environment, [*given[:3], theirs, ours, *given[3:]])
        except (OSError, ValueError):
            os.close(self.requests)
            os.close(self.replies)
            raise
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
        ready = watch.wait(self.listening, [self.requests] if self.unsent else [])
        if self.requests in ready:
            self._write()
        if watch.woken in ready and self.code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.code = os.waitstatus_to_exitcode(status) if pid else None
        if self.replies in ready or self.code is not None:
            piece = drain(self.replies)
            self.unread += piece
            if not piece:
                # A closed pipe is always ready, and to spin on it would starve its dying writer.
                self.listening = []

    def close(self) -> None:
        if self.code is None:
            processes.end(self.pid)
        processes.sweep(self.pid)
        os.close(self.requests)
        os.close(self.replies)
