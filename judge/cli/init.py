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

The workflow and the site need to know where to install golf-judge from. Put its git URL or path
in the file .github/judge-source, or in the repository variable JUDGE_SOURCE."""
_PAGES = "To publish the site, choose GitHub Actions as the source under Settings > Pages."
_NO_PAGES = "`judge init --pages` adds a workflow that publishes the site on GitHub Pages."


@click.command("init")
@click.option("--pages", is_flag=True, help="Add a workflow that publishes the site.")
def init_command(*, pages: bool) -> None:
    """Make the current folder a workspace.

    No file is ever overwritten, so it is safe to run again.
    """
    setup = initialise(Path.cwd(), with_pages=pages)
    for name, is_new in setup.made.items():
        print(f"Made {name}" if is_new else f"Left {name} alone: it is already there")
    print(_NEXT_STEPS, _PAGES if pages else _NO_PAGES, sep="\n\n", flush=True)
    for warning in setup.warnings:
        warn(warning)
