"""Runs a whole program once a case: in a fresh process, or forked from a fork server."""

from __future__ import annotations

import os

from . import processes, usage, wire
from .folders import Folders
from .watch import Breach, Helper, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LARGEST_PROGRAM = 48 << 20
# Linux refuses a longer argument, so such a case is left to a real process to fail.
_LONGEST_ARGUMENTS = 100_000
# How a server that cannot fork says that it is ready.
_RUNS_CASES_ITSELF = 1


class Programs:
    def __init__(self, watch: Watch, folders: Folders) -> None:
        self.watch = watch
        self.folders = folders
        self.warm: Helper | None = None
        self.warm_for: object = None
        self.declined = False

    def stop(self) -> None:
        if self.warm:
            self.warm.close()
        self.warm, self.watch.spare = None, 0

    def run(self, request: dict[str, Any]) -> None:
        watch = self.watch
        if self.warm_for != (wanted := (request["command"], request["env"], request["warm"])):
            self.stop()
            self.warm_for, self.declined = wanted, False
        for index, (arguments, stdin) in enumerate(request["cases"]):
            self.folders.reset()
            status, code = wire.EXITED, 0
            try:
                warm = self._server(request, arguments)
                watch.prepare(stdin)
                if warm:
                    code, peak = self._fork(warm, request, arguments)
                else:
                    code, peak = self._spawn(request, arguments, watch.streams)
                watch.collect()
                watch.check_output()
                watch.check_files()
                if not warm and len(watch.output) >= watch.pipeful:
                    self._recover_output(request, arguments, stdin)
                if usage.peak_bytes(peak) > watch.limits["memory"]:
                    status = wire.MEMORY
            except Breach as breach:
                self.stop()
                status = breach.args[0]
            watch.report_if_unread()
            watch.report(status, code, index, watch.output, watch.errors)
            if status != wire.EXITED:
                return

    def _recover_output(
        self, request: dict[str, Any], arguments: list[bytes], stdin: bytes
    ) -> None:
        """A program that does not wait for a full pipe loses output that a file would have taken.

        A file cannot serve from the start, since `>/dev/stdout` would empty it. So the case is run
        again with one, which counts only if it holds all that the pipe did.
        """
        watch = self.watch
        piped, errors = bytes(watch.output), bytes(watch.errors)
        self.folders.reset()
        watch.prepare(stdin)
        with open(processes.nameless_file(), "rb") as file:
            try:
                self._spawn(request, arguments, [watch.streams[0], file.fileno(), watch.streams[2]])
            except Breach:
                whole = piped
            else:
                whole = os.pread(file.fileno(), watch.limits["output"] + 1, 0)
        watch.output[:], watch.errors[:] = whole if whole.startswith(piped) else piped, errors
        watch.errors_length = 0
        watch.check_output()

    def _spawn(
        self, request: dict[str, Any], arguments: list[bytes], streams: list[int]
    ) -> tuple[int, int]:
        watch = self.watch
        watch.allow(request["time"] + request["startup"])
        try:
            pid = processes.spawn(request["command"] + arguments, request["env"], streams)
        except (OSError, ValueError) as error:
            watch.note_failed_start(error)
            return 127, 0
        ended = 0
        try:
            while True:
                if watch.woken in watch.wait([], []):
                    ended, status, used = os.wait4(pid, os.WNOHANG)
                    if ended:
                        return os.waitstatus_to_exitcode(status), used.ru_maxrss
                watch.check()
        finally:
            if not ended:
                processes.end(pid)
            processes.sweep(pid, spare=self.warm.pid if self.warm else 0)

    def _server(self, request: dict[str, Any], arguments: list[bytes]) -> Helper | None:
        """The fork server, if this case can be forked from one."""
        watch, words = self.watch, b"".join(arguments)
        if not request["warm"] or len(words) >= _LONGEST_ARGUMENTS or b"\0" in words:
            return None
        if not self.warm and not self.declined:
            watch.prepare(b"")
            self.warm = Helper(request["warm"]["command"], request["warm"]["env"], watch.streams)
            watch.spare = self.warm.pid
            watch.allow(30)
            try:
                if self._reply(self.warm) == [_RUNS_CASES_ITSELF]:
                    # What it uses is then the solution's, and is held to the limits.
                    watch.spare = 0
            except Breach:
                # A server that cannot be sure to act as a real process does just exits.
                self.declined = True
                self.stop()
        return self.warm

    def _fork(
        self, warm: Helper, request: dict[str, Any], arguments: list[bytes]
    ) -> tuple[int, int]:
        watch = self.watch
        watch.allow(request["time"] + request["warm"]["startup"])
        packed = b"".join(word + b"\0" for word in arguments)
        warm.send(wire.LENGTH.pack(len(packed)) + packed)
        pid, status, peak = self._reply(warm)
        processes.sweep(pid, spare=warm.pid)
        return os.waitstatus_to_exitcode(status), peak

    def _reply(self, warm: Helper) -> list[int]:
        while not warm.unread.endswith(b"\n"):
            if warm.code is not None:
                raise Breach(wire.LOST)
            self.watch.check()
            warm.step(self.watch)
        numbers = list(map(int, warm.unread.split()))
        warm.unread.clear()
        return numbers

    def send_built(self, path: str) -> None:
        """Hand over what a compiler left in the scratch folder."""
        if os.path.isfile(path) and os.path.getsize(path) <= _LARGEST_PROGRAM:
            with open(path, "rb") as file:
                self.watch.channel.send(wire.BUILT, file.read())
