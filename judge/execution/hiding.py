"""Runs a program with its source hidden from it, as the test of a quine."""

import contextlib
import os
import threading
from enum import Enum, auto
from pathlib import Path

from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.pool import Pool
from judge.execution.runner import BUILT, Files, Runner
from judge.model.records import Limits

_POLL_SECONDS = 0.002


class Hiding(Enum):
    WHEN_BUILT = auto()
    """A compiled program has no source beside it."""
    WHEN_READ = auto()
    """Also, the source is a pipe. The compiler or interpreter drains it, and then it is empty."""


class HidingRunner(Runner):
    """Good for one run of a whole program."""

    def __init__(self, solution: Solution, limits: Limits, host: Host, hiding: Hiding) -> None:
        language = solution.language
        if piped := language.quines.run_piped:
            running = language.running._replace(run=piped)
            solution = solution._replace(language=language._replace(running=running))
        super().__init__(solution, limits, host)
        # How the compiler copes with the hidden source is part of the test.
        self.keeps_builds = False
        self._hiding = hiding
        self._closed = threading.Event()
        self._feeders: list[threading.Thread] = []

    def close(self) -> None:
        self._closed.set()
        super().close()
        for feeder in self._feeders:
            feeder.join()

    def _pool(self, files: Files, limits: Limits, scratch_megabytes: int) -> Pool:
        pool = super()._pool(files, limits, scratch_megabytes)
        pool.use_shared_folder()
        path = pool.entry_folder / self.source_name
        is_built = BUILT in files
        running = self.language.running
        is_read = not is_built or any("{source}" in x or "{home}" in x for x in running.run)
        if not is_read:
            path.unlink()
        elif self._hiding is Hiding.WHEN_READ:
            path.unlink()
            os.mkfifo(path)
            path.chmod(0o644)
            self._feeders.append(threading.Thread(target=self._feed, args=(path,), daemon=True))
            self._feeders[-1].start()
        return pool

    def _feed(self, path: Path) -> None:
        """Polls for a reader, since a blocking open would wait for ever if none came."""
        while not self._closed.wait(_POLL_SECONDS):
            try:
                descriptor = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
            except OSError:
                continue
            os.set_blocking(descriptor, True)
            # The reader may be ended at any moment, and its folder removed.
            with contextlib.suppress(OSError), open(descriptor, "wb") as pipe:
                # Swap in an empty file first, so that the program cannot open the pipe again.
                blank = path.with_name("blank")
                blank.touch()
                blank.chmod(0o644)
                blank.replace(path)
                pipe.write(self.source)
            return
