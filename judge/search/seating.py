"""Finds the convention under which a solution plays an interactive challenge.

A convention that does not fit mostly fails on the first turn, so each simply gets its match.
"""

import math
from collections.abc import Callable, Iterator
from enum import IntEnum, auto

from judge.conventions import pinning
from judge.conventions.candidates import Candidates
from judge.conventions.convention import Answer, Channel, Convention, Way
from judge.engine import verdict
from judge.engine.match import Match
from judge.engine.seat import LINE_WAYS, Seat
from judge.engine.verdict import Reason
from judge.execution.facts import Status
from judge.model.errors import ConventionError

# Once a convention has played legally and lost, another must beat it in so many games to go on.
_TRIAL_GAMES = 20
_MOST_TIMED_OUT = 2
Play = Callable[[Seat, int | None], Match]


class _Closeness(IntEnum):
    """How much a failure on the first turn says about the source."""

    NO_FUNCTION = auto()
    PROGRAM_NOT_BUILT = auto()
    FUNCTION_NOT_LOADED = auto()
    SILENT_PROGRAM = auto()
    FUNCTION_FAILS = auto()
    PROGRAM_FAILS = auto()
    WRONG_ANSWER = auto()


class Seating:
    """Used once: `find` gives the match that passed or, if none did, the one that came closest."""

    def __init__(self, candidates: Candidates, title: str, play: Play) -> None:
        """`play` runs a match of the given number of games, or else of all."""
        self.candidates = candidates
        self.play = play
        self.matches: list[Match] = []
        self.is_cut_short = False
        """Conventions were left untried, since it hangs."""
        self._seen: set[object] = set()
        self._to_beat: float | None = None
        if any(candidates.pinned):
            pinning.require_allowed(candidates, title)
        if not any(self._conventions(True)) and not any(self._conventions(False)):
            ways = ", ".join(way for way in LINE_WAYS if way in candidates.language.input.ways)
            raise ConventionError(
                f"{candidates.challenge.name} is interactive: a function returns or prints its"
                f" answer, and a program reads a line a turn ({ways or f'not in {title}'})."
                " Leave out --as and --result."
            )

    def find(self) -> Match:
        for is_function in (True, False):
            for match in self._matches(is_function):
                if not verdict.of_match(match.broken and match.broken.fault, match.games):
                    return match
        return max(self.matches, key=_standing)

    def _conventions(self, is_function: bool) -> Iterator[Convention]:
        candidates = self.candidates
        for each in candidates.invocations(is_function, 0):
            way = each.delivery.way
            is_argv = way is Way.LITERAL and candidates.language.input.literals_as_arguments
            is_given = is_function or (way in LINE_WAYS and not is_argv)
            if is_given and each.answer.channel in (Channel.RETURN, Channel.PRINT):
                yield each

    def _matches(self, is_function: bool) -> Iterator[Match]:
        pinned, language = self.candidates.pinned, self.candidates.language
        waiting, hangs = list(self._conventions(is_function)), 0
        while waiting:
            convention = waiting.pop(0)
            if not (match := self._attempt(convention)):
                continue
            is_asked_for = pinned.function or pinned.delivery
            if match.printed_loading and language.functions.silent_functions and not is_asked_for:
                # It is a program, and the function is a helper.
                return
            self.matches.append(match)
            yield match
            if not match.broken or not (fault := match.broken.fault):
                continue
            if match.broken.printed and not pinned.answer:
                waiting.insert(0, convention._replace(answer=Answer(Channel.PRINT)))
            is_silent = _closeness(match) is _Closeness.SILENT_PROGRAM and not match.broken.answers
            if _fails_every_way(match) or (is_silent and any(x.games.played for x in self.matches)):
                return
            hangs += fault.is_timeout
            if hangs == _MOST_TIMED_OUT:
                self.is_cut_short = bool(waiting)
                return
            if is_function and not language.functions.compile_function:
                waiting = [each for each in waiting if self._takes(match, each)]

    def _takes(self, match: Match, convention: Convention) -> bool:
        count = len(self.candidates.shaped(convention.shape)[0])
        return match.function.takes(convention.delivery.calls(count)[0] if count else 0)

    def _attempt(self, convention: Convention) -> Match | None:
        """None if it would be the same as an earlier one, or plays no better."""
        candidates = self.candidates
        seat = Seat(candidates.challenge, candidates.language, convention, candidates.samples)
        key = repr((seat.call.signature, list(map(seat.render, candidates.samples))))
        if key in self._seen:
            return None
        self._seen.add(key)
        if leader := next((match for match in self.matches if not match.broken), None):
            trial = self.play(seat, _TRIAL_GAMES)
            if trial.broken:
                return trial
            if self._to_beat is None:
                self._to_beat = self.play(leader.seat, _TRIAL_GAMES).games.share
            # One that cannot be told from the leader would only be a second chance for luck.
            if trial.games.share <= self._to_beat:
                return None
        return self.play(seat, None)


def _fails_every_way(match: Match) -> bool:
    assert match.broken
    fault, ended = match.broken.fault, match.broken.ended
    if not (fault and ended):
        return False
    if match.seat.convention.is_function and match.seat.language.functions.compile_function:
        return ended.status is Status.NO_FUNCTION
    is_mute = fault.reason in (Reason.NOT_FLUSHED, Reason.NO_LINE_END)
    return ended.place < 0 or fault.is_compile_error or is_mute


def _standing(match: Match) -> tuple[float, ...]:
    """Under a wrong format a solution may play legally, but it will hardly win."""
    if not (broken := match.broken):
        return (match.games.share, math.inf)
    is_refused = not broken.ended
    return (match.games.share, broken.number, len(broken.answers) - is_refused, _closeness(match))


def _closeness(match: Match) -> _Closeness:
    assert match.broken
    ended, seat = match.broken.ended, match.seat
    if not ended:
        is_silent = seat.convention.is_function and not seat.is_move(match.broken.answers[-1])
        return _Closeness.FUNCTION_FAILS if is_silent else _Closeness.WRONG_ANSWER
    if ended.status is Status.NO_FUNCTION:
        return _Closeness.NO_FUNCTION
    if seat.convention.is_function:
        return _Closeness.FUNCTION_NOT_LOADED if ended.place < 0 else _Closeness.FUNCTION_FAILS
    if ended.place < 0:
        return _Closeness.PROGRAM_NOT_BUILT
    is_silent = ended.status is Status.EXITED and not ended.code and not ended.message
    return _Closeness.SILENT_PROGRAM if is_silent else _Closeness.PROGRAM_FAILS
