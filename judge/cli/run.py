"""`judge run`."""

import dataclasses
from pathlib import Path
from typing import Any

import click

from judge.authoring import IllegalInput, Input
from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.cli.output import print_report, progress_bar, warn
from judge.execution.runner import Host
from judge.model.errors import JudgeError
from judge.model.records import Report, Verdict
from judge.workspace.session import open_session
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
@click.option("--watch", is_flag=True, help="Judge again whenever a file is saved.")
def run_command(name: str, files: tuple[str, ...], **options: Any) -> int:
    """Judge answers to a challenge.

    An answer is a function or a whole program, exactly as it would be posted. A FILE of - is
    standard input.
    """
    context = click.get_current_context()
    for word in (name, *files):
        if word.startswith("-") and word != "-" and "." not in word and not Path(word).exists():
            known = [flag for each in context.command.params for flag in each.opts]
            raise click.NoSuchOption(word, possibilities=_near(word, known), ctx=context)
    if options["given"] is not None and options["exhaustive"]:
        raise click.UsageError("--case runs one case alone, so leave out --exhaustive.")
    workspace = Workspace()
    host = shared.host(workspace, options)
    if options["watch"]:
        from judge.cli.watch import watch

        return watch(workspace, name, files, options, host)
    report = judge_files(workspace, name, files, options, host)
    return print_report(report, options["report_format"])


def _near(word: str, known: list[str]) -> list[str]:
    import difflib

    return difflib.get_close_matches(word, known)


def _read_case(challenge: Challenge, text: str) -> Input:
    from judge.challenge.typed_input import from_json

    try:
        return from_json(challenge, text)
    except IllegalInput as error:
        raise JudgeError(f"--case is not legal input: {error}.") from None


def judge_files(
    workspace: Workspace,
    name: str,
    files: tuple[str, ...],
    options: shared.Options,
    host: Host,
    first: tuple[Input, ...] = (),
) -> Report:
    challenge = workspace.catalog.load(name)
    solutions = shared.solutions(workspace, files, options)
    selection = shared.selection(options)._replace(given=first)
    if options["given"] is not None:
        given = (_read_case(challenge, options["given"]),)
        selection = selection._replace(given=given, given_only=True)
    items = []
    with progress_bar() as progress:
        judging = shared.judging(options)._replace(progress=progress, warn=warn)
        with open_session(challenge, host, judging) as session:
            for solution in solutions:
                item = session.judge(solution, shared.convention(options), selection)
                named = shared.source_words(solution, options)
                items.append(dataclasses.replace(item, named=named))
    missing = (item.result.notes[0] for item in items if item.result.verdict is Verdict.SKIPPED)
    return Report("run", items, tuple(dict.fromkeys(missing)))
