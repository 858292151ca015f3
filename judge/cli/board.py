"""`judge board`."""

from pathlib import Path

import click

from judge.cli import options as shared
from judge.cli.output import warn
from judge.reports import board as board_report
from judge.reports import phrases
from judge.reports.inert import visible
from judge.reports.site_folder import INDEX, challenges_in, write_site
from judge.workspace.board import Board, read_board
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
    """Rank the stored entries, overall and by language, and their authors by points.

    Nothing is judged here: bytes are counted from the files, and `judge check` says whether
    they still pass.
    """
    workspace = Workspace()
    workspace.refuse_unmarked_solutions()
    board = read_board(workspace, names)
    summary = _write_site(workspace, board, names, folder) if folder else ""
    if report_format or not folder:
        print(board_report.render(board, report_format or "text"))
        return
    for each in (each for ranking in board.rankings for each in ranking.unranked):
        warn(f"{each.path} is not ranked. {each.problem}")
    print(summary)


def _write_site(workspace: Workspace, board: Board, names: tuple[str, ...], folder: Path) -> str:
    """Named challenges join those that the site has, and all are written afresh."""
    from judge.reports import entering, site

    earlier = challenges_in(folder)
    if names and (others := [x for x in earlier if x not in names and workspace.catalog.find(x)]):
        board = read_board(workspace, [*names, *others])
    pages, sources, warnings = site.render(board, workspace)
    write_site(folder, pages, sources)
    for name in sorted({*earlier} - {*challenges_in(folder)}):
        warn(f"Removed the page of {name}, which is not one of this workspace's challenges.")
    for warning in filter(None, [*warnings, entering.installation(workspace.home).warning]):
        warn(warning)
    return f"Wrote {phrases.count(len(pages), 'page')}. Open {visible(str(folder / INDEX))}"
