"""Points, and the standings that they add up to."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

MOST_POINTS = 1000


class PointsRule(StrEnum):
    """What an entry's length is compared with."""

    LANGUAGE = "language"
    """The par of its language, as on code.golf."""
    BYTES = "bytes"
    """The shortest entry of all."""


Entrant = TypeVar("Entrant")


class Ranked(NamedTuple, Generic[Entrant]):
    rank: int
    entry: Entrant


def ranked(ordered: Iterable[Entrant], score: Callable[[Entrant], float]) -> list[Ranked[Entrant]]:
    """Ties share a rank, and the next is left out: 1, 1, 3."""
    first: dict[float, int] = {}
    return [Ranked(first.setdefault(score(x), at), x) for at, x in enumerate(ordered, 1)]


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


def points(entries: Sequence[tuple[str, int]], rule: PointsRule = PointsRule.LANGUAGE) -> list[int]:
    """For each entry to one challenge, given as its language and its score.

    A language's par is its best, drawn towards the best of all while it has few entries. Otherwise
    any entry at all in an unused language, or under an unused flag, would get full marks.
    """
    best: dict[str, int] = {}
    for language, score in entries:
        best[language] = min(score, best.get(language, score))
    overall = min(best.values(), default=0)
    par = {
        language: best[language] - (best[language] - overall) / (math.sqrt(count) + 3)
        for language, count in Counter(language for language, _ in entries).items()
    }
    if rule is PointsRule.BYTES:
        par = dict.fromkeys(best, overall)
    return [
        math.floor(MOST_POINTS * par[language] / score + 0.5) if score else MOST_POINTS
        for language, score in entries
    ]


def standings(awards: Iterable[Award]) -> list[Standing]:
    """Each author's best entry in each challenge counts. In a tie, the earlier is listed first."""
    counted: dict[str, dict[str, Award]] = {}
    for award in sorted(awards, key=lambda each: (-each.points, each.order)):
        counted.setdefault(award.author, {}).setdefault(award.challenge, award)
    totals = {who: sum(each.points for each in own.values()) for who, own in counted.items()}
    reached = {who: max(each.order for each in own.values()) for who, own in counted.items()}
    authors = sorted(totals, key=lambda who: (-totals[who], reached[who], who.casefold()))
    return [
        Standing(
            rank, who, totals[who], {name: x.points for name, x in sorted(counted[who].items())}
        )
        for rank, who in ranked(authors, totals.__getitem__)
    ]
