"""Stores an entry with its record. A race, a kill or a full disk leaves the old or the new."""

import contextlib
import dataclasses
import fcntl
import os
import signal
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.languages import toolchain
from judge.languages.scoring import trim
from judge.model.errors import JudgeError
from judge.model.files import draft_with, remove_stale_drafts, write_atomically
from judge.model.records import Item, Pins, Verdict
from judge.workspace import points, records
from judge.workspace.arrivals import now, spell_time
from judge.workspace.copies import identical_notes
from judge.workspace.entries import LATE, BadEntry, Stored, file_name, require_author, scan
from judge.workspace.incumbent import still_passes
from judge.workspace.session import Session, fresh_seed
from judge.workspace.settings import Workspace
from judge.workspace.terms import ContestTerms


@dataclasses.dataclass(frozen=True)
class Receipt:
    """For an entry that came to a server, from an author who cannot read the workspace."""

    arrived: datetime
    """It dates the entry, however long that then waited to be judged."""
    commit: Callable[[Stored], None]
    """Called once the entry is stored, before any other submission can store."""


def submit(
    workspace: Workspace,
    session: Session,
    solution: Solution,
    pinned: Pins,
    selection: Selection,
    *,
    author: str,
    force: bool,
    receipt: Receipt | None = None,
    is_trimmed: bool = False,
) -> Item:
    """`is_trimmed` says that the caller has dropped a line end, so that no second one goes."""
    root = workspace.require_root()
    require_author(author, root)
    # The time that judging takes cannot make an entry late.
    began = receipt.arrived if receipt else now()
    terms = ContestTerms.of(session.challenge.file).at(began)
    require_open(session.challenge.name, terms)
    trims = workspace.contest.trim and not is_trimmed
    if trims and terms.is_closed:
        # Trimming the entry that was in time would make it a new and late one.
        held = _current(_place(workspace, session.challenge.name, author, solution), solution)
        trims = not (held and held.source == solution.source)
    if trims and trim(solution.source) != solution.source:
        solution, item = _judge_trimmed(session, solution, pinned, selection)
    else:
        item = _judge(session, solution, pinned, selection)
    if not item.ok:
        return item.noting("Nothing was stored.")
    version = _version(workspace, solution)
    with _locked(root) as lock:
        require_author(author, root)
        stored = _place(workspace, session.challenge.name, author, solution)
        old = _current(stored, solution)
        if terms.is_closed and not (old and old.source == solution.source):
            stored = _place(workspace, session.challenge.name, author, solution, is_late=True)
            old = _current(stored, solution)
        outcome = f"Stored as {stored.relative}"
        date: datetime | None = began
        if old:
            record = records.load_if_readable(stored, old.source)
            item = dataclasses.replace(item, saved=terms.measure(old) - terms.measure(solution))
            is_early = terms.is_early(stored, old.source, record)
            if old.source == solution.source:
                outcome = f"Recorded {stored.relative}, which already holds these bytes"
                if record and not record.disagreements(old) and not is_early:
                    date = record.submitted
            elif is_early:
                outcome += ", in place of an entry from before the challenge opened"
            else:
                objection = "" if force else _objection(item, stored, record)
                if objection:
                    # Judging it may take minutes, for which other authors must not wait.
                    fcntl.flock(lock, fcntl.LOCK_UN)
                    if still_passes(session, old, record, selection):
                        return item.refused(f"Not stored: {objection}")
                    fcntl.flock(lock, fcntl.LOCK_EX)
                    if _current(stored, solution) != old:
                        return item.refused(
                            f"Not stored: {stored.relative} has changed. Try again."
                        )
                outcome += _replacing(item.saved or 0, is_forced=force)
        _store(stored, solution.source, records.render(item.result, solution.source, version, date))
        if receipt:
            receipt.commit(stored)
        if terms.is_early(stored, solution.source, None):
            outcome += ". It will not be ranked: it was committed before the opening"
        if receipt and terms.is_sealed:
            # To say whose entry it equals would give away a sealed source.
            return item.noting(f"{outcome}.")
        copies = identical_notes(stored, solution.source)
    return item.noting(f"{outcome}.", *_deadline(stored, terms), *copies)


def record_in_place(
    workspace: Workspace, session: Session, stored: Stored, solution: Solution
) -> Item:
    """Judges a stored entry as a submission, and writes only its record."""
    began, challenge = now(), session.challenge
    require_open(challenge.name, ContestTerms.of(challenge.file))
    seed = points.secret_seed() if challenge.hooks.referee else fresh_seed()
    item = _judge(session, solution, Pins(), Selection(seed=seed))
    if not item.ok:
        return item.noting("It is left as it was, and is not ranked.")
    record = records.render(item.result, solution.source, _version(workspace, solution), began)
    with _locked(stored.root):
        if stored.read() != solution.source:
            raise BadEntry("It changed while it was being judged. Run `judge record` again.")
        try:
            write_atomically(stored.record_path, record)
        except OSError as error:
            raise JudgeError(f"Cannot write its record: {error.strerror}.") from None
    return item.noting("Recorded.")


def require_open(name: str, terms: ContestTerms) -> None:
    if terms.opens and terms.is_unopened:
        raise JudgeError(f"{name} takes no entries until it opens, at {spell_time(terms.opens)}.")


def _judge(session: Session, solution: Solution, pinned: Pins, selection: Selection) -> Item:
    item = session.judge_thoroughly(solution, pinned, selection)
    item.require_run()
    session.require_proof(item.result)
    return item


def _judge_trimmed(
    session: Session, solution: Solution, pinned: Pins, selection: Selection
) -> tuple[Solution, Item]:
    """The line end stays if the source passes only with it, as a quine that prints it does."""
    trimmed = solution._replace(source=trim(solution.source))
    item = _judge(session, trimmed, pinned, selection)
    # A hang is not worth waiting for twice.
    if not item.ok and item.result.verdict is not Verdict.TIMEOUT:
        whole = _judge(session, solution, pinned, selection)
        if whole.ok:
            return solution, whole.noting("The final line end is kept: it fails without it.")
    item = dataclasses.replace(item, rerun=(*item.rerun, "--trim"))
    return trimmed, item.noting("The final line end was dropped, and is not counted.")


def _version(workspace: Workspace, solution: Solution) -> str:
    language = solution.language
    return toolchain.version(language, toolchain.find(language, workspace.programs))


def _objection(item: Item, stored: Stored, record: records.Record | None) -> str:
    """Why the new entry should not replace the stored one, if that still passes."""
    lead, advice = points.lead(item.result, record), "Use --force to replace that."
    advice += " To keep both, submit this one under another author's name." if lead else ""
    if lead < 0:
        return (
            f"it scores {-lead:,.1f} points fewer than {stored.relative}, which would leave the"
            f" hall of fame. {advice}"
        )
    if item.saved and item.saved < 0:
        return f"it is {-item.saved} longer than {stored.relative}, which still passes. {advice}"
    return ""


def _replacing(saved: int, *, is_forced: bool) -> str:
    if not saved:
        return ", in place of an entry of the same length"
    if saved < 0 and not is_forced:
        return ", in place of a shorter entry that now fails"
    return f", {abs(saved)} {'shorter' if saved > 0 else 'longer'} than the entry it replaces"


def _deadline(stored: Stored, terms: ContestTerms) -> list[str]:
    if terms.closes and stored.is_late:
        return [f"It is late, and will not be ranked: the close was at {spell_time(terms.closes)}."]
    if terms.closes and terms.is_sealed:
        return [f"To be ranked, it must be in the contest's branch by {spell_time(terms.closes)}."]
    return []


def _place(
    workspace: Workspace, challenge: str, author: str, solution: Solution, *, is_late: bool = False
) -> Stored:
    """An entry that was added by hand may have another of its language's extensions."""
    root, languages = workspace.require_root(), workspace.languages
    name = file_name(author, solution.language, solution.flags, languages)
    folder = f"solutions/{challenge}/{LATE}" if is_late else f"solutions/{challenge}"
    usual = Stored(root, f"{folder}/{name}")
    for stored in [] if os.path.lexists(usual.path) else scan(root, challenge):
        with contextlib.suppress(BadEntry):
            theirs = stored.solution(languages, b"")
            is_alike = (theirs.language, theirs.flags) == (solution.language, solution.flags)
            if is_alike and stored.author == author and stored.path.parent == usual.path.parent:
                return stored
    return usual


def _current(stored: Stored, new: Solution) -> Solution | None:
    try:
        stored.refuse_linked_folders()
        if not os.path.lexists(stored.path):
            return None
        return new._replace(name=stored.relative, source=stored.read())
    except BadEntry as error:
        raise JudgeError(f"Cannot store {stored.relative}: {error}") from None


@contextlib.contextmanager
def _locked(root: Path) -> Iterator[int]:
    descriptor = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield descriptor
    finally:
        os.close(descriptor)


def _store(stored: Stored, source: bytes, record: bytes) -> None:
    """Writes everything first, then commits by renaming the entry into place. Until its record is
    renamed too, readers find that under its pending name."""
    folder, pending = stored.path.parent, records.pending_path(stored)
    held = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        remove_stale_drafts(folder)
        if stored.path.exists() and records.load_pending(stored, stored.read()):
            # An earlier submission was killed just before its last step.
            pending.replace(stored.record_path)
        with draft_with(stored.path, source) as draft:
            write_atomically(pending, record)
            draft.replace(stored.path)
        pending.replace(stored.record_path)
    except OSError as error:
        raise JudgeError(
            f"Cannot store {stored.relative}: {error.strerror}. What was stored is still whole."
            " Mend that, and submit it again."
        ) from None
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)
