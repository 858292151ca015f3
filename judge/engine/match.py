"""All the games of one solution under one convention.

Games are dealt into groups. A group has one hash seed and, for a function, one process. Groups
never depend on the number of workers, so neither does the result.
"""

import contextlib
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from judge.authoring import IllegalMove
from judge.challenge.game import Game
from judge.engine import verdict
from judge.engine.seat import Seat
from judge.engine.trial import Progress
from judge.engine.verdict import Fault, Reason
from judge.execution.dialogue import Dialogue, Switchboard, Waiting
from judge.execution.facts import AbnormalExit, Function, Status
from judge.execution.runner import Runner
from judge.execution.worker import Worker
from judge.model.games import Games
from judge.model.types import Misfit

_PROGRAM_GROUP = 10


class Played(NamedTuple):
    """One game, as far as it got."""

    number: int
    answers: list[bytes]
    fault: Fault | None = None
    ended: AbnormalExit | None = None
    """What came in place of an answer."""
    printed: bytes = b""
    errors: str = ""


def hash_seed(group: int) -> int:
    """The solution can read its hash seed, so that must not depend on the secret deals' seed."""
    return zlib.crc32(b"games:%d" % group)


class Match:
    """Made for one seat, and run once. It stops at the first fault, and then holds what it saw."""

    def __init__(
        self, seat: Seat, runner: Runner, seed: int, seconds: float, progress: Progress | None
    ) -> None:
        challenge = seat.challenge
        referee = challenge.hooks.referee
        assert referee
        self.seat = seat
        self.convention = seat.convention
        self.runner = runner
        self.seed = seed
        self.progress = progress
        self.games = Games(referee.must_win)
        self.broken: Played | None = None
        """The earliest game with a fault."""
        self.lost: Played | None = None
        """The earliest game that was lost."""
        self.latest: Played | None = None
        self.function = Function()
        self.printed_loading = False
        self.sandboxed = runner.is_sandboxed
        self._terms = verdict.Terms(runner.limits._replace(time=seconds), runner.language)
        for_function = -(-challenge.hooks.cases // runner.language.running.processes)
        self._size = for_function if seat.convention.is_function else _PROGRAM_GROUP
        self._unfolded: dict[int, Games] = {}
        self._first = self._next = self._counted_from = self._done = self._total = 0

    @property
    def fault(self) -> Fault | None:
        return verdict.of_match(self.broken and self.broken.fault, self.games)

    def run(self, count: int) -> "Match":
        return self._run(1, count)

    def replay(self, number: int) -> "Match":
        """A function may remember earlier games, so those of its group are played first."""
        is_function = self.seat.convention.is_function
        self._run(number - (number - 1) % self._size if is_function else number, number, number)
        self.games = self.games._replace(is_replay=True)
        return self

    def _run(self, first: int, last: int, counted_from: int = 1) -> "Match":
        pool, error = self.runner.build(self.seat.call.signature)
        if not pool:
            assert error
            self.broken = self._failed(first, [], error)
            return self
        host, starts = self.runner.host, range(first, last + 1, self._size)
        self._first = self._next = first
        self._total, self._counted_from = last + 1 - counted_from, counted_from
        groups = (range(start, min(start + self._size, last + 1)) for start in starts)
        board = Switchboard(host.stop.is_set)
        with contextlib.ExitStack() as stack:
            stack.enter_context(host.cores)
            lanes = 1
            # To wait for a second core while holding one could block another solution for ever.
            while lanes < len(starts) and host.cores.acquire(blocking=False):
                stack.callback(host.cores.release)
                lanes += 1
            pool.start_ahead(lanes)
            workers = [stack.enter_context(pool.worker()) for _ in range(lanes)]
            self.sandboxed = all(worker.sandboxed for worker in workers)
            board.run(self._lane(board, worker, groups) for worker in workers)
        return self

    def _is_wanted(self, number: int) -> bool:
        return not self.broken or number < self.broken.number

    def _lane(self, board: Switchboard, worker: Worker, groups: Iterator[range]) -> Waiting[None]:
        for group in groups:
            if not self._is_wanted(group[0]):
                return
            self._unfolded[group[0]] = yield from self._group(board, worker, group)
            while self._next in self._unfolded and self._is_wanted(self._next - 1):
                self.games = self.games.plus(self._unfolded.pop(self._next))
                self._next += self._size

    def _group(self, board: Switchboard, worker: Worker, group: range) -> Waiting[Games]:
        seed = hash_seed((group[0] - 1) // self._size)
        call = self.seat.call._replace(hash_seed=seed, time=self._terms.limits.time)
        games = Games(0)
        for numbers in [group] if call.signature else ([number] for number in group):
            if self._is_wanted(numbers[0]):
                with contextlib.closing(Dialogue(board, self.runner, worker, call)) as dialogue:
                    games = yield from self._sitting(dialogue, list(numbers), games)
        return games

    def _sitting(self, dialogue: Dialogue, numbers: list[int], games: Games) -> Waiting[Games]:
        """The games of one process, added to those so far."""
        unloaded = yield from dialogue.start()
        if numbers[0] == self._first:
            self.function, self.printed_loading = dialogue.function, bool(dialogue.printed)
        played = self._failed(numbers[0], [], unloaded) if unloaded else Played(numbers[0], [])
        for number in numbers:
            if played.fault or not self._is_wanted(number):
                break
            game = Game(self.seat.challenge, self.seed, number)
            played = yield from self._play(dialogue, game, number)
            if game.outcome and number >= self._counted_from:
                games = games.after(won=game.outcome.won, points=game.outcome.points)
                self._note(played, won=game.outcome.won)
        ending = yield from dialogue.finish()
        is_lost = dialogue.worker.lost
        if not played.fault and (is_lost or ending.status in (Status.MEMORY, Status.PROCESSES)):
            played = self._failed(played.number, played.answers, ending)
        if played.fault and self._is_wanted(played.number):
            printed = b"" if self.seat.convention.prints else bytes(dialogue.printed)
            self.broken = played._replace(printed=printed, errors=ending.message)
        return games

    def _play(self, dialogue: Dialogue, game: Game, number: int) -> Waiting[Played]:
        seat = self.seat
        answers: list[bytes] = []
        if seat.call.signature:
            dialogue.begin_game()
        while game.turn is not None:
            answer = yield from dialogue.ask(seat.render(game.turn))
            if isinstance(answer, AbnormalExit):
                played = self._failed(number, answers, answer, bytes(dialogue.printed))
                if answer.status is Status.TIMEOUT and not seat.call.signature:
                    return (yield from self._why_silent(dialogue, played))
                return played
            answers.append(answer)
            try:
                game.move(seat.move(answer))
            except (IllegalMove, Misfit) as refusal:
                return Played(number, answers, verdict.illegal_move(str(refusal)))
        return Played(number, answers)

    def _why_silent(self, dialogue: Dialogue, played: Played) -> Waiting[Played]:
        """A program that does not flush gives its answer after all, once its input ends."""
        assert played.fault
        if self.seat.is_move(bytes(dialogue.printed)):
            return played._replace(fault=played.fault.because(Reason.NO_LINE_END))
        late = yield from dialogue.last_words()
        if self.seat.is_move(late.partition(b"\n")[0]):
            return played._replace(fault=played.fault.because(Reason.NOT_FLUSHED))
        return played

    def _failed(
        self, number: int, answers: list[bytes], ended: AbnormalExit, printed: bytes = b""
    ) -> Played:
        ended = ended._replace(output=printed)
        return Played(number, answers, verdict.of_unanswered(ended, self._terms), ended)

    def _note(self, played: Played, *, won: bool) -> None:
        if not won and (not self.lost or played.number < self.lost.number):
            self.lost = played
        if not self.latest or played.number > self.latest.number:
            self.latest = played
        self._done += 1
        if self.progress:
            self.progress(self._done, self._total)
