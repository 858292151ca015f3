"""`judge thread`."""

from typing import Any

import click

from judge.cli import options as shared


@click.command("thread")
@click.argument("address")
@click.option(
    "--challenge",
    metavar="NAME",
    shell_complete=shared.complete_challenge,
    help="Judge by this challenge, in place of a draft.",
)
@click.option(
    "-l", "--language", "only", multiple=True, metavar="NAME", help="Only its answers. Repeatable."
)
@click.option("--no-vote", is_flag=True, help="Do not compare the answers on invented inputs.")
@click.option("--refresh", is_flag=True, help="Fetch again, though the cache has a recent copy.")
@shared.time_limit_option
@shared.jobs_option
@shared.sandbox_option
@shared.format_option("markdown")
def thread_command(address: str, **options: Any) -> int:
    """Judge all the answers to a Stack Exchange question.

    It drafts the challenge from the question, and lists the answers by language, best first.
    They run only in the sandbox, unless you pass --sandbox off.
    """
    from judge.cli.judging_threads import run

    return run(address, options)
