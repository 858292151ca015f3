"""Looks for shorter sources that survive screening.

It descends by edits that save bytes. Where none does, it takes a step that saves nothing or costs
a little, and descends again from there, looking only near that step.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from judge.shave.shaver import Shaver, Stage
from judge.shave.steps import Version
from judge.variants import mutating
from judge.variants.budget import Budget
from judge.variants.edits import Edit, EditKind, edit_between
from judge.variants.tokens import Tokens

# The most characters that an edit may add in the hope of a later saving.
_SLACK = 9
# An edit is recognised by this many characters on each side of it.
_CONTEXT = 5
_REACH = 6
_FIRST_LOT, _LARGEST_LOT, _SIDEWAYS_LOT = 32, 1024, 128
_GUESSES = 2000
_FORGETTING = 8
# The search ends after this many rounds with nothing new to try.
_IDLE_ROUNDS = 20

Key = tuple[str, int, str]


def _key(source: str, edit: Edit) -> Key:
    start = max(0, edit.start - _CONTEXT)
    return source[start : edit.end + _CONTEXT], edit.start - start, edit.text + edit.kind.name


def _change(old: str, new: str) -> Key:
    return _key(old, edit_between(old, new, EditKind("")))


def _apart(edits: Iterable[Edit]) -> list[Edit]:
    """The edits that don't overlap an earlier one."""
    chosen: list[Edit] = []
    for edit in edits:
        if all(edit.end < other.start or other.end < edit.start for other in chosen):
            chosen.append(edit)
    return chosen


def _taking_turns(edits: Iterable[Edit]) -> list[Edit]:
    """Interleaves the edits by kind, so that a common kind does not crowd out the others."""
    seen, turns = Counter[EditKind](), []
    for edit in edits:
        seen[edit.kind] += 1
        turns.append((seen[edit.kind], edit))
    return [edit for _, edit in sorted(turns, key=lambda pair: pair[0])]


class Search:
    """`survivors` screens sources, and `size` scores one. `best` is the shortest so far."""

    def __init__(
        self,
        start: Version,
        shaver: Shaver,
        survivors: Callable[[Sequence[str]], list[bool]],
        size: Callable[[str], int],
        budget: Budget,
        rng: Random,
    ) -> None:
        self.best = self._current = start
        self.until = 1.0
        """The share of the budget at which to stop."""
        self._shaver, self._survivors, self._size = shaver, survivors, size
        self._budget, self._rng = budget, rng
        self._stages = [
            *shaver.stages(),
            *map(self._by_token, (mutating.sweeps, mutating.deletions, mutating.replacements)),
        ]
        self._failed: set[Key] = set()
        self._explored: set[Key] = set()
        self._visited: set[str] = set()
        self._banned: set[Key] = set()
        self._rounds = 0
        """How many rounds saved nothing. Until one has, only the quick stages follow a step."""

    def _by_token(self, edits: Callable[[Tokens], Iterable[Edit]]) -> Stage:
        return lambda source, window: edits(Tokens(source, window, self._shaver.syntax))

    @property
    def _is_over(self) -> bool:
        return self._budget.is_spent(self.until)

    def restart(self, version: Version, undone: Sequence[Version] = ()) -> None:
        """Go on from here, whatever was found before. The steps that made the `undone` versions
        are taken again, where they still fit and survive."""
        self.best = self._current = version
        self._visited.clear()
        self._explored.clear()
        for each in undone:
            assert each.parent
            assert each.kind
            edit = edit_between(each.parent.source, each.source, each.kind)
            context, offset, _ = _key(each.parent.source, edit)
            if (at := version.source.find(context)) >= 0:
                start = at + offset
                edit = edit._replace(start=start, end=start + edit.end - edit.start)
                if self._survivors([new := edit.applied(version.source)])[0]:
                    self._arrive(version := Version(new, each.kind, version))

    def ban(self, version: Version) -> None:
        """Never take the step that made this version again."""
        assert version.parent
        self._banned.add(_change(version.parent.source, version.source))

    def open(self) -> None:
        edits = self._shaver.openings(self.best.source)
        version = self._improved(self.best, self._fresh(self.best, edits, most=-1))
        self._arrive(version or self.best)

    def descend(self) -> None:
        self._arrive(self._descended(self._current, None))

    def explore(self) -> None:
        idle = 0
        while not self._is_over and idle < _IDLE_ROUNDS:
            tried = self._budget.tried
            self._round()
            idle = 0 if self._budget.tried > tried else idle + 1

    def other_conventions(self, until: float) -> list[Version]:
        """Shorter sources that the screen cannot judge, the shortest first."""
        source = self.best.source
        edits = (x for stage in self._shaver.stages() for x in stage(source, range(len(source))))
        timely = itertools.takewhile(lambda _: not self._budget.is_late(until), edits)
        found = {x.applied(source): x.kind for x in timely if x.kind.changes_convention}
        shorter = sorted((x for x in found if self._size(x) < self._size(source)), key=self._size)
        return [Version(each, found[each], self.best) for each in shorter]

    def _arrive(self, version: Version) -> None:
        self._current = version
        if self._size(version.source) < self._size(self.best.source):
            self.best = version

    def _cost(self, source: str, edit: Edit) -> int:
        return self._size(edit.text) - self._size(source[edit.start : edit.end])

    def _fresh(
        self, version: Version, edits: Iterable[Edit], most: int, least: int | None = None
    ) -> list[Edit]:
        """Those with a cost in this range that have not failed before, the cheapest first."""
        source, found = version.source, dict[tuple[int, int, str], tuple[int, Edit]]()
        for edit in edits:
            if self._budget.is_late(self.until):
                break
            cost = self._cost(source, edit)
            if cost > most or (least is not None and cost < least) or edit.kind.changes_convention:
                continue
            if (
                _key(source, edit) not in self._failed
                and edit.text != source[edit.start : edit.end]
            ):
                found.setdefault(edit[:3], (cost, edit))
        return [edit for _, edit in sorted(found.values(), key=lambda pair: pair[0])]

    def _screened(self, source: str, edits: Sequence[Edit]) -> list[Edit]:
        made: dict[str, Edit] = {}
        for edit in edits:
            if (new := edit.applied(source)) not in self._visited:
                made.setdefault(new, edit)
        alive = dict(zip(made, self._survivors(list(made)), strict=True))
        if not self._budget.is_late(self.until):
            self._failed.update(
                _key(source, x) for x in edits if not alive.get(x.applied(source), True)
            )
        return [
            edit for new, edit in made.items() if alive[new] and not self._is_banned(source, new)
        ]

    def _is_banned(self, old: str, new: str) -> bool:
        forms = (new, self._shaver.tidy(new)) if self._banned else ()
        return any(_change(old, each) in self._banned for each in forms)

    def _applied(self, version: Version, edits: Sequence[Edit]) -> Version:
        """As many of these survivors as survive together, and then the tightest printing."""
        edits = _apart(edits)
        while True:
            new, done = version, list[Edit]()
            for edit in edits:
                shift = sum(len(x.text) - (x.end - x.start) for x in done if x.start < edit.start)
                moved = edit._replace(start=edit.start + shift, end=edit.end + shift)
                new = Version(moved.applied(new.source), edit.kind, new)
                done.append(edit)
            tidy = self._shaver.tidy(new.source)
            is_tidier = tidy != new.source and self._size(tidy) <= self._size(new.source)
            if is_tidier and self._survivors([tidy])[0]:
                return Version(tidy, new.kind, new.parent)
            if len(edits) == 1 or self._survivors([new.source])[0]:
                return new
            edits = edits[: len(edits) // 2]

    def _improved(self, version: Version, edits: list[Edit]) -> Version | None:
        start, size = 0, _FIRST_LOT
        while start < len(edits) and not self._is_over:
            if alive := self._screened(version.source, edits[start : start + size]):
                return self._applied(version, alive)
            start, size = start + size, min(2 * size, _LARGEST_LOT)
        return None

    def _descended(self, version: Version, origin: Version | None) -> Version:
        """With an `origin`, only near where the source differs from that."""
        while not self._is_over:
            source, window = version.source, range(len(version.source))
            if origin:
                change = edit_between(origin.source, source, EditKind(""))
                window = range(change.start - _REACH, change.start + len(change.text) + _REACH)
            stages = self._stages[:-1] if origin and not self._rounds else self._stages
            tries = (
                self._improved(version, self._fresh(version, stage(source, window), most=-1))
                for stage in stages
                if not self._is_over
            )
            if not (shorter := next(filter(None, tries), None)):
                break
            version = shorter
        return version

    def _sideways(self) -> Iterator[Edit]:
        """Surviving edits that save nothing. The language's own come first, as the likelier."""
        version, source = self._current, self._current.source
        own = len(self._shaver.stages())
        tiers = [(self._stages[:own], _SLACK), (self._stages[-1:], 0)]
        for stages, most in tiers if self._rounds else tiers[:1]:
            found = (edit for stage in stages for edit in stage(source, range(len(source))))
            edits = self._fresh(version, found, most, least=0)
            edits = [edit for edit in edits if _key(source, edit) not in self._explored]
            edits.sort(key=lambda edit: self._cost(source, edit) + _SLACK * self._rng.random())
            edits = _taking_turns(edits)
            for start in range(0, len(edits), _SIDEWAYS_LOT):
                if self._is_over:
                    return
                yield from self._screened(source, edits[start : start + _SIDEWAYS_LOT])

    def _round(self) -> None:
        """Ends at the first gain, or else moves to another source of the same size."""
        origin, level = self._current, list[Edit]()
        size = self._size(origin.source)
        self._visited.add(origin.source)
        for edit in self._sideways():
            if self._is_over:
                return
            self._explored.add(_key(origin.source, edit))
            end = self._descended(self._applied(origin, [edit]), origin)
            if self._size(end.source) < size:
                self._arrive(self._descended(end, None))
                return
            if self._size(end.source) == size and end.source not in self._visited:
                level.append(edit_between(origin.source, end.source, _summed(origin, end)))
        # An edit that failed may since have been made right by one far from it.
        if self._rounds % _FORGETTING == _FORGETTING - 1:
            self._failed.clear()
        if self._rounds % _FORGETTING == 0:
            self._explored.clear()
        self._rounds += 1
        cut = Tokens(origin.source, range(len(origin.source)), self._shaver.syntax)
        guesses = self._fresh(origin, mutating.guesses(cut, self._rng, _GUESSES), most=0)
        level += self._screened(origin.source, guesses) if not self._is_over else []
        if gains := [edit for edit in level if self._cost(origin.source, edit) < 0]:
            self._arrive(self._descended(self._applied(origin, gains), None))
        elif level:
            self._rng.shuffle(level)
            moved = self._applied(origin, level[: self._rng.randint(1, 4)])
            self._arrive(self._descended(moved, None))
        else:
            self._visited.clear()


def _summed(origin: Version, end: Version) -> EditKind:
    kinds = [each.kind for each in end.lineage()[len(origin.lineage()) :] if each.kind]
    return EditKind(kinds[0].name, all(kind.is_sound for kind in kinds))
