"""The files of a folder or a zip, by their relative names. A zip is never unpacked to disk."""

import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.model import documents
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE

_ZIP_SUFFIXES = (".zip", ".kpp")


class File(NamedTuple):
    path: str
    """For messages."""
    size: Callable[[], int]
    content: Callable[[], bytes]

    def source(self, most: int) -> bytes:
        """The content of a stranger's file. A link is refused, as it could lead to an answer."""
        path = self.path
        if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
            raise JudgeError(f"{path} is a link, or no plain file.")
        if self.size() > most:
            raise JudgeError(f"{path} is over the limit of {most // MEGABYTE} MB.")
        return self.content()

    def text(self) -> str:
        try:
            return documents.decode_text(self.content())
        except documents.DocumentError as error:
            raise JudgeError(error.located(self.path)) from None


Files = dict[PurePosixPath, File]


def on_disk(path: Path) -> File:
    return File(str(path), lambda: path.stat().st_size, partial(documents.read_bytes, path))


@contextmanager
def opened(place: Path, notes: list[str]) -> Iterator[Files]:
    """The files that are not hidden. Any other single file comes with those named like it."""
    if place.is_dir():
        yield dict(_in_folder(place, place, notes))
    elif place.suffix.lower() in _ZIP_SUFFIXES:
        with zipped(place) as files:
            yield files
    else:
        beside = [path for path in place.parent.iterdir() if path.stem == place.stem]
        files = {_name(path, place.parent): on_disk(path) for path in beside if not path.is_dir()}
        for folder in filter(Path.is_dir, beside):
            files.update(_in_folder(folder, place.parent, notes) if folder.suffix else ())
        yield files


@contextmanager
def zipped(place: Path) -> Iterator[Files]:
    try:
        archive = zipfile.ZipFile(place)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise JudgeError(f"{place} cannot be read as a zip: {error}.") from None
    with archive:
        yield in_zip(place, archive)


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _name(path: Path, top: Path) -> PurePosixPath:
    return PurePosixPath(os.fsencode(path.relative_to(top)).decode(errors="backslashreplace"))


def _in_folder(place: Path, top: Path, notes: list[str]) -> Iterator[tuple[PurePosixPath, File]]:
    for folder, folders, names in os.walk(place, onerror=_give_up):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        for path in (Path(folder, name) for name in folders):
            if path.is_symlink():
                notes.append(f"{path} is left out, as it is a link.")
        for path in (Path(folder, name) for name in sorted(names) if not is_hidden(name)):
            yield _name(path, top), on_disk(path)


def _give_up(error: OSError) -> None:
    raise error


def in_zip(place: Path, archive: zipfile.ZipFile) -> Files:
    files: Files = {}
    for member in archive.infolist():
        spelled = member.filename.replace("\\", "/")
        name = PurePosixPath(spelled.lstrip("/"))
        if ".." in name.parts:
            raise JudgeError(f"{place} has a file outside itself, {name}. Make the zip again.")
        if spelled.endswith("/") or not name.parts or any(map(is_hidden, name.parts)):
            continue
        if name in files:
            raise JudgeError(f"{place} has two files named {name}. Remove one of them.")
        path = f"{place}/{name}"
        files[name] = File(
            path, partial(int, member.file_size), partial(_unzip, path, archive, member)
        )
    # A zip is mostly made of a folder, which says nothing about the cases in it.
    if len({name.parts[0] for name in files}) == 1 and all(len(x.parts) > 1 for x in files):
        return {PurePosixPath(*name.parts[1:]): file for name, file in files.items()}
    return files


def _unzip(path: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    unpack = "Unpack the zip, and name the folder."
    if stat.S_ISLNK(member.external_attr >> 16):
        raise JudgeError(f"{path} is a link. {unpack}")
    # With the other methods, `zipfile` puts no bound on what one read expands to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise JudgeError(f"{path} is compressed by another method than deflate. {unpack}")
    if member.file_size > documents.MAX_SIZE:
        raise JudgeError(f"{path} is over the limit of {documents.MAX_SIZE // MEGABYTE} MB.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception as error:
        # Damage and encryption each have errors of their own.
        raise JudgeError(f"{path} cannot be unpacked: {error}. {unpack}") from None
