"""Runs a whole program once a case: in a fresh process, or forked from a warm Python."""

from __future__ import annotations

import marshal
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


class Programs:
    def __init__(self, watch: Watch, folders: Folders) -> None:
        self.watch = watch
        self.folders = folders
        self.warm: Helper | None = None
        self.warm_for: object = None

    def stop(self) -> None:
        if self.warm:
            self.warm.close()
        self.warm, self.watch.spare = None, 0

    def run(self, request: dict[str, Any]) -> None:
        watch = self.watch
        if self.warm_for != (wanted := (request["command"], request["env"], request["warm"])):
            self.stop()
            self.warm_for = wanted
        for index, (arguments, stdin) in enumerate(request["cases"]):
            self.folders.reset()
            watch.prepare(stdin)
            words = b"".join(arguments)
            forks = request["warm"] and len(words) < _LONGEST_ARGUMENTS and b"\0" not in words
            status, code = wire.EXITED, 0
            try:
                code, peak = (self._fork if forks else self._spawn)(request, arguments)
                watch.collect()
                watch.check_output()
                if usage.peak_bytes(peak) > watch.limits["memory"]:
                    status = wire.MEMORY
            except Breach as breach:
                self.stop()
                status = breach.args[0]
            watch.report(status, code, index, watch.output, watch.errors)
            if status != wire.EXITED:
                return

    def _spawn(self, request: dict[str, Any], arguments: list[bytes]) -> tuple[int, int]:
        watch = self.watch
        watch.allow(request["time"] + request["startup"])
        try:
            pid = processes.spawn(request["command"] + arguments, request["env"], watch.streams)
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
            processes.sweep(pid, spare=watch.spare)

    def _fork(self, request: dict[str, Any], arguments: list[bytes]) -> tuple[int, int]:
        watch = self.watch
        if not self.warm:
            self.warm = Helper(request["command"], request["env"] | request["warm"], watch.streams)
            watch.spare = self.warm.pid
            watch.allow(30)
            self._reply(self.warm)
        watch.allow(request["time"])
        packed = marshal.dumps(arguments)
        self.warm.send(wire.LENGTH.pack(len(packed)) + packed)
        pid, status, peak = self._reply(self.warm)
        processes.sweep(pid, spare=watch.spare)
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
