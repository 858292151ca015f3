"""`judge score`: judges each file of a folder or zip against the challenge named like it."""

import contextlib
import dataclasses
import re
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.challenge.catalog import case_files
from judge.engine.parallel import in_order
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.languages.scoring import trim
from judge.model.errors import JudgeError
from judge.model.records import Item, Pins, Report, Result
from judge.workspace.entries import (
    LARGEST_SOURCE,
    BadEntry,
    language_and_any_flags,
    read_plain_file,
)
from judge.workspace.session import open_session
from judge.workspace.settings import Workspace

Reader = Callable[[], bytes]
_IN_HIDDEN_FOLDER = re.compile(r"(^|/)\.[^./][^/]*/")


def _files(place: Path) -> Iterator[tuple[str, Reader]]:
    if place.is_dir():
        for path in sorted(place.iterdir()):
            if not path.is_dir() or path.is_symlink():
                yield str(path), partial(read_plain_file, path)
        return
    try:
        with zipfile.ZipFile(place) as archive:
            # Some Windows tools separate folders with backslashes.
            members = [(each.filename.replace("\\", "/"), each) for each in archive.infolist()]
            for name, member in sorted(members, key=lambda pair: pair[0]):
                if not name.endswith("/") and not _IN_HIDDEN_FOLDER.search(name):
                    yield f"{place}/{name}", partial(_unzip, archive, member)
    except zipfile.BadZipFile:
        raise JudgeError(
            f"{place} is neither a folder nor a zip. For one file, use `judge run`."
        ) from None


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            content = file.read(LARGEST_SOURCE + 1)
    except Exception as error:
        # Each compression method has errors of its own, and so has encryption.
        raise BadEntry(f"it cannot be unpacked: {error}") from None
    if len(content) > LARGEST_SOURCE:
        raise BadEntry("it is over the limit of 1 MB.")
    return content


class _Submission(NamedTuple):
    entries: list[tuple[str, Solution]]
    """Each with its challenge's name."""
    unreadable: list[tuple[str, str]]
    """The challenge's name, and what is wrong with the file."""
    ignored: list[str]


def _read_submission(workspace: Workspace, place: Path, *, trims: bool) -> _Submission:
    found = _Submission([], [], [])
    for path, read in _files(place):
        name = PurePosixPath(path).name
        task = name.split(".")[0]
        if not task:
            continue
        if not (workspace.languages.for_extension(name) and workspace.catalog.find(task)):
            found.ignored.append(name)
            continue
        try:
            source = trim(read()) if trims else read()
            solution = Solution(path, source, *language_and_any_flags(name, workspace.languages))
            found.entries.append((task, solution))
        except BadEntry as error:
            found.unreadable.append((task, f"{path}: {error}"))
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

    def work(task: tuple[str, Solution], _: object) -> Item | str:
        try:
            challenge = workspace.catalog.load(task[0])
            with open_session(challenge, host, judging._replace(progress=None)) as session:
                return _rerunnable(session.judge(task[1], pinned, selection), place, trims=trims)
        except JudgeError as error:
            # One task that cannot be judged must not cost the results of all the others.
            return str(error)
        finally:
            finished.append(task[0])
            if judging.progress:
                judging.progress(len(finished), len(tasks))

    finished: list[str] = []
    items = []
    # One more task than cores, so that a core is never idle while the judge loads or compares.
    results = in_order(work, tasks, host.jobs + 1, ahead=len(tasks), on_abort=host.stop.set)
    with contextlib.closing(results):
        for outcome in results:
            if isinstance(outcome, str):
                errors.append(outcome)
                continue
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
