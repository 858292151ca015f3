"""`judge record`: gives a record to each entry that was added or edited by hand."""

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Iterator, Sequence

from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.model.errors import JudgeError
from judge.model.records import Item
from judge.workspace import records
from judge.workspace.checking import refused
from judge.workspace.entries import BadEntry, Stored, author_problem, scan
from judge.workspace.session import Session, open_session
from judge.workspace.settings import Workspace
from judge.workspace.submission import record_in_place


def _is_recorded(workspace: Workspace, stored: Stored) -> bool:
    with contextlib.suppress(BadEntry):
        solution = stored.solution(workspace.languages, stored.read())
        record = records.load(stored, solution.source)
        return record is not None and not record.disagreements(solution)
    return False


def record_all(
    workspace: Workspace, names: Sequence[str], host: Host, judging: JudgingOptions
) -> Iterator[Item | JudgeError]:
    """An error is yielded rather than raised, so that the other entries are still recorded."""
    for name in names:
        workspace.catalog.require(name)
    entries = [each for each in scan(workspace.require_root()) if not each.is_wrong]
    authors = sorted({each.author for each in entries})
    chosen = (each for each in entries if not names or each.challenge in names)
    unrecorded = [each for each in chosen if not _is_recorded(workspace, each)]
    for name, group in itertools.groupby(unrecorded, lambda stored: stored.challenge):
        try:
            with open_session(workspace.catalog.load(name), host, judging) as session:
                yield from (_record(workspace, session, stored, authors) for stored in group)
        except JudgeError as error:
            yield error


def _record(
    workspace: Workspace, session: Session, stored: Stored, authors: list[str]
) -> Item | JudgeError:
    try:
        solution = stored.solution(workspace.languages, stored.read())
        if problem := author_problem(stored.author, authors):
            raise BadEntry(problem)
        item = record_in_place(workspace, session, stored, solution)
    except BadEntry as error:
        return refused(stored, str(error))
    except JudgeError as error:
        return JudgeError(f"{stored.relative} is not recorded. {error}")
    return dataclasses.replace(item, named=(os.path.relpath(stored.path),))
