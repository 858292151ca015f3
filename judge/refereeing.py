"""The front door for an interactive challenge: `referee` takes a solution through its games."""

import dataclasses

from judge.challenge.challenge import Challenge
from judge.challenge.game import Game
from judge.conventions import pinning
from judge.conventions.candidates import Candidates
from judge.engine import verdict
from judge.engine.match import Match
from judge.engine.match_results import conclude
from judge.engine.plan import Selection
from judge.engine.results import unrun
from judge.engine.seat import Seat
from judge.engine.source_rules import broken_rule
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.judging import JudgingOptions, require_working
from judge.model.errors import JudgeError
from judge.model.records import Failure, Pins, Result
from judge.search.seating import Seating

_SAMPLES = 12


def referee(
    challenge: Challenge,
    selection: Selection,
    solution: Solution,
    pins: Pins,
    host: Host,
    options: JudgingOptions,
) -> Result:
    _refuse_unfitting(challenge, selection, options)
    if fault := broken_rule(challenge, solution):
        result = unrun(challenge.name, solution, verdict.of_run(fault), selection.seed)
        result = dataclasses.replace(result, failure=Failure(fault.reason, fault.sentence))
    else:
        result = play_games(challenge, selection, solution, pins, host, options)
    return dataclasses.replace(result, scored_by=challenge.file.score)


def play_games(
    challenge: Challenge,
    selection: Selection,
    solution: Solution,
    pins: Pins,
    host: Host,
    options: JudgingOptions,
) -> Result:
    language, limits = solution.language, challenge.file.limits
    # These shape what is compiled beside the solution, so they are not of the games to be played.
    samples = [(Game(challenge, -1, 1 + at).turn or (), None) for at in range(_SAMPLES)]
    pinned = pinning.read_pins(pins, challenge)
    candidates = Candidates(challenge, language, solution.flags, pinned, samples, False)
    with Runner(solution, limits, host) as runner:

        def play(seat: Seat, count: int | None) -> Match:
            seconds = options.time_limit or limits.time
            match = Match(seat, runner, selection.seed, seconds, options.progress)
            if selection.game and not count:
                return match.replay(selection.game)
            return match.run(count or selection.cases or challenge.hooks.cases)

        seating = Seating(candidates, language.titled(solution.flags), play)
        match = seating.find()
        broken = match.broken
        fault = broken.fault if broken and broken.number == 1 and not broken.answers else None
        if fault and fault.may_be_the_interpreter:
            require_working(runner, match.seat.convention.is_function)
    result = conclude(match)
    if result.failure:
        runner.require_sound_interpreter()
    if result.failure and seating.is_cut_short:
        note = "It hangs, so other conventions were not tried. To pin one, use --as and --input."
        return dataclasses.replace(result, notes=(*result.notes, note))
    return result


def _refuse_unfitting(challenge: Challenge, selection: Selection, options: JudgingOptions) -> None:
    unfitting = {
        "--case": (selection.given_only, "--game N replays one game"),
        "--exhaustive": (selection.exhaustive, "--cases N plays more games"),
        "--keep-going": (options.keep_going, "lost games are counted anyway"),
        "--io open": (options.is_open, "`judge show` lists its formats"),
    }
    for option, (is_given, advice) in unfitting.items():
        if is_given:
            raise JudgeError(f"{challenge.name} is interactive, so leave out {option}: {advice}.")
