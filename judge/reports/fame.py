"""The hall of fame as tables, which the board and the site share, and as JSON."""

from collections.abc import Sequence
from typing import Any

from judge.workspace.fame import Hall


def tables(hall: Hall) -> dict[str, tuple[Sequence[str], list[list[str]]]]:
    """The tables that have rows, by heading."""
    found: dict[str, tuple[Sequence[str], list[list[str]]]] = {}
    for rank, bot in hall.bots:
        columns = ("Rank", "Author", "Score", "Won", "Language")
        share = "" if bot.share is None else f"{bot.share:.0%}"
        row = [str(rank), bot.author, f"{bot.points:,.1f}", share, bot.language_title]
        found.setdefault("Bots, by their mean over all games", (columns, []))[1].append(row)
    for rank, person in hall.people:
        heading = ", with ".join(["People's won games", *person.options])
        row = [str(rank), person.author, f"{person.points:,g}"]
        found.setdefault(heading, (("Rank", "Author", "Score"), []))[1].append(row)
    return found


def as_json(hall: Hall) -> dict[str, Any]:
    return {
        "bots": [
            {
                "rank": rank,
                "author": bot.author,
                "language": bot.language_title,
                "points": bot.points,
                "share": bot.share,
                "solution": bot.path,
            }
            for rank, bot in hall.bots
        ],
        "people": [
            {
                "rank": rank,
                "author": x.author,
                "points": x.points,
                "options": x.options,
                "game": x.path,
            }
            for rank, x in hall.people
        ],
    }
