"""Keeps one case from seeing the files of the last."""

from __future__ import annotations

import os
import stat


def empty(folder: str, kept: frozenset[str] = frozenset()) -> None:
    try:
        names = os.listdir(folder)
    except FileNotFoundError:
        os.mkdir(folder)
        return
    except PermissionError:
        os.chmod(folder, 0o700)
        names = os.listdir(folder)
    if names and not os.access(folder, os.W_OK | os.X_OK):
        os.chmod(folder, 0o700)
    for name in names:
        if name in kept:
            continue
        path = os.path.join(folder, name)
        if stat.S_ISDIR(os.lstat(path).st_mode):
            empty(path)
            os.rmdir(path)
        else:
            os.unlink(path)


class Folders:
    """The folders that a solution can write to. Without a sandbox, its own is one."""

    def __init__(
        self, scratch: str, home: str, files: dict[str, bytes], private: list[str], room: int
    ) -> None:
        self.scratch = scratch
        self.home = home
        self.files = files
        self.state: object = None
        self.room = room
        self.private = {
            folder: frozenset(os.listdir(folder))
            for folder in private
            if os.access(folder, os.W_OK)
        }
        """The sandbox's own file systems, each with the read-only mounts that it starts with."""

    def are_overfull(self) -> bool:
        """The kernel can limit each file system at best, and not their sum."""
        found = map(os.statvfs, self.private)
        return sum((each.f_blocks - each.f_bfree) * each.f_frsize for each in found) > self.room

    def _look(self) -> object:
        try:
            found = {
                name: os.lstat(os.path.join(self.home, name)) for name in os.listdir(self.home)
            }
        except OSError:
            return []
        return {name: (each.st_size, each.st_ctime_ns) for name, each in found.items()}

    def reset(self) -> None:
        for folder in self.private or [self.scratch]:
            empty(folder, self.private.get(folder, frozenset()))
        os.chdir(self.scratch)
        if self.files and self._look() != self.state:
            empty(self.home)
            for name, content in self.files.items():
                with open(os.path.join(self.home, name), "wb") as file:
                    file.write(content)
                    os.fchmod(file.fileno(), 0o555)
            self.state = self._look()
