"""Keeps compiled programs between runs, keyed by everything that goes into the build.

Only what a sandbox built is kept, since there a compiler can read nothing but the entry and the
installation. A failed build is never kept, as installing a library may mend it.
"""

import functools
import hashlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from judge.challenge import cache
from judge.execution.facts import Solution
from judge.languages.reading import FOLDER
from judge.languages.toolchain import Toolchain

MOST_KEPT = 100


def path_of(
    solution: Solution, toolchain: Toolchain, command: Sequence[str], files: Mapping[str, bytes]
) -> Path:
    """Where the cache keeps this build."""
    language = solution.language
    own = _stamps([Path(toolchain.program), *Path(language.folder).glob("*")])
    key = (language.running, solution.flags, toolchain, command, sorted(files.items()), own)
    digest = hashlib.sha256(repr(key).encode() + _bundled_stamps())
    return cache.folder() / "builds" / digest.hexdigest()


@functools.cache
def _bundled_stamps() -> bytes:
    """A driver may be compiled in, and some languages borrow another's."""
    return _stamps(FOLDER.glob("*/*.*"))


def _stamps(paths: Iterable[Path]) -> bytes:
    found = {str(path): path.stat() for path in sorted(paths) if path.is_file()}
    return repr([(name, each.st_mtime_ns, each.st_size) for name, each in found.items()]).encode()
