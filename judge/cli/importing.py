"""`judge import`."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from judge.cli.output import progress_bar, warn
from judge.importers import arc, pairs, placing
from judge.importers.draft import Draft
from judge.importers.importing import Made, import_all
from judge.importers.question import reader as text
from judge.importers.sources import shown
from judge.model.types import describe_rule, describe_type
from judge.reports.inert import visible
from judge.reports.phrases import count
from judge.workspace.settings import find_root

_name_option = click.option("--name", metavar="NAME", help="Otherwise taken from PATH.")
_force_option = click.option("--force", is_flag=True, help="Replace a case file of the same name.")


@click.group("import")
def import_command() -> None:
    """Make challenges from existing test data."""


@import_command.command("arc")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@_name_option
@_force_option
def arc_command(path: Path, name: str | None, force: bool) -> None:
    """An ARC task in JSON, or a folder of them.

    Each file becomes a challenge that is named like it, with the function p.
    """
    files = arc.task_files(path)
    if name is not None and len(files) > 1:
        raise click.UsageError(f"--name names one challenge, and {path} has {len(files)} tasks.")
    _import([(_name(name, file.stem), file) for file in files], arc.read, force)


@import_command.command("pairs")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@_name_option
@_force_option
def pairs_command(path: Path, name: str | None, force: bool) -> None:
    """A folder or zip of input files with their output files.

    They are named like 1.in and 1.out, or input_1.txt and output_1.txt. They become one challenge,
    in which a program gets each input file on standard input.
    """
    source_name = shown(path) if path.is_dir() else path.stem
    _import([(_name(name, source_name), path)], pairs.read, force)


@import_command.command("text")
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_name_option
@_force_option
def text_command(path: Path, name: str | None, force: bool) -> None:
    """Test cases as a challenge's author posts them.

    Either `input -> output` lines, or inputs under headings that name their result.
    """
    _import([(_name(name, path.stem), path)], text.read, force)


def _name(chosen: str | None, source_name: str) -> str:
    return placing.name_like(source_name) if chosen is None else placing.require_name(chosen)


def _import(sources: list[tuple[str, Path]], read: Callable[[Path], Draft], force: bool) -> None:
    root = find_root(Path.cwd()) or Path.cwd()
    with progress_bar("files") as progress:
        made = import_all(root, sources, read, force, progress)
    print("\n".join(map(visible, _one(made[0]) if len(made) == 1 else _many(made))), flush=True)
    notes = [note for each in made for note in each.draft.notes]
    for note in notes + placing.hiding_notes(root, [name for name, _ in sources]):
        warn(note)


def _one(made: Made) -> list[str]:
    arguments = (f"{name}: {describe_type(kind)}" for name, kind in made.draft.arguments.items())
    verb = "Replaced" if made.replaced else "Made"
    return [
        f"{verb} {os.path.relpath(made.path)} with {count(made.case_count, 'case')}.",
        f"  input   {', '.join(arguments)}",
        f"  output  {describe_rule(made.draft.rule)}",
        f"Look it over with `judge show {made.path.stem}`.",
    ]


def _many(made: list[Made]) -> list[str]:
    cases = count(sum(each.case_count for each in made), "case")
    replaced = sum(each.replaced for each in made)
    return [
        f"Made {count(len(made), 'challenge')} with {cases} in"
        f" {os.path.relpath(made[0].path.parent)}{os.sep}:"
        f" {made[0].path.stem} to {made[-1].path.stem}.",
        *([f"{replaced:,} replaced a challenge of the same name."] if replaced else []),
        "Judge a folder or zip of entries with `judge score`.",
    ]
