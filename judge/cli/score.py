"""`judge score`."""

from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import print_report, progress_bar
from judge.workspace.contest import score_files
from judge.workspace.settings import Workspace


@click.command("score")
@click.argument("place", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@shared.trim_option
@shared.convention_options
@shared.judging_options
def score_command(place: Path, **options: Any) -> int:
    """Judge a folder or zip of entries, and total their scores.

    Each file is judged against the challenge named like it: task001.py against task001.
    """
    workspace = Workspace()
    host = shared.host(workspace, options, place)
    with progress_bar("tasks") as progress:
        judging = shared.judging(options)._replace(progress=progress)
        selection, pinned = shared.selection(options), shared.pins(options)
        report = score_files(
            workspace, place, host, judging, selection, pinned, trims=options["trim"]
        )
    return print_report(report, options["report_format"])
