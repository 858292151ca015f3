"""Holds a list of cases to a stricter rule than a question: every line must be accounted for."""

import re
from collections.abc import Iterator

from judge.importers.question import blocks, groups, lines
from judge.importers.question.lines import GAPS, Line, Role
from judge.importers.question.notes import Doubt
from judge.importers.question.ranking import Scored
from judge.importers.question.tables import Table
from judge.model.documents import DocumentError

USE_IMPORT_QUESTION = (
    "This looks like a whole question. Give it to `judge import question`, or keep only its test"
    " cases."
)
_NO_ARROW = (
    "this line has no arrow or tab, and does not fit the layout of the other cases. Write it as"
    " they are, or start it with `// ` if it is a remark."
)
_OF_A_QUESTION = re.compile(
    r"(?i)\bcode-golf\b|\bstandard loopholes?\b|\b(shortest|fewest) (code|answer|program|bytes)\b"
    r"|\b(write|create) an? (full )?(program|function)\b|\byour (task|program|code|function)\b"
)


def is_whole_question(page: list[Line]) -> bool:
    return any(
        line.role is Role.SECTION
        or (line.role is not Role.DATA and _OF_A_QUESTION.search(line.text))
        or (line.role is Role.HEADING and line.text.count(" ") > 10)
        for line in page
    )


def only_table(ranked: list[Scored], page: list[Line]) -> Table:
    """The best table. Raises `DocumentError` if it rests on a guess, or has a rival."""
    filled = [line for line in page if line.role not in GAPS]
    if not filled:
        raise DocumentError(1, "the file is empty.")
    if all(line.role is Role.COMMENT for line in filled):
        raise DocumentError(1, "there is no case here, but only comments.")
    if not ranked:
        raise DocumentError(
            filled[0].number,
            "no line has an arrow or a tab, and no headings name two results or more. Write"
            " `input -> output`, or put a heading such as `# Truthy` over each group.",
        )
    first, table = ranked[0], ranked[0].table
    guesses = [Doubt(line, f"{x.cause}. {x.advice}") for line, x in table.notes.guessed]
    if doubts := table.notes.doubted + guesses or list(_unread(table, filled)):
        raise DocumentError(min(doubts).line, min(doubts).cause)
    for rival in ranked[1:]:
        is_same = rival.table.used == table.used and rival.table.trust == table.trust
        if is_same and rival.table.rows != table.rows and rival.score > 0.5 * first.score:
            raise DocumentError(
                table.first_line,
                f"the cases could be {table.layout}, or {rival.table.layout}. Put `->` between"
                " each input and its output.",
            )
    return table


def _unread(table: Table, filled: list[Line]) -> Iterator[Doubt]:
    """The lines that may be cases, and are not read as such. Titles and remarks are passed over."""
    is_fenced = any(line.is_code for line in filled)
    has_bare_text = not all(lines.looks_like_data(row.given.text) for row in table.rows)
    for line in filled:
        is_above = line.number < table.first_line
        is_prose = line.role in (Role.SECTION, Role.INSTRUCTION)
        if is_prose and table.is_grouped and has_bare_text and not is_above:
            yield Doubt(line.number, f"this could be a case. {USE_IMPORT_QUESTION}")
        if line.number in table.used or blocks.EXPLANATION.match(line.text):
            continue
        if line.role is Role.COMMENT or line.marking == "#":
            if lines.has_arrow(line.text) or re.search(r"\s\s|\t|\|", line.text):
                told = "this is taken for a comment. If it is a case, use quotes."
                table.notes.add(line.number, told)
        elif line.role not in (Role.DATA, Role.SENTENCE) or groups.truth_named(line) is not None:
            continue
        elif lines.looks_like_data(line.text) or not (
            is_above
            or (is_fenced and not line.is_code)
            or (line.role is Role.SENTENCE and not has_bare_text)
        ):
            no_heading = "no heading above this line names its result."
            yield Doubt(line.number, no_heading if table.is_grouped else _NO_ARROW)
        elif has_bare_text and is_fenced == line.is_code:
            table.notes.add(line.number, "this is taken for a title. If it is a case, mend it.")
