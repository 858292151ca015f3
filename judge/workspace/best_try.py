"""Keeps a golfer's shortest passing try, since the next edit may break it for good."""

import os
import zlib
from pathlib import Path

from judge.model.files import remove_stale_drafts, write_atomically


def state_folder() -> Path:
    base = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
    return Path(base, "golf-judge")


def keep(challenge: str, size: int, source: bytes, extension: str) -> Path:
    """A file is named by its size and content, so no try ever replaces another."""
    path = state_folder() / challenge / f"{size}-{zlib.crc32(source):08x}.{extension}"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    remove_stale_drafts(path.parent)
    write_atomically(path, source)
    return path
