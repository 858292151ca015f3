"""Drafts a challenge from a question, or from a list of cases.

1. `markup` takes the question out of its page, and `lines` gives each line a role.
2. The layouts in `rows`, `blocks`, `paragraphs`, `groups` and `prose` each propose tables.
3. `ranking` scores every table by how much of the text it explains.
4. `drafting` types the best ones, with `mending` and `columns`. `grants` adds the freedoms that
   `statement` finds in the prose.
5. `doubts` says whether the best reading can be trusted.

A list of cases takes the same steps, with no statement, and `listing` in place of `doubts`.
"""

import re
from pathlib import Path

from judge.challenge import casefile
from judge.challenge.challenge import Challenge
from judge.importers.draft import Draft, render
from judge.importers.question import doubts, drafting, lines, listing, markup, ranking
from judge.importers.question.doubts import TypedTable
from judge.importers.question.lines import Line, Role
from judge.importers.question.markup import QuestionText
from judge.importers.question.notes import Doubt, Notes
from judge.importers.question.ranking import Scored
from judge.importers.question.records import Options, Question, QuestionReading
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Row
from judge.importers.sources import shown
from judge.model.archives import on_disk
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError

__all__ = ["Options", "Question", "QuestionReading", "challenge_of", "read_cases", "readings"]

LONGEST_QUESTION = 70_000
"""In characters, without the page around it."""
_MOST_LINES = 2000
_MOST_TABLES = 8
_MOST_READINGS = 6
_TYPING_BUDGET = 60_000


def readings(question: Question, options: Options | None = None) -> list[QuestionReading]:
    """The possible readings, best first. Only the first can be sure. Raises if there is none."""
    options = options or Options()
    post, page, general = _opened(question)
    statement = Statement(page)
    candidates = _candidates(ranking.in_question(page, statement), statement, options)
    verdicts = doubts.settled(candidates, page, statement)

    def located(doubt: Doubt | None) -> str:
        return f"{question.place}:{post.origins[doubt.line - 1]}: {doubt.cause}" if doubt else ""

    found: dict[str, QuestionReading] = {}
    for candidate, doubt in verdicts:
        if candidate.draft:
            candidate.notes.assumed += general.assumed
            draft = _credited(candidate.draft, question, post, page)
            draft = _noted(draft, candidate.notes, post, question.place)
            reading = QuestionReading(draft, candidate.description(post.origins), located(doubt))
            found.setdefault(repr((draft.rule, [case[:2] for case in draft.cases])), reading)
    if not found:
        doubt = verdicts[0][1] if verdicts else doubts.of_no_cases(page, statement)
        raise JudgeError(located(doubt))
    return list(found.values())[:_MOST_READINGS]


def challenge_of(reading: QuestionReading, name: str) -> Challenge:
    """The challenge that importing this reading would make. Nothing is written."""
    return Challenge(Path(name), casefile.parse(render(reading.draft).decode()))


def read_cases(path: Path) -> Draft:
    """The draft of a file that holds nothing but cases."""
    general = Notes()
    post = markup.read(on_disk(path).text(), LONGEST_QUESTION, general)
    page = lines.read(post.lines, general)
    try:
        table = listing.only_table(ranking.in_list(page), page)
        draft = drafting.of_list(table, table.notes)
    except DocumentError as error:
        advice = listing.USE_IMPORT_QUESTION if listing.is_whole_question(page) else ""
        advice = "" if advice in str(error) else f" {advice}"
        raise JudgeError(f"{path}:{post.origins[error.line - 1]}: {error}{advice}") from None
    table.notes.assumed += general.assumed
    draft = _noted(draft, table.notes, post, str(path))
    return draft._replace(title=shown(Path(path.stem)), source=shown(path))


def _opened(question: Question) -> tuple[QuestionText, list[Line], Notes]:
    notes = Notes()
    if len(markup.own_part(question.text, LONGEST_QUESTION)) <= LONGEST_QUESTION:
        post = markup.read(question.text, LONGEST_QUESTION, notes)
        if len(post.lines) <= _MOST_LINES:
            return post, lines.read(post.lines, notes), notes
    raise JudgeError(
        f"{question.place} is over the limit for a question, which is {LONGEST_QUESTION:,}"
        f" characters and {_MOST_LINES:,} lines. Save the question alone, or give a long list of"
        " cases to `judge import text`."
    )


def _candidates(ranked: list[Scored], statement: Statement, options: Options) -> list[TypedTable]:
    """The best tables, typed in each likely way. Large ones leave room for fewer rivals."""
    candidates: list[TypedTable] = []
    seen: list[list[Row]] = []
    budget = _TYPING_BUDGET
    for scored in ranked:
        if scored.table.rows in seen:
            continue
        seen.append(scored.table.rows)
        for choice in drafting.choices(scored.table, statement, options):
            budget -= scored.table.size
            if len(seen) > _MOST_TABLES or (candidates and budget < 0):
                return candidates
            candidates.append(doubts.candidate(scored, choice, statement, options))
    return candidates


def _noted(draft: Draft, notes: Notes, post: QuestionText, place: str) -> Draft:
    told = tuple(f"{place}:{line}: {note}" for line, note in notes.warnings(post.origins))
    cases = [case._replace(line=post.origins[case.line - 1]) for case in draft.cases]
    return draft._replace(notes=told, cases=cases)


def _credited(draft: Draft, question: Question, post: QuestionText, page: list[Line]) -> Draft:
    """With the title, the statement and the credit."""
    first = next(line for line in page if line.text)
    is_short = len(first.text) < 80 and not re.search(r"[.:,]$", first.text)
    is_heading = first.role in (Role.HEADING, Role.DATA, Role.SENTENCE) and is_short
    is_own = is_heading and first.words[:1].isupper() and first.number < draft.cases[0].line - 1
    file = shown(Path(question.place))
    given = question.title or post.title
    body = post.lines[first.number :] if is_own and not given else post.lines
    return draft._replace(
        title=given or (first.words if is_own else Path(file).stem),
        source=question.credit or post.credit or file,
        statement="\n".join(body).strip("\n"),
    )
