"""Names new challenges and puts their files into a workspace, all or none."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from judge.challenge.catalog import BUNDLED, SUFFIXES, case_files
from judge.model.errors import JudgeError
from judge.model.files import draft_of, errors_naming, write_durably

_LONGEST_NAME = 80


def require_name(name: str) -> str:
    # No dots, since `judge score` takes a file's name up to its first dot for the challenge.
    if not re.fullmatch(r"[^\W_][\w-]*", name) or len(name) > _LONGEST_NAME:
        raise JudgeError(
            f"'{name}' cannot be a challenge's name. Use up to {_LONGEST_NAME} letters, digits,"
            " hyphens and underscores, starting with a letter or digit."
        )
    return name


def name_like(text: str) -> str:
    """The nearest usable name to that of a file or folder."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text)).strip("-_")
    if not name or len(name) > _LONGEST_NAME:
        raise JudgeError(f"'{text}' does not make a challenge's name. Choose one with --name.")
    return name


def taken(root: Path, names: Sequence[str]) -> list[Path]:
    """The files under `cases/` that already belong to challenges of these names."""
    folder = root / "cases"
    present = sorted(folder.iterdir()) if folder.is_dir() else []
    # Some file systems ignore case, and a workspace travels between them.
    wanted = {name.casefold(): name for name in names}
    if len(wanted) < len(names):
        twice = next(
            name for name in names if names.count(name) > 1 or wanted[name.casefold()] != name
        )
        raise JudgeError(f"Two files would both become the challenge '{twice}'. Rename one.")
    found = [p for p in present if p.suffix in (*SUFFIXES, ".py") and p.stem.casefold() in wanted]
    for path in found:
        if path.stem != (name := wanted[path.stem.casefold()]):
            raise JudgeError(
                f"'{name}' differs only in letter case from the challenge '{path.stem}'."
                " Choose another name."
            )
    return found


def hiding_notes(root: Path, names: Sequence[str]) -> list[str]:
    hidden = sorted(case_files(BUNDLED).keys() & names) if root != BUNDLED else []
    return [f"In this workspace, {name} now hides the bundled challenge." for name in hidden]


@contextlib.contextmanager
def all_or_none(root: Path) -> Iterator[Callable[[Path, bytes], None]]:
    """Gives a function that writes a file. Nothing appears until the block has succeeded."""
    staged: list[Path] = []

    def write(path: Path, content: bytes) -> None:
        with errors_naming(path):
            write_durably(stage / str(len(staged)), content)
        staged.append(path)

    with contextlib.ExitStack() as stack:
        with errors_naming(root):
            stage = stack.enter_context(draft_of(root / "judge", Path.mkdir))
        yield write
        for folder in {path.parent for path in staged}:
            folder.mkdir(parents=True, exist_ok=True)
        for number, path in enumerate(staged):
            with errors_naming(path):
                os.replace(stage / str(number), path)
