"""Builds the bubblewrap command around a supervisor. docs/sandbox.md says what it protects."""

import functools
import glob
import os
import shutil
import stat
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from judge.execution.inside import wire
from judge.model.errors import SandboxError
from judge.model.records import MEGABYTE

MODES = ("auto", "require", "off")
_UNCONFINED = "Or pass `--sandbox off`, which lets the code do all that you can."
SCRATCH = "/scratch"
# Each is a private file system in memory. The supervisor empties them, and limits their sum.
WRITABLE = (SCRATCH, "/tmp", "/dev/shm")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32")
_SETTINGS = ("/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d")
_USERS = "/etc/passwd"
# Folders under /usr that are home to projects and keys rather than to interpreters.
_NEVER_NEEDED = ("/usr/src", "/usr/local/src", "/usr/local/etc")
# Package managers whose programs draw on the whole store.
_STORES = ("/nix/store", "/home/linuxbrew/.linuxbrew")
_PACKAGE_FOLDERS = ("lib*/python3*/*-packages/judge", "local/lib*/python3*/*-packages/judge")


class SandboxFailed(Exception):
    """The sandbox did not start. The message says why and how to mend it."""


class Sandbox:
    """One command's choice of sandbox, and whether it turned out to work."""

    def __init__(
        self, mode: str, hidden: Iterable[Path] = (), warn: Callable[[str], None] | None = None
    ) -> None:
        self.mode = mode
        self.hidden = [os.path.realpath(path) for path in hidden]
        self.warn = warn
        self.problem = ""
        self.has_worked = False
        self._lock = threading.Lock()

    @property
    def active(self) -> bool:
        return self.mode != "off" and not self.problem

    def give_up(self, failure: SandboxFailed) -> None:
        if self.mode == "require":
            way_out = "" if "--sandbox off" in str(failure) else f" {_UNCONFINED}"
            raise SandboxError(f"The sandbox is required, but {failure}{way_out}")
        if self.has_worked:
            # Falling back now would let an entry out by using up what a sandbox needs.
            raise SandboxError(f"The sandbox worked at first, but then {failure}")
        with self._lock:
            if not self.problem and self.warn:
                self.warn(f"Running with limits alone, and no sandbox: {failure}")
            self.problem = str(failure)

    def command(self, shown: Iterable[str], placed: dict[str, str], scratch: int) -> list[str]:
        """`shown` folders keep their paths; `placed` maps a path inside to its source."""
        if sys.platform != "linux":
            raise SandboxFailed("bubblewrap needs Linux. Pass `--sandbox off` to go without it.")
        bwrap = shutil.which("bwrap")
        if not bwrap:
            raise SandboxFailed("bubblewrap is not installed. Install it: apt install bubblewrap.")
        command = [bwrap, "--die-with-parent", "--unshare-pid", "--unshare-net", "--unshare-ipc"]
        command += ["--unshare-uts", "--unshare-cgroup-try", "--hostname", "judge"]
        command += ["--proc", "/proc", "--dev", "/dev"]
        size = ["--size", str(scratch * MEGABYTE)] if _takes(bwrap, "--size") else []
        for folder in WRITABLE:
            command += [*size, "--perms", "1777", "--tmpfs", folder]
        mounts = self._mounts(shown)
        if _USERS not in mounts:
            # To .NET an unlisted user is no error, but a missing list is.
            command += [*_parents(_USERS), "--symlink", "/dev/null", _USERS]
        command += mounts
        for inside, source in placed.items():
            command += [*_parents(inside), "--ro-bind", source, inside]
        command += ["--chdir", SCRATCH]
        # For an ordinary user these two would be writable, and without bound.
        command += ["--remount-ro", "/dev", "--remount-ro", "/"]
        return command + (_drop_root() if os.geteuid() == 0 else _confine_user(bwrap))

    def _mounts(self, shown: Iterable[str]) -> list[str]:
        command = []
        visible: dict[str, bool] = {}
        for path in (*_SYSTEM, *_SETTINGS):
            if os.path.islink(path) and path in _SYSTEM:
                command += ["--symlink", os.readlink(path), path]
            elif os.path.exists(path):
                visible[path] = True
        for path in shown:
            path = next((store for store in _STORES if _within(path, store)), path)
            for name in {os.path.abspath(path), os.path.realpath(path)}:
                linked = any(_within(name, each) and os.path.islink(each) for each in _SYSTEM)
                if name != "/" and not linked and os.path.exists(name):
                    visible[name] = True
        for path in [*self.hidden, *_NEVER_NEEDED, *_installed_copies(list(visible))]:
            if os.path.isdir(path) and path != "/" and path not in _SYSTEM:
                # A folder that is itself an interpreter's stays; what matters in it is listed too.
                visible.setdefault(path, False)
        # Outer folders first, so that an interpreter inside a hidden folder shows through.
        applied: dict[str, bool] = {"/": False}
        masks = []
        for path in _tops_in_writable([path for path, show in visible.items() if show]):
            command += ["--tmpfs", path]
            masks += ["--remount-ro", path]
        for path, show in sorted(visible.items()):
            if applied[max((each for each in applied if _within(path, each)), key=len)] != show:
                applied[path] = show
                command += [*_parents(path), "--ro-bind", path, path] if show else ["--tmpfs", path]
                masks += [] if show else ["--remount-ro", path]
        return command + masks


def _within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def _tops_in_writable(shown: list[str]) -> list[str]:
    """The folders that lead to what is shown under /tmp. They must not be writable themselves."""
    tops = {
        os.path.join(folder, Path(path).relative_to(folder).parts[0])
        for folder in WRITABLE
        for path in shown
        if _within(path, folder) and folder not in shown
    }
    return sorted(tops.difference(shown))


def _parents(path: str) -> list[str]:
    """Left to itself, bubblewrap makes these unreadable to the user that root becomes."""
    folders = [str(parent) for parent in reversed(Path(path).parents)][1:]
    return [word for folder in folders for word in ("--dir", folder)]


def _installed_copies(prefixes: list[str]) -> list[str]:
    """Any installed golf-judge holds the references, whether or not it is the one running."""
    return [path for prefix in prefixes for path in _copies_under(prefix)]


@functools.cache
def _copies_under(prefix: str) -> list[str]:
    if prefix.startswith("/etc/"):
        return []
    patterns = (os.path.join(glob.escape(prefix), each) for each in _PACKAGE_FOLDERS)
    return [os.path.realpath(path) for pattern in patterns for path in glob.glob(pattern)]


def _drop_root() -> list[str]:
    """Root keeps its capabilities in a plain bubblewrap, and is exempt from the process limit."""
    setpriv = shutil.which("setpriv", path="/usr/bin:/bin:/usr/sbin:/sbin")
    if not setpriv:
        raise SandboxFailed("root needs setpriv to use it. Install it: apt install util-linux.")
    # The process limit is counted by user, so each sandbox takes an unassigned id of its own.
    mapped = Path("/proc/self/uid_map").read_text().split()
    first, count = (0x7000_0000, 0x0FFE_0000) if int(mapped[2]) >= 1 << 31 else (60578, 600)
    user = first + int.from_bytes(os.urandom(4)) % count
    drop = ["--clear-groups", "--no-new-privs", "--inh-caps=-all", "--bounding-set=-all"]
    return ["--", setpriv, f"--reuid={user}", f"--regid={user}", *drop, "--"]


@functools.cache
def _usage(bwrap: str) -> list[bytes]:
    return subprocess.run([bwrap, "--help"], capture_output=True).stdout.split()


def _takes(bwrap: str, option: str) -> bool:
    """For the options that came after 0.6. A setuid build lists them, but refuses them."""
    return option.encode() in _usage(bwrap) and not os.stat(bwrap).st_mode & stat.S_ISUID


def _confine_user(bwrap: str) -> list[str]:
    nested = ["--disable-userns"] if _takes(bwrap, "--disable-userns") else []
    return ["--unshare-user", *nested, "--"]


def explain_failure(errors: str) -> SandboxFailed:
    said = errors.strip().splitlines()[-1] if errors.strip() else "no message"
    if said.startswith(wire.NO_FILTER):
        return SandboxFailed(f"{said}. It needs libseccomp: apt install libseccomp2.")
    return SandboxFailed(
        f"bubblewrap did not start ({said}). On Ubuntu 24.04, run `sudo sysctl"
        " kernel.apparmor_restrict_unprivileged_userns=0`; in Docker, the default seccomp profile"
        " blocks it. As root, Python and the judge must be readable by all users."
    )
