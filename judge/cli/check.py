"""`judge check`."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli import output
from judge.model.files import errors_naming
from judge.model.records import Item, Report
from judge.reports import phrases
from judge.workspace.checking import Check
from judge.workspace.history import Base
from judge.workspace.regressions import Baseline
from judge.workspace.session import fresh_seed
from judge.workspace.settings import MARKER, Workspace
from judge.workspace.shards import read_shard

# GitHub drops the whole of a step's summary if it is any larger.
_LARGEST_SUMMARY = 1024 * 1024


def _check_checkout(_context: object, _parameter: object, folder: Path | None) -> Path | None:
    if folder and not any(os.path.lexists(folder / x) for x in ("solutions", "cases", MARKER)):
        raise click.BadParameter(f"{folder} has no solutions/. Name the top of a workspace.")
    return folder


@click.command("check")
@click.argument("names", nargs=-1, metavar="[NAME]...", shell_complete=shared.complete_challenge)
@click.option("--against", metavar="GITREF", help="Judge changes since then thoroughly.")
@click.option("--allow-regression", is_flag=True, help="With --against, let entries grow or go.")
@click.option(
    "--entries",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    callback=_check_checkout,
    help="Take the entries, and nothing else, from this checkout.",
)
@click.option("--shard", default="1/1", metavar="K/N", help="Do only the Kth of N parts.")
@click.option("--ci", is_flag=True, help="A missing interpreter or sandbox is an error.")
@shared.judging_options
def check_command(names: tuple[str, ...], *, ci: bool, entries: Path | None, **options: Any) -> int:
    """Judge every stored solution again, trusting no record."""
    if options["allow_regression"] and not options["against"]:
        raise click.UsageError("--allow-regression goes with --against.")
    if ci and options["sandbox"] == "auto":
        options["sandbox"] = "require"
    workspace, shard = Workspace(), read_shard(options["shard"])
    workspace.refuse_unmarked_solutions()
    if ci or entries:
        workspace.require_root()
    selection, against = shared.selection(options), None
    notes = [] if workspace.root else ["This is no workspace, so these are the bundled solutions."]
    if options["against"]:
        # --seed replays the thorough judging. Unchanged entries keep the default run.
        seed = fresh_seed() if options["seed"] is None else options["seed"]
        base = Base(workspace.require_root(), options["against"])
        against = Baseline(base, seed, options["allow_regression"])
        selection = selection._replace(seed=0)
        notes.append(f"Changes since {base.reference} were judged with seed {seed}.")
        if not base.blobs:
            notes.append(f"{base.reference} has no solutions in this folder, so all count as new.")
    host = shared.host(workspace, options, *[entries] if entries else [])
    is_text = options["report_format"] == "text"
    items, errors = [], []
    with output.progress_bar() as progress:
        judging = shared.judging(options)._replace(progress=progress)
        check = Check(workspace, host, judging, selection, against=against, entries_from=entries)
        for outcome in check.run(check.select(names, shard)):
            if progress:
                progress.clear()
            if not isinstance(outcome, Item):
                errors.append(str(outcome))
                continue
            items.append(outcome)
            is_skipped = phrases.status(outcome) == "SKIP"
            if ci and is_skipped:
                errors.append(outcome.result.notes[0])
            if is_text and not is_skipped:
                print("\n".join(output.text().row(outcome)), flush=True)
    notes += check.warnings
    if not items and not errors:
        notes.append("No challenge is broken, and there is no solution here to judge.")
    report = Report("check", items, tuple(dict.fromkeys(errors)), tuple(notes))
    if ci and os.environ.get("GITHUB_ACTIONS") == "true":
        _tell_github(report, workspace, is_text=is_text)
    if not is_text:
        return output.print_report(report, options["report_format"])
    print("\n".join([*output.text().skipped(items), "", *output.text().summary(report)]))
    return output.print_errors(report)


def _tell_github(report: Report, workspace: Workspace, *, is_text: bool) -> None:
    from judge.reports import github, markdown

    home = workspace.home
    top = next((folder for folder in (home, *home.parents) if (folder / ".git").exists()), home)
    prefix = "".join(f"{part}/" for part in home.relative_to(top).parts)
    # Actions reads both streams, and standard output may be a report that a program parses.
    for line in github.annotations(report, prefix):
        print(line, file=sys.stdout if is_text else sys.stderr)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with errors_naming(Path(summary)), open(summary, "ab") as file:
            room = _LARGEST_SUMMARY - os.fstat(file.fileno()).st_size
            file.write(markdown.summary(report, room).encode())
