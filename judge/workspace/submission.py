"""Stores an entry with its record. A race, a kill or a full disk leaves the old or the new."""

import contextlib
import dataclasses
import fcntl
import os
import signal
from collections.abc import Iterator
from pathlib import Path

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.languages import toolchain
from judge.languages.scoring import score
from judge.model.errors import JudgeError, MissingLanguage
from judge.model.files import write_durably
from judge.model.records import Convention, Item, Verdict
from judge.workspace import records
from judge.workspace.bench import Bench
from judge.workspace.entries import BadEntry, Stored, file_name, require_author
from judge.workspace.settings import Workspace


def submit(
    workspace: Workspace,
    bench: Bench,
    solution: Solution,
    pinned: Convention,
    selection: Selection,
    *,
    author: str,
    force: bool,
) -> Item:
    root = workspace.require_root()
    require_author(author, root)
    item = bench.judge_thoroughly(solution, pinned, selection)
    if item.result.verdict is Verdict.SKIPPED:
        raise MissingLanguage(item.result.notes[0])
    bench.require_proof(item.result)
    if not item.ok:
        return dataclasses.replace(item, notes=("Nothing was stored.",))
    language = solution.language
    version = toolchain.version(language, toolchain.find(language, workspace.programs))
    record = records.render(item.result, solution.source, version)
    name = file_name(author, language, solution.flags, workspace.languages)
    stored = Stored(root, f"solutions/{bench.challenge.name}/{name}")
    with _locked(root):
        require_author(author, root)
        old = _current(stored, solution)
        saved = score(old.source, language).bytes - item.result.score.bytes if old else None
        outcome = f"Stored as {stored.relative}"
        if saved is not None and saved >= 0:
            outcome += f", {saved} shorter than the entry it replaces" if saved else ""
        elif old and saved and not force:
            if bench.judge_thoroughly(old, _recorded(stored, old), selection).ok:
                problem = (
                    f"Not stored: it is {-saved} longer than {stored.relative}, which still"
                    " passes. Use --force to replace that."
                )
                return dataclasses.replace(item, ok=False, problems=(problem,), saved=saved)
            outcome += ", in place of a shorter entry that now fails"
        _store(stored, solution.source, record)
    return dataclasses.replace(item, notes=(outcome + ".",), saved=saved)


def _current(stored: Stored, new: Solution) -> Solution | None:
    if not os.path.lexists(stored.path) and not stored.path.parent.is_symlink():
        return None
    try:
        return new._replace(name=stored.relative, source=stored.read())
    except BadEntry as error:
        raise JudgeError(f"{stored.relative} is in the way: {error}") from None


def _recorded(stored: Stored, solution: Solution) -> Convention:
    """Only the choice of function: the rest is detected, so a bad record cannot lose an entry."""
    with contextlib.suppress(BadEntry):
        record = records.load(stored, solution.source)
        if record and not record.disagreements(solution):
            return Convention(function=record.convention.function)
    return Convention()


@contextlib.contextmanager
def _locked(root: Path) -> Iterator[None]:
    descriptor = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _store(stored: Stored, source: bytes, record: bytes) -> None:
    """Everything that needs space is written first. Moving the entry is the one step that counts:
    until its record follows, readers find that under the pending name."""
    folder = stored.path.parent
    source_draft, record_draft = folder / ".entry.draft", folder / ".record.draft"
    pending = records.pending_path(stored)
    held = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _finish_interrupted(stored)
        for draft, content in ((source_draft, source), (record_draft, record)):
            draft.unlink(missing_ok=True)
            write_durably(draft, content)
        record_draft.replace(pending)
        source_draft.replace(stored.path)
        pending.replace(stored.record_path)
    except OSError as error:
        raise JudgeError(
            f"Cannot store {stored.relative}: {error.strerror}. What was stored is still whole."
        ) from None
    finally:
        for draft in (source_draft, record_draft):
            with contextlib.suppress(OSError):
                draft.unlink()
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _finish_interrupted(stored: Stored) -> None:
    pending = records.pending_path(stored)
    both_exist = pending.exists() and stored.path.exists()
    if both_exist and records.digest(stored.read()).encode() in pending.read_bytes():
        pending.replace(stored.record_path)
    pending.unlink(missing_ok=True)
