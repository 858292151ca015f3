"""Says why a reading cannot be trusted. A silent misread is worse than a refusal."""

import re
from dataclasses import dataclass
from itertools import pairwise

from judge.importers.draft import Draft
from judge.importers.question import blocks, drafting, groups, lines
from judge.importers.question.drafting import Choice
from judge.importers.question.lines import GAPS, Line, Role
from judge.importers.question.notes import Notes
from judge.importers.question.ranking import Scored
from judge.importers.question.records import Options
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Kind, Table
from judge.model.documents import DocumentError
from judge.model.types import Exact, OneOf, Truthy, describe_rule, leaf_types

# Scores are from 0 to 1. Both figures were set on real questions: see docs/questions.md.
_LEAST_SCORE = 0.25
_LEAST_UNMARKED_SCORE = 0.33
_TELLING_TRUST = 0.8
_CLOSE_RIVAL = 0.97
_DATE_OR_FRACTION = re.compile(r"^\d+/\d+(/\d+)?$|^\d{4}-\d\d-\d\d|^[A-Z][a-z]+ \d{1,4}$")
_ADD_HOOK = "A `check` hook can judge that: see docs/writing-a-challenge.md."
_COPY_CASES = "Copy the cases to a file as `input -> output` lines, for `judge import text`."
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


@dataclass(frozen=True)
class Candidate:
    """A table read in one way. It has a draft, or else a doubt in its notes that says why not."""

    scored: Scored
    choice: Choice
    draft: Draft | None
    notes: Notes

    @property
    def score(self) -> float:
        return self.scored.score * self.choice.trust * (1 if self.draft else 0.9)

    @property
    def first_line(self) -> int:
        return self.scored.table.rows[0].given.line

    def description(self, origins: list[int]) -> str:
        table = self.scored.table
        count = len(self.draft.cases if self.draft else table.rows)
        first, last = origins[self.first_line - 1], origins[max(table.used) - 1]
        where = f"lines {first} to {last}" if last > first else f"line {first}"
        return (
            f"{count} case{'s' * (count != 1)} on {where}, {table.layout}{self.choice.description}"
        )


def candidate(scored: Scored, choice: Choice, statement: Statement, options: Options) -> Candidate:
    try:
        return Candidate(
            scored, choice, *drafting.of_question(scored.table, choice, statement, options)
        )
    except DocumentError as error:
        return Candidate(scored, choice, None, Notes(doubted=[(error.line, str(error))]))


def settled(
    candidates: list[Candidate], page: list[Line], statement: Statement
) -> list[tuple[Candidate, int, str]]:
    """The candidates, best first, each with a line and the doubt about it, if there is one."""
    ranked = sorted(candidates, key=lambda each: -each.score)
    if not ranked:
        return []
    first, *others = ranked
    line, doubt = _doubt(first, others, page, statement) or (first.first_line, "")
    if first.draft:
        _note_omissions(first, first.draft, statement)
    lesser = (
        (line, doubt) if doubt else (first.first_line, "the cases here are a likelier reading.")
    )
    return [(first, line, doubt), *((other, *lesser) for other in others)]


def _beyond_cases(statement: Statement) -> tuple[int, str] | None:
    if not statement.beyond_cases:
        return None
    line, cause, kind = statement.beyond_cases
    return line, (
        f"cases cannot judge this question, because {cause}. `judge try` runs an answer on your"
        f" own input, and `judge new NAME --kind {kind}` starts a challenge with code of its own."
    )


def of_no_cases(page: list[Line], statement: Statement) -> tuple[int, str]:
    titles = [line.number for line in page if line.role is Role.TITLE]
    return _beyond_cases(statement) or (
        titles[-1] if titles else 1,
        f"no test cases were found{' under this line' if titles else ''}. Add some to the question"
        " as `input -> output` lines under `Test cases`, or run an answer on your own input with"
        " `judge try`.",
    )


def _doubt(
    first: Candidate, others: list[Candidate], page: list[Line], statement: Statement
) -> tuple[int, str] | None:
    table, draft = first.scored.table, first.draft
    if found := _beyond_cases(statement):
        return found
    if first.score < _LEAST_SCORE * 0.6:
        return of_no_cases(page, statement)
    if first.notes.doubted or draft is None:
        return min(first.notes.doubted)
    is_unmarked = table.kind is Kind.VALUES and table.trust < _TELLING_TRUST
    if first.score < (_LEAST_UNMARKED_SCORE if is_unmarked else _LEAST_SCORE):
        return first.first_line, f"this may be a case, {table.layout}, or none. {_COPY_CASES}"
    if found := _at_odds(first, draft, statement):
        return found
    among = _among(first)
    if len(among) > len(table.used) / 2 and table.trust < 1:
        return among[0].number, f"this does not fit the cases around it. {_COPY_CASES}"
    for rival in others:
        if rival.score > _CLOSE_RIVAL * first.score and _contradict(first, rival):
            return first.first_line, (
                f"the cases could be {table.layout}, or {rival.scored.table.layout}. {_COPY_CASES}"
            )
    return _too_weak(draft, first.first_line)


def _at_odds(first: Candidate, draft: Draft, statement: Statement) -> tuple[int, str] | None:
    """Where the statement asks for something other than the draft does."""
    table, cases = first.scored.table, draft.cases
    results = [case.expected for case in cases if isinstance(case.expected, str)]
    inputs = [case.input[0] for case in cases if case.input and isinstance(case.input[0], str)]
    is_steps = all((one.expected,) == other.input for one, other in pairwise(cases))
    is_free = statement.free_format and not statement.takes_one_text
    causes = {
        "this looks like a case, but the question takes no input. Put its whole output under a"
        " line such as `Print this text:`.": (
            draft.arguments and statement.takes_nothing and not statement.is_sequence
        ),
        f"this looks like a case, but nothing says that it is one. {_COPY_CASES}": (
            table.kind is Kind.VALUES
            and not (first.scored.is_titled or statement.takes_input or "labels" in table.layout)
        ),
        f"these may be the steps of one example. {_COPY_CASES}": (
            cases[2:] and is_steps and cases[0].input not in ((0,), (1,))
        ),
        "an answer may give this sequence in several ways, which the judge can follow only if the"
        f" index is the one input. {_COPY_CASES}": (
            statement.is_sequence and len(draft.arguments) > 1 and "[" in describe_rule(draft.rule)
        ),
        f"this result has a rounded number in its text, which is compared exactly. {_ADD_HOOK}": (
            statement.stated_digits and results and all(re.search(r"\d\.\d", x) for x in results)
        ),
        "an answer may choose its own format for a date or a fraction like this. Give the cases in"
        " the format of yours to `judge import text`.": (
            is_free and any(x and all(map(_DATE_OR_FRACTION.search, x)) for x in (inputs, results))
        ),
        f"these inputs are commands, and not values. {_COPY_CASES}": (
            any(re.match(r"\./[a-z]{2}", text) for text in inputs)
        ),
        f"some of these inputs are numbers, and a few are not. {_COPY_CASES}": (
            any(" " in x for x in inputs)
            and 3 * len(inputs) <= 4 * sum(x.lstrip("-").isdigit() for x in inputs)
            and not statement.takes_one_text
        ),
    }
    if statement.free_content:
        return statement.free_content, f"this allows outputs besides the published. {_ADD_HOOK}"
    return next(((first.first_line, cause) for cause, holds in causes.items() if holds), None)


def _too_weak(draft: Draft, line: int) -> tuple[int, str] | None:
    """Cases that an answer could pass by doing nothing."""
    is_constant = len({repr(case.expected) for case in draft.cases}) == 1
    is_decided = isinstance(draft.rule, Truthy | OneOf)
    if draft.arguments and is_constant and (is_decided or len(draft.cases) > 1):
        return line, f"every case here has the same result, so a constant would pass. {_COPY_CASES}"
    if draft.arguments and all(case.input[0] == case.expected for case in draft.cases):
        return line, f"every result here is its input, so doing nothing would pass. {_COPY_CASES}"
    return None


def _among(candidate: Candidate) -> list[Line]:
    """The stray lines between its first case and its last."""
    last = candidate.scored.table.rows[-1].given.line
    return [x for x in candidate.scored.strays if candidate.first_line < x.number < last]


def _contradict(one: Candidate, other: Candidate) -> bool:
    """Whether they read the same line as different cases."""
    if not one.draft or not other.draft:
        return False
    ours = {case.line: case[:2] for case in one.draft.cases}
    theirs = {case.line: case[:2] for case in other.draft.cases}
    shared = ours.keys() & theirs.keys()
    return 2 * sum(ours[line] != theirs[line] for line in shared) > len(shared)


def _note_omissions(chosen: Candidate, draft: Draft, statement: Statement) -> None:
    table = chosen.scored.table
    for line in chosen.scored.strays if table.kind is not Kind.FIXED else []:
        if line.number > chosen.first_line:
            chosen.notes.add(line.number, "this is not laid out like the cases, and is left out.")
    if len(table.rows) == 1 and table.kind is not Kind.FIXED:
        chosen.notes.add(chosen.first_line, "this is the only case, so a pass says little.")
    is_drawn = isinstance(draft.rule, Exact) and "text" in leaf_types(draft.rule.type)
    if is_drawn and statement.other_characters and "any-character" not in (draft.keys or {}):
        told = "answers must use the published characters. --any-character frees one of them."
        chosen.notes.add(statement.other_characters, told)
    if statement.restricts_source:
        told = "rules about the source are not checked. `forbid` in a case file can do that."
        chosen.notes.add(statement.restricts_source, told)


def is_whole_question(page: list[Line]) -> bool:
    return any(
        line.role is Role.SECTION
        or (line.role is not Role.DATA and _OF_A_QUESTION.search(line.text))
        or (line.role is Role.HEADING and line.text.count(" ") > 10)
        for line in page
    )


def only_table(ranked: list[Scored], page: list[Line]) -> Table:
    """The table of a list of cases. Raises `DocumentError` unless it accounts for every line."""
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
    faults = [*table.notes.doubted]
    faults += [(line, f"{x.cause}. {x.advice}") for line, x in table.notes.guessed]
    if faults := faults or _unread(table, filled):
        raise DocumentError(*min(faults))
    for rival in ranked[1:]:
        is_same = rival.table.used == table.used and rival.table.trust == table.trust
        if is_same and rival.table.rows != table.rows and rival.score > 0.5 * first.score:
            raise DocumentError(
                table.rows[0].given.line,
                f"the cases could be {table.layout}, or {rival.table.layout}. Put `->` between"
                " each input and its output.",
            )
    return table


def _unread(table: Table, filled: list[Line]) -> list[tuple[int, str]]:
    """The lines that may be cases, and are not read as such. Titles and remarks are passed over."""
    first = table.rows[0].given.line
    is_fenced = any(line.is_code for line in filled)
    is_grouped = table.is_grouped
    has_bare_text = not all(lines.looks_like_data(row.given.text) for row in table.rows)
    faults = []
    for line in filled:
        is_statement = line.role in (Role.SECTION, Role.INSTRUCTION)
        if is_grouped and is_statement and has_bare_text and is_whole_question([line]):
            faults.append((line.number, f"this could be a case. {USE_IMPORT_QUESTION}"))
        if line.number in table.used or blocks.EXPLANATION.match(line.text):
            continue
        if groups.truth_named(line) is not None:
            continue
        if line.role is Role.COMMENT or line.marking == "#":
            if lines.has_arrow(line.text) or re.search(r"\s\s|\t|\|", line.text):
                told = "this is taken for a comment. If it is a case, use quotes."
                table.notes.add(line.number, told)
        elif line.role not in (Role.DATA, Role.SENTENCE):
            continue
        elif lines.looks_like_data(line.text) or not (
            line.number < first
            or (is_fenced and not line.is_code)
            or (line.role is Role.SENTENCE and not has_bare_text)
        ):
            no_heading = "no heading above this line names its result."
            faults.append((line.number, no_heading if is_grouped else _NO_ARROW))
        elif has_bare_text and is_fenced == line.is_code:
            table.notes.add(line.number, "this is taken for a title. If it is a case, mend it.")
    return faults
