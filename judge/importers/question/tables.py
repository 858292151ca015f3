"""What a layout proposes: the inputs and results that it sees in some lines, still as typed."""

import enum
from dataclasses import dataclass, field

from judge.importers.question.notes import Notes


@dataclass(frozen=True, slots=True)
class Cell:
    line: int
    text: str
    """Tabs part the arguments of an input. A text of several lines ends in a line end."""

    @property
    def is_block(self) -> bool:
        return self.text.endswith("\n")

    def holding(self, text: str) -> "Cell":
        return Cell(self.line, text)


@dataclass(frozen=True, slots=True)
class Row:
    given: Cell
    result: Cell


class TableKind(enum.Enum):
    VALUES = enum.auto()
    LABELLED = enum.auto()
    """Values that labels name as inputs and outputs."""
    TRUTHS = enum.auto()
    OUTCOMES = enum.auto()
    """As with `TRUTHS`, each result is the heading that its input stands under."""
    SEQUENCE = enum.auto()
    MEMBERS = enum.auto()
    """The numbers in a list are truthy, and those between them falsy."""
    FIXED = enum.auto()
    """There is no input, and one result."""


@dataclass
class Table:
    layout: str
    """In words that follow "12 cases"."""
    trust: float
    """From 0 to 1: how seldom lines are laid out like this without being cases."""
    rows: list[Row] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    """The numbers of the lines that it accounts for."""
    names: list[str] = field(default_factory=list)
    kind: TableKind = TableKind.VALUES
    notes: Notes = field(default_factory=Notes)

    @property
    def first_line(self) -> int:
        return self.rows[0].given.line

    @property
    def size(self) -> int:
        """Roughly the work of typing it, in characters."""
        return sum(20 + len(row.given.text) + len(row.result.text) for row in self.rows)

    @property
    def is_grouped(self) -> bool:
        return self.kind in (TableKind.TRUTHS, TableKind.OUTCOMES)

    @property
    def is_marked(self) -> bool:
        """Whether an arrow, a tab, a label or a header shows where the results are."""
        return self.trust >= 0.87 and not self.is_grouped
