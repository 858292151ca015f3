"""The entries of a workspace as a git commit holds them."""

import contextlib
import subprocess
from pathlib import Path

from judge.model.errors import JudgeError
from judge.workspace import records
from judge.workspace.entries import RECORD_SUFFIX, BadEntry, Stored, solution_paths


class Base:
    def __init__(self, root: Path, reference: str) -> None:
        self.root = root
        self.reference = reference
        commit = self._git("rev-parse", "--verify", "--end-of-options", f"{reference}^{{commit}}")
        self.blobs: dict[str, str] = {}
        listing = self._git("ls-tree", "-rz", commit.decode().strip(), "--", "solutions")
        for line in filter(None, listing.decode(errors="surrogateescape").split("\0")):
            details, _, path = line.partition("\t")
            # Links and submodules were never entries.
            if details.startswith("100"):
                self.blobs[path] = details.split()[2]

    def _git(self, *words: str) -> bytes:
        try:
            done = subprocess.run(["git", *words], cwd=self.root, capture_output=True)
        except FileNotFoundError:
            raise JudgeError("--against needs git, which is not installed.") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().split("\n")[0]
            raise JudgeError(
                f"Cannot compare against '{self.reference}': git says \"{said}\". Name a commit or"
                " branch of the workspace's repository, and fetch it first in a shallow clone."
            )
        return done.stdout

    def entries(self, root: Path) -> list[Stored]:
        places = (Stored(root, path) for path in solution_paths(self.blobs) if path in self.blobs)
        return [stored for stored in places if not stored.is_wrong]

    def source(self, stored: Stored, suffix: str = "") -> bytes | None:
        blob = self.blobs.get(stored.relative + suffix)
        return self._git("cat-file", "blob", blob) if blob else None

    def record(self, stored: Stored) -> records.Record | None:
        """None if there was none, or it cannot be read."""
        with contextlib.suppress(BadEntry):
            if content := self.source(stored, RECORD_SUFFIX):
                return records.parse(content, stored.record_path.name, is_wrong=False)
        return None
