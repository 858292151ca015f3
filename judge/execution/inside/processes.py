"""Starts, finds and ends the supervisor's descendants, always by process id."""

from __future__ import annotations

import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    # The public module costs an import of enum.
    import _signal as signal

LINUX = sys.platform == "linux"
_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 4, 36
_HAS_CHILD_LISTS = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
# Descriptors that a child is given are numbered below this, and the ones they come from above.
_FIRST_PRIVATE = 10
LARGEST_PIPE, _SMALLEST_PIPE = 1 << 20, 1 << 14


def take_charge(limits: dict[str, int]) -> int:
    """Adopt orphans and set limits for all descendants. Returns a pipe that a child's end wakes."""
    if LINUX:
        import ctypes

        prctl = ctypes.CDLL(None).prctl
        prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        # A solution has our user id, and must not trace us or open our descriptors.
        prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    for name, wanted in limits.items():
        kind = getattr(resource, name)
        hard = resource.getrlimit(kind)[1]
        value = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        try:
            resource.setrlimit(kind, (value, value))
        except (OSError, ValueError):
            # macOS often refuses memory limits.
            if LINUX:
                raise
    woken, waker = pipe()
    os.set_blocking(woken, False)
    os.set_blocking(waker, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    return woken


def private(descriptor: int) -> int:
    import fcntl

    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, _FIRST_PRIVATE)
    os.close(descriptor)
    return moved


def pipe() -> tuple[int, int]:
    reading, writing = os.pipe()
    return private(reading), private(writing)


def widen(pipe: int) -> int:
    """Make a pipe hold as much as the system allows anyone. Returns what it holds."""
    import fcntl

    if hasattr(fcntl, "F_SETPIPE_SZ"):
        try:
            return fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, LARGEST_PIPE)
        except OSError:
            return fcntl.fcntl(pipe, fcntl.F_GETPIPE_SZ)
    return _SMALLEST_PIPE


def nameless_file() -> int:
    if hasattr(os, "memfd_create"):
        return private(os.memfd_create("judge"))
    descriptor = os.open("nameless", os.O_RDWR | os.O_CREAT | os.O_EXCL)
    os.unlink("nameless")
    return private(descriptor)


def spawn(command: list[bytes], environment: dict[str, str], descriptors: list[int]) -> int:
    """Start a process in a group of its own, with these as its descriptors 0, 1, 2 and so on."""
    return os.posix_spawn(
        command[0],
        command,
        environment,
        file_actions=[(os.POSIX_SPAWN_DUP2, old, new) for new, old in enumerate(descriptors)],
        setpgroup=0,
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT),
    )


def read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def _children(pid: int) -> list[int]:
    if not LINUX:
        return []
    if not _HAS_CHILD_LISTS:
        everyone = [int(name) for name in os.listdir("/proc") if name.isdigit()]
        states = ((each, read(f"/proc/{each}/stat").rpartition(b")")[2]) for each in everyone)
        return [each for each, state in states if state.split()[1:2] == [b"%d" % pid]]
    try:
        threads = [str(pid)] if pid == os.getpid() else os.listdir(f"/proc/{pid}/task")
    except OSError:
        return []
    lists = (read(f"/proc/{pid}/task/{thread}/children") for thread in threads)
    return [int(child) for each in lists for child in each.split()]


def _with_descendants(pids: list[int]) -> list[int]:
    found = list(pids)
    for pid in found:
        found += _children(pid)
    return found


def descendants(pid: int) -> list[int]:
    return _with_descendants(_children(pid))


def _kill(pid: int) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        pass


def end(pid: int) -> int:
    """End a child that has not been waited for, with its group. Returns its exit code."""
    _kill(-pid)
    _kill(pid)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def sweep(group: int = 0, spare: int = 0) -> None:
    """End every descendant but `spare`. Without /proc, only the group can be reached."""
    if group and not LINUX:
        _kill(-group)
    while children := [pid for pid in _children(os.getpid()) if pid != spare]:
        for pid in _with_descendants(children):
            _kill(pid)
        for pid in children:
            os.waitpid(pid, 0)
