"""Runs a failing case again, alone, to learn why it failed. A replay never excuses a failure.

The one thing it can overturn is a fault of the warm path: if forks and real processes each agree
with themselves but not with one another, real processes decide the whole run afresh.
"""

import time
from typing import NamedTuple

from judge.checkers.tally import Observation
from judge.engine import verdict
from judge.engine.examiner import Examiner
from judge.engine.plan import Chunk
from judge.engine.trial import Trial
from judge.engine.verdict import Fault, Reason
from judge.model.records import Verdict
from judge.model.values import encode

_REPLAYS = 5
_QUICK_SECONDS = 0.4


class Replay(NamedTuple):
    ending: Verdict | None
    """None if it gave an answer, right or wrong."""
    output: bytes
    streams: tuple[bytes, bytes] = (b"", b"")


class Diagnosis(NamedTuple):
    fault: Fault
    stands_alone: bool = False
    """The case fails in the same way by itself, so it can be shrunk and reproduced."""
    blames_fork: bool = False
    note: str = ""
    streams: tuple[bytes, bytes] = (b"", b"")
    """Standard output and error on the failing case, if it was run again."""


def alone(examiner: Examiner, case: Observation, hash_seed: int) -> Replay:
    notes = examiner.observations()
    with examiner.batch(hash_seed) as batch:
        batch.keeps_streams = True
        chunk = Chunk(0, [case.input], [encode(case.expected)])
        examiner.examine(batch, chunk, notes, keep_going=True)
    seen = _replay_of(notes.faults[0]) if notes.faults else Replay(None, notes.first_outputs[0])
    return seen._replace(streams=batch.streams)


def _replay_of(fault: Fault) -> Replay:
    output = fault.observation.output if fault.observation else b""
    return Replay(None if fault.has_answer else fault.verdict, output)


def _same(examiner: Examiner, first: Replay, second: Replay) -> bool:
    if first.ending or second.ending:
        return first.ending == second.ending
    return examiner.checker.same(first.output, second.output)


def diagnose(trial: Trial) -> Diagnosis:
    fault = trial.fault
    assert fault
    if not fault.observation or fault.is_compile_error or fault.reason is Reason.STOPS:
        return Diagnosis(fault)
    if fault.is_timeout or fault.reason is Reason.OUTPUT:
        return _diagnose_limit(trial, fault, fault.observation)
    suspects = [(fault.observation, _replay_of(fault))]
    if fault.conflicts_with:
        suspects.append((fault.conflicts_with, Replay(None, fault.conflicts_with.output)))
    fresh, began, replays = trial.examiner.changed(may_fork=False), time.monotonic(), []
    for case, seen in suspects:
        replays.append(alone(fresh, case, trial.hash_seed_at(case.position)))
        if not _same(fresh, seen, replays[-1]):
            return _explain_change(trial, case, seen, replays[-1])
    if fault.reason in (Reason.NOT_DETERMINISTIC, Reason.TWO_LAYOUTS):
        return Diagnosis(fault)
    is_quick = (
        time.monotonic() - began < _QUICK_SECONDS and not trial.subject.language.running.startup
    )
    diagnosis = (
        _look_closer(trial, fault, suspects[0][1])
        if is_quick
        else Diagnosis(fault, stands_alone=True)
    )
    return diagnosis._replace(streams=replays[0].streams)


def _diagnose_limit(trial: Trial, fault: Fault, case: Observation) -> Diagnosis:
    opens_group = any(start == case.position for start, _ in trial.seeds[-1:])
    if trial.convention.is_function and fault.is_timeout and not opens_group:
        hasty = trial.examiner.changed(time=min(trial.subject.time / 10, _QUICK_SECONDS))
        if not alone(hasty, case, trial.hash_seed_at(case.position)).ending:
            return Diagnosis(fault.because(Reason.NOT_REUSABLE))
    return Diagnosis(fault, stands_alone=True)


def timed_out_by_chance(trial: Trial) -> bool:
    """Whether a case that ran out of time finishes when it is run again."""
    fault = trial.fault
    if not fault or not fault.observation or not fault.is_timeout:
        return False
    return not alone(trial.examiner, fault.observation, trial.hash_seed_at(fault.position)).ending


def _look_closer(trial: Trial, fault: Fault, seen: Replay) -> Diagnosis:
    """One replay can agree by luck, and a golfer should be told if the hash seed matters."""
    fresh, case = trial.examiner.changed(may_fork=False), fault.observation
    assert case
    seed = trial.hash_seed_at(case.position)
    if all(_same(fresh, seen, alone(fresh, case, seed ^ step)) for step in (1, 2)):
        return Diagnosis(fault, stands_alone=True)
    for _ in range(_REPLAYS):
        again = alone(fresh, case, seed)
        if not _same(fresh, seen, again):
            return Diagnosis(_varied(fault, case, again))
    if not (variable := fresh.subject.language.running.seed_variable):
        return Diagnosis(fault.because(Reason.NOT_DETERMINISTIC))
    note = f"The result depends on the hash seed, which was {variable}={seed} for this case."
    return Diagnosis(fault, note=note)


def _explain_change(trial: Trial, case: Observation, seen: Replay, again: Replay) -> Diagnosis:
    examiner, seed = trial.examiner, trial.hash_seed_at(case.position)
    assert trial.fault

    def is_steady(path: Examiner, result: Replay) -> bool:
        return all(_same(path, result, alone(path, case, seed)) for _ in range(_REPLAYS))

    fault = _varied(trial.fault, case, again)
    if not is_steady(examiner.changed(may_fork=False), again):
        return Diagnosis(fault)
    if trial.convention.is_function:
        return Diagnosis(fault.because(Reason.NOT_REUSABLE) if _recurs(trial) else fault)
    return Diagnosis(fault, blames_fork=examiner.forks and is_steady(examiner, seen))


def _recurs(trial: Trial) -> bool:
    """Whether reruns fail on one and the same case, which points to state and not to chance."""
    # The first run is not compared, since it may have gone on in the process of a probe.
    seconds = trial.domain_seconds
    reruns = (Trial(trial.examiner).run(settle=False, domain_seconds=seconds) for _ in range(2))
    first, second = (rerun.fault for rerun in reruns)
    return bool(first and second and first.position == second.position)


def _varied(fault: Fault, case: Observation, again: Replay) -> Fault:
    other = None if again.ending else case._replace(output=again.output)
    if case is not fault.observation:
        return verdict.variation(case, other)
    return fault.because(Reason.NOT_DETERMINISTIC)._replace(conflicts_with=other)
