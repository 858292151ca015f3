"""Writes a site into a folder, replacing or removing only the files of an earlier site."""

import contextlib
import json
import os
from pathlib import Path

from judge.model.errors import JudgeError
from judge.model.files import remove_stale_drafts, write_atomically

INDEX = "index.html"
CHALLENGES, AUTHORS, SOURCES = "challenges", "authors", "sources"
GENERATOR = "golf-judge"
_MARK = f'<meta name="generator" content="{GENERATOR}">'.encode()
# Sources are written byte for byte, so they cannot be marked as ours. This file lists them.
_LIST = f"{SOURCES}/{GENERATOR}.json"


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _is_our_page(path: Path) -> bool:
    if not _is_plain(path):
        return False
    with path.open("rb") as file:
        return _MARK in file.read(512)


def _pages(folder: Path) -> set[Path]:
    return set() if folder.is_symlink() else set(filter(_is_our_page, folder.glob("*.html")))


def challenges_in(folder: Path) -> list[str]:
    """Those that an earlier site in this folder has a page for."""
    return sorted(path.stem for path in _pages(folder / CHALLENGES))


def _sources(folder: Path) -> set[Path]:
    """The sources that an earlier site wrote, and their list. Only files that are in the folder are
    returned, so an edited list cannot name one outside it."""
    if (folder / SOURCES).is_symlink() or not _is_plain(folder / _LIST):
        return set()
    try:
        listed = {folder / name for name in json.loads((folder / _LIST).read_bytes())[GENERATOR]}
    except (ValueError, KeyError, TypeError):
        return set()
    found = (Path(top, name) for top, _, names in os.walk(folder / SOURCES) for name in names)
    return {folder / _LIST, *filter(_is_plain, listed.intersection(found))}


def _refuse_other_files(folder: Path, names: list[str], ours: set[Path]) -> None:
    inner = {folder / parent for name in names for parent in Path(name).parents[:-1]}
    in_the_way = [path for path in sorted(inner) if path.is_symlink() or path.is_file()]
    paths = (folder / name for name in names)
    in_the_way += [path for path in paths if os.path.lexists(path) and path not in ours]
    if in_the_way:
        raise JudgeError(
            f"{in_the_way[0]} is in the way, and `judge board` did not write it. Move it, or give"
            " --html another folder. Nothing was written."
        )


def _remove_stale_drafts(folder: Path) -> None:
    """Also those of files that will not be written again, such as a source that is now sealed."""
    remove_stale_drafts(folder, INDEX)
    for part in (folder / CHALLENGES, folder / AUTHORS, folder / SOURCES):
        for inner, _, _ in [] if part.is_symlink() else os.walk(part):
            remove_stale_drafts(Path(inner))


def write_site(folder: Path, pages: dict[str, str], sources: dict[str, bytes]) -> None:
    files = {name: page.encode() for name, page in pages.items()}
    if sources:
        # Write the list first, so that a killed run leaves no source that is not listed.
        files |= {_LIST: json.dumps({GENERATOR: sorted(sources)}, indent=0).encode(), **sources}
    ours = {*_pages(folder / CHALLENGES), *_pages(folder / AUTHORS), *_sources(folder)}
    ours |= set(filter(_is_our_page, [folder / INDEX]))
    _refuse_other_files(folder, list(files), ours)
    _remove_stale_drafts(folder)
    stale = ours - {folder / name for name in files}
    for path in sorted(stale, key=lambda path: path == folder / _LIST):
        path.unlink()
        for parent in path.relative_to(folder).parents[:-1]:
            with contextlib.suppress(OSError):
                (folder / parent).rmdir()
    for name, content in files.items():
        path = folder / name
        if path not in ours or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
