"""Keeps compiled programs between runs, keyed by everything that goes into the build.

Only what a sandbox built is kept, since there a compiler can read nothing but the entry and the
installation. A failed build is never kept, as installing a library may mend it.
"""

import contextlib
import hashlib
import os
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge.challenge import cache
from judge.execution.facts import Solution
from judge.languages.reading import FOLDER
from judge.languages.toolchain import Toolchain
from judge.model.files import write_atomically

_MOST_BUILDS = 100


class Build:
    """The place in the cache for one build."""

    def __init__(
        self,
        solution: Solution,
        toolchain: Toolchain,
        command: Sequence[str],
        files: Mapping[str, bytes],
    ) -> None:
        language = solution.language
        # A driver may be compiled in, and some languages borrow another's.
        inputs = [Path(toolchain.program), *FOLDER.glob("*/*.*"), *Path(language.folder).glob("*")]
        stamps = sorted((str(path), _stamp(path)) for path in inputs if path.is_file())
        key = (language.running, solution.flags, toolchain, command, sorted(files.items()), stamps)
        self._path = cache.folder() / "builds" / hashlib.sha256(repr(key).encode()).hexdigest()

    def fetch(self) -> bytes | None:
        try:
            # zlib's checksum makes a damaged file miss.
            return zlib.decompress(self._path.read_bytes())
        except (OSError, zlib.error):
            return None

    def store(self, built: bytes) -> None:
        with contextlib.suppress(OSError):
            cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.parent.mkdir(exist_ok=True)
            write_atomically(self._path, zlib.compress(built, 0))
        cache.trim(self._path.parent, _MOST_BUILDS)


def _stamp(path: Path) -> tuple[int, int]:
    found = os.stat(path)
    return found.st_mtime_ns, found.st_size
