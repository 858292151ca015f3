"""`judge shave`."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli import output, sources
from judge.cli.questions import load_challenge
from judge.grading.grader import JudgingOptions
from judge.model.errors import JudgeError
from judge.model.files import write_atomically
from judge.model.records import Report
from judge.offers import excuses
from judge.offers.choosing import likeliest
from judge.posts import is_post
from judge.reports import shave as reports
from judge.shave.shaving import ShavingOptions, shave
from judge.variants.budget import Budget
from judge.workspace.session import open_session
from judge.workspace.settings import Workspace

_SECONDS = 60
_INTERRUPTED = 130


@click.command("shave")
@shared.challenge_argument
@click.argument("file", required=False, type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--to", required=True, metavar="PATH", help="Where to write it; a .md file gets a post."
)
@shared.seconds_option(f"How long to search. Default: {_SECONDS}, unless --candidates is given.")
@click.option(
    "--candidates", type=click.IntRange(1), metavar="N", help="How many to try; repeatable."
)
@click.option("--no-pack", is_flag=True, help="Never pack the source with deflate.")
@click.option(
    "--cases-only",
    is_flag=True,
    help="The cases are the whole task, so the result need not agree with FILE elsewhere.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Seeds the search and the cases.")
@shared.code_options
@shared.flags_option
@shared.convention_options
@shared.jobs_option
@shared.sandbox_option
@shared.text_or_json
def shave_command(name: str, file: str | None, to: str, **options: Any) -> int:
    """Shorten an entry that passes, and leave FILE as it is.

    The result passes as `submit` would judge it, and agrees with FILE on invented inputs.
    Ctrl-C ends the search and keeps its best.
    """
    workspace = Workspace()
    challenge = load_challenge(workspace, name)
    (given,) = sources.read_all((file,) if file else (), options, workspace.languages)
    offered = sources.offer(given, options, workspace.languages, challenge.file.score)
    pins, target = shared.pins(options), _target(to, file)
    seconds = options["seconds"] or (None if options["candidates"] else _SECONDS)
    budget = Budget(seconds, options["candidates"])
    with (
        _halting(budget),
        _progress(budget) as progress,
        open_session(
            challenge, shared.confined_host(workspace, options), JudgingOptions()
        ) as session,
    ):
        solution = likeliest(session, offered, pins)
        shaving = ShavingOptions(
            options["seed"], not options["no_pack"], options["cases_only"], progress
        )
        shaved = shave(session, solution, pins, budget, shaving)
        excuses.require_none(offered, solution, shaved.item, session.host)
        content = shaved.item.source
        if shaved.item.ok and is_post(to) and not workspace.languages.for_extension(to):
            from judge.cli.posting import ready_post

            post = ready_post(session, solution._replace(source=content), shaved.item, offered.post)
            content = f"{post}\n".encode()
    if shaved.item.ok:
        write_atomically(target, content)
    else:
        shaved = shaved._replace(item=offered.described(shaved.item))
    if options["report_format"] == "json":
        print(reports.render_json(shaved, to))
    elif shaved.item.ok:
        print(reports.as_text(shaved, to, output.text()))
    else:
        note = "Only an entry that passes can be shaved. Nothing was written."
        print(output.text().report(Report("shave", [shaved.item], notes=(note,))))
    return 1 if not shaved.item.ok else _INTERRUPTED if shaved.was_interrupted else 0


def _target(to: str, file: str | None) -> Path:
    """Checked first, so that no search is lost for want of a place to write to."""
    target = Path(os.path.realpath(to))
    if to == "-" or (target.exists() and not target.is_file()):
        raise JudgeError(f"--to {to} is not a plain file. Name a file to write the result to.")
    if file and file != "-" and os.path.exists(file) and target.exists() and target.samefile(file):
        raise JudgeError(
            f"--to {to} is the entry itself, which is never changed. Name another file."
        )
    if not (target.parent.is_dir() and os.access(target.parent, os.W_OK)):
        raise JudgeError(f"Cannot write {to}: its folder is missing or read-only. Name another.")
    return target


@contextlib.contextmanager
def _halting(budget: Budget) -> Iterator[None]:
    """The first Ctrl-C ends the search, and the second the command."""
    usual = signal.getsignal(signal.SIGINT)

    def halt(*_: object) -> None:
        budget.halt.set()
        signal.signal(signal.SIGINT, usual)
        # Not `print`, which the signal may have interrupted.
        with contextlib.suppress(OSError):
            os.write(2, b"\nJudging the best so far. Ctrl-C again gives it up.\n")

    signal.signal(signal.SIGINT, halt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is halt:
            signal.signal(signal.SIGINT, usual)


@contextlib.contextmanager
def _progress(budget: Budget) -> Iterator[Callable[[str], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import BarColumn, SpinnerColumn

    with output.transient_bar(SpinnerColumn(), BarColumn(), "{task.description}") as bar:
        task = bar.add_task("judging the entry", total=1)
        yield lambda state: bar.update(task, completed=min(1, budget.spent), description=state)
