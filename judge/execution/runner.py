"""Builds one solution for each convention that needs it, and keeps what it runs in."""

import contextlib
import functools
import json
import os
import re
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from judge.challenge import cache
from judge.execution.facts import (
    CRASHES,
    AbnormalExit,
    FailedLoad,
    Function,
    Solution,
    Status,
    read_run,
    shortened,
)
from judge.execution.host import Host
from judge.execution.inside import wire
from judge.execution.pool import Pool
from judge.execution.preparing import prepared_folder
from judge.execution.worker import Worker, WorkerLost
from judge.languages import toolchain
from judge.languages.harness import NoFunction, Signature, Unfit, write_harness
from judge.languages.language import OWN_PYTHON
from judge.languages.reading import FOLDER
from judge.languages.scoring import as_run, as_written
from judge.model.errors import MissingLanguage
from judge.model.records import MEGABYTE, Limits

_COMPILING = Limits(time=60, memory=2048 * MEGABYTE)
BUILT = "program"
_MOST_PARKED = 3
Files = dict[str, bytes]


class Artifact(NamedTuple):
    """Supervisors that hold what was built, or else why nothing was."""

    pool: Pool | None
    error: FailedLoad | None = None


class Parked(NamedTuple):
    """A driver that a batch has left running."""

    purposes: tuple[object, ...]
    marker: str
    function: Function


class Runner:
    """Lives as long as one solution is judged. Nothing is built until `build` is asked for it,
    and closing ends every process.

    Variants of one source share a `stock` of sandboxes, which each takes over and leaves running.
    """

    def __init__(
        self, solution: Solution, limits: Limits, host: Host, stock: list[Pool] | None = None
    ) -> None:
        self._stock = stock
        self.keeps_builds = stock is None
        """Variants are seen only once, and would crowd the cache."""
        self.solution = solution
        self.language = language = solution.language
        self.toolchain = toolchain.find(language, host.programs)
        self._cache = (
            prepared_folder(language, self.toolchain.program) if language.running.prepare else ""
        )
        self.limits = limits
        self.host = host
        self.interpreter_error = ""
        """The first error of any run that showed a fault in the interpreter itself."""
        self.source_name = f"entry.{language.extensions[0]}"
        self.source = as_run(solution.source, language)
        # An empty pattern matches every source.
        self.mentions_input = bool(re.search(language.input.reads_input, solution.text))
        self.parked: dict[Worker, Parked] = {}
        self._by_signature: dict[str, Artifact] = {}
        self._by_files: dict[object, Artifact] = {}
        self._locks: dict[object, threading.Lock] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._release([each.pool for each in list(self._by_files.values()) if each.pool])

    @property
    def is_sandboxed(self) -> bool:
        return self.host.sandbox.active

    def _release(self, pools: list[Pool]) -> None:
        if self._stock is not None and self.is_sandboxed:
            self._stock += pools
            return
        for pool in pools:
            pool.hang_up()
        for pool in pools:
            pool.close()

    @functools.cached_property
    def ranking(self) -> str:
        """For a bundled driver that cannot tell calls from comments: which function to prefer."""
        path = self.language.file("syntax.yaml")
        if not path or FOLDER not in path.parents:
            return ""
        from judge.languages.definitions import ranking, syntax_of

        syntax = syntax_of(path.parent.name)
        return " ".join(ranking(as_written(self.source, self.language), syntax))

    def worker_for(self, purpose: object, idle: list[Worker]) -> Worker | None:
        """One whose driver is parked for this purpose, or else one with none to lose. Where a
        driver is slow to start, another supervisor is cheaper than losing one."""
        latest_first = [(worker, self.parked.get(worker)) for worker in reversed(idle)]
        fitting = [x for x, parked in latest_first if parked and purpose in parked.purposes]
        free = [x for x, parked in latest_first if not parked]
        may_add = self.language.running.startup and len(idle) < _MOST_PARKED
        return next(iter(fitting or free or ([] if may_add else idle[::-1])), None)

    def require_sound_interpreter(self) -> None:
        """Call this before blaming the solution. If its interpreter broke, it cannot be judged."""
        if self.interpreter_error:
            raise MissingLanguage(
                f"{self.language.title} itself failed on this source, so it cannot be judged here:"
                f" {shortened(self.interpreter_error)}. Try another version of what runs it."
            )

    def build(self, signature: Signature | None, example: Sequence[object] = ()) -> Artifact:
        """For a function with this signature, or for the whole program."""
        language = self.language
        if signature is None:
            is_typed = language.running.compiles_for_input
            files = {"example.json": json.dumps(example).encode()} if is_typed else {}
            return self._artifact(files, language.running.compile)
        if not language.functions.compile_function:
            # A workspace's own driver may run what its `compile` built.
            uses_built = any("{built}" in word for word in language.functions.driver)
            return self._artifact({}, language.running.compile if uses_built else ())
        if (key := repr(signature)) not in self._by_signature:
            self._by_signature[key] = self._with_harness(signature)
        return self._by_signature[key]

    def _with_harness(self, signature: Signature) -> Artifact:
        try:
            harness = write_harness(self.language, self.source, signature)
        except Unfit as unfit:
            status = Status.NO_FUNCTION if isinstance(unfit, NoFunction) else Status.EXITED
            return Artifact(None, FailedLoad(status, message=str(unfit)))
        return self._artifact(harness, self.language.functions.compile_function)

    def _artifact(self, harness: Files, command: Sequence[str]) -> Artifact:
        key = (*command, *sorted(harness.items()))
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._by_files:
                files = {**dict(self.solution.companions), self.source_name: self.source, **harness}
                built = self._build(files, command) if command else None
                if isinstance(built, FailedLoad):
                    self._by_files[key] = Artifact(None, built)
                else:
                    files |= {BUILT: built} if built else {}
                    self._by_files[key] = Artifact(self._pool(files, self.limits, 64))
            return self._by_files[key]

    def _pool(self, files: Files, limits: Limits, scratch_megabytes: int) -> Pool:
        if self._stock and (spare := next((x for x in self._stock if x.limits == limits), None)):
            self._stock.remove(spare)
            spare.refill(files)
            return spare
        return Pool(
            files,
            limits,
            self.host.sandbox,
            shown=(*self.toolchain.folders, *filter(None, [self._cache])),
            reserves_memory=self.language.running.reserves_memory,
            scratch_megabytes=scratch_megabytes,
        )

    def _build(self, files: Files, command: Sequence[str]) -> bytes | FailedLoad:
        from judge.execution import builds

        if not (self.keeps_builds and self.is_sandboxed):
            return self._compile(files, command)
        path = builds.path_of(self.solution, self.toolchain, command, files)
        if built := cache.read(path):
            return built
        compiled = self._compile(files, command)
        # The sandbox may have been found broken, and given up, on the way.
        if isinstance(compiled, bytes) and self.is_sandboxed:
            cache.write(path, compiled, most_files=builds.MOST_KEPT, level=0)
        return compiled

    def _compile(self, files: Files, template: Sequence[str]) -> bytes | FailedLoad:
        built, failed = b"", True
        ended = AbnormalExit(Status.LOST, message="The compiler was lost.")
        pool = self._pool(dict(files), _COMPILING, 256)
        with contextlib.ExitStack() as stack:
            stack.callback(self._release, [pool])
            stack.enter_context(self.host.cores)
            worker = stack.enter_context(pool.worker())
            path = f"{worker.setup['scratch']}/{BUILT}"
            request = self.request(worker, template, 0, _COMPILING.time, path)
            request |= {"cases": [([], b"")], "warm": None, "built": path}
            with contextlib.suppress(WorkerLost):
                frames = worker.ask(request, 2 * _COMPILING.time, self.host.stop.is_set)
                for kind, content in frames:
                    if kind == wire.BUILT:
                        built = content
                    elif kind == wire.RUN:
                        ended, failed = read_run(content, worker)
        if built and not failed:
            return built
        # Some compilers complain on standard output.
        said = ended.output.decode(errors="replace") if ended.is_quiet else ""
        said = said.replace(worker.setup["home"] + "/", "").strip() or ended.message
        if ended.status not in CRASHES:
            said = f"The compiler went over a limit ({ended.status.name.lower()}).\n{said}"
        return FailedLoad(Status.UNBUILT, message=said.strip() or "The compiler made no program.")

    def request(
        self,
        worker: Worker,
        template: Sequence[str],
        hash_seed: int,
        time: float,
        built: str | None = None,
    ) -> dict[str, Any]:
        """What every request to a supervisor has: a command, its environment and its time."""
        setup, language, flags = worker.setup, self.language, self.solution.flags
        own_python = self.toolchain.program == OWN_PYTHON
        values = {
            "program": setup["python"] if own_python else self.toolchain.program,
            "python": setup["python"],
            "home": setup["home"],
            "source": f"{setup['home']}/{self.source_name}",
            "built": built or f"{setup['home']}/{BUILT}",
            "cache": self._cache,
            "checkout": self.toolchain.checkout,
            "folder": language.folder,
            "inside": language.folder,
            "memory": str(self.limits.memory // MEGABYTE),
            "letters": "".join(flags),
            "code": os.fsdecode(self.source),
        }

        def filled(word: str) -> str:
            return re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), word)

        command: list[str] = []
        for word in template:
            command += flags if word == "{flags}" else [filled(word)]
        environment = {
            "PATH": f"{os.path.dirname(values['program'])}:/usr/local/bin:/usr/bin:/bin",
            "HOME": setup["scratch"],
            "TMPDIR": setup["scratch"],
            "LANG": "C.UTF-8",
            **{name: filled(value) for name, value in (language.running.environment or {}).items()},
        }
        if language.running.seed_variable:
            environment[language.running.seed_variable] = str(hash_seed)
        if self.toolchain.python_path:
            environment["PYTHONPATH"] = self.toolchain.python_path
        return {
            "fresh": True,
            "command": list(map(os.fsencode, command)),
            "env": environment,
            "time": time,
            "startup": language.running.startup,
        }
