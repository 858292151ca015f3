"""What `submit` and `check` add for an interactive challenge.

Points are a mean over secret deals, so a record's claim can only be checked on other deals.
"""

import math
import os

from judge.challenge.game import Game
from judge.conventions.convention import Answer, Channel, Delivery, Pinned, Shape, Way
from judge.engine.plan import Selection
from judge.engine.reference import BLAME
from judge.execution.facts import Solution
from judge.execution.sandbox import Sandbox
from judge.grading.grader import JudgingOptions
from judge.languages.registry import Languages
from judge.model.errors import ChallengeError
from judge.model.games import Games
from judge.model.records import Item, Result
from judge.workspace.records import Record
from judge.workspace.session import THOROUGH_FACTOR, Session

# In standard errors. An honest record is this far ahead about once in three million checks.
_FAR = 5
# A first check plays this share of the usual games, which settles most honest records.
_GLANCE = 4
# What a record's rounding can add.
_ROUNDING = 0.005


def secret_seed() -> int:
    """Too large to find by trying seeds until the cards fit, and still exact in any JSON."""
    return 1 + int.from_bytes(os.urandom(8)) % (10**15 - 1)


def _glance(usual: int) -> int:
    return -(-usual // _GLANCE)


def _gaps(games: Games, record: Record | None, errors: float) -> list[str]:
    """The claims that exceed these games' results by more than this many standard errors."""
    points, share = (record.points, record.share) if record else (None, None)
    # A claim has an error of its own, as large as that of the longer look.
    both, gaps = errors * math.sqrt(2), []
    if points is not None and points > (games.points or 0) + both * games.points_error + _ROUNDING:
        gaps.append(f"Its record claims {points:,.1f} points")
    if games.share + errors * games.share_error < games.must_win:
        gaps.append(f"It must win {games.must_win * 100:g}% of its games")
    if share is not None and share > games.share + both * games.share_error + _ROUNDING:
        gaps.append(f"Its record claims that it wins {share:.1%} of its games")
    return gaps


def second_look(session: Session, solution: Solution, record: Record | None, item: Item) -> Item:
    """Plays a passing entry again on deals that it cannot have learnt."""
    if not item.result.passed:
        return item
    if not item.result.games:
        problem = "Its record claims points, but this challenge gives none. Submit it again."
        return item.refused(problem) if record and record.points is not None else item
    usual = session.hooks.cases
    for count, errors in (_glance(usual), 1), (usual, 2), (THOROUGH_FACTOR * usual, _FAR):
        look = session.judge(solution, item.result.convention, Selection(count, secret_seed()))
        games, failure = look.result.games, look.result.failure
        assert games
        if failure and (games.must_win == 1 or not games.is_whole):
            return look.noting("It passes on the usual deals, and fails on these fresh ones.")
        if not (gaps := _gaps(games, record, errors)):
            return item
    assert games
    points = "" if games.points is None else f", for {games.points:,.1f} points"
    return item.refused(
        f"{gaps[0]}, but in {games.played:,} fresh games (seed {look.result.coverage.seed}) it won"
        f" {games.share:.1%}{points}. That is far beyond the margin of error. Submit it again.",
    )


def lead(result: Result, record: Record | None) -> float:
    """The points by which a result beats a record, or 0 if chance could explain the difference."""
    games, theirs = result.games, record.points if record else None
    if not games or games.points is None or theirs is None:
        return 0
    difference = games.points - theirs
    return difference if abs(difference) > 2 * games.points_margin + _ROUNDING else 0


def check_reference(session: Session, name: str) -> Item | None:
    """Plays the reference as a trusted entry, to show that the challenge can be won."""
    from judge.grading.games import GameGrader

    challenge, host = session.challenge, session.host._replace(sandbox=Sandbox("off"))
    if not (path := challenge.reference):
        Game(challenge, 0)
        return None
    solution = Solution(name, path.read_bytes(), Languages().for_file(path.name))
    shape = Shape(challenge.default_format)
    pinned = Pinned(shape, Delivery(Way.FUNCTION), Answer(Channel.RETURN))
    options = JudgingOptions(progress=session.judging.progress)
    for count in (_glance(challenge.hooks.cases), None):
        result = GameGrader(challenge, host).run(solution, pinned, Selection(count), options)
        assert result.games
        if result.passed and not result.games.is_close:
            break
    if failure := result.failure:
        told = ": ".join(filter(None, [failure.origin, failure.reason, failure.message]))
        raise ChallengeError(f"{path}: the reference fails: {told}. {BLAME}")
    return Item(result, ok=True, role="reference")
