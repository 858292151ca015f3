"""Runs a failing case again, alone, to learn why it failed. A replay never excuses a failure.

The one thing it can overturn is a fault of the warm path: if forks and real processes each agree
with themselves but not with one another, real processes decide the whole run afresh.
"""

import time
from typing import NamedTuple

from judge.checkers.tally import Observation
from judge.engine.examiner import Examiner, Fault
from judge.engine.plan import Chunk
from judge.engine.trial import NOT_DETERMINISTIC, Trial
from judge.model.records import Verdict
from judge.model.values import encode

NOT_REUSABLE = (
    "the function is not reusable: this case gives another result as a first call than after"
    " earlier calls"
)
_REPLAYS = 5
_QUICK_SECONDS = 0.4
_REPLAYED = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT)


class Seen(NamedTuple):
    mishap: Verdict | None
    output: bytes


class Diagnosis(NamedTuple):
    fault: Fault
    stands_alone: bool = False
    """The case fails in the same way by itself, so it can be shrunk and reproduced."""
    blames_fork: bool = False
    note: str = ""


def _alone(examiner: Examiner, observation: Observation, hash_seed: int) -> Seen:
    notes = examiner.notebook()
    with examiner.batch(hash_seed) as batch:
        examiner.examine(
            batch, Chunk(0, [observation.input], [encode(observation.expected)]), notes
        )
    if not notes.faults:
        return Seen(None, notes.first_outputs[0])
    fault = notes.faults[0]
    return _seen(fault, fault.observation.output if fault.observation else b"")


def _seen(fault: Fault, output: bytes) -> Seen:
    answered = fault.verdict is Verdict.WRONG_ANSWER or fault.is_contradiction
    return Seen(None if answered else fault.verdict, output)


def _same(examiner: Examiner, first: Seen, second: Seen) -> bool:
    if first.mishap or second.mishap:
        return first.mishap == second.mishap
    return examiner.checker.same(first.output, second.output)


def diagnose(trial: Trial) -> Diagnosis:
    fault, examiner = trial.fault, trial.examiner
    assert fault
    if not fault.observation or fault.verdict is Verdict.COMPILE_ERROR:
        return Diagnosis(fault)
    is_function = examiner.convention.is_function
    fresh = examiner.changed(warm=False)
    if fault.verdict not in _REPLAYED:
        if is_function and fault.verdict is Verdict.TIMEOUT and not _opens_group(trial, fault):
            hasty = examiner.changed(time=min(examiner.rules.time / 10, _QUICK_SECONDS))
            seed = trial.hash_seed_at(fault.observation.position)
            if not _alone(hasty, fault.observation, seed).mishap:
                return Diagnosis(fault._replace(reason=f"{fault.reason}; {NOT_REUSABLE}"))
        return Diagnosis(fault, stands_alone=True)

    suspects = [(fault.observation, _seen(fault, fault.observation.output))]
    if fault.conflicts_with:
        suspects.append((fault.conflicts_with, Seen(None, fault.conflicts_with.output)))
    began = time.monotonic()
    for observation, seen in suspects:
        seed = trial.hash_seed_at(observation.position)
        again = _alone(fresh, observation, seed)
        if not _same(examiner, seen, again):
            return _explain_change(trial, observation, seen, again)
    needs_both = fault.conflicts_with and not fault.is_contradiction
    if fault.reason == NOT_DETERMINISTIC or needs_both:
        return Diagnosis(fault)
    is_quick = time.monotonic() - began < _QUICK_SECONDS
    return _look_closer(trial, fault, suspects[0][1]) if is_quick else Diagnosis(fault, True)


def timed_out_by_chance(trial: Trial) -> bool:
    """Whether a case that ran out of time finishes when it is run again."""
    fault = trial.fault
    if not fault or not fault.observation or fault.verdict is not Verdict.TIMEOUT:
        return False
    seed = trial.hash_seed_at(fault.observation.position)
    return not _alone(trial.examiner, fault.observation, seed).mishap


def _opens_group(trial: Trial, fault: Fault) -> bool:
    return any(
        fault.observation and start == fault.observation.position for start, _ in trial.seeds
    )


def _look_closer(trial: Trial, fault: Fault, seen: Seen) -> Diagnosis:
    """One replay can agree by luck, and a golfer should be told if the hash seed matters."""
    examiner, observation = trial.examiner, fault.observation
    assert observation
    seed = trial.hash_seed_at(observation.position)
    fresh = examiner.changed(warm=False)
    if all(_same(examiner, seen, _alone(fresh, observation, seed ^ step)) for step in (1, 2)):
        return Diagnosis(fault, True)
    for _ in range(_REPLAYS):
        again = _alone(fresh, observation, seed)
        if not _same(examiner, seen, again):
            return _varies(trial, observation, again)
    if not (variable := examiner.runner.language.seed_variable):
        return Diagnosis(fault._replace(reason=NOT_DETERMINISTIC))
    note = f"The result depends on the hash seed, which was {variable}={seed} for this case."
    return Diagnosis(fault, note=note)


def _explain_change(trial: Trial, observation: Observation, seen: Seen, again: Seen) -> Diagnosis:
    examiner = trial.examiner
    seed = trial.hash_seed_at(observation.position)

    def is_steady(path: Examiner, result: Seen) -> bool:
        return all(_same(path, result, _alone(path, observation, seed)) for _ in range(_REPLAYS))

    varies = _varies(trial, observation, again)
    if not is_steady(examiner.changed(warm=False), again):
        return varies
    if examiner.convention.is_function:
        return varies._replace(fault=varies.fault._replace(reason=NOT_REUSABLE))
    return varies._replace(blames_fork=examiner.forks and is_steady(examiner, seen))


def _varies(trial: Trial, observation: Observation, again: Seen) -> Diagnosis:
    fault = trial.fault
    assert fault
    other = None if again.mishap else observation._replace(output=again.output)
    if observation is not fault.observation:
        fault = Fault(Verdict.WRONG_ANSWER, "", observation)
    return Diagnosis(fault._replace(reason=NOT_DETERMINISTIC, conflicts_with=other))
