"""What a challenge is ranked by, and from when until when."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from judge.challenge import casefile
from judge.execution.facts import Solution
from judge.languages.scoring import score
from judge.workspace import arrivals
from judge.workspace.entries import Stored
from judge.workspace.records import Record


class ContestTerms(NamedTuple):
    score: str = "bytes"
    closes: datetime | None = None
    is_closed: bool = False
    """Decided once, so that a deadline cannot pass half-way through a command."""
    opens: datetime | None = None
    is_unopened: bool = False
    """While it is, visitors may see only the title and the dates."""

    @classmethod
    def of(cls, file: casefile.CaseFile) -> "ContestTerms":
        return cls(file.score, file.closes, opens=file.opens).at(arrivals.now())

    def at(self, moment: datetime) -> "ContestTerms":
        return self._replace(
            is_closed=self.closes is not None and moment > self.closes,
            is_unopened=self.opens is not None and moment < self.opens,
        )

    @classmethod
    def read(cls, path: Path) -> "ContestTerms":
        """Skips parsing a file that mentions none of the keys, since it may have many cases."""
        may_hold = re.search(rb"opens|closes|score|\0", path.read_bytes())
        return cls.of(casefile.load(path)) if may_hold else cls()

    @property
    def is_sealed(self) -> bool:
        return self.is_unopened or (self.closes is not None and not self.is_closed)

    @property
    def unit(self) -> str:
        return "character" if self.score == "chars" else "byte"

    def is_early(self, stored: Stored, source: bytes, record: Record | None) -> bool:
        """Whether it came before the opening. Git is asked only if there is one."""
        if not self.opens:
            return False
        arrival = arrivals.Arrivals(stored.root).of(stored.relative, source, record)
        return arrival.is_before(self.opens)

    def measure(self, solution: Solution) -> int:
        return score(solution.source, solution.language).size(self.score)
