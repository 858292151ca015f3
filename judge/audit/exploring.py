"""Gathers legal inputs beyond the default run: other seeds, the domain, and invented ones."""

import functools
import itertools
import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from judge.audit.tracing import Route, Tracer
from judge.authoring import IllegalInput, Input, Product
from judge.engine import outcomes
from judge.engine.outcomes import FieldOutcome
from judge.engine.plan import Plan
from judge.model.errors import ChallengeError
from judge.model.types import Type
from judge.model.values import spell
from judge.variants import measures
from judge.variants.budget import Budget
from judge.variants.inventing import Inventor
from judge.variants.varying import Parts, parts_of

_ROUND, _FEWEST_ROUNDS, _MOST_ROUNDS = 1200, 3, 40
_TRIES_AN_INPUT = 4
# Exploring stops after a round that finds at most this many inputs with new features.
_QUIET = 10
_DOMAIN_SAMPLE, _DOMAIN_PARTS = 15_000, 200_000
# How far an invented input may outgrow the default run. Right entries must still have time for it.
_GROWTH, _SMALL = 2, 40
_MOST_FAILURES = 20


@dataclass(eq=False)
class Sample:
    """A legal input, with what the reference makes of it."""

    input: Input
    answer: Any
    outcomes: tuple[FieldOutcome, ...]
    trace: Route
    types: Sequence[Type]

    @functools.cached_property
    def size(self) -> int:
        return measures.size(self.input)

    @functools.cached_property
    def parts(self) -> Parts:
        return parts_of(self.input, self.types)

    @functools.cached_property
    def features(self) -> frozenset[Hashable]:
        return self.trace.features.union(measures.looks(self.input))


class Explorer:
    """Lives for one audit, and remembers every input, so that none is found twice.

    An input that shows a feature that is new for its outcome becomes a parent of invented ones.
    """

    def __init__(
        self, plan: Plan, tracer: Tracer | None, sources: Sequence[str], seed: int
    ) -> None:
        self._plan, self._challenge, self._tracer = plan, plan.challenge, tracer
        self._types = self._challenge.argument_types
        self.rng = Random(seed)
        self.may_invent = bool(self._challenge.hooks.validate)
        self.notes: dict[str, str] = {}
        self._failures = 0
        self._features: dict[tuple[FieldOutcome, ...], set[Hashable]] = {}
        self._parents: dict[tuple[FieldOutcome, ...], list[Sample]] = {}
        self.novel: list[Sample] = []
        self.found: list[Sample] = []
        """The inputs found beyond the default run. `novel` has those that showed a new feature."""
        cases = {repr(given): (given, line) for given, line in zip(*plan.opening, strict=True)}
        self._seen = set(cases)
        inputs = [given for given, _ in cases.values()]
        traces = tracer.trace(inputs) if tracer else []
        self.is_traced = len(traces) == len(inputs) and not any(x.is_slow for x in traces)
        if not self.is_traced:
            self._tracer, traces = None, [Route()] * len(inputs)
        pairs = zip(cases.values(), traces, strict=True)
        self.default = [self._sample(*case, trace) for case, trace in pairs]
        for sample in self.default:
            self._is_novel(sample)
            self._parents.setdefault(sample.outcomes, []).append(sample)
        self._largest = max(_SMALL, _GROWTH * max(sample.size for sample in self.default))
        self._highest_known = measures.magnitude(inputs)
        self._inventor = Inventor(self._types, inputs, sources, seed=seed)
        # A source's constants mark its boundaries, so inputs may go just past them.
        constants = measures.magnitude(self._inventor.constants.numbers)
        self._highest = max(_SMALL, _GROWTH * max(self._highest_known, constants))

    def _sample(self, given: Input, line: bytes, trace: Route) -> Sample:
        answer = self._plan.expected_value(line)
        found = outcomes.of_answer(self._challenge.rule, answer)
        return Sample(given, answer, found, trace, self._types)

    def _is_novel(self, sample: Sample) -> bool:
        known = self._features.setdefault(sample.outcomes, set())
        before = len(known)
        known |= sample.features
        return len(known) > before

    def explore(self, budget: Budget) -> None:
        """In rounds, until one finds little that is new."""
        hooks = self._challenge.hooks
        streams = [self._other_seeds()] if hooks.generate else []
        streams += [self._from_domain(budget)] if hooks.domain else []
        quota = _ROUND // (len(streams) or 1)
        # If no input can be invented, the only way to find more is to generate more.
        fewest = _FEWEST_ROUNDS if self.may_invent else _MOST_ROUNDS // 2
        if self.may_invent:
            self.admit(self._inventor.invent(_ROUND), budget)
        for number in range(_MOST_ROUNDS):
            before = len(self.novel)
            for stream in streams:
                self.admit(itertools.islice(stream, quota), budget, is_invented=False)
            self.breed([], budget)
            is_quiet = len(self.novel) - before <= _QUIET and number + 1 >= fewest
            if is_quiet or budget.is_spent():
                return

    def _other_seeds(self) -> Iterator[Input]:
        """Takes a default run's worth from each seed, since generators give boundary cases
        first."""
        length = max(self._challenge.hooks.cases, _ROUND // 4)
        for _ in range(_ROUND):
            yield from itertools.islice(self._challenge.generate(self.rng.getrandbits(30)), length)

    def _from_domain(self, budget: Budget) -> Iterator[Input]:
        domain, rng, picked = self._challenge.hooks.domain, self.rng, []
        assert domain
        share = min(1, _DOMAIN_SAMPLE / max(1, domain.size))
        for part in itertools.islice(self._challenge.domain(), _DOMAIN_PARTS):
            if budget.is_spent():
                break
            if not isinstance(part, Product):
                picked += (
                    [part] if rng.random() < max(share, _DOMAIN_SAMPLE / _DOMAIN_PARTS) else []
                )
                continue
            count = math.prod(map(len, part.columns))
            wanted = int(count * _DOMAIN_SAMPLE / max(1, domain.size) + rng.random())
            places = range(count) if share == 1 else (rng.randrange(count) for _ in range(wanted))
            picked += [part[place] for place in places]
        rng.shuffle(picked)
        yield from picked

    def breed(self, favourites: Sequence[Sample], budget: Budget) -> list[Sample]:
        """A round of invented inputs, most of them from the favourites if there are any."""
        if not self.may_invent:
            return []
        rng, families, varier = self.rng, list(self._parents.values()), self._inventor.varier

        def invented() -> Iterator[Input]:
            for _ in range(_ROUND * _TRIES_AN_INPUT):
                family = favourites if favourites and rng.random() < 0.8 else rng.choice(families)
                donors = family if rng.random() < 0.7 else rng.choice(families)
                yield varier.vary(rng.choice(family).input, rng.choice(donors).parts)

        return self.admit(invented(), budget, most=_ROUND)

    def admit(
        self,
        inputs: Iterable[Input],
        budget: Budget,
        *,
        is_invented: bool = True,
        most: int | None = None,
    ) -> list[Sample]:
        """Those that are new and legal, and that the reference answers in good time."""
        fresh = list(itertools.islice(self._legal(inputs, budget, is_invented=is_invented), most))
        samples = []
        for lot in budget.batches(fresh, 50, _ROUND):
            traced = self._traced(lot) if self._failures < _MOST_FAILURES else []
            lines = self._answers([given for given, _ in traced])
            pairs = zip(traced, lines, strict=True)
            samples += [self._sample(given, line, trace) for (given, trace), line in pairs if line]
        samples.sort(key=lambda sample: sample.size)
        self.found += samples
        for sample in filter(self._is_novel, samples):
            self.novel.append(sample)
            self._parents.setdefault(sample.outcomes, []).append(sample)
        return samples

    def _legal(
        self, inputs: Iterable[Input], budget: Budget, *, is_invented: bool
    ) -> Iterator[Input]:
        for given in inputs:
            if budget.is_spent():
                return
            if (key := repr(given)) in self._seen:
                continue
            self._seen.add(key)
            try:
                accepted = self._challenge.accept(given)
            except IllegalInput as error:
                if not is_invented:
                    said = f"The challenge yields {spell(given):.200}, which is illegal: {error}."
                    self.notes.setdefault("illegal", said)
            except ChallengeError as error:
                said = f"`validate` fails on {spell(given):.200}, so that was left out. {error}"
                self.notes.setdefault("validate", said)
            else:
                if not is_invented or self._is_modest(accepted):
                    yield accepted

    def _is_modest(self, given: Input) -> bool:
        return measures.size(given) <= self._largest and measures.magnitude(given) <= self._highest

    def _traced(self, inputs: Sequence[Input]) -> list[tuple[Input, Route]]:
        if not self._tracer:
            return [(given, Route()) for given in inputs]
        traced = list(zip(inputs, self._tracer.trace(inputs), strict=False))
        known = self._highest_known
        for given, trace in traced:
            if trace.is_slow and measures.magnitude(given) > known:
                self._highest = max(known, min(self._highest, measures.magnitude(given) // 2))
        return [(given, trace) for given, trace in traced if not trace.is_slow]

    def _answers(self, inputs: list[Input]) -> list[bytes | None]:
        """None where the reference fails, which a lax validator can well make it do."""
        if not inputs or self._failures >= _MOST_FAILURES:
            return [None] * len(inputs)
        try:
            lines = self._plan.answer(inputs)
            for line in lines:
                self._plan.expected_value(line)
            return [*lines]
        except ChallengeError as error:
            if half := len(inputs) // 2:
                return self._answers(inputs[:half]) + self._answers(inputs[half:])
            self._failures += 1
            said = f"The reference has no answer to {spell(inputs[0]):.200}, which is legal."
            self.notes.setdefault("reference", f"{said} Mend it, or `validate`. {error}")
            return [None]
