"""Makes one solution ready to run: its interpreter, its compiled form and its supervisors."""

import contextlib
import os
import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, NamedTuple, Self

from judge.execution.facts import AbnormalExit, Call, Solution, Status, read_run
from judge.execution.inside import wire
from judge.execution.pool import Pool
from judge.execution.sandbox import Sandbox
from judge.execution.worker import Worker, WorkerLost
from judge.languages import toolchain
from judge.languages.scoring import as_run
from judge.model.records import MEGABYTE, Convention, Limits

_COMPILING = Limits(time=60, memory=2048 * MEGABYTE)
_BUILT = "program"


class Host(NamedTuple):
    """What all the solutions of one command share."""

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


class Runner:
    def __init__(self, solution: Solution, limits: Limits, host: Host) -> None:
        self.solution = solution
        self.language = language = solution.language
        self.toolchain = toolchain.find(language, host.programs)
        self.limits = limits
        self.host = host
        self.source_name = f"entry.{language.extensions[0]}"
        self.source = as_run(solution.source, language)
        # An empty pattern matches every source.
        mentions_input = re.search(language.reads_input, self.source.decode("latin-1"))
        self.may_read_input = bool(mentions_input or {*solution.flags} & {*language.program_flags})
        self.compile_error: AbnormalExit | None = None
        files = {self.source_name: self.source}
        if language.compile:
            files[_BUILT] = self._compile(files, language.compile)
        self.pool = self._pool(files, limits)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.pool.close()

    def _pool(self, files: dict[str, bytes], limits: Limits) -> Pool:
        compiling = limits is _COMPILING
        return Pool(
            files,
            limits,
            self.host.sandbox,
            shown=self.toolchain.folders,
            reserves_memory=self.language.reserves_memory,
            scratch_megabytes=256 if compiling else 64,
        )

    def _compile(self, files: dict[str, bytes], template: Sequence[str]) -> bytes:
        built = b""
        pool = self._pool(dict(files), _COMPILING)
        with contextlib.closing(pool), pool.worker() as worker:
            path = f"{worker.setup['scratch']}/{_BUILT}"
            request = self.request(worker, template, Call(Convention(), 0, _COMPILING.time), path)
            request |= {"cases": [([], b"")], "warm": None, "built": path}
            mishap, failed = AbnormalExit(Status.LOST, -1, "The compiler was lost."), True
            with contextlib.suppress(WorkerLost):
                for kind, content in worker.ask(
                    request, 2 * _COMPILING.time, self.host.stop.is_set
                ):
                    if kind == wire.BUILT:
                        built = content
                    elif kind == wire.RUN:
                        mishap, failed = read_run(content, worker)
            if failed or not built:
                said = mishap.message or "The compiler made no program."
                self.compile_error = mishap._replace(place=-1, message=said)
        return built

    def request(
        self, worker: Worker, template: Sequence[str], call: Call, built: str | None = None
    ) -> dict[str, Any]:
        setup, language, flags = worker.setup, self.language, self.solution.flags
        own_python = self.toolchain.program == toolchain.OWN_PYTHON
        values = {
            "program": setup["python"] if own_python else self.toolchain.program,
            "source": f"{setup['home']}/{self.source_name}",
            "built": built or f"{setup['home']}/{_BUILT}",
            "folder": language.folder,
            "inside": language.folder,
            "memory": str(self.limits.memory // MEGABYTE),
            "letters": "".join(flags),
            "code": os.fsdecode(self.source),
        }
        command: list[str] = []
        for word in template:
            filled = re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), word)
            command += flags if word == "{flags}" else [filled]
        environment = {
            "PATH": f"{os.path.dirname(values['program'])}:/usr/local/bin:/usr/bin:/bin",
            "HOME": setup["scratch"],
            "TMPDIR": setup["scratch"],
            "LANG": "C.UTF-8",
            **(language.environment or {}),
        }
        if language.seed_variable:
            environment[language.seed_variable] = str(call.hash_seed)
        if self.toolchain.python_path:
            environment["PYTHONPATH"] = self.toolchain.python_path
        return {
            "fresh": True,
            "command": list(map(os.fsencode, command)),
            "env": environment,
            "time": call.time,
            "startup": language.startup,
        }
