"""`judge score`: judges each file of a folder or zip against the challenge named like it."""

import contextlib
import dataclasses
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.challenge.catalog import case_files
from judge.engine.parallel import map_all
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.languages.scoring import trim
from judge.model import archives
from judge.model.errors import JudgeError
from judge.model.records import Item, Pins, Report, Result
from judge.workspace.entries import (
    LARGEST_SOURCE,
    language_and_any_flags,
)
from judge.workspace.session import open_session
from judge.workspace.settings import Workspace


@contextlib.contextmanager
def _files(place: Path) -> Iterator[list[archives.File]]:
    """A folder's own files, or those of a zip at any depth."""
    if place.is_dir():
        yield [archives.on_disk(x) for x in place.iterdir() if not x.is_dir() or x.is_symlink()]
    elif zipfile.is_zipfile(place):
        with archives.zipped(place) as files:
            yield list(files.values())
    else:
        raise JudgeError(f"{place} is neither a folder nor a zip. For one file, use `judge run`.")


class _Submission(NamedTuple):
    entries: list[tuple[str, Solution]]
    """Each with its challenge's name."""
    unreadable: list[tuple[str, str]]
    """The challenge's name, and what is wrong with the file."""
    ignored: list[str]


def _read_submission(workspace: Workspace, place: Path, *, trims: bool) -> _Submission:
    found = _Submission([], [], [])
    with _files(place) as files:
        for file in sorted(files, key=lambda each: each.path):
            name = PurePosixPath(file.path).name
            if not (task := name.split(".")[0]):
                continue
            if not (workspace.languages.for_extension(name) and workspace.catalog.find(task)):
                found.ignored.append(name)
                continue
            try:
                source = file.source(LARGEST_SOURCE)
            except JudgeError as error:
                found.unreadable.append((task, str(error)))
                continue
            language, flags = language_and_any_flags(name, workspace.languages)
            solution = Solution(file.path, trim(source) if trims else source, language, flags)
            found.entries.append((task, solution))
    if not found.entries and not found.unreadable:
        raise JudgeError(
            f"No file in {place} is named like a challenge, as task001.py is like task001."
            " `judge list` shows the challenges, and `judge import` adds them."
        )
    return found


def _rerunnable(item: Item, place: Path, *, trims: bool) -> Item:
    if not place.is_dir():
        # `judge run` cannot reach into a zip.
        return dataclasses.replace(item, rerun=())
    return dataclasses.replace(item, rerun=(*item.rerun, "--trim")) if trims else item


def score_files(
    workspace: Workspace,
    place: Path,
    host: Host,
    judging: JudgingOptions,
    selection: Selection,
    pinned: Pins,
    *,
    trims: bool,
) -> Report:
    tasks, unreadable, ignored = _read_submission(workspace, place, trims=trims)
    errors = [problem for _, problem in unreadable]

    def work(task: tuple[str, Solution]) -> Item | str:
        try:
            challenge = workspace.catalog.load(task[0])
            with open_session(challenge, host, judging._replace(progress=None)) as session:
                return _rerunnable(session.judge(task[1], pinned, selection), place, trims=trims)
        except JudgeError as error:
            # One task that cannot be judged must not cost the results of all the others.
            return str(error)

    items = []
    for outcome in map_all(work, tasks, host, judging.progress):
        if isinstance(outcome, str):
            errors.append(outcome)
        else:
            items.append(outcome)
            errors += outcome.result.notes if outcome.result.is_skipped else ()
    best: dict[str, Result] = {}
    passed = (item.result for item in items if item.result.passed)
    for result in sorted(passed, key=lambda each: (each.size, each.score.bytes)):
        best.setdefault(result.challenge, result)
    own = case_files(workspace.root) if workspace.root else {}
    missing = sorted(own.keys() - {task for task, _ in (*tasks, *unreadable)})
    note = f"Named like no challenge, and ignored: {', '.join(ignored[:20])}"
    notes = (note + (", ..." if len(ignored) > 20 else ""),) if ignored else ()
    unique = tuple(dict.fromkeys(errors))
    return Report("score", items, unique, notes, tuple(best.values()), tuple(missing))
