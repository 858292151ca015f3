"""`judge list` and `judge show`."""

import textwrap

import click

from judge.challenge.casefile import read_title
from judge.challenge.catalog import BUNDLED
from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.cli.questions import is_question, load_challenge
from judge.reports import as_json, examples, phrases, rules
from judge.reports.inert import visible
from judge.reports.lines import in_columns
from judge.workspace.settings import Workspace
from judge.workspace.terms import ContestTerms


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
    print(*in_columns([(str(row["name"]), str(row["title"])) for row in rows]), sep="\n")


def _formats(challenge: Challenge) -> list[str]:
    rows: list[tuple[str, str]] = []
    for name, description, example in rules.formats(challenge):
        rows += [(name, description), ("", f"  {example}")] if example else [(name, description)]
    return in_columns(rows)


def _examples(challenge: Challenge) -> list[str]:
    """A line each, unless one of them needs more."""
    chosen = examples.choose(challenge.file)
    is_brief = all(example.line for example in chosen)
    lines = []
    for example in chosen:
        if is_brief:
            lines.append(example.line)
            continue
        lines += [f"# {example.name}"] if example.name else []
        parts = [(f"{name}:", value) for name, value in example.given]
        for label, value in [] if example.line else [*parts, ("->", example.expected)]:
            lines += [f"{label} {value[0]}", *value[1:]]
        lines += [example.line, ""] if example.line else [""]
    if more := rules.more_examples(challenge.file, len(chosen)):
        return [*lines, f"and {more} in {challenge.path}"]
    return lines if is_brief else lines[:-1]


def _best_scores(workspace: Workspace, name: str, terms: ContestTerms) -> list[str]:
    from judge.workspace.board import known_entries

    best: dict[str, str] = {}
    for entry in known_entries(workspace, name):
        size, title = phrases.count(entry.score, terms.unit), entry.language_title
        doubt = "" if entry.record else " (no record of a pass)"
        best.setdefault(title, f"{size:>{len(terms.unit) + 7}}  {title}, {entry.author}{doubt}")
    return list(best.values())


@click.command("show")
@shared.challenge_argument
def show_command(name: str) -> None:
    """Show a challenge's rules, formats and best scores."""
    workspace = Workspace()
    challenge = load_challenge(workspace, name)
    file, terms = challenge.file, ContestTerms.of(challenge.file)
    statement = [part for line in file.statement.split("\n") for part in _wrapped(line)]
    sections = {
        "Source": _wrapped(file.source) if file.source else [],
        **rules.signature(file),
        "Examples": _examples(challenge),
        **rules.sections(challenge, terms, workspace.languages),
        "Formats": _formats(challenge),
        "Best scores": [] if is_question(workspace, name) else _best_scores(workspace, name, terms),
    }
    if file.arguments and not file.is_open:
        sections[rules.MAY_USE].append("(io: declared; `judge run --io open` tries the freedoms)")
    title = f"{name}: {file.title}" if file.title else name
    print(_section(title, statement if file.statement else []))
    for heading, lines in sections.items():
        if lines:
            print(f"\n{_section(heading, lines)}")


def _section(heading: str, lines: list[str]) -> str:
    return "\n".join([visible(heading), *(f"  {visible(line)}" if line else "" for line in lines)])


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, 78) if len(line) > 100 else [line.expandtabs()]
