"""`judge new`."""

import os
from pathlib import Path

import click

from judge.cli.output import warn
from judge.importers import placing, starter
from judge.reports.inert import command_line
from judge.reports.lines import in_columns
from judge.workspace.settings import find_root


class _NewCommand(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Kinds"):
            formatter.write_dl([(kind, starter.summary(kind)) for kind in starter.kinds()])


@click.command("new", cls=_NewCommand)
@click.argument("name")
@click.option(
    "--kind",
    type=click.Choice(starter.kinds()),
    default=starter.DEFAULT_KIND,
    metavar="KIND",
    help="The kind of challenge, from those below.",
)
def new_command(name: str, kind: str) -> None:
    """Start a challenge from a small working example."""
    root = find_root(Path.cwd()) or Path.cwd()
    files = starter.create(root, name, kind).items()
    print(f"Made the challenge {name}:")
    for line in in_columns([(os.path.relpath(path), purpose) for path, purpose in files]):
        print(f"  {line}")
    words = ["judge", "run", name, "-l", "py", "-e", starter.example(kind)]
    print(f"Try it: {command_line(words)}")
    print(f"Make it your own, and run `judge check {name}` as you go.", flush=True)
    for note in placing.hiding_notes(root, [name]):
        warn(note)
