"""Writing files so that a kill or a full disk leaves the old content or the new."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """A failed write names no file of itself, and a draft's name would mean nothing to a user."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def write_durably(path: Path, content: bytes) -> None:
    """Create a file that does not exist yet, and see it onto the disk."""
    with errors_naming(path), path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes, keeps_mode: bool = False) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with errors_naming(path):
            write_durably(draft, content)
            if keeps_mode:
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
