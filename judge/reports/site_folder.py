"""Writes a site's pages into a folder, replacing or removing only pages of an earlier site."""

import os
from pathlib import Path

from judge.model.errors import JudgeError
from judge.model.files import write_atomically

INDEX = "index.html"
PAGES = "challenges"
GENERATOR = "golf-judge"
_MARK = f'<meta name="generator" content="{GENERATOR}">'.encode()


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return _MARK in file.read(512)


def write_site(folder: Path, pages: dict[str, str]) -> None:
    paths = {folder / name: page for name, page in pages.items()}
    inner = folder / PAGES
    in_the_way = [path for path in paths if os.path.lexists(path) and not _is_ours(path)]
    in_the_way += [inner] if inner.is_symlink() or inner.is_file() else []
    if in_the_way:
        raise JudgeError(
            f"{in_the_way[0]} is in the way, and `judge board` did not write it. Move it, or give"
            " --html another folder. Nothing was written."
        )
    inner.mkdir(parents=True, exist_ok=True)
    for path, page in paths.items():
        write_atomically(path, page.encode())
    for path in inner.glob("*.html"):
        if path not in paths and _is_ours(path):
            path.unlink()
