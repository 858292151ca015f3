"""Measures the supervisor's descendants. Without /proc, it finds none."""

from __future__ import annotations

import os
import resource
import sys

from . import processes

RUNNABLE, STOPPED = b"R", b"T"
_PAGE = os.sysconf("SC_PAGE_SIZE")
_STEPS_A_SECOND = os.sysconf("SC_CLK_TCK")
_SIGCHLD_BIT = 1 << 16


class Process:
    """A line of /proc/PID/stat. proc(5) numbers the fields from 3."""

    def __init__(self, pid: int, fields: list[bytes]) -> None:
        self.pid = pid
        self.seconds = sum(map(int, fields[11:15])) / _STEPS_A_SECOND
        """Processor time, with that of the children that it has waited for."""
        self.hides_children = bool(int(fields[30]) & _SIGCHLD_BIT)
        """It ignores SIGCHLD, so the kernel keeps no count of its children's time."""


def _stat(folder: str) -> list[bytes]:
    return processes.read(f"{folder}/stat").rpartition(b")")[2].split()


def measure(pids: list[int]) -> list[Process]:
    return [Process(pid, fields) for pid in pids if (fields := _stat(f"/proc/{pid}"))]


def wait_of(folder: str) -> float:
    """The seconds for which a thread has waited for a processor."""
    fields = processes.read(f"{folder}/schedstat").split()
    return int(fields[1]) / 1e9 if fields else 0.0


def threads(found: list[Process]) -> tuple[set[bytes], dict[str, float]]:
    """The states that the threads are in, and the wait of each. One that just went was running."""
    states, waits = set(), {}
    for process in found:
        try:
            names = os.listdir(f"/proc/{process.pid}/task")
        except OSError:
            names = [str(process.pid)]
        for name in names:
            folder = f"/proc/{process.pid}/task/{name}"
            fields = _stat(folder)
            states.add(fields[0] if fields else RUNNABLE)
            waits[name] = wait_of(folder)
    return states, waits


def processor_seconds() -> float:
    """All that the descendants have used so far, living or not."""
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    living = measure(processes.descendants(os.getpid()))
    return ended.ru_utime + ended.ru_stime + sum(each.seconds for each in living)


def holds_more_than(memory: int, pids: list[int]) -> bool:
    pages = [processes.read(f"/proc/{pid}/statm").split()[1:2] for pid in pids]
    used = sum(int(count[0]) for count in pages if count) * _PAGE
    if used > memory and len(pids) > 1:
        # Forks share most of their pages, which the quick sum counts once for each.
        rollups = (processes.read(f"/proc/{pid}/smaps_rollup") for pid in pids)
        shares = [rollup.partition(b"\nPss:")[2] for rollup in rollups]
        used = sum(int(share.split()[0]) for share in shares if share) * 1024 or used
    return used > memory


def peak_bytes(maxrss: int) -> int:
    return maxrss if sys.platform == "darwin" else maxrss * 1024
