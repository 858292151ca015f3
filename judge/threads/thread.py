"""Chooses the reading of a thread's question, judges the answers, and compares them."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from judge.challenge.challenge import Challenge, Kind
from judge.engine.parallel import Progress, map_all
from judge.engine.plan import Selection
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.importers.question import QuestionReading, challenge_of
from judge.model.records import Likeness
from judge.model.values import decode, spell, spell_input
from judge.threads import answers
from judge.threads.answers import AnswerRow
from judge.threads.standings import AnswerStatus, Judgement
from judge.variants import voting
from judge.variants.solving import Solver
from judge.workspace.session import Session, open_session

# So many answers, in the quickest languages, are tried on each reading.
_PANEL = 6
_LONGEST_SHOWN = 80


@dataclass(frozen=True)
class Thread:
    title: str
    address: str
    rows: list[AnswerRow]
    notes: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()

    @property
    def ranked(self) -> list[AnswerRow]:
        """By language, the one with the shortest standing answer first, and in each the best."""

        def rank(row: AnswerRow) -> tuple[bool, bool, int]:
            is_out = row.finding.standing in (AnswerStatus.FAIL, AnswerStatus.DIFFERS)
            return not row.post, is_out, row.result.size

        groups: dict[str, list[AnswerRow]] = {}
        for row in sorted(self.rows, key=rank):
            groups.setdefault(row.language.casefold(), []).append(row)
        return [row for group in groups.values() for row in group]


def choose(
    readings: Sequence[QuestionReading],
    name: str,
    rows: Sequence[AnswerRow],
    host: Host,
    options: JudgingOptions,
) -> int:
    """The index of the first reading that has over half as many passes as the best one.

    Simply the most passes would favour a reading that leaves out the case that shows a bug.
    """
    panel = sorted((row for row in rows if row.offer), key=_slowness)[:_PANEL]
    passes = []
    for reading in readings if len(readings) > 1 else ():
        with open_session(challenge_of(reading, name), host, options) as session:
            judged = judge_all(panel, session, Selection(), None)
        passes.append(sum(row.result.passed for row in judged))
        if 2 * passes[-1] > len(panel):
            break
    return next((at for at, count in enumerate(passes) if 2 * count > max(passes)), 0)


def _slowness(row: AnswerRow) -> tuple[bool, bool, float]:
    assert row.offer
    language = row.offer.solutions[0].language
    is_compiled = bool(language.running.compile or language.functions.compile_function)
    return is_compiled, not language.functions.screener, language.running.startup


def judge_all(
    rows: Sequence[AnswerRow], session: Session, selection: Selection, progress: Progress | None
) -> list[AnswerRow]:
    session.grader.prepare(selection, session.judging)

    def judged(row: AnswerRow) -> AnswerRow:
        row = answers.judge(row, session, selection)
        return dataclasses.replace(row, item=row.item.with_result(challenge=session.challenge.name))

    return map_all(judged, rows, session.host, progress)


def doubted(rows: Sequence[AnswerRow]) -> list[AnswerRow]:
    """For a draft that too few answers confirm: it is likelier to be at fault than they are."""
    doubt = "The draft is not confirmed, so it may be what is wrong"
    return [
        row.with_finding(Judgement(AnswerStatus.UNSURE, f"{row.finding.detail}. {doubt}"))
        if row.finding.standing is AnswerStatus.FAIL
        else row
        for row in rows
    ]


def can_vote(challenge: Challenge, rows: Sequence[AnswerRow]) -> bool:
    passing = sum(row.result.passed for row in rows)
    has_input = challenge.kind is Kind.CASES and challenge.file.arguments
    return bool(has_input) and passing >= voting.FEWEST_VOTERS


def with_vote(
    rows: Sequence[AnswerRow], session: Session, selection: Selection, progress: Progress | None
) -> tuple[list[AnswerRow], int]:
    """The rows with each lone dissenter marked, and the number of inputs that were voted on."""
    plan, seconds, rows = session.plan(selection), session.judging.time_limit, list(rows)
    places = [at for at, row in enumerate(rows) if row.result.passed]

    def solver(voter: int) -> Solver:
        row = rows[places[voter]]
        assert row.solution
        return Solver.of_result(plan, row.solution, row.result, session.host, seconds)

    vote = voting.hold(solver, len(places), selection.seed, progress)
    for voter, dissent in vote.dissents.items():
        row = rows[places[voter]]
        given = spell_input(dissent.input)
        agreed = spell(decode(dissent.agreed))
        detail = (
            f"it disagrees on this input: {given[: 4 * _LONGEST_SHOWN]}. It gives"
            f" {dissent.got[:_LONGEST_SHOWN]}, and {dissent.others} others give"
            f" {agreed[:_LONGEST_SHOWN]}"
        )
        like = Likeness(
            f"{dissent.others} other answers", vote.inputs, dissent.input, dissent.got, agreed
        )
        row = dataclasses.replace(row, item=dataclasses.replace(row.item, like=like))
        rows[places[voter]] = row.with_finding(Judgement(AnswerStatus.DIFFERS, detail))
    return rows, vote.inputs
