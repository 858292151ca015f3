"""Times commands in turn, and finds the peak memory of their processes."""

import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.challenge.catalog import Catalog
from judge.execution.sandbox import Sandbox

JUDGE = [str(Path(sys.executable).with_name("judge"))]


class Command(NamedTuple):
    words: Sequence[str | Path]
    code: int = 0
    """The exit code that it must give: a figure for a run that went wrong is worthless."""

    def run_by(self, other_judge: Path) -> "Command":
        words = [other_judge if word == JUDGE[0] else word for word in self.words]
        return self._replace(words=words)

    def without_cache(self, part: str = "") -> "Command":
        """As on a first run, when nothing in this part of the judge's cache can help."""
        script = f'rm -rf "$XDG_CACHE_HOME/golf-judge/{part}"; exec "$@"'
        return self._replace(words=["sh", "-c", script, "sh", *self.words])

    def run(self) -> float:
        began = time.perf_counter()
        done = subprocess.run(self.words, capture_output=True, text=True)
        if done.returncode != self.code:
            sys.exit(f"{self.words} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return time.perf_counter() - began

    def profile(self) -> tuple[float, float]:
        """Seconds, and the largest peak of resident memory among its processes, in MB."""
        began, peak = time.perf_counter(), 0
        with subprocess.Popen(self.words, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max([peak, *map(_kilobytes, _family(process.pid))])
                time.sleep(0.05)
        if process.returncode != self.code:
            sys.exit(f"{self.words} exited with {process.returncode}.")
        return time.perf_counter() - began, peak / 1024


def judge(*words: str | Path, code: int = 0) -> Command:
    return Command([*JUDGE, *words], code)


def sandboxed_python(*files: Path) -> Command:
    """For other people's code, which runs nowhere else. It adds about 10 ms."""
    shown = [str(each.absolute()) for each in files]
    sandbox = Sandbox("require").command([sys.base_prefix, *shown], {}, scratch=16)
    return Command([*sandbox, str(Path(sys.executable).resolve()), *shown])


def challenges_with_cases() -> list[str]:
    """The bundled challenges, less the interactive ones."""
    catalog = Catalog(None)
    return [name for name in catalog.paths() if not catalog.load(name).hooks.referee]


def medians(*commands: Command, rounds: int) -> list[float]:
    """The commands take turns, so that a busy spell of the machine falls on all alike."""
    times = [[command.run() for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def _family(pid: int) -> list[int]:
    """A sandbox hides its processes from getrusage, but not from /proc."""
    found = [pid]
    for each in found:
        with contextlib.suppress(OSError):
            for children in Path(f"/proc/{each}/task").glob("*/children"):
                found += map(int, children.read_text().split())
    return found


def resident_megabytes(pid: int) -> float:
    """Of a process and all its descendants, at this moment."""
    return sum(_kilobytes(each, "VmRSS:") for each in _family(pid)) / 1024


def _kilobytes(pid: int, field: str = "VmHWM:") -> int:
    with contextlib.suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_text().split(field)[1].split()[0])
    return 0


class Figure(NamedTuple):
    what: str
    value: float
    detail: str = ""
    more_is_better: bool = False
    margin: float | None = None
    """For a count of bytes, which is far steadier than a time."""


def ratio(what: str, times: list[float]) -> Figure:
    return Figure(what, times[0] / times[1], f"{times[0]:.3f} s / {times[1]:.3f} s")


def full_path(text: str) -> Path:
    """For an option, since each part runs in a folder of its own."""
    return Path(text).absolute()


def write(name: str, content: str) -> Path:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)
    return path
