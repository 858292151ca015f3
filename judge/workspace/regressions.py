"""What `check --against` holds an entry to: it may not grow or go while the base's passes."""

import dataclasses
from typing import NamedTuple

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.model.records import Item
from judge.workspace.entries import Stored
from judge.workspace.history import Base
from judge.workspace.incumbent import still_passes
from judge.workspace.records import Record
from judge.workspace.session import Session
from judge.workspace.terms import ContestTerms


class Baseline(NamedTuple):
    base: Base
    seed: int
    allows_regression: bool = False

    def asked(self, selection: Selection) -> Selection:
        return selection._replace(seed=self.seed)

    def change(self, stored: Stored, source: bytes, record: Record | None) -> str:
        """A new record is a change too, since it names the convention."""
        if (old := self.base.source(stored)) is None:
            return "new"
        return "changed" if old != source or self.base.record(stored) != record else ""

    def now_fails(self, session: Session, stored: Stored, old: Solution) -> bool:
        return not still_passes(session, old, self.base.record(stored), Selection(seed=self.seed))

    def compare(
        self, item: Item, session: Session, stored: Stored, new: Solution, *, has_record: bool
    ) -> Item:
        """Adds what it saves to a changed entry's item, and fails it if it has regressed."""
        old = new._replace(source=self.base.source(stored) or b"")
        terms = ContestTerms.of(session.challenge.file)
        before = terms.measure(old)
        saved = before - terms.measure(new)
        item = dataclasses.replace(item, saved=saved)
        if saved < 0:
            what = f"It has grown from {before} {terms.unit}s."
            if terms.is_early(stored, old.source, self.base.record(stored)):
                return item.noting(f"{what} That is allowed, as the old entry came too early.")
            return self.regression(item, what, base_fails=self.now_fails(session, stored, old))
        if old.source == new.source and not has_record:
            return self.regression(item, "Its record has gone, which takes it off the board.")
        return item

    def late(self, item: Item, *, displaces: bool) -> Item:
        if displaces:
            return self.regression(
                item,
                "It is late, and would take the entry that it replaces off the board."
                " `judge submit` stores a late entry apart.",
            )
        return item.noting("It is late, and will not be ranked.")

    def regression(self, item: Item, what: str, *, base_fails: bool = False) -> Item:
        reference = self.base.reference
        if base_fails:
            excuse = f"That is allowed, as the entry at {reference} fails today's cases."
        elif self.allows_regression:
            excuse = "--allow-regression allows that."
        else:
            return item.refused(f"{what} Restore it from {reference}, or pass --allow-regression.")
        return item.noting(f"{what} {excuse}")
