"""A report as a table, unless it is of answers that are ready to post."""

import html
from collections.abc import Iterable

from judge.model.records import Item, Report
from judge.reports import phrases
from judge.reports.inert import clip, markdown
from judge.reports.text import Text

_COLUMNS = "| | Solution | Language | Bytes | Verdict | Notes |\n|---|---|---|--:|---|---|"


def _details(item: Item) -> str:
    told = html.escape("\n".join(Text().item(item)), quote=False)
    return "<pre>" + told.replace("`", "&#96;") + "</pre>"


def _row(item: Item) -> str:
    result = item.result
    change = phrases.change(item)
    notes = [change and f"{change.capitalize()}.", *item.problems]
    notes += phrases.remarks(item) if item.role != "wrong" else []
    size = phrases.size(result) if result.scored_by == "chars" else str(result.size)
    facts = [result.language_title, size, result.verdict]
    facts = [""] * len(facts) if result.language == "unknown" else facts
    told = clip(" ".join(filter(None, notes)), 400)
    cells = [phrases.status(item), result.solution, *facts, told]
    return f"| {' | '.join(map(markdown, cells))} |"


def _heading(report: Report) -> list[str]:
    return [f"## judge {report.command}", phrases.totals(report)]


def _messages(report: Report) -> list[str]:
    errors = [f"**Error:** {markdown(error)}" for error in report.errors]
    return [*errors, *map(markdown, report.notes)]


def _page(paragraphs: list[str], rows: list[str], after: list[str]) -> str:
    tables = ["\n".join([_COLUMNS, *rows])] if rows else []
    return "\n\n".join([*paragraphs, *tables, *after])


def table(report: Report) -> str:
    after = [f"Missing: {markdown(', '.join(report.missing))}"] if report.missing else []
    after += [_details(item) for item in report.items if not item.ok]
    return _page(_heading(report) + _messages(report), list(map(_row, report.items)), after)


def summary(report: Report, room: int) -> str:
    """The table in at most `room` bytes. If it must be cut, failures come first, then changes."""
    whole = table(report) + "\n"
    if len(whole.encode()) <= room:
        return whole
    heading = [*_heading(report), "This summary is cut to fit. The step's log has all of it."]
    room -= len(_page(heading, [""], [""]).encode())
    if room < 0:
        return ""

    def fitting(parts: Iterable[str]) -> list[str]:
        nonlocal room
        kept = []
        for part in parts:
            if (size := len(f"\n\n{part}".encode())) <= room:
                kept.append(part)
                room -= size
        return kept

    failures = [item for item in report.items if not item.ok]
    passes = sorted((item for item in report.items if item.ok), key=lambda item: not item.change)
    rows = fitting(map(_row, failures))
    messages = fitting(_messages(report))
    details = fitting(map(_details, failures))
    if len(rows) == len(failures):
        rows += fitting(map(_row, passes))
    return _page(heading + messages, rows, details) + "\n"


def render(report: Report) -> str:
    if report.exit_code == 0 and report.items and all(item.post for item in report.items):
        return "\n\n".join(item.post for item in report.items)
    return table(report)
