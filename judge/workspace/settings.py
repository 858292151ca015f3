"""Finds the workspace, and reads `judge.yaml`."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from judge.challenge import cache
from judge.challenge.catalog import BUNDLED, PACKAGE, Catalog
from judge.challenge.signature import read_choice
from judge.execution.host import Host
from judge.execution.sandbox import Sandbox
from judge.languages.reading import read_added
from judge.languages.registry import Languages
from judge.languages.versions import of_language
from judge.model import documents
from judge.model.documents import DocumentError, Node
from judge.model.errors import JudgeError, suggestion
from judge.model.typed import read, read_version
from judge.workspace.standings import PointsRule

MARKER = "judge.yaml"


class Contest(NamedTuple):
    """The contest's rules, and what the site says of it."""

    title: str = ""
    repository: str = ""
    """Where entrants get the challenges."""
    contact: str = ""
    """Where they send a sealed entry."""
    points: PointsRule = PointsRule.LANGUAGE
    trim: bool = False
    """Whether a submission loses one final line end."""


def _read_contest(keys: dict[str, Node]) -> Contest:
    def text(name: str) -> str:
        return keys[name].text().strip() if name in keys else ""

    rules = tuple(rule.value for rule in PointsRule)
    points = read_choice(keys["points"], rules) if "points" in keys else PointsRule.LANGUAGE
    return Contest(
        title=text("title"),
        repository=text("repository"),
        contact=text("contact"),
        points=PointsRule(points),
        trim="trim" in keys and read(keys["trim"], "boolean"),
    )


def find_root(start: Path) -> Path | None:
    for folder in (start, *start.parents):
        if os.path.isfile(folder / MARKER):
            return folder
    return start if (start / "cases").is_dir() else None


class Workspace:
    """What can be seen from a folder. Outside any workspace, `root` is None."""

    def __init__(self, start: Path | None = None) -> None:
        self.root = find_root(start or Path.cwd())
        self.catalog = Catalog(self.root, self._names_for)
        self.languages = Languages()
        self.programs: dict[str, str] = {}
        self.contest = Contest()
        if self.root and (path := self.root / MARKER).is_file():
            try:
                self._read_settings(path)
            except DocumentError as error:
                raise JudgeError(error.located(path)) from None

    def _read_settings(self, path: Path) -> None:
        text = documents.decode_text(documents.read_bytes(path))
        if not re.search(r"(?m)^\s*(?!---)[^\s#]", text):
            return
        root = documents.parse(text)
        read_version(root.fields(MARKER, None))
        keys = root.fields(MARKER, ("version", *Contest._fields, "languages", "programs"))
        keys = {name: node for name, node in keys.items() if not node.is_null}
        self.contest = _read_contest(keys)
        if "languages" in keys:
            self.languages = Languages(read_added(keys["languages"], path.parent))
        for key, node in keys["programs"].pairs("a map") if "programs" in keys else []:
            if key.value not in (known := self.languages.names):
                key.fail(f"there is no language '{key.value}'. {suggestion(key.value, known)}")
            place = os.path.expanduser(node.text("a path"))
            self.programs[key.value] = str(path.parent / place) if os.sep in place else place

    @property
    def home(self) -> Path:
        """Where the stored solutions are: the bundled ones, outside a workspace."""
        return self.root or BUNDLED

    def _names_for(self, word: str) -> list[str]:
        """A language that the judge cannot run has entries only under its stand-in's name."""
        choices = of_language(self.languages.named(word), self.languages)
        return [each.name for each in choices.languages]

    def require_root(self) -> Path:
        if not self.root:
            raise JudgeError(
                "This folder is not in a workspace. Change to the folder that has judge.yaml, or"
                " run `judge init` to make this one a workspace."
            )
        return self.root

    def refuse_unmarked_solutions(self) -> None:
        """The bundled solutions must not be mistaken for the user's own."""
        if not self.root and os.path.isdir("solutions"):
            self.require_root()

    def host(
        self,
        sandbox: str = "auto",
        jobs: int | None = None,
        warn: Callable[[str], None] | None = None,
        *also_hidden: Path,
    ) -> Host:
        places = (self.home, self.home / "cases", self.home / "solutions", BUNDLED, PACKAGE)
        hidden = [*places, Path.home(), cache.folder(), *also_hidden]
        return Host.of(Sandbox(sandbox, hidden, warn), self.programs, jobs)
