"""Takes one entry from its source to a shorter one that the full judge has passed."""

import bisect
import contextlib
import functools
import importlib
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from judge.execution.facts import Solution
from judge.languages.language import Language
from judge.model.errors import JudgeError
from judge.model.records import Item, Pins
from judge.model.values import as_bytes, as_text
from judge.shave.search import Search
from judge.shave.shaver import Shaver
from judge.shave.steps import Shaved, Version, steps_to
from judge.shave.trials import Trials
from judge.variants.budget import Budget
from judge.variants.edits import EditKind
from judge.workspace.session import Session

_PACKED = EditKind("packed with deflate", is_sound=True)
_UNPACKED = EditKind("unpacked", is_sound=True)
# The edits of a source, and the work on each, both grow with its length.
_LARGEST = 20_000
# Shares of the budget: when the best so far is checked on new inputs, and how much packing gets.
_CHECKS, _PACKING = (0.15, 0.4, 0.7), 0.25
# If the last check undoes a step, the search gets this further share, at most this often.
_GRACE, _MOST_GRACES = 0.05, 3
_MOST_CONVENTIONS, _MOST_PACKED = 5, 8
# How many candidates one try at packing costs, and how many such tries take a second.
_PACKING_COST, _PACKINGS_A_SECOND = 6, 1000


class ShavingOptions(NamedTuple):
    seed: int = 0
    may_pack: bool = True
    cases_only: bool = False
    """The cases are the whole task, so the result need not agree with the original elsewhere."""
    progress: Callable[[str], None] | None = None
    """Is called with a few words on the search's progress."""


def shaver_for(language: Language, function: str | None) -> Shaver:
    if not language.functions.shaver:
        return Shaver(function)
    module = importlib.import_module(f"judge.shave.{language.functions.shaver}.shaver")
    shaver: Shaver = module.SHAVER(function)
    return shaver


def shave(
    session: Session, solution: Solution, pins: Pins, budget: Budget, options: ShavingOptions
) -> Shaved:
    if len(solution.source) > _LARGEST:
        raise JudgeError(
            f"{solution.name} is over the limit of {_LARGEST:,} bytes for shaving. Take out what"
            " it does not need, or run a minifier first."
        )
    with contextlib.closing(Trials(session, solution, pins, options.seed, budget)) as trials:
        first = trials.detect(as_text(solution.source))
        if not first.ok:
            return Shaved(first, first.result.size, [])
        session.require_proof(result := first.result)
        if result.games and result.games.points is not None:
            raise JudgeError(
                f"{session.challenge.name} gives points, and a shorter entry that still passes may"
                " get fewer. Shorten it yourself, and compare the points with `judge run`."
            )
        trials.shaver = shaver_for(solution.language, result.convention.function)
        challenge = session.challenge
        # A referee deals its own new games.
        if challenge.file.arguments and not (options.cases_only or challenge.hooks.referee):
            trials.hold_to(first)
        shaved = _Shaving(trials, first, budget, options).run()
        session.require_proof(shaved.item.result)
        return shaved


class _Shaving:
    """One run: it searches, checks the best on new inputs now and then, and packs it."""

    def __init__(
        self, trials: Trials, first: Item, budget: Budget, options: ShavingOptions
    ) -> None:
        self.trials, self.shaver, self.budget, self.options = trials, trials.shaver, budget, options
        self.original = Version(as_text(first.source))
        self.conventions = [(self.original, first)]
        """Each version at which the convention changed, with the result that found it."""
        self.setbacks = 0
        self.checked: Version | None = None
        self.detected: set[str] = set()
        trials.use(first)
        survivors = functools.partial(
            trials.survivors, may_stop=lambda: budget.is_late(self.search.until)
        )
        rng = Random(options.seed)
        self.search: Search = Search(
            self.original, self.shaver, survivors, trials.size, budget, rng
        )
        if progress := options.progress:
            trials.on_progress = lambda doing: progress(
                f"{first.result.size:,} -> {trials.size(self._best().source):,}, {doing}"
            )

    def _best(self) -> Version:
        """An unpacked source starts out longer than the original."""
        return min(self.original, self.search.best, key=lambda x: self.trials.size(x.source))

    def run(self) -> Shaved:
        search = self.search
        plain = self.shaver.unpack(as_bytes(self.original.source))
        if plain and self.trials.survivors([as_text(plain)])[0]:
            search.restart(Version(as_text(plain), _UNPACKED, self.original))
        search.until = 1 - _PACKING if self._packed(search.best, 0) else 1
        search.open()
        search.descend()
        end = 1 - _PACKING if self._packed(search.best, 0) else 1
        for share in (0, *_CHECKS):
            search.until = share * end
            search.explore()
            search.until = end
            self._check()
            self._try_conventions()
        search.explore()
        self._try_conventions()
        (version, item), agreement = self._finish(), self.trials.agreement
        return Shaved(
            item,
            self.trials.size(self.original.source),
            steps_to(version, self.trials.size),
            self.budget.tried,
            self.setbacks,
            self.budget.halt.is_set(),
            tuple(self.shaver.notes),
            agreement.inputs if agreement and version is not self.original else 0,
            self.options.cases_only,
        )

    def _check(self) -> None:
        """Check the best on new inputs, so that no more is built on a wrong step."""
        search = self.search
        while self.trials.has_unseen_inputs and not self.budget.is_spent(search.until):
            if search.best in (self.checked, self.original):
                return
            if self.trials.check(search.best.source, is_final=False).ok:
                self.checked = search.best
            else:
                self._step_back()
                search.descend()

    def _try_conventions(self) -> None:
        search = self.search
        if self.budget.is_spent(search.until + _GRACE):
            return
        others = search.other_conventions(search.until + _GRACE)
        untried = [version for version in others if version.source not in self.detected]
        for version in untried[:_MOST_CONVENTIONS]:
            if self.budget.is_late(search.until + _GRACE):
                return
            self.detected.add(version.source)
            item = self.trials.detect(version.source)
            is_proven = not (item.result.unproven or item.result.may_be_luck)
            if is_proven and self.trials.is_right_so_far(item):
                self.conventions.append((version, item))
                self.trials.use(item)
                search.restart(version)
                search.descend()
                return self._try_conventions()

    def _step_back(self) -> None:
        """The best has failed, so undo the step that made it wrong, and keep the later ones."""
        self.setbacks += 1
        start, _ = self.conventions[-1]
        lineage = self.search.best.lineage()
        versions = lineage[lineage.index(start) :]
        alive = self.trials.survivors([each.source for each in versions])
        if all(alive):
            # The screen cannot see this fault, as when it comes from state or from speed.
            again, last = self.trials.passes_again, len(versions) - 1
            wrong = bisect.bisect(versions, 0, hi=last, key=lambda x: not again(x.source))
        else:
            wrong = alive.index(False)
        if not wrong and start is self.original:
            # The entry itself is wrong, so there is nothing to search for.
            self.budget.end()
            self.search.restart(start)
            return
        self.search.ban(versions[wrong])
        if not wrong:
            self.conventions.pop()
            self.trials.use(self.conventions[-1][1])
        self.search.restart(versions[wrong].parent or start, versions[wrong + 1 :])

    def _finish(self) -> tuple[Version, Item]:
        """The shortest version that passes, or else the original with its failure."""
        search, graces = self.search, 0
        while True:
            best, packed = self._best(), self._best_packed()
            if packed and self.trials.size(packed.source) < self.trials.size(best.source):
                item = self.trials.check(packed.source, is_final=True)
                if item.ok:
                    return packed, item
                is_unchanged = search.best is self.original
                if not (is_unchanged or self.trials.passes_again(search.best.source)):
                    self._step_back()
                    continue
            if best is self.original and not self.setbacks:
                return self.conventions[0]
            item = self.trials.check(best.source, is_final=True)
            if item.ok or best is self.original:
                return best, item
            self._step_back()
            if (graces := graces + 1) <= _MOST_GRACES:
                search.until = self.budget.spent + _GRACE
                search.descend()
                self._try_conventions()

    def _packed(self, version: Version, effort: int) -> Version | None:
        if not self.options.may_pack:
            return None
        source, stop = as_bytes(version.source), functools.partial(self.budget.is_late, 1)
        packed = self.shaver.pack(source, self.options.seed, effort, stop)
        return Version(as_text(packed), _PACKED, version) if packed else None

    def _best_packed(self) -> Version | None:
        """Tries earlier versions too, since a longer source with more repeats may pack better."""
        lineage = self.search.best.lineage()
        start = max(lineage.index(self.conventions[-1][0]), lineage[-1] is not self.original)
        versions = lineage[start:] or lineage
        some = versions[:: -max(1, len(versions) // _MOST_PACKED)] + versions[:1]
        quick = [packed for each in some if (packed := self._packed(each, 0))]
        if not quick:
            return None
        first = min(quick, key=lambda each: self.trials.size(each.source))
        assert first.parent
        if self.budget.candidates:
            effort = self.budget.candidates * _PACKING / _PACKING_COST
        else:
            effort = (self.budget.seconds or 0) * _PACKING * _PACKINGS_A_SECOND
        better = self._packed(first.parent, int(effort)) or first
        return min(better, first, key=lambda each: self.trials.size(each.source))
