"""`judge record`."""

from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import print_report, progress_bar
from judge.grading.grader import JudgingOptions
from judge.model.records import Item, Report
from judge.workspace.recording import record_all
from judge.workspace.settings import Workspace


@click.command("record")
@click.argument("names", nargs=-1, metavar="[NAME]...", shell_complete=shared.complete_challenge)
@shared.jobs_option
@shared.sandbox_option
@shared.text_or_json
def record_command(names: tuple[str, ...], **options: Any) -> int:
    """Record every entry that was added or edited by hand.

    Each is judged as thoroughly as a submission. No source is changed, moved or deleted.
    """
    workspace = Workspace()
    host = shared.host(workspace, options)
    with progress_bar() as progress:
        outcomes = list(record_all(workspace, names, host, JudgingOptions(progress=progress)))
    items = [each for each in outcomes if isinstance(each, Item)]
    errors = tuple(str(each) for each in outcomes if not isinstance(each, Item))
    if not outcomes and options["report_format"] == "text":
        print("No entry lacks a record.")
        return 0
    return print_report(Report("record", items, errors), options["report_format"])
