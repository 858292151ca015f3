"""Whether an entry still holds its place against a longer one, or against its removal."""

import contextlib

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.model.errors import ConventionError
from judge.model.records import Convention
from judge.workspace.records import Record
from judge.workspace.session import Session


def still_passes(
    session: Session, solution: Solution, record: Record | None, asked: Selection
) -> bool:
    """Every doubt goes its way, so that neither a bad record, nor a missing interpreter, nor
    stricter options can lose a right entry."""
    time_limit = max(session.judging.time_limit or 0, session.challenge.file.limits.time)
    judging = session.judging._replace(time_limit=time_limit, strict=False)
    recorded = record.convention if record else Convention()
    conventions = [recorded, Convention(function=recorded.function), Convention()]
    with contextlib.closing(Session(session.challenge, session.host, judging)) as lenient:
        for convention in dict.fromkeys(conventions):
            with contextlib.suppress(ConventionError):
                if lenient.judge_thoroughly(solution, convention, asked).ok:
                    return True
    return False
