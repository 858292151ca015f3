"""Tries a convention on a few cases, and measures how close it came."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judge.engine.examiner import Examiner, Fault
from judge.engine.plan import Chunk, Plan
from judge.engine.trial import earliest_fault
from judge.execution.batch import Batch
from judge.execution.facts import Function
from judge.model.records import Convention, Verdict
from judge.model.types import outcomes_of

_PROBE_CASES = 3
# Errors that say that the input was not understood, more than that the answer has a bug.
_MISREAD = re.compile(r"(?i)\b(EOF|Value|Syntax|Index|Key|Type|Argument|JSONDecode)Error|ENOENT")
_A_FUNCTION = re.compile(rb'\{"other": ?\["(<function|#<Proc)')


class Probe(NamedTuple):
    fits: bool
    right: int
    """Cases answered rightly, counting none if every output was the same."""
    fault: Fault | None
    is_silent: bool
    awaits_arguments: bool
    """It returned a function, as a curried one does when it is called plainly."""
    function: Function
    printed: bool
    cut_short: bool
    sandboxed: bool

    @property
    def merit(self) -> tuple[int, int]:
        fault = self.fault
        if fault and fault.verdict is Verdict.COMPILE_ERROR:
            # A driver words it more briefly than an interpreter, and is tried first.
            return 0, -1
        if fault and not fault.observation:
            return 0, -2
        if self.awaits_arguments:
            return 0, -1
        if fault and fault.verdict is Verdict.RUNTIME_ERROR:
            return self.right, 0 if _MISREAD.search(fault.message) else 2
        is_wrong = not fault or fault.verdict is Verdict.WRONG_ANSWER
        return self.right, 1 if is_wrong and self.is_silent else 3


def probe_cases(plan: Plan) -> Chunk:
    """Early cases with different answers, which a wrong convention is least likely to fit."""
    inputs, expected = plan.opening
    firsts: dict[object, int] = {}
    for at, line in enumerate(expected[:200]):
        firsts.setdefault(outcomes_of(plan.challenge.rule, plan.expected_value(line)) or line, at)
        if len(firsts) == _PROBE_CASES:
            break
    chosen = sorted(firsts.values())
    return Chunk(0, [inputs[at] for at in chosen], [expected[at] for at in chosen])


def probe(examiner: Examiner, cases: Chunk, abandoned: Callable[[], bool] = bool) -> Probe:
    with examiner.batch(examiner.plan.hash_seed(0), abandoned) as batch:
        return _probe_in(batch, examiner, cases)


def first_to_fit(
    examiners: list[Examiner], cases: Chunk, abandoned: Callable[[], bool]
) -> tuple[Convention, Probe] | None:
    """Try formats one after another in a single process, which is far quicker than one each.

    An earlier try may leave state that spoils a later one, so a miss here rules nothing out.
    """
    with examiners[0].batch(examiners[0].plan.hash_seed(0), abandoned) as batch:
        for examiner in examiners:
            seen = _probe_in(batch, examiner, cases)
            if seen.fits:
                return examiner.convention, seen
            if seen.cut_short or batch.worker.lost:
                break
    return None


def _probe_in(batch: Batch, examiner: Examiner, cases: Chunk) -> Probe:
    notes = examiner.notebook()
    examiner.examine(batch, cases, notes, keep_going=True)
    finding = notes.tally.find()
    fault, misfits = earliest_fault(notes, finding), finding.misfits
    outputs = set(notes.first_outputs)
    is_constant = len(notes.first_outputs) > 1 and len(outputs) == 1
    return Probe(
        fits=not fault,
        right=0 if is_constant else max(0, notes.done - len(notes.faults) - misfits),
        fault=fault,
        is_silent=outputs <= {b"", b"null", b'{"other":["undefined",false]}'},
        awaits_arguments=bool(outputs) and all(map(_A_FUNCTION.match, outputs)),
        function=batch.function,
        printed=batch.printed,
        cut_short=any(fault.verdict is Verdict.TIMEOUT for fault in notes.faults),
        sandboxed=batch.worker.sandboxed,
    )
