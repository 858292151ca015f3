"""Keeps compiled programs between runs, keyed by everything that goes into the build.

Only what a sandbox built is kept, since there a compiler can read nothing but the entry and the
installation. A failed build is never kept, as installing a library may mend it.
"""

import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge.challenge import cache
from judge.execution.facts import Solution
from judge.languages.reading import FOLDER
from judge.languages.toolchain import Toolchain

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
        return cache.read(self._path)

    def store(self, built: bytes) -> None:
        cache.write(self._path, built, most_files=_MOST_BUILDS, level=0)


def _stamp(path: Path) -> tuple[int, int]:
    found = os.stat(path)
    return found.st_mtime_ns, found.st_size
