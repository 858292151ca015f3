"""Turns what an importer reads into the case files of a workspace."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.importers import placing
from judge.importers.draft import Draft, render
from judge.model.errors import JudgeError


class Made(NamedTuple):
    path: Path
    case_count: int
    draft: Draft
    """Without its cases, which a whole contest has too many of to keep."""
    replaced: bool


def import_all(
    root: Path,
    sources: Sequence[tuple[str, Path]],
    read: Callable[[Path], Draft],
    progress: Callable[[int, int], None] | None = None,
    *,
    force: bool,
) -> list[Made]:
    """Makes a challenge of each name from its source. After an error, nothing has changed."""
    present = placing.taken(root, [name for name, _ in sources])
    if present and not force:
        more = f" (and {len(present) - 1} more)" if len(present) > 1 else ""
        other = ", or choose another name with --name" if len(sources) == 1 else ""
        raise JudgeError(
            f"{os.path.relpath(present[0])}{more} exists already, so nothing was imported."
            f" Pass --force to replace the cases{other}."
        )
    old = {path.stem: path for path in present if path.suffix != ".py"}
    made = []
    with placing.all_or_none(root) as write:
        for name, source in sources:
            draft = read(source)
            path = old.get(name, root / "cases" / f"{name}.yaml")
            write(path, render(draft))
            notes = (*draft.notes, *_kept_notes(root, name))
            summary = draft._replace(cases=[], notes=notes)
            made.append(Made(path, len(draft.cases), summary, name in old))
            if progress:
                progress(len(made), len(sources))
    return made


def _kept_notes(root: Path, name: str) -> list[str]:
    parts = (f"cases/{name}.py", f"solutions/{name}/reference.py")
    return [
        f"{part} is kept, and must fit the new cases." for part in parts if (root / part).exists()
    ]
