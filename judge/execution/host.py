"""The machine, as all the solutions of one command share it."""

import contextlib
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.execution.sandbox import Sandbox


class Host(NamedTuple):
    sandbox: Sandbox
    programs: Mapping[str, str]
    jobs: int
    cores: threading.Semaphore
    """Held while a solution runs, so that judging several at once never overloads the machine."""
    stop: threading.Event

    @classmethod
    def of(cls, sandbox: Sandbox, programs: Mapping[str, str], jobs: int | None = None) -> "Host":
        jobs = jobs or usable_cores()
        return cls(sandbox, programs, jobs, threading.Semaphore(jobs), threading.Event())


def usable_cores() -> int:
    """The cores that this process may run on, less any that a container's quota takes away."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    with contextlib.suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, max(1, round(quota / period)))
    return cores
