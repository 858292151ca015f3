"""Finds the students in a folder or a zip, and the sources that each handed in."""

import io
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from judge.execution.facts import Solution
from judge.languages.registry import Languages
from judge.model import archives
from judge.model.errors import JudgeError
from judge.workspace.entries import LARGEST_SOURCE

_MOST_SOURCES = 200
_LARGEST_ZIP = 32 * LARGEST_SOURCE


@dataclass
class Student:
    name: str
    sources: dict[PurePosixPath, Solution] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    """The files that are in no language with functions."""
    problem: str = ""
    """Why some of their work could not be read."""

    def solutions(self) -> Iterator[Solution]:
        """Each source, with those of its folder beside it for it to import."""
        for path, solution in self.sources.items():
            beside = tuple(
                (other.name, each.source)
                for other, each in self.sources.items()
                if other.parent == path.parent and other.suffix == path.suffix
            )
            yield solution._replace(companions=beside)


def read_class(place: Path, languages: Languages, outputs: Collection[Path]) -> list[Student]:
    """`outputs` are what marking writes, which are no students if they are inside `place`."""
    if not place.is_dir() and place.suffix.lower() != ".zip":
        raise JudgeError(f"{place} is neither a folder nor a zip. For one file, use `judge run`.")
    written = {path.resolve() for path in outputs}
    students: dict[str, Student] = {}
    # A folder with nothing in it is a student too.
    for folder in filter(Path.is_dir, place.iterdir() if place.is_dir() else ()):
        if not archives.is_hidden(folder.name) and folder.resolve() not in written:
            problem = "the folder is a link" if folder.is_symlink() else ""
            students[folder.name] = Student(folder.name, problem=problem)
    with archives.opened(place, []) as files:
        for path, file in files.items():
            if written.isdisjoint((place / part).resolve() for part in (path, *path.parents[:-1])):
                name = path.parts[0] if path.parent.parts else path.stem
                _take(students.setdefault(name, Student(name)), path, file, languages)
    if not students:
        raise JudgeError(f"{place} is empty. Put a file or a folder in it for each student.")
    return sorted(students.values(), key=lambda student: student.name.casefold())


def _take(student: Student, path: PurePosixPath, file: archives.File, languages: Languages) -> None:
    language = languages.for_extension(path.name)
    try:
        if language and language.has_functions():
            if len(student.sources) == _MOST_SOURCES:
                raise JudgeError(f"there are over {_MOST_SOURCES} sources")
            student.sources[path] = Solution(path.name, file.source(LARGEST_SOURCE), language)
        elif path.suffix.lower() == ".zip":
            with zipfile.ZipFile(io.BytesIO(file.source(_LARGEST_ZIP))) as archive:
                for inner, member in archives.in_zip(Path(file.path), archive).items():
                    if inner.suffix.lower() != ".zip":
                        _take(student, path / inner, member, languages)
        else:
            student.others.append(path.name)
    except (JudgeError, OSError, zipfile.BadZipFile, NotImplementedError) as error:
        student.problem = f"{path.name}: {str(error).replace(file.path, 'it').rstrip('.')}"
