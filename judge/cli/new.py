"""`judge new`."""

import os
from pathlib import Path

import click

from judge.cli.output import warn
from judge.importers import placing, starter
from judge.workspace.settings import find_root


@click.command("new")
@click.argument("name")
def new_command(name: str) -> None:
    """Start a challenge from a small working example."""
    root = find_root(Path.cwd()) or Path.cwd()
    files = {os.path.relpath(path): why for path, why in starter.create(root, name).items()}
    print(f"Made the challenge {name}:")
    for path, purpose in files.items():
        print(f"  {path:<{max(map(len, files))}}  {purpose}")
    print(f"Make it your own, and run `judge check {name}` as you go.", flush=True)
    for note in placing.hiding_notes(root, [name]):
        warn(note)
