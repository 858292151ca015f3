"""Tells from their names which files are the input and the answer of one case."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import PurePosixPath

from judge.importers.sources import natural_order


class FileRole(IntEnum):
    """Of two inputs or two answers, the earlier role counts."""

    INPUT = 0
    UNMARKED = 1
    """Such as `01`, which is an input if there is a `01.a`."""
    ANSWER = 2
    OUTPUT = 3
    """Beside an answer, this is only what some solution printed."""


@dataclass
class Pair:
    name: str
    inputs: list[tuple[FileRole, PurePosixPath]] = field(default_factory=list)
    answers: list[tuple[FileRole, PurePosixPath]] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return bool(self.inputs and self.answers)


Naming = Callable[[PurePosixPath], tuple[str, FileRole] | None]

_SUFFIXES = {".in": FileRole.INPUT, ".ans": FileRole.ANSWER, ".out": FileRole.OUTPUT}
_PLAIN_SUFFIXES = (".txt", ".dat")
# A word ends at anything but a letter, and at a capital as in `testInput`.
_WORD = re.compile(
    r"(?:(?<![^\W\d_])|(?<=[a-z])(?=[A-Z]))"
    r"(?i:(?P<INPUT>(?:std)?in|inp|inputs?)"
    r"|(?P<ANSWER>ans|answers?|exp|expected(?:[-_. ]?out(?:puts?)?)?|(?<=\.)(?:a|ok|sol)$)"
    r"|(?P<OUTPUT>(?:std)?out|outputs?|results?))"
    r"(?:(?![^\W\d_])|(?<=[a-z])(?=[A-Z]))"
)


def by_suffix(path: PurePosixPath) -> tuple[str, FileRole] | None:
    """`NAME.in` with `NAME.ans` or `NAME.out`, whatever words NAME has."""
    role = _SUFFIXES.get(path.suffix.lower())
    return None if role is None else (str(path.parent / path.stem), role)


def by_word(path: PurePosixPath) -> tuple[str, FileRole] | None:
    """Paths that are the same but for words such as `input` and `output`."""
    is_plain = path.suffix.lower() in _PLAIN_SUFFIXES
    if not is_plain and _WORD.sub("", path.suffix).strip("._-0123456789"):
        return None
    text = str(path.parent / path.stem if is_plain else path)
    roles = [FileRole[str(found.lastgroup)] for found in _WORD.finditer(text)]
    parts = ("-".join(re.findall(r"[^-_. ]+", x)) for x in _WORD.sub(" ", text).split("/"))
    name = "/".join(filter(None, parts))
    if not roles:
        return (name, FileRole.UNMARKED) if re.search("[0-9]", path.name) else None
    # In `expected/1.out`, the folder says more than the suffix.
    is_answer = roles[-1] == FileRole.OUTPUT and FileRole.ANSWER in roles
    return name, FileRole.ANSWER if is_answer else roles[-1]


def pair_up(paths: Iterable[PurePosixPath], naming: Naming) -> list[Pair]:
    """In natural order, with those that lack a partner."""
    pairs: dict[str, Pair] = {}
    for role, path, name in sorted((x[1], path, x[0]) for path in paths if (x := naming(path))):
        pair = pairs.setdefault(name, Pair(name))
        (pair.inputs if role <= FileRole.UNMARKED else pair.answers).append((role, path))
    return sorted(pairs.values(), key=lambda pair: list(map(natural_order, pair.name.split("/"))))
