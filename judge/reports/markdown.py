"""A pass as an answer that is ready to post, and any other report as a table."""

import html
import re

from judge.languages.scoring import as_text
from judge.model.records import Item, Report
from judge.reports import phrases
from judge.reports.inert import clip, markdown, visible
from judge.reports.text import Text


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
        f"- Input: {markdown(phrases.way_in(result.convention))}, as in"
        f" {_span(clip(result.example, 300))}",
        f"- Output: {markdown(phrases.way_out(result))}",
        f"- Checked on: {markdown(phrases.basis(result.coverage))}",
        *(f"- {markdown(remark)}" for remark in phrases.remarks(item)),
    ]
    language = result.language_title.removesuffix(" ".join(result.flags)).strip()
    flags = f" {_span(' '.join(result.flags))}" if result.flags else ""
    heading = f"# {language}{flags}, {phrases.size(result)}"
    return "\n\n".join([heading, *_code(item), "\n".join(facts)])


def _details(item: Item) -> str:
    told = html.escape("\n".join(Text().item(item)), quote=False)
    return "<pre>" + told.replace("`", "&#96;") + "</pre>"


def table(report: Report) -> str:
    rows = ["| | Solution | Language | Bytes | Verdict | Notes |", "|---|---|---|--:|---|---|"]
    for item in report.items:
        result = item.result
        change = phrases.change(item)
        notes = [change and f"{change.capitalize()}.", *item.problems]
        notes += phrases.remarks(item) if item.role != "wrong" else []
        facts = [result.language_title, str(result.score.bytes), result.verdict]
        facts = [""] * len(facts) if result.language == "unknown" else facts
        told = clip(" ".join(filter(None, notes)), 400)
        cells = [phrases.status(item), result.solution, *facts, told]
        rows.append(f"| {' | '.join(map(markdown, cells))} |")
    parts = [f"## judge {report.command}", phrases.totals(report)]
    parts += [f"**Error:** {markdown(error)}" for error in report.errors]
    parts += map(markdown, report.notes)
    parts += ["\n".join(rows)] if report.items else []
    parts += [f"Missing: {markdown(', '.join(report.missing))}"] if report.missing else []
    return "\n\n".join([*parts, *(_details(item) for item in report.items if not item.ok)])


def render(report: Report) -> str:
    if report.command == "run" and report.exit_code == 0:
        return "\n\n".join(map(_answer, report.items))
    return table(report)
