"""`judge languages`."""

import contextlib
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.engine.parallel import map_all
from judge.execution import smoke
from judge.execution.sandbox import Sandbox
from judge.execution.smoke import Health
from judge.languages import installing
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.languages.versions import of_language
from judge.reports import as_json
from judge.reports.inert import clip, visible
from judge.reports.lines import in_columns
from judge.workspace.entries import BadEntry, scan
from judge.workspace.settings import Workspace

_WIDTH = 100


@click.command("languages")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--entries",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Name the languages under DIR/solutions. May be repeated.",
)
@click.option("--missing", is_flag=True, help="Leave out those that are installed.")
@click.option("--smoke", is_flag=True, help="Run the smoke tests, as NAME and JSON also do.")
@click.option("--install", is_flag=True, help="Print the shell commands that install them.")
@shared.sandbox_option
@shared.text_or_json
def languages_command(names: tuple[str, ...], entries: tuple[Path, ...], **options: Any) -> None:
    """Show which languages and sandbox work here, or how to install languages."""
    is_json, is_named = options["report_format"] == "json", bool(names or entries)
    if options["install"] and (is_json or options["smoke"]):
        raise click.UsageError("--install prints shell commands, so it takes no --smoke or JSON.")
    workspace = Workspace()
    host, table = workspace.host(options["sandbox"]), workspace.languages
    # The sandbox starts while the languages' files are read.
    trying = None if options["install"] else ThreadPoolExecutor(1).submit(smoke.try_sandbox, host)
    # For a language that is only counted, what there is to install is its stand-in.
    named = [x for name in names for x in of_language(table.named(name), table).languages]
    named += [x for folder in entries for x in _used(folder, table)]
    # Libraries need their language too.
    needed = {x.name: x for each in named for x in (table.named(each.plain_name), each)}
    usable = (each for each in (*table, *table.with_one_library()) if each.running.run)
    languages = list(needed.values() if is_named else usable)
    if options["missing"]:
        languages = [each for each in languages if not smoke.look_up(each, host).is_installed]
    if options["install"]:
        for line in installing.script(
            x for x in languages if is_named or not x.installation.checkout
        ):
            print(visible(line))
        return
    assert trying
    trying.result()
    examine = smoke.examine if is_json or options["smoke"] or names else smoke.look_up
    found = map_all(lambda each: examine(each, host), languages, host, None)
    if is_json:
        state = {"active": host.sandbox.active, "problem": host.sandbox.problem or None}
        document = {"languages": list(map(_as_json, found)), "sandbox": state}
        print(as_json.dumps({"schema": as_json.SCHEMA, **document}, indent=2))
        return
    parts = [
        _table([each for each in found if each.is_installed], with_flags=bool(names)),
        _missing([each for each in found if not each.is_installed], in_full=bool(names))
        + _counted_only([] if is_named else list(table)),
        [f"Sandbox: {_sandbox_state(host.sandbox)}"],
    ]
    print("\n\n".join("\n".join(map(visible, lines)) for lines in parts if lines))


def _used(folder: Path, table: Languages) -> list[Language]:
    """Only the names of the files are read. `judge check` reports those that make no sense."""
    found = []
    for stored in scan(folder):
        with contextlib.suppress(BadEntry):
            found.append(stored.solution(table, b"").language)
    return sorted(found, key=lambda language: language.name)


def _sandbox_state(sandbox: Sandbox) -> str:
    if sandbox.problem:
        return f"not working, so only the limits apply: {sandbox.problem}"
    return "bubblewrap, working" if sandbox.active else "off"


def _cells(health: Health) -> dict[str, str]:
    language = health.language
    cells = {
        "Language": language.name,
        "Files": f".{language.extensions[0]}",
        "Takes": "functions, programs" if language.functions.driver else "programs",
    }
    if health.version:
        state = {True: "works", False: "smoke failed", None: "not tried"}[health.works]
        cells |= {"Version": health.version, "State": state}
    return cells


def _table(installed: list[Health], *, with_flags: bool) -> list[str]:
    if not installed:
        return []
    rows = list(map(_cells, installed))
    heading, *aligned = in_columns([list(rows[0]), *(list(row.values()) for row in rows)])
    lines = [heading]
    for health, line in zip(installed, aligned, strict=True):
        lines.append(line)
        if health.problem:
            lines.append(f"  {clip(health.problem, 400)}")
        if with_flags and (flags := health.language.flag_rules.in_brief()):
            lines += _wrapped(f"  Flags: {' '.join(flags)}")
    return lines


def _missing(missing: list[Health], *, in_full: bool) -> list[str]:
    if in_full or not missing:
        return [each.problem for each in missing]
    names = " ".join(each.language.name for each in missing)
    return [*_wrapped(f"Not installed: {names}"), "To get some: judge languages --install NAME..."]


def _counted_only(languages: list[Language]) -> list[str]:
    names = " ".join(each.name for each in languages if not each.running.run)
    return _wrapped(f"Counted, but never run: {names}") if names else []


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def _as_json(health: Health) -> dict[str, object]:
    language = health.language
    return {
        "name": language.name,
        "title": language.title,
        "extensions": language.extensions,
        "installed": health.is_installed,
        "version": health.version,
        "oldest": language.installation.oldest or None,
        "works": health.works,
        "problem": health.problem or None,
        "functions": bool(language.functions.driver),
        "flags": language.flag_rules.flags,
        "install": installing.advice(language)
        if language.installation.packages
        else language.installation.install,
        "packages": language.installation.packages or {},
    }
