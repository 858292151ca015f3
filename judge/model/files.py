"""Writing files so that a kill or a full disk leaves the old content or the new."""

import os
from pathlib import Path


def write_durably(path: Path, content: bytes) -> None:
    """Create a file that does not exist yet, and see it onto the disk."""
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        write_durably(draft, content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
