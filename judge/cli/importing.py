"""`judge import`."""

import math
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli.output import progress_bar, warn
from judge.cli.questions import read_source, shown_draft
from judge.importers import arc, pairs, placing
from judge.importers.draft import Draft
from judge.importers.importing import Made, import_all
from judge.importers.sources import shown
from judge.model.errors import JudgeError
from judge.model.types import describe_rule, describe_type
from judge.reports.inert import visible
from judge.reports.phrases import count
from judge.workspace.settings import find_root

if TYPE_CHECKING:
    from judge.importers.question import QuestionReading

_name_option = click.option("--name", metavar="NAME", help="Otherwise taken from PATH.")
_force_option = click.option("--force", is_flag=True, help="Replace a case file of the same name.")


@click.group("import")
def import_command() -> None:
    """Make challenges from existing test data."""


@import_command.command("arc")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@_name_option
@_force_option
def arc_command(path: Path, name: str | None, *, force: bool) -> None:
    """An ARC task in JSON, or a folder of them.

    Each file becomes a challenge that is named like it, with the function p.
    """
    files = arc.task_files(path)
    if name is not None and len(files) > 1:
        raise click.UsageError(f"--name names one challenge, and {path} has {len(files)} tasks.")
    _import([(_name(name, file.stem), file) for file in files], arc.read, force=force)


@import_command.command("pairs")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@_name_option
@_force_option
def pairs_command(path: Path, name: str | None, *, force: bool) -> None:
    """A folder or zip of input files with their output files.

    They are named like 1.in and 1.out, or input_1.txt and output_1.txt. They become one challenge,
    in which a program gets each input file on standard input.
    """
    source_name = shown(path) if path.is_dir() else path.stem
    _import([(_name(name, source_name), path)], pairs.read, force=force)


@import_command.command("text")
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_name_option
@_force_option
def text_command(path: Path, name: str | None, *, force: bool) -> None:
    """Test cases as a challenge's author posts them.

    Either `input -> output` lines, or inputs under headings that name their result.
    """
    from judge.importers import question

    _import([(_name(name, path.stem), path)], question.read_cases, force=force)


def _check_tolerance(_context: object, _parameter: object, value: float | None) -> float | None:
    if value is not None and not 0 <= value < math.inf:
        raise click.BadParameter("give a finite number, zero or more.")
    return value


def _check_character(_context: object, _parameter: object, value: str | None) -> str | None:
    if value and (len(value) > 1 or value.isspace() or not value.isprintable()):
        raise click.BadParameter("give one visible character, or '' for none.")
    return value


@import_command.command("question")
@click.argument("source")
@click.option("--name", metavar="NAME", help="Otherwise taken from SOURCE, or from the title.")
@_force_option
@click.option(
    "--reading", type=click.IntRange(1), metavar="N", help="Take this one, even if unsure."
)
@click.option("--input-types", metavar="TYPES", help="As in '[integer], text'.")
@click.option("--output-type", metavar="TYPE", help="A type, or truthy, or outcomes.")
@click.option("--tolerance", type=float, callback=_check_tolerance, help="For numbers. 0 is exact.")
@click.option("--sign/--no-sign", default=None, help="Outcomes may be given by their sign.")
@click.option("--any-order/--no-any-order", default=None, help="A list may be in any order.")
@click.option("--matrix/--no-matrix", default=None, help="Rows of numbers are lists, not text.")
@click.option("--either-case/--no-either-case", default=None, help="Upper or lower case will do.")
@click.option(
    "--any-character",
    metavar="C",
    callback=_check_character,
    help="Another character may be drawn for C. '' allows none.",
)
@click.option("--huge-cases", is_flag=True, help="Keep the few cases with very large numbers.")
def question_command(
    source: str, name: str | None, reading: int | None, *, force: bool, **overruling: Any
) -> None:
    """A whole question: a file of text, Markdown or HTML, or - for standard input.

    It finds the cases and what the question grants, and shows the draft. If it is unsure, it
    writes nothing and exits with 2. The options overrule what it reads.
    """
    from judge.importers import question

    found = question.readings(read_source(source), question.Options(**overruling))
    chosen = _chosen(found, reading)
    is_file = os.path.isfile(source)
    name = _name(name, Path(source).stem if is_file else chosen.draft.title.lower()[:60])
    root = find_root(Path.cwd()) or Path.cwd()
    (made,) = import_all(root, [(name, Path(source))], lambda _: chosen.draft, force=force)
    verb = "Replaced" if made.replaced else "Made"
    lines = [
        f"{verb} {os.path.relpath(made.path)} with {chosen.description}.",
        f"  title   {chosen.draft.title}",
        *shown_draft(question.challenge_of(chosen, name), is_brief=False),
        f"Look it over with `judge show {name}`.",
    ]
    print("\n".join(map(visible, lines)), flush=True)
    for note in [*made.draft.notes, *placing.hiding_notes(root, [name])]:
        warn(note)


def _chosen(found: list["QuestionReading"], number: int | None) -> "QuestionReading":
    if number is None and found[0].is_sure:
        return found[0]
    if number is not None and number <= len(found):
        return found[number - 1]
    for place, each in enumerate(found, 1):
        print(visible(f"Reading {place}: {each.description}."), file=sys.stderr)
    if number is not None:
        raise JudgeError(f"There is no reading {number}. Choose one of those above.")
    raise JudgeError(f"{found[0].doubt} If a reading above is right, take it with --reading N.")


def _name(chosen: str | None, source_name: str) -> str:
    return placing.name_like(source_name) if chosen is None else placing.require_name(chosen)


def _import(sources: list[tuple[str, Path]], read: Callable[[Path], Draft], *, force: bool) -> None:
    root = find_root(Path.cwd()) or Path.cwd()
    with progress_bar("files") as progress:
        made = import_all(root, sources, read, progress, force=force)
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
