"""Grades an interactive challenge, in which a referee plays games with the solution.

A convention that does not fit mostly fails on the first turn, so its match serves as its probe.
"""

import dataclasses

from judge.challenge.game import Game
from judge.conventions import pinning
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Answer, Channel, Convention, Pinned, Way
from judge.detection import closeness, rules, stages
from judge.detection.log import Fit, Log, Stage, closest_failure
from judge.engine.match import Match
from judge.engine.plan import Selection
from judge.engine.seat import LINE_WAYS, Seat
from judge.execution.facts import FailedLoad, Solution
from judge.execution.runner import Runner
from judge.grading import results
from judge.grading.game_results import conclude
from judge.grading.grader import Grader, JudgingOptions, require_working
from judge.model.errors import ConventionError, JudgeError
from judge.model.records import Result

_SAMPLES = 12
# Once a convention has played legally and lost, another must beat it in this many games to go on.
_TRIAL_GAMES = 20
# In ranking conventions, a whole game counts for more than any number of turns.
_TURNS_A_GAME = 10**9
_PROGRAMS = Stage("programs", is_function=False)


class GameGrader(Grader):
    def prepare(self, selection: Selection, options: JudgingOptions) -> None:
        unfitting = {
            "--case": (selection.given_only, "--game N replays one game"),
            "--exhaustive": (selection.exhaustive, "--cases N plays more games"),
            "--keep-going": (options.keep_going, "lost games are counted anyway"),
            "--io open": (options.is_open, "`judge show` lists its formats"),
        }
        for option, (is_given, advice) in unfitting.items():
            if is_given:
                name = self.challenge.name
                raise JudgeError(f"{name} is interactive, so leave out {option}: {advice}.")

    def run(
        self, solution: Solution, pinned: Pinned, selection: Selection, options: JudgingOptions
    ) -> Result:
        challenge = self.challenge
        # A compiled solution could see these turns, so they come from a seed that is never played.
        samples = [(Game(challenge, -1, 1 + at).turn or (), None) for at in range(_SAMPLES)]
        candidates = Candidates(
            challenge, solution.language, solution.flags, pinned, samples, is_open=False
        )
        if any(pinned):
            pinning.require_allowed(candidates, solution.title)
        with Runner(solution, challenge.limits, self.host) as runner:
            seating = _Seating(candidates, runner, selection, options)
            match = seating.find()
            broken = match.broken
            is_mute = broken and broken.number == 1 and not broken.answers
            if broken and is_mute and broken.fault and broken.fault.may_be_the_interpreter:
                require_working(runner, as_function=match.convention.is_function)
        result = conclude(match)
        if not result.failure:
            return result
        runner.require_sound_interpreter()
        failure = dataclasses.replace(result.failure, ruled_out=seating.log.others)
        note = "It hangs, so other conventions were not tried. To pin one, use --as and --input."
        result = dataclasses.replace(result, failure=failure)
        return results.with_notes(result, note if seating.log.unfinished else "")


class _Seating:
    """Finds the convention under which one solution plays."""

    def __init__(
        self, candidates: Candidates, runner: Runner, selection: Selection, options: JudgingOptions
    ) -> None:
        self.candidates = candidates
        self.challenge = candidates.challenge
        self.runner = runner
        self.selection = selection
        self.options = options
        self.seconds = options.time_limit or runner.limits.time
        self.log = Log(stages.source_of(runner.solution, candidates))
        self._matches: dict[Convention, Match] = {}
        self._seen: set[object] = set()
        self._to_beat: float | None = None

    def find(self) -> Match:
        """The match that passed or, if none did, the one that came closest."""
        offered = {stage: self._conventions(stage) for stage in (stages.FUNCTIONS, _PROGRAMS)}
        if not any(offered.values()):
            ways = ", ".join(way for way in LINE_WAYS if way in self.runner.language.input.ways)
            ways = ways or f"not in {self.runner.solution.title}"
            raise ConventionError(
                f"{self.challenge.name} is interactive: a function returns or prints its answer,"
                f" and a program reads a line a turn ({ways}). Leave out --as and --result."
            )
        self.log.begin_round(self.seconds, is_full=True)
        for stage, conventions in offered.items():
            walk = stages.Walk(self.log, stage, self.candidates)
            for candidate in walk.over(conventions):
                match = self._attempt(stage, candidate.convention)
                if match and not match.fault:
                    return match
                if match and match.broken and match.broken.printed:
                    others = self.candidates.other_channels(match.convention, printed=True)
                    walk.add(
                        (x for x in others if x.answer == Answer(Channel.PRINT)), in_front=True
                    )
                if match and self._is_only_a_function(match):
                    break
        closest = closest_failure(self.log)
        self.log.conclude(closest)
        return self._matches[closest.convention]

    def _conventions(self, stage: Stage) -> list[Convention]:
        """A program's turn must fit on one line of standard input."""
        as_arguments = [Way.LITERAL] if self.runner.language.input.literals_as_arguments else []
        ways = {*LINE_WAYS} - {*as_arguments}
        return [
            each
            for each in self.candidates.invocations(is_function=stage.is_function, level=0)
            if (stage.is_function or each.delivery.way in ways)
            and each.answer.channel in (Channel.RETURN, Channel.PRINT)
        ]

    def _is_only_a_function(self, match: Match) -> bool:
        is_silent = self.log.fits[match.convention].closeness is closeness.Closeness.SILENT_PROGRAM
        return is_silent and any(each.games.played for each in self._matches.values())

    def _attempt(self, stage: Stage, convention: Convention) -> Match | None:
        log, samples = self.log, self.candidates.samples
        if rules.timeouts_left(log, stage) <= 0:
            log.rule_out([convention], rules.TOO_MANY_TIMEOUTS)
            log.unfinished.add(convention)
            return None
        seat = Seat(self.challenge, self.runner.language, convention, samples)
        key = repr((seat.call.signature, list(map(seat.render, samples))))
        if key in self._seen:
            log.rule_out([convention], "it hands over the same as an earlier convention")
            return None
        self._seen.add(key)
        if not (match := self._play_if_better(seat)):
            log.rule_out([convention], "it plays no better than an earlier convention")
            return None
        if convention.is_function:
            ended = match.broken and match.broken.ended
            log.note_load(match.function, ended or None, printed=match.printed_loading)
            if rules.is_helper(log):
                return None
        if match.fault and match.fault.is_timeout:
            log.timeouts.add(key)
        self._matches[convention] = match
        log.record(self._fit(match), "match")
        return match

    def _play_if_better(self, seat: Seat) -> Match | None:
        """A convention that plays no better than an earlier one could only pass by luck."""
        if leader := next((each for each in self._matches.values() if not each.broken), None):
            trial = self._match(seat).run(_TRIAL_GAMES)
            if trial.broken:
                return trial
            if self._to_beat is None:
                self._to_beat = self._match(leader.seat).run(_TRIAL_GAMES).games.share
            if trial.games.share <= self._to_beat:
                return None
        if self.selection.game:
            return self._match(seat).replay(self.selection.game)
        return self._match(seat).run(self.selection.cases or self.challenge.hooks.cases)

    def _match(self, seat: Seat) -> Match:
        return Match(seat, self.runner, self.selection.seed, self.seconds, self.options.progress)

    def _fit(self, match: Match) -> Fit:
        """Under a wrong format a solution may play legally, but it will hardly win."""
        convention, broken, solution = match.convention, match.broken, self.runner.solution
        fault, games = match.fault, match.games
        if broken and fault and isinstance(broken.ended, FailedLoad):
            near = closeness.of_failed_load(
                convention, fault, solution, self.challenge.file.function
            )
        else:
            refused = broken.answers[-1:] if broken and not broken.ended else []
            near = closeness.of_run(convention, fault, refused, solution)
        legal_turns = len(broken.answers) - (not broken.ended) if broken else 0
        reached = games.played * _TURNS_A_GAME + legal_turns
        per_mille = round(1000 * games.share)
        return Fit(convention, fault, near, right=per_mille, reached=reached)
