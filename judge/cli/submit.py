"""`judge submit`."""

from typing import Any

import click

from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.cli import sources
from judge.cli.output import print_report, progress_bar
from judge.model.errors import JudgeError
from judge.model.records import Report
from judge.offers import excuses
from judge.offers.choosing import likeliest
from judge.workspace.points import secret_seed
from judge.workspace.session import THOROUGH_FACTOR, fresh_seed, open_session
from judge.workspace.settings import Workspace
from judge.workspace.submission import submit


@click.command("submit")
@shared.challenge_argument
@click.argument("file", required=False, type=click.Path(allow_dash=True, readable=False))
@click.option("--author", required=True, metavar="WHO", help="Letters, digits, - and _.")
@click.option("--force", is_flag=True, help="Replace the author's entry even with a longer one.")
@shared.code_options
@shared.flags_option
@shared.convention_options
@shared.judging_options
def submit_command(name: str, file: str | None, author: str, *, force: bool, **options: Any) -> int:
    """Judge an entry thoroughly, and store it.

    It gets a fresh seed, three times the usual cases and, if that is quick, the whole domain.
    """
    workspace = Workspace()
    workspace.require_root()
    challenge = workspace.catalog.load(name)
    _refuse_weakening(challenge, options)
    (given,) = sources.read_all((file,) if file else (), options, workspace.languages)
    offered = sources.offer(given, options, workspace.languages, challenge.file.score)
    pinned = shared.pins(options)
    seed = secret_seed() if challenge.hooks.referee else fresh_seed()
    selection = shared.selection(options)._replace(seed=seed)
    with progress_bar() as progress:
        judging = shared.judging(options)._replace(progress=progress)
        with open_session(challenge, shared.host(workspace, options), judging) as session:
            solution = likeliest(session, offered, pinned)
            item = submit(
                workspace,
                session,
                solution,
                pinned,
                selection,
                author=author,
                force=force,
                is_trimmed=options["trim"],
            )
            excuses.require_none(offered, solution, item, session.host)
    return print_report(Report("submit", [offered.described(item)]), options["report_format"])


def _refuse_weakening(challenge: Challenge, options: shared.Options) -> None:
    least, longest = THOROUGH_FACTOR * challenge.hooks.cases, challenge.limits.time
    weakenings = {
        "--seed": options["seed"] is not None,
        f"--cases below {least:,}": options["cases"] is not None and options["cases"] < least,
        f"--time-limit above {longest:g}": (options["time_limit"] or 0) > longest,
    }
    for option in filter(weakenings.get, weakenings):
        raise JudgeError(f"{option} would weaken the judging of a submission. Leave it out.")
