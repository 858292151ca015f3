"""Annotations for GitHub Actions."""

from judge.model.records import Report
from judge.reports import phrases
from judge.reports.inert import visible


def _message(text: str) -> str:
    return visible(text).replace("%", "%25")


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")


def annotations(report: Report, prefix: str = "") -> list[str]:
    """`prefix` is the workspace's path in its repository."""
    lines = [f"::error title=judge::{_message(error)}" for error in report.errors]
    for item in report.items:
        place = f"file={_property(prefix + item.result.solution)},title=judge"
        if not item.ok:
            lines.append(f"::error {place}::{_message(phrases.headline(item))}")
        elif item.change:
            told = f"{phrases.size(item.result)}, {phrases.change(item)}"
            lines.append(f"::notice {place}::{_message(told)}")
    return lines
