"""The files under `solutions/`, and what their names say. A link is never followed."""

import contextlib
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.execution.facts import Solution
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE

LARGEST_SOURCE = MEGABYTE
RECORD_SUFFIX = ".yaml"
LATE = "late"
_NOT_ENTRIES = (".md", ".txt", ".pyc")
# Deeper than entries belong, so that an entry in a subfolder is found and reported.
_DEEPEST_FOLDER = 8


class BadEntry(Exception):
    """A stored file is not what it must be. That fails the entry, and not the judge."""


class Stored(NamedTuple):
    """A solution's place in a workspace."""

    root: Path
    relative: str
    """As in solutions/NAME/AUTHOR.EXT."""

    @property
    def path(self) -> Path:
        return self.root / self.relative

    @property
    def record_path(self) -> Path:
        return self.root / (self.relative + RECORD_SUFFIX)

    @property
    def challenge(self) -> str:
        return self.relative.split("/")[1]

    @property
    def is_wrong(self) -> bool:
        return self.relative.split("/")[2:-1] == ["wrong"]

    @property
    def is_late(self) -> bool:
        """Late entries are stored apart, so that they never replace one that was in time."""
        return self.relative.split("/")[2:-1] == [LATE]

    @property
    def author(self) -> str:
        return PurePosixPath(self.relative).name.split(".")[0]

    def refuse_linked_folders(self) -> None:
        for folder in list(PurePosixPath(self.relative).parents)[:-1]:
            if (self.root / folder).is_symlink():
                raise BadEntry(f"{folder} is a symbolic link, which is never followed.")

    def _refuse_misplaced(self) -> None:
        if self.relative.count("/") != 2 and not (self.is_wrong or self.is_late):
            raise BadEntry(
                "No entry is judged here. Move it to solutions/CHALLENGE/AUTHOR.EXT or, if it is"
                " no entry, out of solutions/."
            )

    def read(self) -> bytes:
        self.refuse_linked_folders()
        self._refuse_misplaced()
        return read_plain_file(self.path)

    def solution(self, languages: Languages, source: bytes) -> Solution:
        self._refuse_misplaced()
        name = PurePosixPath(self.relative).name
        if self.is_wrong and (language := languages.for_extension(name)):
            return Solution(self.relative, source, language)
        return Solution(self.relative, source, *language_of(name, languages))


def read_plain_file(path: Path) -> bytes:
    try:
        mode = path.lstat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a symbolic link, which is never followed" if stat.S_ISLNK(mode) else "no file"
            raise BadEntry(f"{path.name} is {kind}. Store the file itself.")
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            content = file.read(LARGEST_SOURCE + 1)
    except OSError as error:
        raise BadEntry(f"{path.name} cannot be read: {error.strerror}.") from None
    if len(content) > LARGEST_SOURCE:
        raise BadEntry(f"{path.name} is over the limit of {LARGEST_SOURCE // MEGABYTE} MB.")
    return content


def solution_paths(files: Iterable[str]) -> list[str]:
    """The entries and wrong solutions among some paths. A record stands for its solution."""
    found = set()
    for relative in files:
        parts = relative.removesuffix(RECORD_SUFFIX).split("/")
        is_hidden = any(part.startswith(".") or part == "__pycache__" for part in parts)
        is_other = parts[2:] == ["reference.py"] or parts[-1].endswith(_NOT_ENTRIES)
        if len(parts) > 1 and not is_hidden and not is_other:
            found.add("/".join(parts))
    return sorted(found, key=lambda path: (path.split("/")[1], path.count("/"), path))


def _files(root: Path, folder: str) -> Iterator[str]:
    if (root / folder).is_symlink():
        # Named as an entry inside it, so that it is reported rather than passed over.
        yield (folder + "/*" * 2) if folder == "solutions" else folder + "/*"
    elif (root / folder).is_dir() and folder.count("/") < _DEEPEST_FOLDER:
        for each in os.scandir(root / folder):
            is_folder = each.is_dir(follow_symlinks=False)
            if is_folder or (each.is_symlink() and folder == "solutions"):
                yield from _files(root, f"{folder}/{each.name}")
            else:
                yield f"{folder}/{each.name}"


def scan(root: Path, challenge: str | None = None) -> list[Stored]:
    files = _files(root, f"solutions/{challenge}" if challenge else "solutions")
    return [Stored(root, relative) for relative in solution_paths(files)]


def _slug(flag: str) -> str:
    """A flag in a file name. Capitals are marked, as some file systems ignore case."""
    letters = flag.removeprefix("-")
    if len(letters) == 1 and not letters.isalnum():
        return f"u{ord(letters):x}"
    return re.sub(r"\W+", "_", letters) + "_" * (len(letters) == 1 and letters.isupper())


def file_name(author: str, language: Language, flags: Iterable[str], languages: Languages) -> str:
    extension = language.extensions[0]
    owner = languages.for_extension(f"entry.{extension}")
    words = [] if owner and owner.name == language.name else [language.name]
    variant = "-".join([*words, *map(_slug, flags)])
    return ".".join(filter(None, [author, variant, extension]))


def language_of(name: str, languages: Languages) -> tuple[Language, tuple[str, ...]]:
    """The language and flags that an entry's name stands for."""
    language = languages.for_extension(name)
    if not language:
        raise BadEntry("Its extension names no language. `judge languages` lists them.")
    _, *variant, extension = unicodedata.normalize("NFC", name).split(".")
    words = ".".join(variant).split("-") if variant else []
    other = languages.get(words[0]) if words else None
    if other and other is not language and extension in other.extensions:
        language, words = other, words[1:]
    flags = tuple(flag for flag in language.flag_rules.flags if _slug(flag) in words)
    if list(map(_slug, flags)) != words:
        raise BadEntry(
            f"'{'.'.join(variant)}' in its name is no set of {language.title} flags."
            " `judge submit` names the file."
        )
    return language, flags


def language_and_any_flags(name: str, languages: Languages) -> tuple[Language, tuple[str, ...]]:
    """As `language_of`, but a name such as `task.v2.py` is taken to give no flags."""
    try:
        return language_of(name, languages)
    except BadEntry:
        return languages.for_file(name), ()


def author_problem(author: str, others: Iterable[str]) -> str | None:
    """What is wrong with an author's name, if anything."""
    is_normal = unicodedata.normalize("NFKC", author) == author
    if not is_normal or not re.fullmatch(r"[^\W_][\w-]{0,39}", author):
        return (
            f"'{author}' cannot be an author's name. Use up to 40 letters, digits, hyphens and"
            " underscores, starting with a letter or digit."
        )
    if author.casefold() == "reference":
        return "'reference' is the answer key's name. Choose another author's name."
    for other in others:
        if other != author and other.casefold() == author.casefold():
            return f"'{author}' differs only in letter case from the author '{other}'. Use one."
    return None


def user_as_author() -> str | None:
    """The user's name on this machine, if that can be an author's name."""
    import getpass

    with contextlib.suppress(OSError, KeyError):
        name = re.sub(r"[^\w-]", "-", getpass.getuser())
        return None if author_problem(name, ()) else name
    return None


def require_author(author: str, root: Path) -> None:
    others = {stored.author for stored in scan(root) if not stored.is_wrong}
    if problem := author_problem(author, sorted(others)):
        raise JudgeError(problem)
