"""The judge's handle on one supervisor process."""

import contextlib
import logging
import marshal
import math
import os
import select
import shlex
import signal
import socket
import subprocess
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from judge.execution.inside import processes, usage, wire
from judge.model.records import MEGABYTE

logger = logging.getLogger("judge.execution")

_LARGEST_FRAME = 64 * MEGABYTE
_POLL_MILLISECONDS = 20
_START_SECONDS = 30
_CANCEL_SECONDS = 10
# Far more than can be on their way when a request is cancelled.
_CANCEL_FRAMES = 200_000
# A start that is still waiting for a processor gets its time again, up to so often.
_START_EXTENSIONS = 20
# A sandbox dies with the thread that started it, so one lasting thread starts them all.
_starter = ThreadPoolExecutor(1, "starter")

Frame = tuple[bytes, bytes]


class WorkerLost(Exception):
    """The supervisor died, stalled or answered out of turn."""


class Abandoned(Exception):
    """The caller no longer wants the results."""


Abandon = Callable[[], bool]
"""Says whether the caller has stopped wanting the results."""


def never() -> bool:
    return False


class _Patience:
    """Counts polls rather than reading a clock, so that time spent stopped or starved is free."""

    def __init__(self, seconds: float) -> None:
        self._polls = seconds * 1000 / _POLL_MILLISECONDS

    def is_spent(self) -> bool:
        """Call after each poll that found nothing."""
        self._polls -= 1
        return self._polls < 0


def _is_well_formed(kind: bytes, content: bytes) -> bool:
    """So that a caller can unpack any frame that it is given."""
    match kind:
        case wire.RUN if len(content) >= wire.EXECUTION.size:
            status, _, place, length, charged, waited = wire.EXECUTION.unpack_from(content)
            fits: bool = wire.EXECUTION.size + length <= len(content)
            is_timed = 0 <= charged < math.inf and 0 <= waited < math.inf
            return fits and is_timed and status <= wire.TOO_LONG and place >= -1
        case wire.END if len(content) == wire.SUMMARY.size:
            return bool(0 <= wire.SUMMARY.unpack(content)[2] < math.inf)
        case wire.ERRORS if len(content) >= wire.LENGTH.size:
            return bool(wire.LENGTH.size + wire.LENGTH.unpack_from(content)[0] <= len(content))
        case wire.LINES:
            return content.endswith(b"\n")
    return kind in (wire.READY, wire.GREETING, wire.BUILT, wire.ALIVE, wire.UNREAD)


def _describe(request: dict[str, Any]) -> str:
    command = shlex.join(map(os.fsdecode, request["command"]))
    if "built" in request:
        return f"build: {command}"
    if "payload" in request:
        process = f"a new process: {command}" if request["fresh"] else "the same process"
        return f"{request['count']:,} call(s) in {process}"
    how = "forked from" if request["warm"] else "of"
    return f"{len(request['cases']):,} run(s) {how}: {command}"


class Worker:
    def __init__(self, command: list[str], setup: dict[str, Any], *, sandboxed: bool) -> None:
        """Returns at once; `await_ready` waits for the process."""
        self.setup = setup
        self.sandboxed = sandboxed
        self.ready = self.lost = False
        self._extensions = _START_EXTENSIONS
        # Unlike a pipe, a socket cannot be reopened through /proc.
        self._socket, theirs = socket.socketpair()
        self._unread = bytearray()
        self._poller = select.poll()
        self._poller.register(self._socket, select.POLLIN)
        with theirs:
            self._process = _starter.submit(
                subprocess.Popen,
                [*command, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env={"LC_ALL": "C.UTF-8"},
                cwd="/",
                start_new_session=True,
            ).result()
        where = "in a sandbox" if sandboxed else "with no sandbox"
        logger.info("supervisor %d: started %s", self._process.pid, where)
        self._socket.settimeout(0)
        with contextlib.suppress(WorkerLost):
            self._send(setup)

    def await_ready(self) -> None:
        if not self.ready:
            if self._receive(_Patience(_START_SECONDS)) != (wire.READY, b""):
                raise self._lose()
            self.ready = True

    def _bear(self, patience: _Patience) -> _Patience:
        """Counts an empty poll. When time is up, the supervisor is lost or gets an extension."""
        if not patience.is_spent():
            return patience
        if not self.ready and self._extensions:
            self._extensions -= 1
            pid = self._process.pid
            states, _ = usage.threads(usage.measure([pid, *processes.descendants(pid)]))
            if usage.RUNNABLE in states:
                return _Patience(_START_SECONDS)
        raise self._lose()

    def _send(self, message: Any) -> None:
        packed = marshal.dumps(message)
        unsent = memoryview(wire.LENGTH.pack(len(packed)) + packed)
        patience = _Patience(_START_SECONDS)
        while unsent:
            try:
                unsent = unsent[self._socket.send(unsent) :]
            except BlockingIOError:
                poller = select.poll()
                poller.register(self._socket, select.POLLOUT)
                if not poller.poll(_POLL_MILLISECONDS):
                    patience = self._bear(patience)
            except OSError:
                raise self._lose() from None

    def _lose(self) -> WorkerLost:
        self.lost = True
        return WorkerLost()

    def _next_frame(self) -> Frame | None:
        unread = self._unread
        if len(unread) < wire.FRAME.size:
            return None
        kind, length = wire.FRAME.unpack_from(unread)
        if length > _LARGEST_FRAME:
            raise self._lose()
        if len(unread) < (end := wire.FRAME.size + length):
            return None
        content = bytes(unread[wire.FRAME.size : end])
        del unread[:end]
        if not _is_well_formed(kind, content):
            raise self._lose()
        return kind, content

    def _read(self) -> None:
        try:
            piece = self._socket.recv(1 << 18)
        except BlockingIOError:
            return
        except OSError:
            piece = b""
        if not piece:
            raise self._lose()
        self._unread += piece

    def _receive(self, patience: _Patience, abandoned: Abandon = never) -> Frame:
        while not (frame := self._next_frame()):
            if abandoned():
                raise Abandoned
            if self._poller.poll(_POLL_MILLISECONDS):
                self._read()
            else:
                patience = self._bear(patience)
        return frame

    @property
    def descriptor(self) -> int:
        """It is ready to read when something has `arrived`."""
        return self._socket.fileno()

    def arrived(self) -> Iterator[Frame]:
        self._read()
        return iter(self._next_frame, None)

    def tell(self, message: Any, descriptors: Sequence[int] = ()) -> None:
        """Send a request or a note, and leave it to the caller to take the answer."""
        self._send(message)
        if descriptors:
            try:
                self._socket.settimeout(_START_SECONDS)
                socket.send_fds(self._socket, [b"\0"], descriptors)
            except OSError:
                raise self._lose() from None
            finally:
                self._socket.settimeout(0)

    def ask(
        self, request: dict[str, Any], patience: float, abandoned: Abandon
    ) -> Generator[Frame, None, None]:
        """The frames that answer a request, through to its end. Closing this cancels the rest.

        `patience` is the longest silence, in seconds. A slow case sends ALIVE once a second.
        """
        if logger.isEnabledFor(logging.INFO):
            logger.info("supervisor %d: %s", self._process.pid, _describe(request))
        self._send(request)
        kind = b""
        try:
            while kind != wire.END:
                kind, content = self._receive(_Patience(patience), abandoned)
                yield kind, content
        finally:
            if kind != wire.END and not self.lost:
                self.cancel()

    def cancel(self) -> None:
        patience = _Patience(_CANCEL_SECONDS)
        with contextlib.suppress(WorkerLost):
            self._send(None)
            for _ in range(_CANCEL_FRAMES):
                if self._receive(patience)[0] == wire.END:
                    return
        self.lost = True

    def hang_up(self) -> None:
        """Tell the supervisor to end its descendants and go."""
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> str:
        """Returns what the supervisor wrote to standard error."""
        self.hang_up()
        process = self._process
        assert process.stderr
        if process.stderr.closed:
            return ""
        # Only the supervisor holds this pipe, so it closes when the supervisor has gone.
        poller = select.poll()
        poller.register(process.stderr, select.POLLIN)
        errors = b""
        while len(errors) < MEGABYTE and poller.poll(2000 if self.lost else 1000 * _CANCEL_SECONDS):
            if not (piece := os.read(process.stderr.fileno(), 1 << 16)):
                break
            errors += piece
        if self.lost and not self.sandboxed:
            _end_session(process.pid)
        process.kill()
        process.wait()
        process.stderr.close()
        self._socket.close()
        return errors.decode(errors="replace")


def _end_session(leader: int) -> None:
    """End what a dead supervisor left. Its id is still ours, as it has not been waited for."""
    with contextlib.suppress(OSError):
        for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
            with contextlib.suppress(OSError):
                if os.getsid(pid) == leader:
                    os.kill(pid, signal.SIGKILL)
