"""Finds what a Kattis problem package needs beyond standard input and output.

The keys are those of the Problem Package Format, in its legacy and 2025-09 versions.
"""

import contextlib
import itertools
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from judge.model import documents
from judge.model.archives import File, Files, on_disk
from judge.model.errors import JudgeError
from judge.model.records import Case
from judge.model.types import Exact, ListOf

PROBLEM = "problem.yaml"
# The second is its name in drafts of the format.
_GROUP_SETTINGS = ("test_group.yaml", "testdata.yaml")
_UNFIT_TYPES = {
    "interactive": "a solution talks to a validator, and never sees the .in files",
    "multi-pass": "a solution runs several times, on input that a validator makes",
    "submit-answer": "a solution is a set of answers, and not a program",
}
_VALIDATOR_FOLDERS = ("output_validator", "output_validators")
# The second and third are its names in the legacy format.
_VALIDATOR_ARGS = ("output_validator_args", "output_validator_flags", "validator_flags")
_TOLERANCES = ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_WRITE_A_CHECK = (
    "Compared as text, right answers would fail, so nothing was imported. Copy the .in and .ans"
    " files to a folder of their own, import that, and give the challenge a `check` hook."
)


def settings_above(place: Path) -> list[File]:
    """If this is part of a package's `data/`, the settings that reach it, nearest first."""
    path = place.resolve()
    for data in (path, *path.parents):
        if data.name == "data" and (problem := data.parent / PROBLEM).is_file():
            folders = [folder for folder in path.parents if folder.is_relative_to(data)]
            groups = [folder / name for folder in folders for name in _GROUP_SETTINGS]
            return [on_disk(each) for each in (*groups, problem) if each.is_file()]
    return []


class Package:
    """The settings that reach some imported files. A plain folder of pairs has none."""

    def __init__(self, place: Path, files: Files, above: list[File]) -> None:
        self.place = place
        self.files = files
        self.above = above
        self.problems = [file for name, file in files.items() if name.name == PROBLEM] + above[-1:]
        self.settings, self.constants = cache(_settings), cache(_constants)

    def require_plain(self, inputs: list[PurePosixPath]) -> None:
        """Refuses cases that would mean something else as pairs of input and output."""
        for file in self.problems:
            # The legacy format says `validation: custom interactive`.
            said = self.settings(file)
            for word in (*said.get("type", []), *said.get("validation", [])):
                if word in _UNFIT_TYPES:
                    raise JudgeError(
                        f"{file.path}: this problem is {word}: {_UNFIT_TYPES[word]}."
                        " Its files are no pairs of input and output, so nothing was imported."
                    )
            if "custom" in said.get("validation", []) or self._has_validator(file):
                raise JudgeError(
                    f"{file.path}: this problem has its own output validator. {_WRITE_A_CHECK}"
                )
        lost = (
            "and an imported case has standard input alone. Remove such cases to import the rest."
        )
        attached = {folder: file for name, file in self.files.items() for folder in name.parents}
        for name in inputs:
            path = self.files[name].path
            if given := attached.get(name.with_suffix(".files")):
                raise JudgeError(f"{path} comes with the file {given.path}, {lost}")
            nearest = next((x for x in self._reaching(name) if "args" in self.settings(x)), None)
            if nearest and self.settings(nearest)["args"]:
                raise JudgeError(f"{nearest.path} gives {path} `args`, {lost}")

    def _has_validator(self, problem: File) -> bool:
        folders = [Path(problem.path).with_name(name) for name in _VALIDATOR_FOLDERS]
        if problem in self.above:
            return any(any(folder.glob("[!.]*")) for folder in folders)
        paths = (Path(file.path) for file in self.files.values())
        return any(path.is_relative_to(folder) for path in paths for folder in folders)

    def _reaching(self, name: PurePosixPath) -> list[File]:
        """The settings of a case, nearest first."""
        own = [name.with_suffix(".yaml")] if self.problems else []
        groups = [folder / each for folder in name.parents for each in (*_GROUP_SETTINGS, PROBLEM)]
        return [self.files[each] for each in own + groups if each in self.files] + self.above

    def _tolerances(self, name: PurePosixPath) -> tuple[tuple[str, str], ...]:
        """Each option for a tolerance that a case's validator gets, with its value."""
        words: list[str] = []
        reaching = [self.settings(file) for file in self._reaching(name)]
        for key in _VALIDATOR_ARGS:
            words += next((each[key] for each in reaching if key in each), [])
        pairs = itertools.pairwise(words)
        return tuple(
            (option, self._filled(value)) for option, value in pairs if option in _TOLERANCES
        )

    def _filled(self, word: str) -> str:
        """The value of a constant. Each of its variants is another spelling of that value."""
        name = word.partition(".")[0]
        known = (self.constants(file) for file in self.problems)
        return next((each[name] for each in known if name in each), word)

    def with_tolerance(
        self, inputs: list[PurePosixPath], cases: list[Case]
    ) -> tuple[Exact, list[Case]]:
        """The output rule, and the cases. Under a tolerance, the answers become numbers."""
        found = set(map(self._tolerances, inputs))
        if not any(found):
            return Exact("text"), cases
        values = {value for options in found for _, value in options}
        answers = [case.expected.split() for case in cases]
        words = [*values, *itertools.chain(*answers)]
        if len(found) == len(values) == 1 and all(map(_NUMBER.fullmatch, words)):
            numbers = [list(map(float, answer)) for answer in answers]
            options = {option for option, _ in found.pop()}
            if _is_our_tolerance(options, [abs(each) for row in numbers for each in row]):
                is_single = all(len(row) == 1 for row in numbers)
                rule = Exact("number" if is_single else ListOf("number"), float(values.pop()))
                return rule, [
                    case._replace(expected=row[0] if is_single else row)
                    for case, row in zip(cases, numbers, strict=True)
                ]
        raise JudgeError(
            f"{self.place} has a tolerance that no output rule can express. {_WRITE_A_CHECK}"
        )


def _is_our_tolerance(options: set[str], sizes: list[float]) -> bool:
    """A case file's tolerance is absolute for numbers up to 1, and relative beyond."""
    if options == {"float_absolute_tolerance"}:
        return all(size <= 1 for size in sizes)
    return options != {"float_relative_tolerance"} or all(size >= 1 for size in sizes)


@contextlib.contextmanager
def _keys(file: File) -> Iterator[dict[str, documents.Node]]:
    """A settings file's keys. An error in reading their values is given the file's name."""
    # `{{name}}` and `{{name.variant}}` stand for constants, and are not YAML.
    text = re.sub(r"\{\{(\w+(?:\.\w+)?)\}\}", r"\1", file.text())
    is_empty = all(line.split("#")[0].strip() in ("", "---") for line in text.split("\n"))
    try:
        pairs = [] if is_empty else documents.parse(text).pairs("a map of settings")
        yield {key.value: value for key, value in pairs if isinstance(key.value, str)}
    except documents.DocumentError as error:
        raise JudgeError(error.located(file.path)) from None


def _settings(file: File) -> dict[str, list[str]]:
    """The words of the keys that bear on how a solution is run and checked."""
    wanted = ("type", "validation", "args", *_VALIDATOR_ARGS)
    with _keys(file) as keys:
        return {key: _words(keys[key]) for key in wanted if key in keys}


def _constants(file: File) -> dict[str, str]:
    values = {}
    with _keys(file) as keys:
        is_given = "constants" in keys and not keys["constants"].is_null
        for name, node in keys["constants"].fields("constants", None).items() if is_given else ():
            is_scalar = isinstance(node.value, str)
            value = node if is_scalar else node.fields("a constant", None, ["value"])["value"]
            values[name] = value.text()
    return values


def _words(node: documents.Node) -> list[str]:
    if isinstance(node.value, list):
        return [item.text() for item in node.value]
    return [] if node.is_null else node.text().split()
