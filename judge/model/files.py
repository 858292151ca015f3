"""Writing files so that a kill or a full disk leaves the old content or the new.

New content goes to a hidden draft, which is then renamed into place. Its writer holds a lock on
it, and the system releases that lock when the writer ends. So a draft that is not locked was left
by a killed process, and the next writer removes it.
"""

import contextlib
import fcntl
import glob
import os
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

_DRAFT_SUFFIX = f".{'[0-9a-f]' * 8}.tmp"


@contextlib.contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Puts this path in any OSError, which would otherwise name a draft or no file at all."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def write_durably(path: Path, content: bytes, *, replace: bool = False) -> None:
    """Write a new file, and flush it to the disk."""
    with errors_naming(path), path.open("wb" if replace else "xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes, *, keeps_mode: bool = False) -> None:
    with errors_naming(path), draft_with(path, content) as draft:
        if keeps_mode:
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


@contextlib.contextmanager
def draft_with(path: Path, content: bytes) -> Iterator[Path]:
    with draft_of(path, partial(Path.touch, exist_ok=False)) as draft:
        write_durably(draft, content, replace=True)
        yield draft


@contextlib.contextmanager
def draft_of(path: Path, create: Callable[[Path], None]) -> Iterator[Path]:
    """A locked temporary file or folder beside `path`, made by calling `create`."""
    remove_stale_drafts(path.parent, path.name)
    with contextlib.ExitStack() as stack:
        while True:
            draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
            create(draft)
            stack.callback(_remove, draft)
            # Until it is locked, another process may take it for stale and remove it.
            with contextlib.suppress(FileNotFoundError):
                descriptor = os.open(draft, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                # Where the file system has no locks, no draft is ever taken for stale.
                with contextlib.suppress(OSError):
                    fcntl.flock(descriptor, fcntl.LOCK_SH)
                if draft.exists():
                    break
        yield draft


def remove_stale_drafts(folder: Path, name: str | None = None) -> None:
    """Removes the drafts that killed processes left: those of one file, or else of any."""
    for draft in folder.glob(f".{glob.escape(name) if name else '*'}{_DRAFT_SUFFIX}"):
        with contextlib.suppress(OSError):
            descriptor = os.open(draft, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                _remove(draft)
            finally:
                os.close(descriptor)


def _remove(draft: Path) -> None:
    with contextlib.suppress(OSError):
        (shutil.rmtree if draft.is_dir() else os.unlink)(draft)
