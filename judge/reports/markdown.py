"""A pass as an answer that is ready to post, and any other report as a table."""

import html
import re
from collections.abc import Iterable

from judge.languages.scoring import as_text
from judge.model.records import Item, Report
from judge.reports import phrases
from judge.reports.inert import clip, markdown, visible
from judge.reports.text import Text

_COLUMNS = "| | Solution | Language | Bytes | Verdict | Notes |\n|---|---|---|--:|---|---|"


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text}\n{fence}"


def _span(text: str) -> str:
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks} {visible(text)} {ticks}" if "`" in text else f"`{visible(text)}`"


def _code(item: Item) -> list[str]:
    """The source itself if it survives being pasted, and otherwise a dump that restores it."""
    text = as_text(item.source)
    lines = text.expandtabs().split("\n") if text is not None else []
    if text is not None and all(visible(x) == x and not x.lstrip().startswith("::") for x in lines):
        ending = ["The code ends in a newline, which is counted."] * text.endswith("\n")
        return [_fenced(text.removesuffix("\n"), item.result.language), *ending]
    source = item.source
    dump = (f"{at:08x}: {source[at : at + 16].hex(' ', -2)}" for at in range(0, len(source), 16))
    return ["The source has unprintable bytes; `xxd -r` restores it:", _fenced("\n".join(dump))]


def _answer(item: Item) -> str:
    result = item.result
    facts = [
        f"- Input: {markdown(result.wording.takes)}, as in {_span(clip(result.example, 300))}",
        f"- Output: {markdown(result.wording.gives)}",
        f"- Checked on: {markdown(phrases.grounds(result))}",
        *(f"- {markdown(remark)}" for remark in phrases.remarks(item)),
    ]
    language = result.language_title.removesuffix(" ".join(result.flags)).strip()
    flags = f" {_span(' '.join(result.flags))}" if result.flags else ""
    heading = f"# {language}{flags}, {phrases.size(result)}"
    return "\n\n".join([heading, *_code(item), "\n".join(facts)])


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
    if report.command == "run" and report.exit_code == 0 and report.totalled is None:
        return "\n\n".join(map(_answer, report.items))
    return table(report)
