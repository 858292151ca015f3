"""`judge languages`."""

import contextlib

import click

from judge.cli import options as shared
from judge.engine.parallel import in_order
from judge.execution.sandbox import Sandbox
from judge.execution.smoke import Health, examine
from judge.reports import as_json
from judge.reports.inert import clip, visible
from judge.workspace.settings import Workspace


@click.command("languages")
@shared.sandbox_option
@shared.text_or_json
def languages_command(sandbox: str, report_format: str) -> None:
    """Show which languages and sandbox work here."""
    workspace = Workspace()
    host = workspace.host(sandbox)
    languages = list(workspace.languages)
    results = in_order(
        lambda each, _: examine(each, host), languages, host.jobs, len(languages), host.stop.set
    )
    with contextlib.closing(results):
        found = list(results)
    if report_format == "json":
        state = {"active": host.sandbox.active, "problem": host.sandbox.problem or None}
        document = {"languages": list(map(_as_json, found)), "sandbox": state}
        print(as_json.dumps({"schema": as_json.SCHEMA, **document}, indent=2))
        return
    print(f"{'Language':<12}{'Files':<9}{'Version':<10}{'State':<15}{'Takes':<21}Flags")
    for health in found:
        print("\n".join(map(visible, _lines(health))))
    print(f"\nSandbox: {visible(_sandbox_state(host.sandbox))}")


def _sandbox_state(sandbox: Sandbox) -> str:
    if sandbox.problem:
        return f"not working, so only the limits apply: {sandbox.problem}"
    return "bubblewrap, working" if sandbox.active else "off"


def _lines(health: Health) -> list[str]:
    language = health.language
    state = {True: "works", False: "smoke failed", None: "not tried"}[health.works]
    cells = [
        f"{language.name:<11} .{language.extensions[0]:<7} {health.version or '-':<9}",
        f"{state if health.version else 'not installed':<14}",
        f"{'functions, programs' if language.driver else 'programs':<20}",
        *language.flags_in_brief(),
    ]
    row = " ".join(cells).rstrip()
    return [row, f"  {clip(health.problem, 400)}"] if health.problem else [row]


def _as_json(health: Health) -> dict[str, object]:
    language = health.language
    return {
        "name": language.name,
        "title": language.title,
        "extensions": language.extensions,
        "installed": health.version is not None,
        "version": health.version,
        "oldest": language.oldest or None,
        "works": health.works,
        "problem": health.problem or None,
        "functions": bool(language.driver),
        "flags": language.flags,
        "install": language.install,
    }
