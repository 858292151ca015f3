"""Finds what a Kattis problem package needs beyond standard input and output.

The keys are those of the Problem Package Format, in its legacy and 2025-09 versions.
"""

import re
from functools import cache
from pathlib import Path, PurePosixPath

from judge.importers.archives import File, Files, on_disk
from judge.model import documents
from judge.model.errors import JudgeError

PROBLEM = "problem.yaml"
# The second is its name in drafts of the format.
_GROUP_SETTINGS = ("test_group.yaml", "testdata.yaml")
_UNFIT_TYPES = {
    "interactive": "a solution talks to a validator, and never sees the .in files",
    "multi-pass": "a solution runs several times, on input that a validator makes",
    "submit-answer": "a solution is a set of answers, and not a program",
}


def settings_above(place: Path) -> list[File]:
    """If this is part of a package's `data/`, the settings that reach it, nearest first."""
    path = place.resolve()
    for data in (path, *path.parents):
        if data.name == "data" and (problem := data.parent / PROBLEM).is_file():
            folders = [folder for folder in path.parents if folder.is_relative_to(data)]
            groups = [folder / name for folder in folders for name in _GROUP_SETTINGS]
            return [on_disk(each) for each in (*groups, problem) if each.is_file()]
    return []


def require_plain(files: Files, above: list[File], inputs: list[PurePosixPath]) -> None:
    """Refuses cases that would mean something else as pairs of input and output."""
    settings = cache(_settings)
    problems = [file for name, file in files.items() if name.name == PROBLEM] + above[-1:]
    for file in problems:
        # The legacy format says `validation: custom interactive`.
        words = [word for key in ("type", "validation") for word in settings(file).get(key, [])]
        for word in words:
            if word in _UNFIT_TYPES:
                raise JudgeError(
                    f"{file.path}: this problem is {word}: {_UNFIT_TYPES[word]}."
                    " Its files are no pairs of input and output, so nothing was imported."
                )
    attached = {folder: file for name, file in files.items() for folder in name.parents}
    for name in inputs:
        lost = (
            "and an imported case has standard input alone. Remove such cases to import the rest."
        )
        if file_given := attached.get(name.with_suffix(".files")):
            raise JudgeError(f"{files[name].path} comes with the file {file_given.path}, {lost}")
        own = [name.with_suffix(".yaml")] if problems else []
        groups = [folder / each for folder in name.parents for each in _GROUP_SETTINGS]
        reaching = [files[each] for each in own + groups if each in files] + above
        nearest = next((file for file in reaching if "args" in settings(file)), None)
        if nearest and settings(nearest)["args"]:
            raise JudgeError(f"{nearest.path} gives {files[name].path} `args`, {lost}")


def _settings(file: File) -> dict[str, list[str]]:
    """The words of the keys that bear on how a solution is run."""
    # A package's constants are filled in before its YAML is read.
    text = re.sub(r"\{\{(\w+)\}\}", r"\1", file.text())
    if all(line.split("#")[0].strip() in ("", "---") for line in text.split("\n")):
        return {}
    try:
        pairs = documents.parse(text).pairs("a map of settings")
        return {
            key.value: _words(value)
            for key, value in pairs
            if key.value in ("type", "validation", "args")
        }
    except documents.DocumentError as error:
        raise JudgeError(error.located(file.path)) from None


def _words(node: documents.Node) -> list[str]:
    if isinstance(node.value, list):
        return [item.text() for item in node.value]
    return [] if node.is_null else node.text().split()
