"""The leaderboard as text, Markdown and JSON."""

from collections.abc import Sequence
from typing import Any

from judge.reports import as_json
from judge.reports.inert import markdown, visible
from judge.workspace.board import Board, Place, Standing

NO_ENTRIES = "No entries yet. Store one with `judge submit NAME FILE --author WHO`."
_OVERALL = ("Rank", "Bytes", "Author", "Language")
_BY_LANGUAGE = ("Language", "Rank", "Bytes", "Author")
_NUMERIC = ("Rank", "Bytes")

Table = tuple[Sequence[str], list[list[str]]]


def _heading(standing: Standing) -> str:
    return ": ".join(filter(None, [standing.challenge, standing.title]))


def _cells(place: Place, columns: Sequence[str]) -> list[str]:
    entry = place.entry
    values = (str(place.rank), f"{entry.bytes:,}", entry.author, entry.language_title)
    return [values[_OVERALL.index(column)] for column in columns]


def _tables(standing: Standing) -> dict[str, Table]:
    grouped = [place for places in standing.by_language.values() for place in places]
    views = {"Overall": (_OVERALL, standing.overall), "By language": (_BY_LANGUAGE, grouped)}
    return {
        title: (columns, [_cells(place, columns) for place in places])
        for title, (columns, places) in views.items()
        if places
    }


def _aligned(columns: Sequence[str], rows: list[list[str]]) -> list[str]:
    shown = [list(map(visible, row)) for row in (columns, *rows)]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    pads = [str.rjust if column in _NUMERIC else str.ljust for column in columns]
    return [
        "  ".join(pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
        for row in shown
    ]


def _standing_as_text(standing: Standing) -> str:
    # A folder's name is a stranger's text too, so it must not start a line.
    blocks = [f"== {visible(_heading(standing))}"]
    for title, table in _tables(standing).items():
        blocks.append("\n".join([title, *(f"  {line}".rstrip() for line in _aligned(*table))]))
    if standing.unranked:
        lines = (f"  {visible(f'{path}: {problem}')}" for path, problem in standing.unranked)
        blocks.append("\n".join(["Not ranked", *lines]))
    return "\n\n".join(blocks if blocks[1:] else [*blocks, NO_ENTRIES])


def _standing_as_markdown(standing: Standing) -> str:
    blocks = [f"## {markdown(_heading(standing))}"]
    for title, (columns, rows) in _tables(standing).items():
        rule = ["--:" if column in _NUMERIC else "---" for column in columns]
        cells = [columns, rule, *([markdown(cell) for cell in row] for row in rows)]
        blocks += [f"### {title}", "\n".join(f"| {' | '.join(row)} |" for row in cells)]
    if standing.unranked:
        lines = (f"- {markdown(f'{path}: {problem}')}" for path, problem in standing.unranked)
        blocks += ["### Not ranked", "\n".join(lines)]
    return "\n\n".join(blocks if blocks[1:] else [*blocks, NO_ENTRIES])


def _place_as_json(place: Place) -> dict[str, Any]:
    entry, record = place.entry, place.entry.record
    assert record
    return {
        "rank": place.rank,
        "author": entry.author,
        "language": entry.language,
        "flags": entry.flags,
        "bytes": entry.bytes,
        "encoding": entry.encoding,
        "solution": entry.path,
        "convention": record.convention.as_json(entry.flags),
        "judged": record.judged,
    }


def _standing_as_json(standing: Standing) -> dict[str, Any]:
    return {
        "name": standing.challenge,
        "title": standing.title,
        "overall": list(map(_place_as_json, standing.overall)),
        "languages": [
            {"title": title, "entries": list(map(_place_as_json, places))}
            for title, places in standing.by_language.items()
        ],
        "unranked": [{"solution": path, "problem": problem} for path, problem in standing.unranked],
    }


def render(board: Board, report_format: str) -> str:
    if report_format == "json":
        challenges = list(map(_standing_as_json, board.standings))
        return as_json.dumps({"schema": as_json.SCHEMA, "challenges": challenges}, indent=2)
    section = _standing_as_markdown if report_format == "markdown" else _standing_as_text
    return "\n\n".join(map(section, board.standings)) or NO_ENTRIES
