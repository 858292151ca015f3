"""The authors' tokens. Only their hashes are kept, in the user's state folder."""

import contextlib
import hashlib
import os
import secrets
from pathlib import Path

from judge.model.errors import JudgeError
from judge.model.files import write_atomically
from judge.workspace.best_try import state_folder
from judge.workspace.entries import author_problem, require_author
from judge.workspace.settings import Workspace

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8765
_SUFFIX = ".author"


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """A token is 256 random bits, so a quick hash with no salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def link(address: str, token: str) -> str:
    """A browser never sends what follows `#`, so no proxy logs it."""
    return f"{address.rstrip('/')}/#{token}"


class Invitations:
    """One workspace's. Each is a file that is named by its token's hash, and holds its author."""

    def __init__(self, workspace: Workspace) -> None:
        self._root = workspace.root
        place = hashlib.sha256(os.fsencode(workspace.home.resolve())).hexdigest()[:16]
        self.folder = state_folder() / "invitations" / place

    def author_of(self, token: str) -> str | None:
        """Read for each request, so that a new invitation counts at once."""
        with contextlib.suppress(FileNotFoundError):
            return (self.folder / (digest(token) + _SUFFIX)).read_text("utf-8")
        return None

    def invite(self, author: str) -> str:
        """A new token, which replaces any that the author had."""
        if self._root:
            require_author(author, self._root)
        if problem := author_problem(author, self._authors().values()):
            raise JudgeError(problem)
        self.revoke(author)
        token = new_token()
        self._write(digest(token) + _SUFFIX, author)
        return token

    def revoke(self, author: str) -> bool:
        """Whether they had a token."""
        theirs = [path for path, holder in self._authors().items() if holder == author]
        for path in theirs:
            path.unlink(missing_ok=True)
        return bool(theirs)

    @property
    def address(self) -> str:
        """Where the workspace was last served, or would be by default."""
        with contextlib.suppress(FileNotFoundError):
            return (self.folder / "address").read_text("utf-8")
        return f"http://{DEFAULT_HOST}:{DEFAULT_PORT}/"

    def remember_address(self, address: str) -> None:
        self._write("address", address)

    def _authors(self) -> dict[Path, str]:
        return {path: path.read_text("utf-8") for path in self.folder.glob(f"*{_SUFFIX}")}

    def _write(self, name: str, text: str) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A home folder may itself be a git repository.
        write_atomically(self.folder / ".gitignore", b"*\n")
        write_atomically(self.folder / name, text.encode())
