"""`judge init`."""

from pathlib import Path

import click

from judge.cli.output import warn
from judge.workspace.initialising import initialise

_NEXT_STEPS = """
Next:
  judge new NAME                        start a challenge (`judge list` shows the bundled ones)
  judge submit NAME FILE --author WHO   judge an entry and store it
  judge board                           see the ranking

The workflow needs to know where to install golf-judge from. Put its git URL or path in the
file .github/judge-source, or in the repository variable JUDGE_SOURCE."""


@click.command("init")
def init_command() -> None:
    """Make the current folder a workspace.

    No file is ever overwritten, so it is safe to run again.
    """
    setup = initialise(Path.cwd())
    for name, is_new in setup.made.items():
        print(f"Made {name}" if is_new else f"Left {name} alone: it is already there")
    print(_NEXT_STEPS, flush=True)
    for warning in setup.warnings:
        warn(warning)
