"""Rules out variants of a passing source quickly. One that survives has still to be judged."""

import functools
import itertools
import queue
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judge.authoring import Input
from judge.conventions.convention import Channel, Convention
from judge.engine import verdict
from judge.engine.examiner import Examiner
from judge.engine.observations import Observations
from judge.engine.parallel import in_order
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.execution import screener
from judge.execution.facts import AbnormalExit, FailedLoad, Status
from judge.execution.pool import Pool
from judge.execution.runner import Runner
from judge.execution.screener import Attempt
from judge.execution.worker import Abandon, never
from judge.model.records import Verdict
from judge.model.types import outcomes_of

_LOT = 256
# After a batch the original runs on this many cases, to show that no variant broke the process.
_CANARY = 3
# One result that differs may only be another label for its outcome.
_DIFFERENT_LABELS = 3
_ANCHORS = 2
# A variant that has a process to itself meets so many cases first, and has so many seconds on each.
_FIRST_CASES, _QUICK = 6, 0.25
_SCREENER_TIME = 3


class Miss(NamedTuple):
    input: Input | None
    """The case that ruled a variant out, or None if it met none or its process was lost."""
    verdict: Verdict


class _Cases:
    """Inputs with their answers, and how many variants each has ruled out."""

    def __init__(self, inputs: Sequence[Input], expected: Sequence[bytes], anchors: int) -> None:
        self.inputs, self.expected = list(inputs), list(expected)
        self.anchors = anchors
        """How many come first only to show which output stands for which outcome."""
        self.places = {id(given): place for place, given in enumerate(self.inputs)}
        self.kills: Counter[int] = Counter()
        self.order = list(range(len(inputs)))
        self.is_shared: bool | None = None
        """Whether variants may share a process, which they may if the original passes there."""
        self.time: float | None = None

    def note(self, misses: Sequence[Miss | None]) -> None:
        self.kills.update(self.places[id(x.input)] for x in misses if x and x.input is not None)
        self.order[self.anchors :] = sorted(
            self.order[self.anchors :], key=lambda x: -self.kills[x]
        )

    def chunk(self, places: Sequence[int], start: int = 0) -> Chunk:
        inputs = [self.inputs[place] for place in places]
        return Chunk(start, inputs, [self.expected[place] for place in places])


class Screen:
    """Made for a source that passes, under its convention. It keeps a sandbox for each core until
    it is closed."""

    def __init__(self, subject: Subject, convention: Convention) -> None:
        self._subject = subject
        self._examiner = Examiner(subject, convention)
        self._original = subject.solution.source
        self._cases = _Cases(*subject.plan.opening, 0)
        self._stocks: queue.SimpleQueue[list[Pool]] = queue.SimpleQueue()
        for _ in range(subject.jobs):
            self._stocks.put([])
        self._assess = functools.lru_cache(20_000)(self._assess_reply)

    def close(self) -> None:
        while not self._stocks.empty():
            for pool in self._stocks.get():
                pool.close()

    def add(self, inputs: Sequence[Input], answers: Sequence[bytes]) -> None:
        """More cases, which are tried first from now on."""
        old = self._cases.chunk(self._cases.order)
        self._cases = _Cases([*inputs, *old.inputs], [*answers, *(old.expected or ())], 0)

    def sift(
        self, sources: Sequence[bytes], inputs: Sequence[Input] | None = None
    ) -> list[Miss | None]:
        """For each source, what ruled it out. Without `inputs`, the cases are the plan's."""
        if not sources or (inputs is not None and not inputs):
            return [None] * len(sources)
        cases = self._cases if inputs is None else self._given(inputs)
        if cases.is_shared is None:
            cases.is_shared = self._may_share(cases)
        if cases.is_shared:
            work, size = functools.partial(self._together, cases), _LOT
            size = min(size, max(_LOT // 8, -(-len(sources) // self._subject.jobs)))
        else:
            work, size = functools.partial(self._apart, cases, self._time(cases)), 1
        lots = (sources[at : at + size] for at in range(0, len(sources), size))
        misses = list(itertools.chain.from_iterable(in_order(work, lots, self._subject.jobs)))
        cases.note(misses)
        return misses

    def _given(self, inputs: Sequence[Input]) -> _Cases:
        plan, seen = self._subject.plan, Counter[object]()
        anchors = []
        for given, line in zip(*plan.opening, strict=True) if self._has_labels else ():
            answer = plan.expected_value(line)
            outcomes = tuple(outcomes_of(plan.challenge.rule, answer)) or bool(answer)
            seen[outcomes] += 1
            anchors += [(given, line)] if seen[outcomes] <= _ANCHORS else []
        pairs = [*anchors, *zip(inputs, plan.answer(inputs), strict=True)]
        return _Cases([given for given, _ in pairs], [line for _, line in pairs], len(anchors))

    @property
    def _has_labels(self) -> bool:
        return bool(self._examiner.checker.choices)

    def _miss(self, cases: _Cases, notes: Observations) -> Miss | None:
        fault = notes.earliest_fault(notes.tally.find())
        if not fault:
            return None
        blamed = [each.input for each in (fault.observation, fault.conflicts_with) if each]
        own = [given for given in blamed if cases.places[id(given)] >= cases.anchors]
        return Miss(next(iter(own or blamed), None), fault.verdict)

    def _time(self, cases: _Cases) -> float:
        """The short limit, if the original keeps well within it."""
        if cases.time is None:
            (miss,) = self._apart(cases, _QUICK / 2, [self._original], never)
            is_slow = miss and miss.verdict is Verdict.TIMEOUT
            cases.time = self._subject.time if is_slow else min(_QUICK, self._subject.time)
        return cases.time

    def _apart(
        self, cases: _Cases, time: float, sources: Sequence[bytes], abandoned: Abandon
    ) -> list[Miss | None]:
        """Builds and runs one source by itself, reusing the previous source's sandbox."""
        (source,), base, stock = sources, self._subject.runner, self._stocks.get()
        solution = base.solution._replace(source=source)
        first = cases.anchors + _FIRST_CASES
        try:
            with Runner(solution, base.limits, base.host, stock) as runner:
                subject = self._subject._replace(runner=runner, time=time)
                examiner = Examiner(
                    subject, self._examiner.convention._replace(function=self._name(source))
                )
                notes, miss = examiner.observations(), None
                with examiner.batch(subject.plan.hash_seed(0), abandoned) as batch:
                    for start, end in (0, first), (first, 8 * first), (8 * first, None):
                        if not miss and (places := cases.order[start:end]):
                            chunk = cases.chunk(places, start)
                            examiner.examine(batch, chunk, notes, may_hold_back=False)
                            miss = self._miss(cases, notes)
                return [miss]
        finally:
            self._stocks.put(stock)

    def _name(self, source: bytes) -> str | None:
        """A variant may have renamed the function."""
        name = self._examiner.convention.function
        return name if name and name.encode() in source else None

    def _may_share(self, cases: _Cases) -> bool:
        convention = self._examiner.convention
        channel = convention.answer.channel
        is_held = convention.shares_process and channel in (Channel.RETURN, Channel.MUTATE)
        if not (is_held and self._subject.language.functions.screener):
            return False
        whole = Attempt(self._original, 0, len(cases.order))
        (reply,) = self._replies(cases, [whole], never)
        return not isinstance(reply, AbnormalExit) and not self._assess(cases, reply)

    def _together(
        self, cases: _Cases, sources: Sequence[bytes], abandoned: Abandon
    ) -> list[Miss | None]:
        misses: list[Miss | None] = [None] * len(sources)
        open_ones = list(range(len(sources)))
        # Results that differ from the original's and yet are right get a second, whole look.
        for differences in (_DIFFERENT_LABELS if self._has_labels else 1, 0):
            attempts = [Attempt(sources[at], differences, len(cases.order)) for at in open_ones]
            replies = zip(open_ones, self._replies(cases, attempts, abandoned), strict=True)
            open_ones = []
            for at, reply in replies:
                if reply != screener.AGREES:
                    misses[at] = self._assess(cases, reply)
                    open_ones += [] if misses[at] else [at]
        return misses

    def _replies(
        self, cases: _Cases, attempts: Sequence[Attempt], abandoned: Abandon
    ) -> list[bytes | AbnormalExit]:
        """If a variant ends or corrupts the process, the batch is split and run in new ones."""
        if not attempts:
            return []
        convention = self._examiner.convention
        subject = self._subject._replace(time=_SCREENER_TIME * self._subject.time)
        lot = [*attempts, Attempt(self._original, 0, cases.anchors + _CANARY)]
        with subject.batch(convention, subject.plan.hash_seed(0), abandoned, cases) as batch:
            inputs = subject.shaped(convention, cases.inputs) if batch.is_fresh else []
            replies, ended = screener.ask(batch, inputs, cases.order, cases.anchors, lot)
            if not ended and not self._assess(cases, replies[-1]):
                batch.park(cases)
                return [*replies[:-1]]
        again = functools.partial(self._replies, cases, abandoned=abandoned)
        done = len(replies)
        # A lost process may take earlier replies with it, so only a lone attempt is blamed for it.
        if ended and done < len(attempts) and (not attempts[1:] or ended.status is Status.TIMEOUT):
            return [*again(attempts[:done]), FailedLoad(*ended), *again(attempts[done + 1 :])]
        if len(attempts) == 1:
            return [replies[0]]
        cut = max(1, done) if done < len(attempts) else len(attempts) // 2
        return again(attempts[:cut]) + again(attempts[cut:])

    def _assess_reply(self, cases: _Cases, reply: bytes | AbnormalExit) -> Miss | None:
        shown = reply if isinstance(reply, AbnormalExit) else screener.read(reply, len(cases.order))
        if isinstance(shown, AbnormalExit):
            given = None if isinstance(shown, FailedLoad) else cases.inputs[shown.place]
            return Miss(given, verdict.of_exit(shown, None, self._examiner.terms).verdict)
        notes = self._examiner.observations()
        self._examiner.note([list(shown.values())], cases.chunk(list(shown)), notes)
        return self._miss(cases, notes)
