"""Keeps one case from seeing the files of the last."""

from __future__ import annotations

import os
import stat


def empty(folder: str) -> None:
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
        path = os.path.join(folder, name)
        if stat.S_ISDIR(os.lstat(path).st_mode):
            empty(path)
            os.rmdir(path)
        else:
            os.unlink(path)


class Folders:
    """The scratch folder and, where no sandbox makes it read-only, the solution's own."""

    def __init__(self, scratch: str, home: str, files: dict[str, bytes]) -> None:
        self.scratch = scratch
        self.home = home
        self.files = files
        self.state: object = None

    def _look(self) -> object:
        try:
            found = {
                name: os.lstat(os.path.join(self.home, name)) for name in os.listdir(self.home)
            }
        except OSError:
            return []
        return {name: (each.st_size, each.st_ctime_ns) for name, each in found.items()}

    def reset(self) -> None:
        empty(self.scratch)
        os.chdir(self.scratch)
        if self.files and self._look() != self.state:
            empty(self.home)
            for name, content in self.files.items():
                with open(os.path.join(self.home, name), "wb") as file:
                    file.write(content)
                    os.fchmod(file.fileno(), 0o555)
            self.state = self._look()
