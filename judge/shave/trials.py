"""Screens and judges the versions of one entry."""

import contextlib
import dataclasses
import zlib
from collections.abc import Callable, Sequence
from time import monotonic

from judge.authoring import Input
from judge.challenge.challenge import Kind
from judge.engine.plan import Selection
from judge.engine.source_rules import broken_rule
from judge.execution.facts import Solution
from judge.judging import screen
from judge.languages.scoring import score
from judge.model.records import Item, Pins
from judge.model.values import as_bytes, as_text
from judge.search.screening import Screen
from judge.shave.agreement import Agreement
from judge.shave.shaver import Shaver
from judge.variants.budget import Budget
from judge.variants.solving import Reply, Solver
from judge.workspace.session import THOROUGH_FACTOR, Session, open_session

# Sources are screened in batches of about this many seconds, so that Ctrl-C is noticed.
_BATCH_SECONDS = 0.5
_MOST_CASES = 100_000
# A longer search fits its cases more closely, so checks grow with it. These are the candidates per
# newly generated case, in the middle of the search and at its end.
_EARLY_RATIO, _FINAL_RATIO = 10, 3


class Trials:
    """Holds a screen for one convention at a time, and every counterexample so far."""

    def __init__(
        self, session: Session, solution: Solution, pins: Pins, seed: int, budget: Budget
    ) -> None:
        self.on_progress: Callable[[str], None] = lambda _: None
        self.shaver = Shaver(None)
        self.agreement: Agreement | None = None
        self._counterexamples: list[Input] = []
        self._session, self._solution, self._pins = session, solution, pins
        self._challenge = session.challenge
        self._seed, self._budget = seed, budget
        self._selection = self._last_selection = Selection(seed=seed)
        self._seeds_used = 0
        self._batch = 2 * session.host.jobs
        self._resources, self._screens = contextlib.ExitStack(), contextlib.ExitStack()
        self._screen: Screen | None = None

    def close(self) -> None:
        self._screens.close()
        self._resources.close()

    def solution(self, source: str) -> Solution:
        return self._solution._replace(source=as_bytes(source))

    def size(self, source: str) -> int:
        if source.isascii() and not self._solution.language.code_page:
            return len(source)
        measured = score(as_bytes(source), self._solution.language)
        return measured.size(self._challenge.file.score)

    @property
    def has_unseen_inputs(self) -> bool:
        hooks = self._challenge.hooks
        return bool(self.agreement or hooks.generate or hooks.referee)

    def hold_to(self, original: Item) -> None:
        """From now on, a version must also agree with the original on invented inputs."""
        solver = self._resources.enter_context(self._solver(original))
        self.agreement = Agreement(solver, self._plain(original.source), self._seed)
        self.agreement.prepare()

    def _solver(self, passed: Item) -> contextlib.closing[Solver]:
        plan = self._session.plan(self._selection)
        solution = self._solution._replace(source=passed.source)
        return contextlib.closing(
            Solver.of_result(plan, solution, passed.result, self._session.host)
        )

    def _plain(self, source: bytes) -> str:
        return as_text(self.shaver.unpack(source) or source)

    def use(self, passed: Item) -> None:
        """Screen under this source's convention from now on."""
        self._screens.close()
        # The function may be renamed, and outcomes labelled otherwise, unless the user pins them.
        self._convention = passed.result.convention._replace(function=self._pins.function)
        if self._challenge.kind is not Kind.CASES:
            # No case has one answer to screen against, so each candidate is judged in full.
            return
        plan = self._session.plan(self._selection)
        solution = self._solution._replace(source=passed.source)
        opened = screen(plan, solution, self._convention, self._session.host)
        self._screen = self._screens.enter_context(opened)
        if self.agreement:
            with self._solver(passed) as solver:
                self._screen_with(self.agreement.cases_for(solver))
        if self._counterexamples:
            self._screen.add(self._counterexamples, plan.answer(self._counterexamples))

    def _screen_with(self, replies: Sequence[Reply]) -> None:
        if self._screen:
            self._screen.add([x.input for x in replies], [x.answer or b"" for x in replies])

    def survivors(
        self, sources: Sequence[str], may_stop: Callable[[], bool] = lambda: False
    ) -> list[bool]:
        """Whether each source passes screening. Those left when `may_stop` is true count as
        failed."""
        challenge, alive = self._challenge, [False] * len(sources)
        solutions = list(map(self.solution, sources))
        name = self._pins.function or challenge.file.requires.function
        waiting = [
            at
            for at, each in enumerate(solutions)
            if not name or self.shaver.may_bind(sources[at], name)
            if not broken_rule(challenge, each)
        ]
        self._budget.tried += len(sources) - len(waiting)
        while waiting:
            batch, waiting, began = waiting[: self._batch], waiting[self._batch :], monotonic()
            sifted = self._sift([solutions[at] for at in batch])
            for at, survives in zip(batch, sifted, strict=True):
                alive[at] = survives
            self._budget.tried += len(batch)
            self._pace(len(batch), monotonic() - began)
            self.on_progress(f"{self._budget.tried:,} candidates")
            if may_stop():
                break
        return alive

    def _sift(self, solutions: list[Solution]) -> list[bool]:
        if self._screen:
            return [not miss for miss in self._screen.sift([each.source for each in solutions])]
        selection = self._with_counterexamples(self._selection)
        judged = (self._session.judge(each, self._convention, selection) for each in solutions)
        return list(map(self.is_right_so_far, judged))

    def _pace(self, count: int, seconds: float) -> None:
        if seconds > 2 * _BATCH_SECONDS:
            self._batch = max(self._batch // 2, 2 * self._session.host.jobs)
        elif count == self._batch and seconds < _BATCH_SECONDS:
            self._batch *= 2

    def _with_counterexamples(self, selection: Selection) -> Selection:
        return selection._replace(given=tuple(self._counterexamples))

    def detect(self, source: str) -> Item:
        """On the search's own cases, under whichever convention fits."""
        selection = self._with_counterexamples(self._selection)
        item = self._session.judge(self.solution(source), self._pins, selection)
        item.require_run()
        return item

    def is_right_so_far(self, item: Item) -> bool:
        """Whether it passed, and agrees with the original on the inputs invented so far."""
        if not (item.ok and self.agreement):
            return item.ok
        with self._solver(item) as solver:
            return self.agreement.agrees_so_far(solver)

    def check(self, source: str, *, is_final: bool) -> Item:
        """On inputs that the search has not seen. Any that it fails are added to the screen."""
        self.on_progress("checking that on new inputs")
        if self.agreement and as_bytes(source) != self._solution.source:
            # This comes first, as judging the whole domain can take long.
            item = self._judged(source, self._selection, is_final=False)
            if not (item.ok and self._agrees(item, self.agreement, is_final=is_final)):
                self._last_selection = self._selection
                return dataclasses.replace(item, ok=False)
        self._seeds_used += 1
        seed = 1 + zlib.crc32(f"shave {self._seed} {self._seeds_used}".encode())
        cases = self._budget.tried // (_FINAL_RATIO if is_final else _EARLY_RATIO)
        cases = max(min(cases, _MOST_CASES), THOROUGH_FACTOR * self._challenge.hooks.cases)
        self._last_selection = Selection(cases, seed)
        item = self._judged(source, self._last_selection, is_final=is_final)
        self._learn_from(item)
        return item

    def _agrees(self, passed: Item, agreement: Agreement, *, is_final: bool) -> bool:
        with self._solver(passed) as solver:
            plain = self._plain(passed.source)
            found = agreement.check(solver, plain, self._budget, is_final=is_final)
        if found:
            self._screen_with(found)
        return not found

    def _learn_from(self, item: Item) -> None:
        if not (failure := item.result.failure) or self._challenge.hooks.referee:
            return
        shown = [each.input for each in (failure.case, failure.conflicts_with) if each]
        for given in [*shown, *([failure.shrunk_from] if failure.shrunk_from else [])]:
            if given not in self._counterexamples:
                self._counterexamples.append(given)
                if self._screen:
                    self._screen.add([given], self._session.plan(self._selection).answer([given]))

    def passes_again(self, source: str) -> bool:
        """On the inputs of the last `check`, and all counterexamples."""
        return self.is_right_so_far(self._judged(source, self._last_selection, is_final=False))

    def _judged(self, source: str, selection: Selection, *, is_final: bool) -> Item:
        session, pins = self._session, self._convention._replace(output=self._pins.output)
        # A session of its own, so that these cases are freed afterwards.
        with open_session(session.challenge, session.host, session.judging) as fresh:
            judge = fresh.judge_thoroughly if is_final else fresh.judge
            return judge(self.solution(source), pins, self._with_counterexamples(selection))
