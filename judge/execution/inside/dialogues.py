"""Watches over a process that talks with the judge directly, through pipes that the judge made.

No turn passes through here, since that would double its cost. The judge only says when a game
begins, when it is kept waiting, and when the process is no longer needed.
"""

from __future__ import annotations

import os

from . import processes, usage, wire
from .folders import Folders
from .watch import Breach, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LAST_WORDS = 0.5


def run(request: dict[str, Any], watch: Watch, folders: Folders) -> None:
    """`pipes` says which of the process's descriptors each of the judge's pipes becomes."""
    pipes = list(map(processes.private, watch.channel.receive_descriptors(len(request["pipes"]))))
    given = dict(enumerate(watch.streams)) | dict(zip(request["pipes"], pipes, strict=True))
    folders.reset()
    watch.prepare(b"")
    watch.allow(request["time"] + request["startup"])
    status, code = wire.EXITED, 0
    watch.notes = []
    try:
        if pid := _start(request, watch, list(given.values()), pipes):
            status, code = _attend(pid, request["time"], watch)
        else:
            code = 127
    except Breach as breach:
        status = breach.args[0]
    finally:
        watch.notes = None
    watch.collect()
    watch.report(status, code, 0, bytearray(), watch.errors)


def _start(request: dict[str, Any], watch: Watch, descriptors: list[int], pipes: list[int]) -> int:
    try:
        return processes.spawn(request["command"], request["env"], descriptors)
    except (OSError, ValueError) as error:
        watch.note_failed_start(error)
        return 0
    finally:
        for pipe in pipes:
            os.close(pipe)


def _attend(pid: int, seconds: float, watch: Watch) -> tuple[int, int]:
    """The status and the exit code. `ENOUGH` says that the process was still running."""
    ended, is_overtime = 0, False
    try:
        while True:
            if watch.woken in watch.wait([], []):
                ended, status, used = os.wait4(pid, os.WNOHANG)
                if ended:
                    is_over = usage.peak_bytes(used.ru_maxrss) > watch.limits["memory"]
                    return wire.MEMORY if is_over else wire.EXITED, os.waitstatus_to_exitcode(
                        status
                    )
            if watch.clock.is_up() and not is_overtime:
                # It has lost on time, but lives a moment more, for the judge to learn why.
                watch.report(wire.TIMEOUT, 0, 0, bytearray(), watch.errors)
                watch.channel.flush()
                watch.allow(_LAST_WORDS)
                is_overtime = True
            watch.check()
            note = watch.notes.pop() if watch.notes else None
            if note == wire.FINISH:
                watch.check_files()
                return wire.ENOUGH, 0
            if note == wire.NEW_GAME and not is_overtime:
                watch.allow(seconds)
                watch.errors.clear()
    finally:
        if not ended:
            processes.end(pid)
        processes.sweep(pid)
