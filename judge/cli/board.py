"""`judge board`."""

from pathlib import Path

import click

from judge.cli import options as shared
from judge.cli.output import warn
from judge.reports import board as board_report
from judge.reports import phrases, site
from judge.reports.inert import visible
from judge.reports.site_folder import INDEX, write_site
from judge.workspace.board import read_board
from judge.workspace.settings import Workspace


@click.command("board")
@click.argument("names", nargs=-1, metavar="[NAME]...", shell_complete=shared.complete_challenge)
@click.option(
    "--format",
    "report_format",
    type=click.Choice(["text", "markdown", "json"]),
    help="[default: text]",
)
@click.option(
    "--html",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a static site into this folder.",
)
def board_command(names: tuple[str, ...], report_format: str | None, folder: Path | None) -> None:
    """Rank the stored entries, overall and by language.

    Nothing is judged here: bytes are counted from the files, and `judge check` says whether
    they still pass.
    """
    workspace = Workspace()
    workspace.refuse_unmarked_solutions()
    board = read_board(workspace, names)
    if folder:
        pages = site.render(board)
        write_site(folder, pages)
    if report_format or not folder:
        print(board_report.render(board, report_format or "text"))
        return
    for path, problem in (each for standing in board.standings for each in standing.unranked):
        warn(f"{path} is not ranked. {problem}")
    print(f"Wrote {phrases.count(len(pages), 'page')}. Open {visible(str(folder / INDEX))}")
