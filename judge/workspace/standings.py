"""Points, by code.golf's rule, and the standings that they add up to."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

MOST_POINTS = 1000


class Standing(NamedTuple):
    rank: int
    author: str
    points: int
    by_challenge: dict[str, int]


class Award(NamedTuple):
    author: str
    challenge: str
    points: int
    order: tuple[float, ...]
    """Of its entry's arrival."""


def points(entries: Sequence[tuple[str, int]]) -> list[int]:
    """For each entry to one challenge, given as its language and its score.

    Par is the language's best, drawn towards the best of all while the language has few entries.
    Otherwise any entry at all in an unused language, or under an unused flag, would get full marks.
    """
    best: dict[str, int] = {}
    for language, score in entries:
        best[language] = min(score, best.get(language, score))
    overall = min(best.values(), default=0)
    par = {
        language: best[language] - (best[language] - overall) / (math.sqrt(count) + 3)
        for language, count in Counter(language for language, _ in entries).items()
    }
    return [
        math.floor(MOST_POINTS * par[language] / score + 0.5) if score else MOST_POINTS
        for language, score in entries
    ]


def standings(awards: Iterable[Award]) -> list[Standing]:
    """An author's best in each challenge counts. Of equals, who got there first is listed first."""
    counted: dict[str, dict[str, Award]] = {}
    for award in sorted(awards, key=lambda each: (-each.points, each.order)):
        counted.setdefault(award.author, {}).setdefault(award.challenge, award)
    totals = {who: sum(each.points for each in own.values()) for who, own in counted.items()}
    reached = {who: max(each.order for each in own.values()) for who, own in counted.items()}
    authors = sorted(totals, key=lambda who: (-totals[who], reached[who], who.casefold()))
    table: list[Standing] = []
    for total, tied in itertools.groupby(authors, totals.__getitem__):
        rank = len(table) + 1
        for who in tied:
            parts = {name: each.points for name, each in sorted(counted[who].items())}
            table.append(Standing(rank, who, total, parts))
    return table
