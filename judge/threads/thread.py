"""Chooses the reading of a thread's question, judges the answers, and compares them."""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from judge.challenge.challenge import Challenge, Kind
from judge.engine.parallel import in_order
from judge.engine.plan import Selection
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.importers.question import Reading, challenge_of
from judge.model.records import Likeness
from judge.model.values import decode, spell
from judge.threads import answers
from judge.threads.answers import Row
from judge.threads.standings import Finding, Standing
from judge.variants import voting
from judge.variants.solving import Solver
from judge.workspace.session import Session, open_session

# So many answers, in the quickest languages, are tried on each reading.
_PANEL = 6
_LONGEST_SHOWN = 80
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Thread:
    title: str
    address: str
    rows: list[Row]
    notes: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()

    @property
    def ranked(self) -> list[Row]:
        """By language, the one with the shortest standing answer first, and in each the best."""

        def rank(row: Row) -> tuple[bool, bool, int]:
            is_out = row.finding.standing in (Standing.FAIL, Standing.DIFFERS)
            return not row.post, is_out, row.item.result.size

        groups: dict[str, list[Row]] = {}
        for row in sorted(self.rows, key=rank):
            groups.setdefault(row.language.casefold(), []).append(row)
        return [row for group in groups.values() for row in group]


def choose(
    readings: Sequence[Reading], name: str, rows: Sequence[Row], host: Host, options: JudgingOptions
) -> int:
    """The place of the first reading that over half as many answers pass as pass any other.

    Simply the most passes would favour a reading that leaves out the case that shows a bug.
    """
    panel = sorted((row for row in rows if row.offer), key=_slowness)[:_PANEL]
    passes = []
    for reading in readings if len(readings) > 1 else ():
        with open_session(challenge_of(reading, name), host, options) as session:
            judged = judge_all(panel, session, Selection(), None)
        passes.append(sum(row.item.result.passed for row in judged))
        if 2 * passes[-1] > len(panel):
            break
    return next((at for at, count in enumerate(passes) if 2 * count > max(passes)), 0)


def _slowness(row: Row) -> tuple[bool, bool, float]:
    assert row.offer
    language = row.offer.solutions[0].language
    is_compiled = bool(language.running.compile or language.functions.compile_function)
    return is_compiled, not language.functions.screener, language.running.startup


def judge_all(
    rows: Sequence[Row], session: Session, selection: Selection, progress: Progress | None
) -> list[Row]:
    host = session.host
    session.grader.prepare(selection, session.judging)
    judged = []
    results = in_order(
        lambda row, _: answers.judge(row, session, selection),
        rows,
        host.jobs,
        ahead=len(rows),
        on_abort=host.stop.set,
    )
    with contextlib.closing(results):
        for row in results:
            result = dataclasses.replace(row.item.result, challenge=session.challenge.name)
            judged.append(
                dataclasses.replace(row, item=dataclasses.replace(row.item, result=result))
            )
            if progress:
                progress(len(judged), len(rows))
    return judged


def doubted(rows: Sequence[Row]) -> list[Row]:
    """For a draft that too few answers confirm: it is likelier to be at fault than they are."""
    doubt = "The draft is not confirmed, so it may be what is wrong"
    return [
        row.with_finding(Finding(Standing.UNSURE, f"{row.finding.detail}. {doubt}"))
        if row.finding.standing is Standing.FAIL
        else row
        for row in rows
    ]


def can_vote(challenge: Challenge, rows: Sequence[Row]) -> bool:
    passing = sum(row.item.result.passed for row in rows)
    has_input = challenge.kind is Kind.CASES and challenge.file.arguments
    return bool(has_input) and passing >= voting.FEWEST_VOTERS


def with_vote(
    rows: Sequence[Row], session: Session, selection: Selection, progress: Progress | None
) -> tuple[list[Row], int]:
    """The rows with each lone dissenter marked, and the number of inputs that were voted on."""
    plan, seconds, rows = session.plan(selection), session.judging.time_limit, list(rows)
    places = [at for at, row in enumerate(rows) if row.item.result.passed]

    def solver(voter: int) -> Solver:
        row = rows[places[voter]]
        assert row.solution
        return Solver.of_result(plan, row.solution, row.item.result, session.host, seconds)

    vote = voting.hold(solver, len(places), selection.seed, progress)
    for voter, dissent in vote.dissents.items():
        row = rows[places[voter]]
        given = ", ".join(map(spell, dissent.input))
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
        rows[places[voter]] = row.with_finding(Finding(Standing.DIFFERS, detail))
    return rows, vote.inputs
