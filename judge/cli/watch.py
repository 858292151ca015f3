"""`--watch`: the golfer's loop."""

import dataclasses
import functools
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import click
import watchfiles

from judge.authoring import Input
from judge.cli import options as shared
from judge.cli import streams
from judge.cli.output import print_report
from judge.cli.questions import is_question
from judge.cli.running import judge_files
from judge.cli.sources import is_address
from judge.execution.host import Host
from judge.model.errors import JudgeError
from judge.model.records import Item, Report
from judge.reports.inert import visible
from judge.workspace import best_try
from judge.workspace.board import known_entries
from judge.workspace.settings import Workspace


@dataclasses.dataclass
class _Tries:
    """What is remembered of each file from one save to the next."""

    workspace: Workspace
    name: str
    options: shared.Options
    judge_files: Callable[[tuple[Input, ...]], Report]
    counterexamples: dict[str, Input] = dataclasses.field(default_factory=dict)
    sizes: dict[str, int] = dataclasses.field(default_factory=dict)
    shortest: dict[str, tuple[int, str]] = dataclasses.field(default_factory=dict)
    """The size of the shortest try that passed, and where it is kept."""

    def judge(self) -> None:
        workspace, name = self.workspace, self.name
        report = self.judge_files(tuple(self.counterexamples.values()))
        stored = [] if is_question(workspace, name) else known_entries(workspace, name)
        items = []
        for item in report.items:
            title = item.result.language_title
            rivals = ((each.score, each.author) for each in stored if each.language_title == title)
            items.append(self._compared(item, next(rivals, None)))
        if sys.stdout.isatty():
            click.clear()
        print_report(dataclasses.replace(report, items=items), self.options["report_format"])

    def _compared(self, item: Item, best: tuple[int, str] | None) -> Item:
        result, size = item.result, item.result.size
        if result.failure and result.failure.case:
            self.counterexamples[result.solution] = result.failure.case.input
        changes = []
        if result.solution in self.sizes:
            changes.append(f"{size - self.sizes[result.solution]:+d} against the previous try")
        if shortest := self.shortest.get(result.solution):
            changes.append(f"{size - shortest[0]:+d} against the shortest pass ({shortest[0]})")
        if best:
            changes.append(f"{size - best[0]:+d} against the best stored ({best[0]}, by {best[1]})")
        self.sizes[result.solution] = size
        if result.passed and (not shortest or size < shortest[0]):
            shortest = self.shortest[result.solution] = (size, self._keep(item))
        notes = [f"{result.unit.capitalize()}s: {', '.join(changes)}."] if changes else []
        notes += [f"The shortest pass {shortest[1]}"] if shortest else []
        return item.noting(*notes)

    def _keep(self, item: Item) -> str:
        result, workspace = item.result, self.workspace
        extension = workspace.languages.named(result.language).extensions[0]
        try:
            path = best_try.keep(result.challenge, result.size, item.source, extension)
        except OSError as error:
            return f"could not be kept in {error.filename}: {error.strerror}."
        return f"is kept in {path}"


def _contents(paths: set[Path]) -> dict[Path, tuple[int, int] | None]:
    stats = {path: os.stat(path) if path.exists() else None for path in paths}
    return {path: found and (found.st_mtime_ns, found.st_size) for path, found in stats.items()}


def watch(
    workspace: Workspace, name: str, files: tuple[str, ...], options: shared.Options, host: Host
) -> int:
    judge = functools.partial(judge_files, workspace, name, files, options, host)
    return on_each_save(files, _Tries(workspace, name, options, judge).judge)


def on_each_save(files: tuple[str, ...], act: Callable[[], None]) -> int:
    """Acts once at the start too. Only then does an error end the watch."""
    if not files or "-" in files or any(map(is_address, files)):
        raise click.UsageError("--watch needs files, and not -e, a link or standard input.")
    paths = {Path(file).resolve() for file in files}
    seen = _contents(paths)
    act()
    # Editors save by replacing the file, so it is the folder that is watched. The timeout catches
    # a save made before the watch began, and lets Ctrl-C through.
    folders = {path.parent for path in paths}
    changes = watchfiles.watch(
        *folders, watch_filter=None, recursive=False, rust_timeout=500, yield_on_timeout=True
    )
    while True:
        sys.stdout.flush()
        if streams.reader_has_left():
            return 0
        print(f"\n{time.strftime('%H:%M:%S')}  Watching for a save. Ctrl-C stops.", file=sys.stderr)
        while _contents(paths) == seen:
            next(changes)
        seen = _contents(paths)
        try:
            act()
        except JudgeError as error:
            print(f"Error: {visible(str(error))}", file=sys.stderr)
