"""Feeds a language's driver, which calls a function on each case and writes a line for each.

A driver's first line describes the function that it found. A line that starts with `!` is an
error, and `>` is a result too large to send. When the answer is printed, the driver also writes a
marker to standard output after each call.
"""

from __future__ import annotations

import os
import sys
import time

from . import processes, wire
from .folders import Folders
from .watch import Breach, Helper, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OUTPUT_SHOWN = 3000
_LATE_MARKER_SECONDS = 1


class Functions:
    def __init__(self, watch: Watch, folders: Folders) -> None:
        self.watch = watch
        self.folders = folders
        self.driver: Helper | None = None
        # A driver that holds lines back keeps the index of its current case here.
        self.counter = processes.nameless_file()
        self.position = self.answered = 0
        self.printed = self.printed_loading = False
        # The start of what was printed during this request, and the errors written in loading.
        self.shown = self.loading_errors = b""

    def stop(self) -> None:
        if self.driver:
            self.driver.close()
        self.driver = None

    def run(self, request: dict[str, Any]) -> None:
        self.position = self.answered = 0
        self.printed = False
        self.shown = self.loading_errors = b""
        self.watch.errors.clear()
        os.pwrite(self.counter, bytes(8), 0)
        try:
            driver = self.driver or self._start(request)
            self._call(driver, request)
        except Breach as breach:
            watch, code = self.watch, self.driver.code if self.driver else None
            self.stop()
            watch.collect()
            self._show(watch.output)
            index = max(self.position, self._counted(request["count"]))
            self._report_if_unread(request)
            watch.report(breach.args[0], code or 0, index, watch.output, watch.errors)
        else:
            self._report_if_unread(request)
        if request.get("streams"):
            errors = self.loading_errors + self.watch.errors
            content = wire.LENGTH.pack(len(self.shown)) + self.shown + errors
            self.watch.channel.send(wire.ERRORS, content)

    def _report_if_unread(self, request: dict[str, Any]) -> None:
        if "stdin" in request:
            self.watch.report_if_unread()

    def _show(self, output: bytearray) -> None:
        self.shown += output[: _OUTPUT_SHOWN - len(self.shown)]

    def _set_output_aside(self) -> None:
        """What was printed is no answer."""
        if output := self.watch.output:
            self.printed = True
            self._show(output)
            output.clear()

    def _start(self, request: dict[str, Any]) -> Helper:
        watch = self.watch
        self.folders.reset()
        watch.prepare(request.get("stdin", b""))
        self.printed_loading = False
        self.position = -1
        given = [*watch.streams, self.counter]
        watch.allow(request["time"] + request["startup"])
        try:
            driver = self.driver = Helper(request["command"], request["env"], given)
        except (OSError, ValueError) as error:
            watch.note_failed_start(error)
            raise Breach(wire.LOST) from None
        while b"\n" not in driver.unread:
            self._check(driver)
            driver.step(watch)
        greeting, _, driver.unread = driver.unread.partition(b"\n")
        watch.channel.send(wire.GREETING, greeting)
        watch.collect()
        self._set_output_aside()
        self.printed_loading = self.printed
        self.loading_errors = bytes(watch.errors)
        watch.errors.clear()
        self.position = 0
        return driver

    def _counted(self, count: int) -> int:
        claimed = int.from_bytes(os.pread(self.counter, 8, 0), sys.byteorder)
        return min(claimed, count - 1) if self.position >= 0 else -1

    def _check(self, driver: Helper) -> None:
        if driver.code is not None:
            raise Breach(wire.LOST)
        if len(driver.unread) > self.watch.limits["output"]:
            raise Breach(wire.OUTPUT)
        self.watch.check()

    def _call(self, driver: Helper, request: dict[str, Any]) -> None:
        watch, count, marker = self.watch, request["count"], request["marker"]
        driver.send(request["payload"])
        watch.allow(request["time"])
        while self.answered < count:
            driver.step(watch)
            end = driver.unread.rfind(b"\n") + 1
            if end:
                lines = bytes(driver.unread[:end])
                del driver.unread[:end]
                self._pass_on(driver, lines, marker, count)
            position = max(self.answered, self._counted(count))
            if position > self.position:
                self.position = position
                watch.allow(request["time"])
                if not end:
                    watch.channel.send(wire.ALIVE)
                    watch.collect()
                if not marker:
                    self._set_output_aside()
                if end < 1024 and count - position > 100:
                    # Let quick lines gather, rather than wake for each one.
                    time.sleep(0.0005)
            elif not end:
                if watch.enough and marker and marker in watch.output:
                    # That call has returned, and what follows is the next one's.
                    watch.enough = None
                self._check(driver)

    def _await_marker(self, driver: Helper, marker: bytes) -> None:
        """Erlang prints in the background, so its reply can overtake its marker."""
        watch, deadline = self.watch, time.monotonic() + _LATE_MARKER_SECONDS
        while marker not in watch.output and len(watch.output) <= watch.limits["output"]:
            if driver.code is not None or time.monotonic() > deadline:
                return
            driver.step(watch)

    def _pass_on(self, driver: Helper, lines: bytes, marker: bytes, count: int) -> None:
        watch = self.watch
        limit = watch.limits["output"]
        watch.collect()
        arrived = lines.count(b"\n")
        if self.answered + arrived > count:
            watch.errors += b"\nThe function answered more often than it was called."
            raise Breach(wire.LOST)
        if len(lines) > limit and max(map(len, lines.split(b"\n"))) > limit:
            raise Breach(wire.OUTPUT)
        if not marker:
            if max(len(watch.output), watch.errors_length) > limit * arrived:
                raise Breach(wire.OUTPUT)
            watch.channel.send(wire.LINES, lines)
            self.answered += arrived
            return
        for line in lines.splitlines():
            self.position = self.answered
            self._await_marker(driver, marker)
            output, found, watch.output = watch.output.partition(marker)
            if not found or len(output) > limit:
                raise Breach(wire.OUTPUT if found else wire.LOST)
            self._show(output)
            failed = line.startswith(b"!")
            watch.report(wire.EXITED, failed, self.answered, output, line if failed else b"")
            self.answered += 1
