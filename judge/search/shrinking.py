"""Shrinks a generated counterexample to a small legal one, holding the pairing fixed."""

import itertools
import time
from collections.abc import Iterator
from typing import Any

from judge.authoring import IllegalInput, Input
from judge.challenge.challenge import Challenge
from judge.checkers.tally import Reading
from judge.engine.examiner import Examiner
from judge.engine.plan import Chunk
from judge.engine.replay import Diagnosis
from judge.engine.trial import Trial
from judge.engine.verdict import Fault
from judge.execution.batch import Batch
from judge.model.errors import ChallengeError
from judge.model.records import Verdict

# Counted in tries, so that the result is the same on any machine. The clock is a backstop.
_FUNCTION_TRIES, _PROGRAM_TRIES = 2000, 150
_SECONDS = 3
_MOST_CANDIDATES = 400


def shrink(trial: Trial, diagnosis: Diagnosis) -> Diagnosis | None:
    """None if no smaller case fails in the same way."""
    examiner, fault = trial.examiner, diagnosis.fault
    is_generated = trial.origin(fault.position)[0] in ("generated", "domain")
    if not is_generated or not (fault.is_wrong_answer or fault.is_crash):
        return None
    seed = trial.hash_seed_at(fault.position)
    shrinker = _Shrinker(trial, fault.verdict)
    best = fault
    with examiner.batch(seed) as batch:
        while best.observation and (smaller := shrinker.step(batch, best.observation.input)):
            best = smaller
    if best is fault or not best.observation:
        return None
    # Earlier tries may have left state behind, so the result must also fail by itself.
    with examiner.changed(may_fork=False).batch(seed) as batch:
        batch.keeps_streams = True
        alone = shrinker.fails(batch, best.observation.input)
    if not alone or not alone.observation:
        return None
    alone = alone._replace(observation=alone.observation._replace(position=fault.position))
    return diagnosis._replace(fault=alone, streams=batch.streams)


class _Shrinker:
    def __init__(self, trial: Trial, verdict: Verdict) -> None:
        self.trial = trial
        self.examiner: Examiner = trial.examiner
        self.verdict = verdict
        self.tries = _FUNCTION_TRIES if self.examiner.convention.is_function else _PROGRAM_TRIES
        self.deadline = time.monotonic() + _SECONDS
        self.tried: set[str] = set()

    def step(self, batch: Batch, given: Input) -> Fault | None:
        for candidate in simpler_inputs(self.trial.challenge, given):
            if self.tries <= 0 or time.monotonic() > self.deadline:
                return None
            if repr(candidate) not in self.tried:
                self.tried.add(repr(candidate))
                self.tries -= 1
                if fault := self.fails(batch, candidate):
                    return fault
        return None

    def fails(self, batch: Batch, given: Input) -> Fault | None:
        try:
            expected = self.trial.plan.answer([given])
        except ChallengeError:
            # The reference was only ever promised the generator's inputs.
            return None
        notes = self.examiner.observations(Reading(pinned=self.trial.finding.pairings))
        self.examiner.examine(batch, Chunk(0, [given], expected), notes, keep_going=True)
        if batch.is_lost:
            self.tries = 0
        finding = notes.tally.find()
        fault = notes.earliest_fault(finding)
        if not fault or not fault.observation or fault.verdict is not self.verdict:
            return None
        if finding.contradiction:
            # The case that shows the contradiction is one from the run itself.
            tally = self.trial.notes.tally
            example = tally.example(finding.pairings, finding.contradiction.about)
            return fault._replace(conflicts_with=example)
        return fault


def simpler_inputs(challenge: Challenge, given: Input) -> Iterator[Input]:
    simpler = challenge.simpler(given) if challenge.hooks.shrink else _simpler_items(list(given))
    for candidate in itertools.islice(simpler, _MOST_CANDIDATES):
        try:
            yield challenge.accept(candidate)
        except IllegalInput:
            continue


def _simpler_items(items: list[Any]) -> Iterator[list[Any]]:
    for at, item in enumerate(items):
        for simpler in _simpler(item):
            yield [*items[:at], simpler, *items[at + 1 :]]


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, bool):
        yield from [False] if value else []
    elif isinstance(value, int):
        step = abs(value)
        while step:
            yield value - step if value > 0 else value + step
            step //= 2
    elif isinstance(value, str | list):
        size = len(value)
        while size:
            for start in range(0, len(value), size):
                yield value[:start] + value[start + size :]  # type: ignore[operator]
            size //= 2
        yield from _simpler_items(value) if isinstance(value, list) else []
    elif isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
        for values in _simpler_items(list(value.values())):
            yield dict(zip(value, values, strict=True))
