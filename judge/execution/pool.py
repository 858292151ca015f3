"""The supervisors of one solution, and the temporary folder that they share."""

import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from judge.execution.inside import folders
from judge.execution.sandbox import SCRATCH, WRITABLE, Sandbox, SandboxFailed, explain_failure
from judge.execution.worker import Abandoned, Worker, WorkerLost
from judge.languages.toolchain import BASE_PYTHON, PYTHON_FOLDERS
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE, Limits

_INSIDE = str(Path(__file__).resolve().with_name("inside"))
_START = "import sys;sys.path.append({!r});from inside.supervisor import main;main()"
# What a language that reserves more than it uses may map. Its real use is measured instead.
_RESERVED = 8192 * MEGABYTE
_SLACK = 32 * MEGABYTE

# Picks one of the idle supervisors, or none to have another started.
Choice = Callable[[list[Worker]], Worker | None]


def _latest(idle: list[Worker]) -> Worker | None:
    return idle[-1] if idle else None


class Pool:
    def __init__(
        self,
        files: dict[str, bytes],
        limits: Limits,
        sandbox: Sandbox,
        *,
        shown: tuple[str, ...],
        reserves_memory: bool,
        scratch_megabytes: int = 64,
    ) -> None:
        import tempfile

        self.files = files
        self.limits = limits
        self.sandbox = sandbox
        self.shown = (*PYTHON_FOLDERS, *shown)
        self.reserves_memory = reserves_memory
        self.scratch_megabytes = scratch_megabytes
        self.closed = False
        self._idle: list[Worker] = []
        self._all: list[Worker] = []
        self._lock = threading.RLock()
        self._folder = Path(tempfile.mkdtemp(prefix="golf-judge-")).resolve()
        # An interrupt can come before any caller has taken charge of the pool.
        atexit.register(self.close)
        self.entry_folder = self._folder / "box" / "entry"
        """Holds the files, as a sandbox sees them."""
        self._furnish()

    def _furnish(self) -> None:
        """`python` is a bare virtual environment: quick to start, and with no packages."""
        box = self._folder / "box"
        (box / "python" / "bin").mkdir(parents=True)
        (box / "python" / "bin" / "python").symlink_to(BASE_PYTHON)
        home = os.path.dirname(BASE_PYTHON)
        settings = f"home = {home}\ninclude-system-site-packages = false\n"
        (box / "python" / "pyvenv.cfg").write_text(settings)
        (box / "entry").mkdir()
        for path in (".", "python", "python/bin", "python/pyvenv.cfg", "entry"):
            (box / path).chmod(0o755)
        self.refill(self.files)

    def refill(self, files: dict[str, bytes]) -> None:
        """A sandbox that is running sees the new files."""
        self.files, entry = files, self.entry_folder
        folders.empty(str(entry))
        for name, content in files.items():
            (entry / name).write_bytes(content)
            (entry / name).chmod(0o755)

    def use_shared_folder(self) -> None:
        """Run from `entry_folder` even with no sandbox, where each supervisor would have a copy."""
        self.files = {}

    def _setup(self, *, sandboxed: bool) -> dict[str, Any]:
        limits = self.limits
        rlimits = {
            "RLIMIT_CORE": 0,
            "RLIMIT_NOFILE": 1024,
            "RLIMIT_FSIZE": self.scratch_megabytes * MEGABYTE,
            "RLIMIT_DATA": limits.memory + (_RESERVED if self.reserves_memory else _SLACK),
        }
        if sandboxed:
            # Elsewhere this would count all of the user's processes. A few are the judge's own.
            rlimits["RLIMIT_NPROC"] = max(limits.processes, 4)
            box, own, inside = "/box", "/box", "/judge/inside"
        else:
            box, inside = str(self._folder / "box"), _INSIDE
            own = str(self._folder / str(len(self._all)))
            os.makedirs(own + SCRATCH)
        return {
            "scratch": SCRATCH if sandboxed else own + SCRATCH,
            "private": list(WRITABLE) if sandboxed else [],
            "room": self.scratch_megabytes * MEGABYTE,
            "home": f"{own if self.files else box}/entry",
            "files": {} if sandboxed else self.files,
            "python": f"{box}/python/bin/python",
            "inside": inside,
            "filter": self.sandbox.mode if sandboxed else None,
            "rlimits": rlimits,
            "limits": limits._asdict(),
        }

    def _start(self) -> Worker:
        with self._lock:
            if self.closed:
                raise Abandoned
            wrapper = []
            if self.sandbox.active:
                placed = {"/box": str(self._folder / "box"), "/judge/inside": _INSIDE}
                try:
                    wrapper = self.sandbox.command(self.shown, placed, self.scratch_megabytes)
                except SandboxFailed as failure:
                    self.sandbox.give_up(failure)
            setup = self._setup(sandboxed=bool(wrapper))
            start = _START.format(os.path.dirname(setup["inside"]))
            worker = Worker([*wrapper, BASE_PYTHON, "-ISc", start], setup, sandboxed=bool(wrapper))
            self._all.append(worker)
            return worker

    def start_ahead(self, count: int) -> None:
        """Let supervisors start while the judge does other work."""
        with self._lock:
            while len(self._all) < count:
                self._idle.insert(0, self._start())

    def _take(self, choose: Choice) -> Worker:
        while True:
            with self._lock:
                if worker := choose(self._idle):
                    self._idle.remove(worker)
                else:
                    worker = self._start()
            try:
                worker.await_ready()
                self.sandbox.has_worked |= worker.sandboxed
                return worker
            except WorkerLost:
                if self.closed:
                    raise Abandoned from None
                errors = worker.close()
                if not worker.sandboxed:
                    raise JudgeError(
                        f"The supervisor did not start on {sys.platform}: {errors.strip()}"
                    ) from None
                self.sandbox.give_up(explain_failure(errors))

    @contextlib.contextmanager
    def worker(self, choose: Choice = _latest) -> Iterator[Worker]:
        worker = self._take(choose)
        try:
            yield worker
        finally:
            with self._lock:
                if worker.lost and not self.closed:
                    worker.close()
                else:
                    self._idle.append(worker)

    def hang_up(self) -> None:
        with self._lock:
            self.closed = True
        for worker in self._all:
            worker.hang_up()

    def close(self) -> None:
        self.hang_up()
        for worker in self._all:
            worker.close()
        with contextlib.suppress(OSError, RecursionError):
            folders.empty(str(self._folder))
            self._folder.rmdir()
        atexit.unregister(self.close)
