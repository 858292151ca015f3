"""Turns a match of games into a result."""

import contextlib
import dataclasses

from judge.authoring import IllegalMove
from judge.challenge.game import Game
from judge.engine.match import Match, Played
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import FailedLoad
from judge.grading import results
from judge.model.games import Transcript, Turn
from judge.model.records import Coverage, Failure, Result
from judge.model.types import Misfit

_LONGEST_ANSWER, _LONGEST_PRINTED = 400, 3000
_ADVICE = {
    Reason.NOT_FLUSHED: "Flush standard output after each answer, and read one line at a time:"
    " the next line is sent only once this one is answered.",
    Reason.NO_LINE_END: "End each answer with a line end.",
    Reason.LEFT_EARLY: "A program plays a whole game, so it must answer each line until its input"
    " ends.",
}


def conclude(match: Match) -> Result:
    seat, broken, fault = match.seat, match.broken, match.fault
    shown = broken or (match.lost if fault else match.latest if match.games.is_replay else None)
    name = match.function.name or seat.convention.function
    convention = seat.convention._replace(function=name)
    is_unloaded = broken and isinstance(broken.ended, FailedLoad)
    transcript = None if is_unloaded or not shown else _transcript(match, shown, name)
    result = results.of(
        seat.challenge.name, match.runner.solution, fault, match.seed, sandboxed=match.sandboxed
    )
    result = dataclasses.replace(
        results.with_notes(result, *(_notes(match, fault) if fault else ())),
        games=match.games._replace(transcript=transcript, is_whole=not broken),
    )
    if result.failure and broken and transcript:
        result = dataclasses.replace(result, failure=_at_turn(result.failure, broken, transcript))
    if not results.has_convention(convention, fault):
        return result
    result = results.under(result, convention, seat.language)
    takes = result.wording.takes.replace(" for each argument", "")
    takes += ", called once a turn" if convention.is_function else ", a line each turn"
    first = Game(seat.challenge, match.seed).turn
    assert first is not None
    return dataclasses.replace(
        result,
        wording=result.wording._replace(takes=takes),
        coverage=Coverage(match.seed, generated=match.games.played + bool(transcript and broken)),
        example=seat.describe(first, name),
    )


def _transcript(match: Match, played: Played, function: str | None) -> Transcript:
    """The referee deals the game again, so a match need keep only the answers."""
    seat, turns = match.seat, []
    game = Game(seat.challenge, match.seed, played.number)
    with contextlib.suppress(IllegalMove, Misfit):
        for answer in played.answers:
            if game.turn is not None:
                shown = seat.show(answer)[:_LONGEST_ANSWER]
                turns.append(Turn(seat.describe(game.turn, function), shown))
                game.move(seat.move(answer))
        if game.turn is not None:
            turns.append(Turn(seat.describe(game.turn, function), None))
    ending = ""
    if outcome := game.outcome:
        points = "" if outcome.points is None else f"{outcome.points:g} points"
        ending = ", ".join(filter(None, ["won" if outcome.won else "lost", points, outcome.remark]))
    return Transcript(played.number, tuple(turns), ending)


def _at_turn(failure: Failure, broken: Played, transcript: Transcript) -> Failure:
    return dataclasses.replace(
        failure,
        origin=f"turn {len(transcript.turns):,} of game {broken.number:,}",
        printed=broken.printed[-_LONGEST_PRINTED:].decode(errors="surrogateescape").rstrip(),
        errors="" if failure.message and failure.message in broken.errors else broken.errors,
    )


def _notes(match: Match, fault: Fault) -> list[str]:
    notes = [_ADVICE[fault.reason]] if fault.reason in _ADVICE else []
    broken = match.broken
    if broken and broken.number == 1 and len(broken.answers) <= 1:
        guessed = None if match.convention.function else match.function
        notes += results.slips(match.runner.solution, guessed)
    return notes
