"""When each entry arrived, which orders ties and says what is late.

An entrant can give their own commits and records any date. So only the branch's first parents are
read: there a merged request is one commit, made and dated by whoever merged it.
"""

import hashlib
import re
import subprocess
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from judge.model.errors import JudgeError
from judge.workspace.records import Record

# The options that a user's own settings could change are all spelled out.
_LOG = (
    *("log", "--first-parent", "--diff-merges=first-parent", "--reverse", "--root", "--raw", "-z"),
    *("--no-abbrev", "--no-renames", "--no-follow", "--no-show-signature", "--no-color"),
    *("--relative", "--format=%H %ct %P", "--", "solutions"),
)
_LOGGED = re.compile(
    r"\n?(?::\d+ \d+ \w+ (?P<blob>\w+) \w+\0(?P<path>[^\0]*)"
    r"|(?P<commit>\w+) (?P<seconds>\d*) (?P<parents>[\w ]*))\0"
)
_LAST_SECOND = int(datetime(9999, 1, 1, tzinfo=UTC).timestamp())


def now() -> datetime:
    return datetime.now(UTC)


def has_closed(closes: datetime | None) -> bool:
    return closes is not None and now() > closes


def spell_time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}".removesuffix(":00") + " UTC"


class Commit(NamedTuple):
    position: int
    name: str
    time: datetime
    is_first: bool


class Arrival(NamedTuple):
    commit: Commit | None = None
    """The first that held these bytes at this path."""
    submitted: datetime | None = None
    """What its record says."""

    @property
    def time(self) -> datetime | None:
        return self.commit.time if self.commit else self.submitted

    @property
    def order(self) -> tuple[float, float]:
        """By place in the history, which no date can change. A record only orders what git cannot.

        `submit` dates the later of two entries that tie, so one with no date is the earlier.
        """
        position = self.commit.position if self.commit else float("inf")
        return position, self.submitted.timestamp() if self.submitted else float("-inf")


class Arrivals:
    """Reads a workspace's history once, when it is first asked. It may have none."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def _git(self, *words: str) -> str:
        try:
            done = subprocess.run(["git", *words], cwd=self.root, capture_output=True)
        except FileNotFoundError:
            return ""
        return "" if done.returncode else done.stdout.decode(errors="surrogateescape")

    @cached_property
    def _versions(self) -> dict[str, list[tuple[str, Commit]]]:
        """For each path, the blobs that it has held, earliest first."""
        versions: dict[str, list[tuple[str, Commit]]] = {}
        for position, found in enumerate(_LOGGED.finditer(self._git(*_LOG))):
            if found["commit"]:
                seconds = min(int(found["seconds"] or _LAST_SECOND), _LAST_SECOND)
                time = datetime.fromtimestamp(seconds, UTC)
                commit = Commit(position, found["commit"], time, is_first=not found["parents"])
            else:
                versions.setdefault(found["path"], []).append((found["blob"], commit))
        return versions

    @cached_property
    def _shallow(self) -> str:
        """`true` or `false`, or nothing if git does not answer."""
        return self._git("rev-parse", "--is-shallow-repository").strip()

    def of(self, path: str, source: bytes, record: Record | None) -> Arrival:
        stored = b"blob %d\0%b" % (len(source), source)
        names = (hashlib.sha1(stored).hexdigest(), hashlib.sha256(stored).hexdigest())
        commits = (commit for blob, commit in self._versions.get(path, ()) if blob in names)
        return Arrival(next(commits, None), record.submitted if record else None)

    def is_late(self, arrival: Arrival, closes: datetime | None) -> bool:
        """Refuses to guess, where a history that cannot be read would change the ranking."""
        if not closes or not has_closed(closes):
            return False
        is_late = arrival.time is not None and arrival.time > closes
        if is_late and arrival.commit and arrival.commit.is_first and self._shallow == "true":
            raise JudgeError(
                "This clone is too shallow to tell which entries were in time. Run `git fetch"
                " --unshallow`, or give actions/checkout `fetch-depth: 0`."
            )
        if not arrival.commit and not self._shallow and (self.root / ".git").exists():
            raise JudgeError(
                f"Git's history says which entries were in time, but git cannot read {self.root}."
                " Install git, or see what `git log` says there."
            )
        return is_late

    def last_in_time(self, path: str, closes: datetime) -> str | None:
        """The commit of what this path held at the close, if it held anything."""
        held = [each for each in self._versions.get(path, ()) if each[1].time <= closes]
        return held[-1][1].name if held and held[-1][0].strip("0") else None
