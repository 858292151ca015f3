"""`judge list` and `judge show`."""

import textwrap

import click

from judge.challenge.casefile import CaseFile, read_title
from judge.challenge.catalog import BUNDLED
from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.conventions import wording
from judge.model.records import PIN_NAMES
from judge.model.types import describe_rule, describe_type
from judge.model.values import spell
from judge.reports import as_json, phrases
from judge.reports.inert import clip, visible
from judge.workspace.settings import Workspace

_EXAMPLES = 15


@click.command("list")
@shared.text_or_json
def list_command(report_format: str) -> None:
    """List the challenges."""
    rows = [
        {"name": name, "title": read_title(path), "bundled": path.parent.parent == BUNDLED}
        for name, path in Workspace().catalog.paths().items()
    ]
    if report_format == "json":
        print(as_json.dumps({"schema": as_json.SCHEMA, "challenges": rows}, indent=2))
        return
    width = max((len(str(row["name"])) for row in rows), default=0)
    for row in rows:
        print(visible(f"{row['name']:<{width}}  {row['title']}".rstrip()))


def _formats(challenge: Challenge) -> list[str]:
    cases = challenge.file.cases
    examples = (
        [min(cases[:_EXAMPLES], key=lambda case: len(repr(case.input))).input] if cases else []
    )
    width = max(map(len, challenge.formats))
    lines = []
    for name, shape in challenge.formats.items():
        shown = [", ".join(map(spell, each)) for each in challenge.convert(name, examples)]
        is_default = name == challenge.hooks.default_format
        lines.append(f"{name:<{width}}  {'the default' if is_default else shape.description}")
        lines += [f"{'':<{width}}    {clip(example, 300)}" for example in shown]
    return lines


def _required(file: CaseFile) -> list[str]:
    pins = [f"--{name} {text}" for name, text in zip(PIN_NAMES, file.requires, strict=True) if text]
    return list(
        filter(None, [" ".join(pins), "a result that JSON can hold" if file.requires_json else ""])
    )


def _cases(challenge: Challenge) -> list[str]:
    hooks = challenge.hooks
    lines = [f"{len(challenge.file.cases):,} published"]
    lines[0] += f", then {hooks.cases:,} generated" if hooks.generate else ""
    if domain := hooks.domain:
        bounded = " (a bounded domain)" if domain.bounded else ""
        lines.append(f"--exhaustive adds all {domain.size:,} {domain.description}{bounded}")
    limits = challenge.file.limits
    return [*lines, f"each within {limits.time:g} s and {limits.memory >> 20} MB"]


@click.command("show")
@shared.challenge_argument
def show_command(name: str) -> None:
    """Show a challenge's rules, formats and best scores."""
    from judge.workspace.board import known_entries

    workspace = Workspace()
    challenge = workspace.catalog.load(name)
    file = challenge.file
    examples = [
        f"{clip(', '.join(map(spell, case.input)), 200)} -> {clip(spell(case.expected), 200)}"
        for case in file.cases[:_EXAMPLES]
    ]
    if (more := len(file.cases) - _EXAMPLES) > 0:
        examples.append(f"and {more:,} more in {challenge.path}")
    best: dict[str, str] = {}
    for entry in known_entries(workspace, name):
        size, title = phrases.count(entry.bytes, "byte"), entry.language_title
        doubt = "" if entry.record else " (no record of a pass)"
        best.setdefault(title, f"{size:>11}  {title}, {entry.author}{doubt}")
    statement = [part for line in file.statement.split("\n") for part in _wrapped(line)]
    sections = {
        f"{name}: {file.title}" if file.title else name: statement if file.statement else [],
        "Source": _wrapped(file.source) if file.source else [],
        "Input": [f"{key}: {describe_type(kind)}" for key, kind in file.arguments.items()],
        "Output": [describe_rule(file.rule)],
        "Function name, if the source defines it": [file.function] if file.function else [],
        "A solution may use": wording.allowed(file),
        "A solution must use": _required(file),
        "Formats": _formats(challenge),
        "Examples": examples,
        "Cases": _cases(challenge),
        "Best scores": list(best.values()),
    }
    blocks = (
        "\n".join([visible(heading), *(f"  {visible(line)}".rstrip() for line in lines)])
        for at, (heading, lines) in enumerate(sections.items())
        if lines or at == 0
    )
    print("\n\n".join(blocks))


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, 78) if len(line) > 100 else [line.expandtabs()]
