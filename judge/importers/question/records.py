"""What the reader takes, and what it gives."""

from dataclasses import dataclass

from judge.importers.draft import Draft


@dataclass(frozen=True)
class Question:
    text: str
    """Text copied from the page, Markdown or HTML."""
    place: str
    """The file or address, as messages name it."""
    title: str = ""
    """If empty, the text's own title is taken."""
    credit: str = ""
    """The case file's `source`. If empty, it is what the text says, or else the place."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each one that is not None overrules what the question says."""

    input_types: str | None = None
    """As a case file spells them, parted by commas: `[integer], text`."""
    output_type: str | None = None
    tolerance: float | None = None
    sign: bool | None = None
    any_order: bool | None = None
    matrix: bool | None = None
    either_case: bool | None = None
    any_character: str | None = None
    """The character that an entry may replace. Empty text grants none."""
    huge_cases: bool = False
    """Whether to keep the few cases that are too large for many right answers."""


@dataclass(frozen=True)
class QuestionReading:
    """One way to understand a question."""

    draft: Draft
    description: str
    """One line that tells it from the other readings."""
    doubt: str = ""
    """Why it may be wrong, with the place and the way out."""

    @property
    def is_sure(self) -> bool:
        return not self.doubt
