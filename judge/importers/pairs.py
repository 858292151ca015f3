"""Reads `.in` files with their `.out` or `.ans`, as oj, Kattis and BAPCtools keep them."""

import os
from collections.abc import Iterator
from pathlib import Path

from judge.importers.draft import Draft
from judge.importers.sources import natural_order, read_text, shown
from judge.model.errors import JudgeError
from judge.model.records import Case
from judge.model.types import Exact

# In a problem package `.ans` is the answer, and an `.out` beside it only an example of one.
_ANSWERS = (".ans", ".out")
# A package keeps the tests of its own validators in these. They are no cases.
_NOT_CASES = ("invalid_", "valid_output", "__MACOSX")
_MOST_NAMED = 10


def read(place: Path) -> Draft:
    is_package = (place / "problem.yaml").is_file() and (place / "data").is_dir()
    top = place / "data" if is_package else place
    notes: list[str] = []
    files: dict[str, dict[str, Path]] = {}
    for name, path in _files(top, notes):
        if path.suffix.lower() in (".in", *_ANSWERS):
            files.setdefault(name, {})[path.suffix.lower()] = path
    cases, orphans = [], []
    for name in sorted(files, key=lambda each: list(map(natural_order, each.split("/")))):
        found = files[name]
        answers = [_answer(found[suffix]) for suffix in _ANSWERS if suffix in found]
        if ".in" not in found or not answers:
            orphans += [str(path) for path in found.values()]
            continue
        if len(set(answers)) > 1:
            notes.append(f"{found['.ans']} is taken as the answer, though its .out differs.")
        cases.append(Case((_input(found[".in"]),), answers[0], name))
    if empty := [case.name for case in cases if not (case.input[0] and case.expected)]:
        notes.append(f"These cases have an empty file: {_some(empty)}.")
    alone = _some(orphans)
    if not cases:
        raise JudgeError(
            f"{place} has no NAME.in with a NAME.out or NAME.ans beside it."
            + (f" These have no partner: {alone}." if orphans else " Name the folder of the tests.")
        )
    notes += [f"Left out for having no partner: {alone}."] if orphans else []
    if is_package:
        notes.append(
            "The package's validators and limits are not imported: output is compared as text."
        )
    name = shown(place)
    return Draft(name, name, {"input": "text"}, Exact("text"), cases, notes=tuple(notes))


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _files(top: Path, notes: list[str]) -> Iterator[tuple[str, Path]]:
    """Each file, with the name of the case that it would belong to."""
    if not top.is_dir():
        yield from ((shown(Path(x.stem)), x) for x in top.parent.iterdir() if x.stem == top.stem)
        return
    for folder, folders, names in os.walk(top, onerror=_give_up):
        for name in sorted(folders):
            path = Path(folder, name)
            if name.startswith((".", *_NOT_CASES)) or path.is_symlink():
                folders.remove(name)
                why = "it is a link" if path.is_symlink() else "such a folder holds no cases"
                notes += [] if name.startswith(".") else [f"{path} is left out, as {why}."]
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            relative = path.relative_to(top).with_suffix("").as_posix()
            yield os.fsencode(relative).decode(errors="backslashreplace"), path


def _give_up(error: OSError) -> None:
    raise error


def _input(path: Path) -> str:
    """The judge ends standard input with a line end, so one is stored only after a blank line."""
    text = read_text(path)
    return text if text.endswith("\n\n") else text.removesuffix("\n")


def _answer(path: Path) -> str:
    """Without the white space that the judge also drops from a program's output."""
    return "\n".join(line.rstrip(" \t") for line in read_text(path).split("\n")).rstrip("\n")
