"""Turns a finished match into the result that every report is made from."""

import contextlib
import dataclasses

from judge.authoring import IllegalMove
from judge.challenge.game import Game
from judge.conventions import spelling, wording
from judge.conventions.convention import Answer, Channel
from judge.engine import verdict
from judge.engine.match import Match, Played
from judge.engine.results import unrun
from judge.engine.verdict import Fault, Reason
from judge.languages.hints import source_hints
from judge.model.games import Transcript, Turn
from judge.model.records import Coverage, Failure, Result, Wording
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
    seat, solution, broken = match.seat, match.runner.solution, match.broken
    fault = verdict.of_match(broken and broken.fault, match.games)
    shown = broken or (match.lost if fault else match.latest if match.games.is_replay else None)
    name = match.function.name or seat.convention.function
    convention = seat.convention._replace(function=name)
    is_unloaded = broken and broken.ended and broken.ended.place < 0
    transcript = None if is_unloaded or not shown else _transcript(match, shown, name)
    result = dataclasses.replace(
        unrun(seat.challenge.name, solution, verdict.of_run(fault), match.seed),
        sandbox="bubblewrap" if match.sandboxed else "none",
        failure=fault and _failure(fault, broken, transcript),
        games=match.games._replace(transcript=transcript, is_whole=not broken),
        notes=tuple(_notes(match, fault) if fault else ()),
    )
    if fault and fault.reason is Reason.NOT_COMPILED and not convention.is_function:
        return result
    shape, delivery, answer, reading, _ = convention
    takes = wording.way_in(
        shape, delivery, name, (seat.language.functions.typings or {}).get(shape.typing, "")
    )
    first = Game(seat.challenge, match.seed).turn
    assert first is not None
    return dataclasses.replace(
        result,
        convention=spelling.spell(convention),
        wording=Wording(
            takes.replace(" for each argument", "")
            + (", called once a turn" if convention.is_function else ", a line each turn"),
            wording.way_out(answer, reading),
            convention.prints,
            convention.is_function or answer != Answer(Channel.PRINT),
        ),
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


def _failure(fault: Fault, broken: Played | None, transcript: Transcript | None) -> Failure:
    failure = Failure(
        fault.reason, fault.sentence, message=fault.message, is_doubtful=fault.is_doubtful
    )
    if not (broken and transcript):
        return failure
    return dataclasses.replace(
        failure,
        origin=f"turn {len(transcript.turns):,} of game {broken.number:,}",
        printed=broken.printed[-_LONGEST_PRINTED:].decode(errors="surrogateescape").rstrip(),
        errors="" if fault.message in broken.errors and fault.message else broken.errors,
    )


def _notes(match: Match, fault: Fault) -> list[str]:
    notes = [_ADVICE[fault.reason]] if fault.reason in _ADVICE else []
    solution, function, broken = match.runner.solution, match.function, match.broken
    if broken and broken.number == 1 and len(broken.answers) <= 1:
        notes += source_hints(solution.language, solution.source, solution.flags)
        if function.others and not match.seat.convention.function:
            notes.append(f"To judge {' or '.join(function.others[:5])} instead, use --function.")
    return notes
