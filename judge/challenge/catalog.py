"""Which challenges can be seen from here. A workspace's own win over the bundled ones."""

import os
from collections.abc import Callable
from pathlib import Path

from judge.challenge.challenge import Challenge
from judge.model.errors import ChallengeError, JudgeError, suggestion

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the challenges inside the package; a checkout has them beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled" / "cases").is_dir() else PACKAGE.parent
SUFFIXES = (".yaml", ".yml")


def case_files(root: Path) -> dict[str, Path]:
    folder = root / "cases"
    names = sorted(os.listdir(folder), reverse=True) if folder.is_dir() else []
    return {
        os.path.splitext(name)[0]: folder / name
        for name in names
        if name.endswith(SUFFIXES) and not name.startswith(".")
    }


class Catalog:
    def __init__(
        self, workspace: Path | None, names_for: Callable[[str], list[str]] = lambda name: [name]
    ) -> None:
        """`names_for` gives the languages that a word under `languages` admits, by their own
        names, or raises `JudgeError`."""
        self.names_for = names_for
        self.roots = [workspace, BUNDLED] if workspace else [BUNDLED]

    def paths(self) -> dict[str, Path]:
        """The workspace's own come first."""
        found: dict[str, Path] = {}
        for root in self.roots:
            for name, path in sorted(case_files(root).items()):
                found.setdefault(name, path)
        return found

    def find(self, name: str) -> Path | None:
        """Opens no other challenge, so it is as quick in a large workspace as in a small one."""
        if "/" in name or name.startswith(".") or len(name) > 200:
            return None
        for root in self.roots:
            candidates = (root / "cases" / (name + suffix) for suffix in SUFFIXES)
            if found := [path for path in candidates if path.is_file()]:
                if len(found) > 1:
                    raise ChallengeError(f"{found[0]} and {found[1]} share a name. Remove one.")
                return found[0]
        return None

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        if name.endswith((".md", ".txt", ".html")) and os.path.isfile(name):
            raise JudgeError(
                f"This needs a stored challenge. Make one with `judge import question {name}`."
            )
        raise JudgeError(f"There is no challenge '{name}'. {suggestion(name, self.paths())}")

    def load(self, name: str) -> Challenge:
        challenge = Challenge(self.require(name))
        try:
            languages = [x for word in challenge.file.languages for x in self.names_for(word)]
        except JudgeError as error:
            raise ChallengeError(f"{challenge.path}, under `languages`: {error}") from None
        challenge.file = challenge.file._replace(languages=tuple(dict.fromkeys(languages)))
        return challenge
