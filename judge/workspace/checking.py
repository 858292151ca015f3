"""`judge check`: re-judges what a workspace stores, and trusts no record."""

import contextlib
import dataclasses
import itertools
import os
import re
import shlex
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.challenge.catalog import case_files
from judge.engine.plan import Selection
from judge.engine.verdict import unrun
from judge.execution.facts import Solution
from judge.execution.runner import Host
from judge.languages.scoring import score
from judge.languages.table import Language
from judge.model.errors import ChallengeError, ConventionError, JudgeError
from judge.model.records import Convention, Item, Verdict
from judge.search.judging import Manner
from judge.workspace import records
from judge.workspace.bench import Bench, open_bench
from judge.workspace.entries import BadEntry, Stored, author_problem, scan
from judge.workspace.history import Base
from judge.workspace.settings import Workspace

_NO_LANGUAGE = Language("unknown", "unknown", [], [], [])
_REFERENCE = "reference.py"


class Against(NamedTuple):
    base: Base
    seed: int
    allows_regression: bool = False


def read_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise JudgeError(f"--shard takes K/N with K from 1 to N, as in 2/4, and not '{text}'.")
    return int(found[1]), int(found[2])


def in_shard(stored: Stored, shard: tuple[int, int]) -> bool:
    """By path alone, so that adding a solution never moves another."""
    return zlib.crc32(os.fsencode(stored.relative)) % shard[1] == shard[0] - 1


class Check:
    def __init__(
        self,
        workspace: Workspace,
        host: Host,
        manner: Manner,
        selection: Selection,
        *,
        against: Against | None = None,
        entries_from: Path | None = None,
    ) -> None:
        """With `entries_from`, the entries are that folder's, and all else is the workspace's."""
        self.workspace = workspace
        self.host = host
        self.manner = manner
        self.selection = selection
        self.against = against
        home = workspace.home
        entries = [each for each in scan(entries_from or home) if not each.is_wrong]
        self.authors = sorted({stored.author for stored in entries})
        gone = against.base.entries(entries_from or home) if against else []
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
            if not self.workspace.catalog.find(name):
                yield from map(self._without_challenge, group)
                continue
            try:
                challenge = self.workspace.catalog.load(name)
                with open_bench(challenge, self.host, self.manner) as bench:
                    yield from filter(None, (self._check(bench, stored) for stored in group))
            except ChallengeError as error:
                yield error

    def _without_challenge(self, stored: Stored) -> Item:
        problem = (
            f"There is no challenge '{stored.challenge}' to judge it by. A challenge's files are"
            " trusted code, so they must be in the workspace before its entries can be checked."
        )
        if not os.path.lexists(stored.path) and self.against and self.against.base.source(stored):
            return self._regression(self._gone(stored), "It has gone, and so has its challenge.")
        try:
            stored.read()
        except BadEntry as error:
            problem = str(error)
        return self._refused(stored, problem)

    def _refused(self, stored: Stored, problem: str) -> Item:
        solution = Solution(stored.relative, b"", _NO_LANGUAGE)
        result = unrun(stored.challenge, solution, Verdict.SKIPPED, self.selection.seed)
        return Item(result, False, "wrong" if stored.is_wrong else "entry", problems=(problem,))

    def _gone(self, stored: Stored) -> Item:
        return dataclasses.replace(self._refused(stored, ""), ok=True, problems=(), change="gone")

    def _check(self, bench: Bench, stored: Stored) -> Item | None:
        if stored.relative.split("/")[2:] == [_REFERENCE]:
            return self._check_challenge(bench, stored)
        try:
            against = None if os.path.lexists(stored.path) else self.against
            if against and (gone := self._check_gone(bench, stored, against)):
                return gone
            solution = stored.solution(self.workspace.languages, stored.read())
            check = self._check_wrong if stored.is_wrong else self._check_entry
            return check(bench, stored, solution)
        except BadEntry as error:
            return self._refused(stored, str(error))
        except ConventionError as error:
            return self._refused(stored, f"Its record cannot be used: {error}")

    def _check_challenge(self, bench: Bench, stored: Stored) -> Item | None:
        challenge, plan = bench.challenge, bench.plan(self.selection)
        inputs, expected = plan.opening
        for given, line in zip(inputs, expected, strict=True):
            challenge.require_legal(given, str(challenge.code_path))
            plan.expected_value(line)
        if rare := plan.rare_outcomes():
            raise bench.too_few_cases(rare)
        if not plan.reference:
            return None
        solution = plan.reference.runner.solution._replace(name=stored.relative)
        result = dataclasses.replace(
            unrun(challenge.name, solution, Verdict.PASS),
            convention=Convention(
                "function", challenge.hooks.default_format, "exact", None, "return"
            ),
            coverage=plan.coverage(len(inputs)),
        )
        return Item(result, True, "reference")

    def _check_wrong(self, bench: Bench, stored: Stored, solution: Solution) -> Item:
        record = records.load(stored, solution.source) or records.Record()
        solution = solution._replace(flags=solution.language.read_flags(record.flags))
        item = bench.judge(solution, record.convention, self.selection)
        verdict = item.result.verdict
        problems = []
        if verdict is Verdict.PASS:
            problems.append("This wrong solution is no longer caught. Add a case that it fails.")
        elif record.verdict and verdict not in (record.verdict, Verdict.SKIPPED):
            problems.append(f"Its record says that it must get {record.verdict}, not {verdict}.")
        return dataclasses.replace(item, role="wrong", ok=not problems, problems=tuple(problems))

    def _check_entry(self, bench: Bench, stored: Stored, solution: Solution) -> Item:
        problems = list(filter(None, [author_problem(stored.author, self.authors)]))
        record = records.load(stored, solution.source)
        stale = record.disagreements(solution) if record else []
        pinned = record.convention if record and not stale else Convention()
        old = self.against.base.source(stored) if self.against else None
        if self.against and (old != solution.source or self._has_new_record(stored, self.against)):
            asked = self.selection._replace(seed=self.against.seed)
            item = bench.judge_thoroughly(solution, pinned, asked)
            item = dataclasses.replace(item, change="new" if old is None else "changed")
        else:
            item = bench.judge(solution, pinned, self.selection)
        bench.require_proof(item.result)
        notes = []
        if stale or not record:
            words = [
                "judge",
                "submit",
                stored.challenge,
                stored.relative,
                "--author",
                stored.author,
            ]
            words += [f"--flags={' '.join(solution.flags)}"] if solution.flags else []
            lead = "To record it anew" if record else "It has no record. To record it"
            notes.append(f"{lead}: {shlex.join(words)}")
        problems += stale
        item = dataclasses.replace(
            item, ok=item.ok and not problems, problems=tuple(problems), notes=tuple(notes)
        )
        if old is None or not item.change:
            return item
        saved = score(old, solution.language).bytes - item.result.score.bytes
        item = dataclasses.replace(item, saved=saved)
        if saved >= 0:
            return item
        grown = f"It has grown from {item.result.score.bytes + saved} bytes."
        return self._regression(item, grown, self._judge_base(bench, stored, old))

    def _has_new_record(self, stored: Stored, against: Against) -> bool:
        path = stored.record_path
        return against.base.record(stored) != (path.read_bytes() if path.exists() else None)

    def _judge_base(self, bench: Bench, stored: Stored, source: bytes) -> Item:
        assert self.against
        solution = stored.solution(self.workspace.languages, source)
        pinned = Convention()
        with contextlib.suppress(BadEntry):
            if content := self.against.base.record(stored):
                pinned = Convention(function=records.parse(content, "", False).convention.function)
        asked = self.selection._replace(seed=self.against.seed)
        return bench.judge_thoroughly(solution, pinned, asked)

    def _check_gone(self, bench: Bench, stored: Stored, against: Against) -> Item | None:
        if (source := against.base.source(stored)) is None:
            return None
        try:
            old = self._judge_base(bench, stored, source)
        except BadEntry:
            # It could not be judged at the base either, so nothing is lost.
            return self._gone(stored)
        solution = stored.solution(self.workspace.languages, source)
        item = Item(unrun(stored.challenge, solution, Verdict.SKIPPED, against.seed), True)
        if os.path.lexists(stored.record_path):
            item = dataclasses.replace(item, ok=False, problems=("Its record is still there.",))
        return self._regression(dataclasses.replace(item, change="gone"), "It has gone.", old)

    def _regression(self, item: Item, what: str, old: Item | None = None) -> Item:
        assert self.against
        reference = self.against.base.reference
        if old and not old.ok:
            excuse = f"{what} That is allowed, as the entry at {reference} fails today's cases."
        elif self.against.allows_regression:
            excuse = f"{what} --allow-regression allows that."
        else:
            problem = f"{what} Restore it from {reference}, or pass --allow-regression."
            return dataclasses.replace(item, ok=False, problems=(*item.problems, problem))
        return dataclasses.replace(item, notes=(*item.notes, excuse))
