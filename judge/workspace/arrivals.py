"""When each entry arrived, which orders ties and says what is late.

An entrant can give their own commits and records any date. So only the branch's first parents are
read: there a merged request is one commit, made and dated by whoever merged it.
"""

import hashlib
import os
import re
import subprocess
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from judge.model.errors import JudgeError
from judge.workspace.records import Record

# Every option that a user's own settings could change is spelled out. `-m` shows what a merge
# changed, as `--diff-merges` does from git 2.31 on.
_CHANGES = (
    *("-c", "log.diffMerges=separate", "log", "--first-parent", "-m", "--reverse", "--root"),
    *("--raw", "-z", "--no-abbrev", "--no-renames", "--no-follow", "--no-show-signature"),
    *("--no-color", "--relative", "--format=%H"),
)
_CHANGE = re.compile(r"\n?(?::\d+ \d+ \w+ (?P<blob>\w+) \w+\0(?P<path>[^\0]*)|(?P<commit>\w+))\0")
_LAST_SECOND = int(datetime(9999, 1, 1, tzinfo=UTC).timestamp())


def now() -> datetime:
    return datetime.now(UTC)


def spell_time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}".removesuffix(":00") + " UTC"


def is_in_repository(root: Path) -> bool:
    folder = root.resolve()
    return "GIT_DIR" in os.environ or any(
        os.path.lexists(each / ".git") for each in (folder, *folder.parents)
    )


class Commit(NamedTuple):
    position: int
    name: str
    time: datetime
    """Its committer date, or its parent's time if that is later."""


class Arrival(NamedTuple):
    commit: Commit | None = None
    """The first commit that held these bytes at this path."""
    submitted: datetime | None = None
    """The time in its record."""

    @property
    def time(self) -> datetime | None:
        return self.commit.time if self.commit else self.submitted

    def is_before(self, opens: datetime | None) -> bool:
        """By either date. A record's can be trusted here, since nobody gains by an early one."""
        return any(opens and time and time < opens for time in (self.time, self.submitted))

    @property
    def order(self) -> tuple[float, float]:
        """Sorts by place in the history, and then by the record's time.

        An undated record is from before `submit` dated them all, so it sorts first.
        """
        position = self.commit.position if self.commit else float("inf")
        return position, self.submitted.timestamp() if self.submitted else float("-inf")


class Revision(NamedTuple):
    blob: str
    """All zeros if the commit removed the file."""
    commit: Commit


class Arrivals:
    """Reads a workspace's git history once, when it is first needed.

    Only a folder outside any repository, or a repository with no commits, has no history. Any other
    failure of git is an error: without the history, a late entry could win.
    """

    def __init__(self, root: Path | None) -> None:
        """A root of None stands for the bundled entries, which have no history to read."""
        self.root = root

    def _git(self, *words: str) -> str:
        try:
            done = subprocess.run(["git", *words], cwd=self.root, capture_output=True)
        except OSError as error:
            raise self._unreadable(f"Install git ({error.strerror}).") from None
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise self._unreadable(f"Mend what git reports: {said:.600}")
        return done.stdout.decode(errors="surrogateescape")

    def _unreadable(self, advice: str) -> JudgeError:
        return JudgeError(
            f"Git's history says when each entry arrived, but git cannot read {self.root}. {advice}"
        )

    def _has_history(self) -> bool:
        if not (self.root and is_in_repository(self.root)):
            return False
        if self._git("rev-list", "--all", "--max-count=1"):
            return True
        # An older git lists no commits for a damaged branch either, but fails to name it.
        self._git("symbolic-ref", "HEAD")
        return False

    @cached_property
    def _commits(self) -> dict[str, Commit]:
        """The branch's first parents by name, including those that change no entry."""
        if not self._has_history():
            return {}
        listing = self._git("rev-list", "--first-parent", "--reverse", "--timestamp", "HEAD", "--")
        commits, latest = {}, 0
        for position, line in enumerate(listing.splitlines()):
            seconds, name = line.split()
            # A commit cannot have arrived before its parent, whatever its date says.
            latest = min(max(latest, int(seconds)), _LAST_SECOND)
            commits[name] = Commit(position, name, datetime.fromtimestamp(latest, UTC))
        return commits

    @cached_property
    def _versions(self) -> dict[str, list[Revision]]:
        """For each path, what it has held, earliest first."""
        versions: dict[str, list[Revision]] = {}
        # Not HEAD, which moves if a server commits an entry meanwhile.
        last = next(reversed(self._commits), None)
        for found in _CHANGE.finditer(
            self._git(*_CHANGES, last, "--", "solutions") if last else ""
        ):
            if found["commit"]:
                commit = self._commits[found["commit"]]
            else:
                versions.setdefault(found["path"], []).append(Revision(found["blob"], commit))
        return versions

    @cached_property
    def _is_shallow(self) -> bool:
        return bool(self._commits) and "true" in self._git("rev-parse", "--is-shallow-repository")

    def of(self, path: str, source: bytes, record: Record | None) -> Arrival:
        stored = b"blob %d\0%b" % (len(source), source)
        names = (hashlib.sha1(stored).hexdigest(), hashlib.sha256(stored).hexdigest())
        commits = (commit for blob, commit in self._versions.get(path, ()) if blob in names)
        return Arrival(next(commits, None), record.submitted if record else None)

    def is_late(self, arrival: Arrival, closes: datetime | None) -> bool:
        if not closes or now() <= closes:
            return False
        if self._is_shallow:
            # A missing commit may hold the entry earlier, or be dated after the close.
            raise JudgeError(
                "This clone is too shallow to tell which entries were in time. Run `git fetch"
                " --unshallow`, or give actions/checkout `fetch-depth: 0`."
            )
        if arrival.time is None:
            # Where entries are committed, this one's commit can only come after the close.
            return bool(self._versions)
        return arrival.time > closes

    def last_in_time(self, path: str, closes: datetime) -> str | None:
        """The commit that last changed this path before the contest closed, if there is one."""
        held = [each for each in self._versions.get(path, ()) if each.commit.time <= closes]
        return held[-1].commit.name if held and held[-1].blob.strip("0") else None
