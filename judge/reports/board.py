"""The leaderboard as text, Markdown and JSON."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.reports import as_json, fame, rules
from judge.reports.inert import markdown, visible
from judge.reports.lines import in_columns
from judge.workspace.board import Board, Placing, Ranking

NO_ENTRIES = "No entries yet. Store one with `judge submit NAME FILE --author WHO`."
_NUMERIC = ("Rank", "Bytes", "Characters", "Points", "Score", "Won")

Table = tuple[Sequence[str], list[list[str]]]


class Section(NamedTuple):
    """A part of the board, as text and Markdown both show it."""

    heading: str
    notes: list[str]
    tables: dict[str, Table]
    unranked: Sequence[str] = ()


def _ranking(ranking: Ranking) -> Section:
    size = f"{ranking.terms.unit.capitalize()}s"

    def table(columns: Sequence[str], places: list[Placing]) -> Table:
        names = ("Rank", size, "Author", "Language")
        rows = ((str(rank), f"{x.score:,}", x.author, x.language_title) for rank, x in places)
        return columns, [[row[names.index(column)] for column in columns] for row in rows]

    grouped = [place for places in ranking.by_language.values() for place in places]
    tables = {
        "Overall": table(("Rank", size, "Author", "Language"), ranking.overall),
        "By language": table(("Language", "Rank", size, "Author"), grouped),
    }
    notes = [f"{date}."] if (date := rules.deadline(ranking.terms)) else []
    hall = {f"Hall of fame: {x[0].lower()}{x[1:]}": y for x, y in fame.tables(ranking.hall).items()}
    if not (ranking.overall or ranking.unranked or hall or ranking.terms.is_unopened):
        notes.append(NO_ENTRIES)
    return Section(
        ": ".join(filter(None, [ranking.challenge, ranking.title])),
        notes,
        (tables if ranking.overall else {}) | hall,
        [f"{each.path}: {each.problem}" for each in ranking.unranked],
    )


def _standings(board: Board) -> Section:
    rows = [[str(each.rank), f"{each.points:,}", each.author] for each in board.standings]
    winners = f"{'Joint winners' if board.leaders[1:] else 'Winner'}: {', '.join(board.leaders)}."
    scope = f"{', '.join(board.counted)} only" if board.is_partial else board.title
    return Section(
        ": ".join(filter(None, ["Standings", scope])),
        [winners] if board.is_over else [],
        {"": (("Rank", "Points", "Author"), rows)},
    )


def _as_text(section: Section) -> str:
    # A folder's name is untrusted text, so it must not start a line (see `inert.visible`).
    blocks = [f"== {visible(section.heading)}", *map(visible, section.notes)]
    for title, (columns, rows) in section.tables.items():
        numeric = [at for at, column in enumerate(columns) if column in _NUMERIC]
        lines = [f"  {line}" for line in in_columns([columns, *rows], right=numeric)]
        blocks.append("\n".join([title, *lines] if title else lines))
    if section.unranked:
        blocks.append("\n".join(["Not ranked", *(f"  {visible(x)}" for x in section.unranked)]))
    return "\n\n".join(blocks)


def _as_markdown(section: Section) -> str:
    blocks = [f"## {markdown(section.heading)}"]
    blocks += [note if note == NO_ENTRIES else markdown(note) for note in section.notes]
    for title, (columns, rows) in section.tables.items():
        rule = ["--:" if column in _NUMERIC else "---" for column in columns]
        cells = [columns, rule, *([markdown(cell) for cell in row] for row in rows)]
        blocks += [f"### {title}"] if title else []
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in cells))
    if section.unranked:
        blocks += ["### Not ranked", "\n".join(f"- {markdown(x)}" for x in section.unranked)]
    return "\n\n".join(blocks)


def _place_as_json(place: Placing) -> dict[str, Any]:
    entry, record = place.entry, place.entry.record
    return {
        "rank": place.rank,
        "author": entry.author,
        "language": entry.language,
        "flags": entry.flags,
        "bytes": entry.bytes,
        "score": entry.score,
        "points": entry.points,
        "encoding": entry.encoding,
        "solution": entry.path,
        "same_as": entry.same_as or None,
        "convention": record.convention.as_json(entry.flags) if record else None,
        "judged": record.judged if record else None,
    }


def _ranking_as_json(ranking: Ranking) -> dict[str, Any]:
    terms = ranking.terms
    return {
        "name": ranking.challenge,
        "title": ranking.title,
        "score": terms.score,
        "opens": terms.opens.isoformat() if terms.opens else None,
        "closes": terms.closes.isoformat() if terms.closes else None,
        "sealed": terms.is_sealed,
        "overall": list(map(_place_as_json, ranking.overall)),
        "languages": [
            {"title": title, "entries": list(map(_place_as_json, places))}
            for title, places in ranking.by_language.items()
        ],
        "hall_of_fame": fame.as_json(ranking.hall),
        "unranked": [
            {"solution": each.path, "problem": each.problem, "late": bool(each.late)}
            for each in ranking.unranked
        ],
    }


def _as_json(board: Board) -> dict[str, Any]:
    return {
        "schema": as_json.SCHEMA,
        "title": board.title,
        "challenges": list(map(_ranking_as_json, board.rankings)),
        "standings": [
            {"author": author, "rank": rank, "points": points, "challenges": parts}
            for rank, author, points, parts in board.standings
        ],
        "winners": board.leaders if board.is_over else [],
    }


def render(board: Board, report_format: str) -> str:
    if report_format == "json":
        return as_json.dumps(_as_json(board), indent=2)
    sections = list(map(_ranking, board.rankings))
    sections += [_standings(board)] if board.standings else []
    write = _as_markdown if report_format == "markdown" else _as_text
    return "\n\n".join(map(write, sections)) or NO_ENTRIES
