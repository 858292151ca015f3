"""Where things are written: the report to standard output, and all else to standard error."""

import contextlib
import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

from judge.model.records import Report
from judge.reports.inert import visible
from judge.reports.text import Text

_QUIET_SECONDS = 1.0


def text() -> Text:
    is_capable = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return Text(colour=is_capable and not os.environ.get("NO_COLOR"))


def warn(message: str) -> None:
    print(f"Warning: {visible(message)}", file=sys.stderr)


class _Inert(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(map(visible, super().format(record).split("\n")))


def show_log(name: str) -> None:
    """Print what this logger says, on standard error."""
    logger, handler = logging.getLogger(name), logging.StreamHandler()
    handler.setFormatter(_Inert())
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)


def print_errors(report: Report) -> int:
    sys.stdout.flush()
    for error in report.errors:
        print(f"Error: {visible(error)}", file=sys.stderr)
    return report.exit_code


def print_report(report: Report, report_format: str) -> int:
    """Returns the exit code."""
    if report_format == "text":
        print(text().report(report))
    else:
        import importlib

        module = {"json": "as_json"}.get(report_format, report_format)
        print(importlib.import_module(f"judge.reports.{module}").render(report))
    return print_errors(report)


def transient_bar(*columns: Any) -> Any:
    """A bar of rich's on standard error, which is wiped when it stops."""
    from rich import console, progress

    plain: dict[str, Any] = {"redirect_stdout": False, "redirect_stderr": False}
    return progress.Progress(
        *columns, console=console.Console(stderr=True), transient=True, **plain
    )


class ProgressBar:
    """Appears once a run has lasted a second. Until then, rich is not even imported."""

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self._lock = threading.Lock()
        self._began = time.monotonic()
        self._bar: Any = None
        self._done = 0

    def __call__(self, done: int, total: int, news: str = "") -> None:
        with self._lock:
            if not self._bar and time.monotonic() - self._began >= _QUIET_SECONDS:
                self._bar = self._start()
            if self._bar:
                (task,) = self._bar.tasks
                if done < self._done:
                    self._bar.reset(task.id)
                rate = f"{task.speed:,.{task.speed < 10:d}f} {self.unit}/s" if task.speed else ""
                self._bar.update(task.id, completed=done, total=total, description=rate, news=news)
            self._done = done

    def _start(self) -> Any:
        from rich.progress import BarColumn, TimeRemainingColumn

        counts = "{task.completed:,}/{task.total:,}  {task.description}"
        bar = transient_bar(BarColumn(), counts, TimeRemainingColumn(), "left  {task.fields[news]}")
        bar.add_task("", completed=self._done, news="")
        bar.start()
        return bar

    def clear(self) -> None:
        with self._lock:
            if self._bar:
                self._bar.stop()
            self._bar, self._began = None, time.monotonic()


@contextlib.contextmanager
def progress_bar(unit: str = "cases") -> Iterator[ProgressBar | None]:
    bar = ProgressBar(unit) if sys.stderr.isatty() else None
    try:
        yield bar
    finally:
        if bar:
            bar.clear()
