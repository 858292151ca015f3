"""`judge audit`."""

import os
from typing import Any

import click

from judge.cli import options as shared
from judge.cli import output
from judge.model.errors import JudgeError
from judge.model.files import remove_stale_drafts
from judge.workspace.settings import Workspace


@click.command("audit")
@shared.challenge_argument
@shared.seconds_option("Search for no longer than this.  [default: 60]", 60)
@click.option("--write", is_flag=True, help="Add hidden cases that close the holes.")
@click.option("--seed", type=int, default=0, metavar="N", help="Seeds the search.")
@shared.jobs_option
@shared.sandbox_option
@shared.text_or_json
def audit_command(name: str, seconds: float, *, write: bool, seed: int, **options: Any) -> int:
    """Find wrong solutions that a challenge's cases let through."""
    # `judge --help` loads every command.
    from judge.audit.auditing import audit
    from judge.audit.writing import add_cases
    from judge.reports import audit as report

    workspace = Workspace()
    challenge = workspace.catalog.load(name)
    if write and challenge.root != workspace.root:
        raise JudgeError(
            f"{name} is a bundled challenge, so --write cannot change it. Leave out --write, or"
            " copy the challenge's files into a workspace."
        )
    if write:
        remove_stale_drafts(challenge.path.resolve().parent)
    host = shared.confined_host(workspace, options)
    with output.progress_bar("sources") as progress:
        findings = audit(challenge, workspace, host, seconds=seconds, seed=seed, progress=progress)
    try:
        if write and findings.cases:
            add_cases(challenge.path, challenge.file, findings.cases)
            findings.written_to = os.path.relpath(challenge.path)
    finally:
        is_json = options["report_format"] == "json"
        print(report.as_data(findings) if is_json else report.as_text(findings, output.text()))
    return findings.exit_code
