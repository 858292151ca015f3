"""Screens and judges the versions of one entry."""

import contextlib
import zlib
from collections.abc import Callable, Sequence
from time import monotonic

from judge.authoring import Input
from judge.engine.plan import Selection
from judge.engine.source_rules import broken_rule
from judge.execution.facts import Solution
from judge.judging import screen
from judge.languages.scoring import score
from judge.model.errors import MissingLanguage
from judge.model.records import Item, Pins
from judge.search.screening import Screen
from judge.variants.budget import Budget
from judge.variants.edits import as_bytes
from judge.workspace.session import THOROUGH_FACTOR, Session, open_session

# Sources are screened in lots of about this many seconds, so that a slow language can be stopped.
_LOT_SECONDS = 0.5
_MOST_CASES = 100_000


class Trials:
    """Holds a screen for one convention at a time, and every counterexample so far."""

    def __init__(
        self, session: Session, solution: Solution, pins: Pins, seed: int, budget: Budget
    ) -> None:
        self.counterexamples: list[Input] = []
        self.on_progress: Callable[[str], None] = lambda _: None
        self.may_bind: Callable[[str, str], bool] = lambda source, name: True
        self._session, self._solution, self._pins = session, solution, pins
        self._seed, self._budget = seed, budget
        self._seeds_used = 0
        self._lot = 2 * session.host.jobs
        self._screens = contextlib.ExitStack()
        self._screen: Screen | None = None

    def close(self) -> None:
        self._screens.close()

    def solution(self, source: str) -> Solution:
        return self._solution._replace(source=as_bytes(source))

    def size(self, source: str) -> int:
        if source.isascii() and not self._solution.language.code_page:
            return len(source)
        measured = score(as_bytes(source), self._solution.language)
        return measured.size(self._session.challenge.file.score)

    def use(self, passed: Item) -> None:
        """Screen under this source's convention from now on."""
        self._screens.close()
        # The function may be renamed, and outcomes labelled otherwise, unless the user says not.
        self._convention = passed.result.convention._replace(function=self._pins.function)
        challenge = self._session.challenge
        if challenge.file.is_quine or challenge.file.is_random or challenge.hooks.referee:
            # No case has one answer to screen against, so each candidate is judged in full.
            return
        plan = self._session.plan(Selection(seed=self._seed))
        solution = self._solution._replace(source=passed.source)
        opened = screen(plan, solution, self._convention, self._session.host)
        self._screen = self._screens.enter_context(opened)
        for given in self.counterexamples:
            self._screen.add(given)

    def survivors(
        self, sources: Sequence[str], may_stop: Callable[[], bool] = lambda: False
    ) -> list[bool]:
        """Once `may_stop` says so, the rest count as ruled out."""
        challenge, alive = self._session.challenge, [False] * len(sources)
        solutions = list(map(self.solution, sources))
        name = self._pins.function or challenge.file.requires.function
        waiting = [
            at
            for at, each in enumerate(solutions)
            if (not name or self.may_bind(sources[at], name)) and not broken_rule(challenge, each)
        ]
        self._budget.tried += len(sources) - len(waiting)
        while waiting:
            lot, waiting, began = waiting[: self._lot], waiting[self._lot :], monotonic()
            for at, survives in zip(lot, self._sift([solutions[at] for at in lot]), strict=True):
                alive[at] = survives
            self._budget.tried += len(lot)
            self._pace(len(lot), monotonic() - began)
            self.on_progress(f"{self._budget.tried:,} candidates")
            if may_stop():
                break
        return alive

    def _sift(self, solutions: list[Solution]) -> list[bool]:
        if self._screen:
            return [not miss for miss in self._screen.sift([each.source for each in solutions])]
        selection = Selection(seed=self._seed, given=tuple(self.counterexamples))
        return [self._session.judge(each, self._convention, selection).ok for each in solutions]

    def _pace(self, count: int, seconds: float) -> None:
        if seconds > 2 * _LOT_SECONDS:
            self._lot = max(self._lot // 2, 2 * self._session.host.jobs)
        elif count == self._lot and seconds < _LOT_SECONDS:
            self._lot *= 2

    def detect(self, source: str) -> Item:
        """On the search's own cases, under whichever convention fits."""
        selection = Selection(seed=self._seed, given=tuple(self.counterexamples))
        item = self._session.judge(self.solution(source), self._pins, selection)
        if item.result.is_skipped:
            raise MissingLanguage(item.result.notes[0])
        return item

    def judge(self, source: str, cases: int, is_final: bool) -> Item:
        """On cases from a seed that has not been used. A failure teaches the screen."""
        challenge = self._session.challenge
        self.on_progress("judging that on new cases")
        self._seeds_used += 1
        seed = 1 + zlib.crc32(f"shave {self._seed} {self._seeds_used}".encode())
        cases = max(min(cases, _MOST_CASES), THOROUGH_FACTOR * challenge.hooks.cases)
        selection = Selection(cases, seed, given=tuple(self.counterexamples))
        item = self._judged(source, selection, is_final)
        self._last_selection = selection
        if (failure := item.result.failure) and not challenge.hooks.referee:
            shown = [each.input for each in (failure.case, failure.conflicts_with) if each]
            for given in [*shown, *([failure.shrunk_from] if failure.shrunk_from else [])]:
                if given not in self.counterexamples:
                    self.counterexamples.append(given)
                    if self._screen:
                        self._screen.add(given)
        return item

    def passes_again(self, source: str) -> bool:
        """On the cases of the last `judge`, and what they taught."""
        selection = self._last_selection._replace(given=tuple(self.counterexamples))
        return self._judged(source, selection, is_final=False).ok

    def _judged(self, source: str, selection: Selection, is_final: bool) -> Item:
        session, pins = self._session, self._convention._replace(output=self._pins.output)
        # A session of its own, so that these cases are not held to the end.
        with open_session(session.challenge, session.host, session.judging) as fresh:
            judge = fresh.judge_thoroughly if is_final else fresh.judge
            return judge(self.solution(source), pins, selection)
