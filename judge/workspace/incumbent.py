"""Whether an entry still holds its place against a longer one, or against its removal."""

import contextlib

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.model.errors import ConventionError
from judge.model.records import Item, Pins, Verdict
from judge.workspace.records import Record
from judge.workspace.session import Session, open_session

# On a busy machine, a timeout counts only if it recurs under a limit this many times longer.
_GENEROUS = 4


def still_passes(
    session: Session, solution: Solution, record: Record | None, asked: Selection
) -> bool:
    """Judges the stored entry leniently. A right entry must not be replaced because of a bad
    record, a missing interpreter, stricter options or a busy machine."""
    limit = max(session.judging.time_limit or 0, session.challenge.limits.time)
    recorded = record.convention if record else Pins()

    def judged(pins: Pins, seconds: float) -> Item:
        judging = session.judging._replace(time_limit=seconds, strict=False)
        with open_session(session.challenge, session.host, judging) as lenient:
            return lenient.judge_thoroughly(solution, pins, asked)

    for pins in dict.fromkeys([recorded, Pins(function=recorded.function), Pins()]):
        with contextlib.suppress(ConventionError):
            item = judged(pins, limit)
            if item.result.verdict is Verdict.TIMEOUT:
                # A timeout that does not recur was caused by the machine's load.
                is_doubtful = (failure := item.result.failure) and failure.is_doubtful
                item = judged(pins, _GENEROUS * limit if is_doubtful else limit)
            if item.ok:
                return True
    return False
