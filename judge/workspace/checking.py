"""`judge check`: re-judges what a workspace stores, and trusts no record."""

import dataclasses
import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.challenge.catalog import case_files
from judge.engine import outcomes, verdict
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.grading.results import unrun
from judge.languages.language import Language
from judge.model.errors import ChallengeError, ConventionError, JudgeError
from judge.model.records import Item, Pins
from judge.workspace import points, records
from judge.workspace.arrivals import Arrivals, now
from judge.workspace.copies import identical_notes
from judge.workspace.entries import BadEntry, Stored, author_problem, scan
from judge.workspace.regressions import Baseline
from judge.workspace.session import Session, open_session
from judge.workspace.settings import Workspace
from judge.workspace.shards import in_shard

_NO_LANGUAGE = Language("unknown", title="unknown")
_REFERENCE = "reference.py"


def refused(stored: Stored, problem: str, seed: int = 0) -> Item:
    """For a file that cannot be judged as an entry at all."""
    solution = Solution(stored.relative, b"", _NO_LANGUAGE)
    result = unrun(stored.challenge, solution, verdict.of_unrun(is_at_fault=True), seed)
    return Item(result, ok=False, role="wrong" if stored.is_wrong else "entry", problems=(problem,))


@dataclasses.dataclass
class Check:
    """Lists a workspace's solutions when it is made, and judges those that `run` is given."""

    workspace: Workspace
    host: Host
    judging: JudgingOptions
    selection: Selection
    against: Baseline | None = None
    entries_from: Path | None = None
    """If given, the entries are that folder's, and all else is the workspace's."""

    def __post_init__(self) -> None:
        self.warnings: list[str] = []
        """About the cases of the challenges that have been checked."""
        home = self.workspace.home
        root = self.entries_from or home
        entries = [each for each in scan(root) if not each.is_wrong]
        self.arrivals = Arrivals(root)
        self.authors = sorted({stored.author for stored in entries})
        gone = self.against.base.entries(root) if self.against else []
        # A challenge's own soundness is checked under the name of its reference.
        keys = [Stored(home, f"solutions/{name}/{_REFERENCE}") for name in case_files(home)]
        wrong = [stored for stored in scan(home) if stored.is_wrong]
        everything = dict.fromkeys([*keys, *entries, *gone, *wrong])
        self.solutions = sorted(everything, key=lambda stored: stored.challenge)

    def select(self, names: Sequence[str], shard: tuple[int, int] = (1, 1)) -> list[Stored]:
        for name in names:
            self.workspace.catalog.require(name)
        chosen = [each for each in self.solutions if not names or each.challenge in names]
        if not chosen:
            raise JudgeError(
                f"There is nothing to check{' for ' + ', '.join(names) if names else ''} in"
                f" {self.workspace.home}. Store an entry with `judge submit`, or start a challenge"
                " with `judge new`."
            )
        return [stored for stored in chosen if in_shard(stored, shard)]

    def run(self, solutions: Sequence[Stored]) -> Iterator[Item | ChallengeError]:
        """A broken challenge is yielded rather than raised, so that the others are checked."""
        for name, group in itertools.groupby(solutions, lambda stored: stored.challenge):
            try:
                if not self.workspace.catalog.find(name):
                    yield from map(self._without_challenge, group)
                    continue
                challenge = self.workspace.catalog.load(name)
                with open_session(challenge, self.host, self.judging) as session:
                    yield from filter(None, (self._check(session, stored) for stored in group))
            except ChallengeError as error:
                yield error

    def _cases(self, session: Session) -> Selection:
        """Many challenges are checked at once, so --exhaustive is for those with a domain."""
        has_domain = bool(session.hooks.domain)
        return self.selection._replace(exhaustive=self.selection.exhaustive and has_domain)

    def _without_challenge(self, stored: Stored) -> Item:
        try:
            if gone := self._check_gone(None, stored):
                return gone
            stored.read()
        except BadEntry as error:
            return self._refused(stored, str(error))
        return self._refused(
            stored,
            f"There is no challenge '{stored.challenge}' to judge it by. A challenge's files are"
            " trusted code, so they must be in the workspace before its entries can be checked.",
        )

    def _refused(self, stored: Stored, problem: str) -> Item:
        return refused(stored, problem, self.selection.seed)

    def _check(self, session: Session, stored: Stored) -> Item | None:
        if stored.relative.split("/")[2:] == [_REFERENCE]:
            return self._check_challenge(session, stored)
        try:
            if gone := self._check_gone(session, stored):
                return gone
            solution = stored.solution(self.workspace.languages, stored.read())
            check = self._check_wrong if stored.is_wrong else self._check_entry
            # The command that judges it again must find it from the current folder.
            named = (os.path.relpath(stored.path),)
            return dataclasses.replace(check(session, stored, solution), named=named)
        except BadEntry as error:
            return self._refused(stored, str(error))
        except ConventionError as error:
            return self._refused(stored, f"Its record cannot be used: {error}")

    def _check_challenge(self, session: Session, stored: Stored) -> Item | None:
        if session.hooks.referee:
            return points.check_reference(session, stored.relative)
        challenge, plan = session.challenge, session.plan(self._cases(session))
        inputs, expected = plan.opening
        for given, line in zip(inputs, expected, strict=True):
            challenge.require_legal(given, str(challenge.code_path))
            plan.expected_value(line)
        if rare := plan.rare_outcomes():
            raise session.too_few_cases(rare)
        self.warnings += [
            f"Warning: {challenge.name}: {sentence} A wrong answer may pass."
            f" `judge audit {challenge.name}` looks for more."
            for sentence in outcomes.rare(plan).values()
        ]
        if not plan.reference:
            return None
        solution = plan.reference.solution._replace(name=stored.relative)
        result = dataclasses.replace(
            unrun(challenge.name, solution, verdict.of_run(None)),
            convention=Pins("function", challenge.default_format, "exact", None, "return"),
            coverage=plan.coverage(len(inputs)),
        )
        return Item(result, ok=True, role="reference")

    def _check_wrong(self, session: Session, stored: Stored, solution: Solution) -> Item:
        record = records.load(stored, solution.source) or records.Record()
        solution = solution._replace(flags=solution.language.read_flags(record.flags))
        item = session.judge(solution, record.convention, self._cases(session))
        result, caught = item.result, dataclasses.replace(item, role="wrong", ok=True)
        if result.passed:
            return caught.refused(
                "This wrong solution is no longer caught. Add a case that it fails."
            )
        if record.verdict in (None, result.verdict) or result.is_skipped:
            return caught
        return caught.refused(
            f"Its record says that it must get {record.verdict}, not {result.verdict}."
        )

    def _check_entry(self, session: Session, stored: Stored, solution: Solution) -> Item:
        misnamed = author_problem(stored.author, self.authors)
        record = records.load(stored, solution.source)
        stale = record.disagreements(solution) if record else []
        pinned = record.convention if record and not stale else Pins()
        against = self.against
        change = against.change(stored, solution.source, record) if against else ""
        if against and change:
            item = session.judge_thoroughly(solution, pinned, against.asked(self._cases(session)))
        else:
            item = session.judge(solution, pinned, self._cases(session))
        session.require_proof(item.result)
        item = points.second_look(session, solution, None if stale else record, item)
        item = dataclasses.replace(item, change=change).refused(*filter(None, [misnamed]), *stale)
        if (stale or not record) and not misnamed:
            advice = records.how_to_record(stored, solution, self.workspace.languages)
            item = item.noting(advice if record else f"It has no record. {advice}")
        if against and change == "changed":
            item = against.compare(item, session, stored, solution, has_record=bool(record))
        if against and change and (old := against.base.source(stored)) != solution.source:
            item = item.noting(*identical_notes(stored, solution.source))
            if self._is_late(session, stored, solution):
                return against.late(item, displaces=old is not None and not stored.is_late)
        return item

    def _is_late(self, session: Session, stored: Stored, solution: Solution) -> bool:
        """Ignores the date in the record, since the date of the coming commit will replace it."""
        if stored.is_late or not (closes := session.challenge.file.closes):
            return stored.is_late
        return (self.arrivals.of(stored.relative, solution.source, None).time or now()) > closes

    def _check_gone(self, session: Session | None, stored: Stored) -> Item | None:
        """Reports an entry that the base commit has and the workspace has lost. Otherwise None."""
        against = None if os.path.lexists(stored.path) else self.against
        if not against or (source := against.base.source(stored)) is None:
            return None
        stored.refuse_linked_folders()
        try:
            old = stored.solution(self.workspace.languages, source)
        except BadEntry:
            # It could not be judged at the base either, so nothing is lost.
            return dataclasses.replace(
                self._refused(stored, ""), ok=True, problems=(), change="gone"
            )
        result = unrun(stored.challenge, old, verdict.of_unrun(is_at_fault=False), against.seed)
        item = Item(result, ok=True, change="gone")
        if os.path.lexists(stored.record_path):
            item = item.refused("Its record is still there. Remove that too.")
        if not session:
            return against.regression(item, "It has gone, and so has its challenge.")
        base_fails = against.now_fails(session, stored, old)
        return against.regression(item, "It has gone.", base_fails=base_fails)
