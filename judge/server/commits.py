"""Commits what the server stores, if the workspace is in a git repository."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from judge.server.job_process import tell_host
from judge.workspace.arrivals import is_in_repository

# Nobody is there to answer a prompt, and the bytes must be stored as they are.
_SETTINGS = ("-c", "commit.gpgSign=false", "-c", "core.autocrlf=false", "--literal-pathspecs")
# The host's own git may hold the index for a moment.
_TRIES, _PAUSE_SECONDS = 5, 0.3


@dataclass(frozen=True)
class Dates:
    arrived: datetime
    committed: datetime
    """The board dates a commit no earlier than its parent. So while an entry that was in time is
    still in the queue, no commit may be dated after that entry's close."""


def commit(root: Path, paths: Sequence[Path], message: str, author: str, dates: Dates) -> bool:
    """Commits these paths alone, whatever else is staged. False if git refuses."""
    if not is_in_repository(root):
        return True
    environment = os.environ | {
        "GIT_AUTHOR_NAME": author,
        "GIT_AUTHOR_EMAIL": "",
        "GIT_AUTHOR_DATE": f"@{int(dates.arrived.timestamp())} +0000",
        "GIT_COMMITTER_NAME": "judge serve",
        "GIT_COMMITTER_EMAIL": "",
        "GIT_COMMITTER_DATE": f"@{int(dates.committed.timestamp())} +0000",
    }

    def complaint(*words: str) -> str:
        """Not `subprocess.run`, which kills git on an interrupt, and so leaves the index locked."""
        try:
            git = subprocess.Popen(
                ["git", *_SETTINGS, *words, "--", *paths],
                cwd=root,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            return f"git: {error.strerror}"
        said = git.communicate()[0].decode(errors="replace")
        return f"{' '.join(said.split())} (exit {git.returncode})" if git.returncode else ""

    committing = ("commit", "--only", "--allow-empty", "--no-verify", "--quiet", "-m", message)
    for _ in range(_TRIES):
        if not (problem := complaint("add") or complaint(*committing)):
            return True
        time.sleep(_PAUSE_SECONDS)
    tell_host(f"{paths[0]} is stored, but not committed. Commit it before its close. {problem}")
    return False
