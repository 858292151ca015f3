"""A thread's answers as a list, as a table to paste into its question, and as `run`'s JSON."""

from collections import Counter

from judge.model.records import Report
from judge.model.values import shorten
from judge.reports import as_json, phrases
from judge.reports.inert import clip, markdown, visible
from judge.reports.lines import in_columns
from judge.reports.text import Text
from judge.threads.answers import AnswerRow
from judge.threads.standings import AnswerStatus, Cause
from judge.threads.thread import Thread

_STATUS = {AnswerStatus.NOT_RUN: "SKIP"}
_WIDEST_NAME = 24


def report_of(thread: Thread) -> Report:
    return Report("run", [row.item for row in thread.ranked], thread.errors, thread.notes)


def _status(row: AnswerRow) -> str:
    return _STATUS.get(row.finding.standing, row.finding.standing.upper())


def _remark(row: AnswerRow) -> str:
    cause, detail = row.finding.cause, row.finding.detail
    joint = ", " if detail.startswith("or ") else ": "
    return clip(joint.join(filter(None, [cause, detail])), 500)


def _size(row: AnswerRow) -> str:
    return str(row.result.size) if row.post else ""


def _claim(row: AnswerRow) -> str:
    return "" if row.claimed is None else str(row.claimed)


def _unit(thread: Thread) -> str:
    return "Chars" if any(row.result.scored_by == "chars" for row in thread.rows) else "Bytes"


def _totals(thread: Thread) -> list[str]:
    tally = Counter(row.finding.standing for row in thread.rows)
    words = {
        AnswerStatus.PASS: "passed",
        AnswerStatus.FAIL: "failed",
        AnswerStatus.DIFFERS: "differing",
        AnswerStatus.UNSURE: "unsure",
        AnswerStatus.NOT_RUN: "not judged",
    }
    parts = [f"{tally[standing]:,} {word}" for standing, word in words.items() if tally[standing]]
    answers = phrases.count(len(thread.rows), "answer")
    lines = [f"{answers}: {', '.join(parts)}." if parts else f"{answers}."]
    missing = {x.result.language for x in thread.rows if x.finding.cause is Cause.NOT_INSTALLED}
    if missing:
        lines.append(f"To judge more, see: judge languages --install {' '.join(sorted(missing))}")
    return lines


def as_text(thread: Thread, text: Text) -> str:
    rows = thread.ranked
    table = [("Language", _unit(thread), "Claim", "Author", "Answer", "")]
    for row in rows:
        title, author = row.result.language_title or "?", row.answer.author
        number = row.answer.address.partition(".com/")[2]
        table.append(
            (
                shorten(title, _WIDEST_NAME),
                _size(row),
                _claim(row),
                shorten(author, _WIDEST_NAME),
                number,
                _remark(row),
            )
        )
    titles, *lines = in_columns(table, right=(1, 2))
    listed = [f"{'':9}{titles}"] if rows else []
    listed += [f"{text.status(_status(x), 7)}  {line}" for x, line in zip(rows, lines, strict=True)]
    heading = visible(f"Thread   {thread.title}  {thread.address}")
    return "\n".join([heading, "", *listed, "", *map(visible, thread.notes), *_totals(thread)])


def as_markdown(thread: Thread) -> str:
    lines = [
        f"| Language | {_unit(thread)} | Claimed | Answer | Verdict |",
        "|---|--:|--:|---|---|",
    ]
    for row in thread.ranked:
        finding = row.finding
        link = f"[{markdown(row.answer.author)}]({row.answer.address})"
        verdict = f"not judged ({finding.cause})" if finding.cause else str(finding.standing)
        verdict += (
            f": {finding.detail}"
            if finding.standing in (AnswerStatus.FAIL, AnswerStatus.DIFFERS)
            else ""
        )
        cells = [markdown(row.result.language_title), _size(row), _claim(row), link]
        lines.append(f"| {' | '.join(cells)} | {markdown(verdict)} |")
    return "\n".join(lines)


def render_json(thread: Thread) -> str:
    document = as_json.document_of(report_of(thread))
    for result, row in zip(document["results"], thread.ranked, strict=True):
        remark = _remark(row)
        result["notes"] = [*filter(None, [remark]), *result["notes"]]
        result["answer"] = {
            "address": row.answer.address,
            "author": row.answer.author,
            "language": row.post.named if row.post else None,
            "standing": row.finding.standing,
            "cause": row.finding.cause,
        }
    return as_json.dumps(document, indent=2)
