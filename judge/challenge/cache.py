"""Keeps large case files as they were loaded, keyed by content. A fault here only costs time."""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from judge.model.files import write_atomically

SMALLEST = 64 * 1024
MOST_FILES = 1000

Loaded = TypeVar("Loaded")


def folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(base, "golf-judge")


def _path(text: str) -> Path:
    import hashlib

    digest = hashlib.sha256(sys.version.encode() + text.encode(errors="surrogatepass"))
    # The key includes the parser's own code, so an upgrade invalidates the cache.
    package = Path(__file__).parent.parent
    for source in sorted([*package.glob("model/*.py"), *package.glob("challenge/*.py")]):
        digest.update(source.read_bytes())
    return folder() / digest.hexdigest()


def cached(load: Callable[[str], Loaded], text: str) -> Loaded:
    if len(text) < SMALLEST:
        return load(text)
    import pickle

    path = _path(text)
    loaded: Loaded = pickle.loads(content) if (content := read(path)) else load(text)
    if not content:
        write(path, pickle.dumps(loaded), most_files=MOST_FILES, level=1)
    return loaded


def read(path: Path) -> bytes | None:
    """None if the file is missing or damaged."""
    import zlib

    with contextlib.suppress(OSError, zlib.error):
        return zlib.decompress(path.read_bytes())
    return None


def write(path: Path, content: bytes, *, most_files: int, level: int) -> None:
    """`path` is in the cache, and `level` is zlib's. Its folder keeps only the newest files."""
    import zlib

    # zlib is here for its checksum: a damaged file must miss, and not give other content.
    with contextlib.suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, zlib.compress(content, level))
    trim(path.parent, most_files)


def trim(within: Path, most: int) -> None:
    """Delete all but the newest files."""
    with contextlib.suppress(OSError):
        files = filter(Path.is_file, within.iterdir())
        for old in sorted(files, key=os.path.getmtime)[:-most]:
            old.unlink()
