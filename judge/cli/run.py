"""`judge run`."""

from typing import Any

import click

from judge.challenge.casefile import IO
from judge.cli import options as shared
from judge.cli.output import print_report, show_log
from judge.cli.running import judge_files
from judge.workspace.settings import Workspace


# Unknown options are let through, so that a file named like one, `-n.py`, can be judged.
@click.command("run", context_settings={"ignore_unknown_options": True})
@shared.challenge_argument
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@shared.code_options
@shared.flags_option
@shared.convention_options
@shared.judging_options
@click.option("--case", "given", metavar="JSON", help="Run only this list of arguments.")
@click.option(
    "--game", type=click.IntRange(1, 10**12), metavar="N", help="Replay one interactive game."
)
@click.option("--io", type=click.Choice(IO), help="Overrules the case file's `io`.")
@click.option("--keep-going", is_flag=True, help="Run every case, and count the wrong ones.")
@click.option(
    "--like", metavar="OTHER", help="Also compare with this source or post, on invented inputs."
)
@click.option("--explain", is_flag=True, help="Show each convention tried, and what ruled it out.")
@click.option(
    "--link",
    type=click.Choice(["tio", "ato", "none"]),
    help="The site that --format markdown links to. Default: TIO, unless it is too old.",
)
@click.option("--watch", is_flag=True, help="Judge again whenever a file is saved.")
def run_command(name: str, files: tuple[str, ...], **options: Any) -> int:
    """Judge answers to a challenge.

    An answer is a function or a whole program. A FILE that ends in .md or .html is a whole post,
    and - is standard input. A TIO or ATO link may stand in place of a FILE.
    """
    shared.refuse_misspelt_options([name, *files])
    if options["given"] is not None and options["exhaustive"]:
        raise click.UsageError("--case runs one case alone, so leave out --exhaustive.")
    if options["explain"]:
        show_log("judge.detection")
    workspace = Workspace()
    host = shared.host(workspace, options)
    if options["watch"]:
        from judge.cli.watch import watch

        return watch(workspace, name, files, options, host)
    report = judge_files(workspace, name, files, options, host)
    return print_report(report, options["report_format"])
