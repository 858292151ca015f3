"""Caches a reference's answers to its domain, keyed by its source and the inputs.

That key is enough only for a pure reference (see `purity`). If the cache cannot be read or
written, the reference is simply run.
"""

import contextlib
import hashlib
import sqlite3
import sys
import threading
import zlib
from pathlib import Path

from judge import __version__
from judge.challenge import cache
from judge.languages.reading import FOLDER


class AnswerCache:
    """One file for each reference, with a row for each request that it has answered."""

    def __init__(self, source: bytes, function: str | None) -> None:
        digest = hashlib.sha256(repr((sys.version, __version__, function)).encode() + source)
        # The driver encodes the answers, so its code is part of the key.
        for path in sorted(FOLDER.glob("python/*.py")):
            digest.update(path.read_bytes())
        self._lock = threading.Lock()
        self._database = _open(cache.folder() / f"{digest.hexdigest()}.answers")

    def fetch(self, request: bytes) -> list[bytes] | None:
        row = self._run("SELECT lines FROM answers WHERE request = ?", _key(request))
        try:
            # zlib's checksum makes a damaged row miss, rather than give other answers.
            return zlib.decompress(row[0]).split(b"\n") if row else None
        except (zlib.error, TypeError):
            return None

    def store(self, request: bytes, lines: list[bytes]) -> None:
        packed = zlib.compress(b"\n".join(lines), 1)
        self._run("INSERT OR REPLACE INTO answers VALUES (?, ?)", _key(request), packed)

    def _run(self, statement: str, *values: bytes) -> tuple[bytes] | None:
        with self._lock, contextlib.suppress(sqlite3.Error):
            return self._database.execute(statement, values).fetchone() if self._database else None
        return None

    def close(self) -> None:
        if self._database:
            self._database.close()


def _key(request: bytes) -> bytes:
    return hashlib.blake2b(request, digest_size=20).digest()


def _open(path: Path) -> sqlite3.Connection | None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        database.executescript(
            "PRAGMA synchronous = OFF; PRAGMA cache_size = 50;"
            " CREATE TABLE IF NOT EXISTS answers (request BLOB PRIMARY KEY, lines BLOB)"
        )
    except (OSError, sqlite3.Error):
        return None
    cache.trim(cache.folder(), cache.MOST_FILES)
    return database
