"""What can fairly be said of somebody else's answer.

A post was written for its author's interpreter, and for freedoms that its question may grant in
words. So it is called wrong only once it has shown that it runs here, by being right on most cases.
"""

import enum
import re
from collections import Counter
from dataclasses import dataclass

from judge.engine.plan import Plan
from judge.engine.verdict import Reason
from judge.languages.language import Language
from judge.model.records import Item, Result, Verdict
from judge.model.values import shorten, spell, spell_input
from judge.variants.customary import fits_32_bits

_LONGEST_SHOWN = 60
_MOSTLY, _PAST_LUCK = 0.6, 5
_STACK_OVERFLOW = re.compile(r"recursion|call stack|stack (level|overflow|depth|usage)", re.I)
_LIMITS = (Verdict.TIMEOUT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)


class AnswerStatus(enum.StrEnum):
    """In the order in which answers of one language are listed."""

    PASS = "pass"
    NOT_RUN = "not-run"
    UNSURE = "unsure"
    DIFFERS = "differs"
    FAIL = "fail"


class Cause(enum.StrEnum):
    """Why an answer is not judged."""

    NO_CODE = "no code"
    UNKNOWN_LANGUAGE = "unknown language"
    NOT_INSTALLED = "not installed"
    FLAG = "flag"
    LIBRARY = "missing library"
    VERSION = "another version"
    SNIPPET = "snippet"
    LIMIT = "over a limit"
    NO_CASES = "no cases"


@dataclass(frozen=True)
class Judgement:
    standing: AnswerStatus
    detail: str = ""
    cause: Cause | None = None

    @classmethod
    def not_run(cls, cause: Cause, detail: str) -> "Judgement":
        return cls(AnswerStatus.NOT_RUN, detail, cause)


def of_failure(item: Item, language: Language, plan: Plan) -> Judgement:
    """`item` is of a run that went on past the first wrong case, where that was possible."""
    result, failure = item.result, item.result.failure
    assert failure
    said = "\n".join([failure.message, failure.errors])
    if result.verdict in _LIMITS or _STACK_OVERFLOW.search(said):
        limit = failure.reason.partition(", and was")[0] if result.verdict in _LIMITS else ""
        return Judgement.not_run(Cause.LIMIT, (limit or "it ran out of stack") + _on(result))
    if failure.cause in (Reason.FORBIDDEN, Reason.LANGUAGE, Reason.READS_SOURCE):
        return Judgement(AnswerStatus.FAIL, failure.reason)
    run, wrong = result.coverage.run, result.coverage.failed
    is_mostly_right = _is_mostly_right(result, plan)
    if (
        is_mostly_right
        and failure.case
        and not fits_32_bits([*failure.case.input, failure.case.expected])
    ):
        overflow = "That is past 32 bits, where a question often allows overflow"
        return Judgement(AnswerStatus.UNSURE, f"{_counterexample(result)}. {overflow}")
    if is_mostly_right and not language.output.unbound_in(said):
        return Judgement(AnswerStatus.FAIL, _counterexample(result))
    return _excuse(result, language, said) or Judgement(
        AnswerStatus.UNSURE,
        f"{_counterexample(result)}. It gets {run - (wrong or run)} of {run} right,"
        " so it may use a form of input or output that the judge does not know",
    )


def _is_mostly_right(result: Result, plan: Plan) -> bool:
    """It must beat any constant answer, such as the silence of a source that was not understood."""
    run, wrong = result.coverage.run, result.coverage.failed
    case = result.failure and result.failure.case
    if wrong is None or not case:
        return False
    inputs, answers = plan.opening
    # Its author will have tried the first case, so a few right answers may be luck.
    if case.input == inputs[0] and run - wrong < _PAST_LUCK:
        return False
    share = 1 - wrong / run
    constant = max(Counter(answers).values()) / len(answers)
    return share >= _MOSTLY and share > constant


def _excuse(result: Result, language: Language, said: str) -> Judgement | None:
    failure = result.failure
    assert failure
    has_output = bool(failure.case and failure.case.got.strip())
    if has_output and result.verdict is Verdict.WRONG_ANSWER:
        return None
    if name := language.output.unbound_in(said):
        detail = f"it uses {_cut(name)!r}, which is not in its code or in {language.title} here"
        return Judgement.not_run(Cause.SNIPPET, detail)
    if result.verdict is Verdict.WRONG_ANSWER or failure.cause == Reason.NO_FUNCTION:
        return Judgement.not_run(Cause.SNIPPET, "it is no function, and prints nothing")
    if result.verdict is Verdict.COMPILE_ERROR:
        detail = f"or a snippet, as it does not compile here: {_last_error(said)}"
    else:
        detail = (
            f"or another form of input, as it crashes here: {_last_error(said) or failure.reason}"
        )
    return Judgement.not_run(Cause.VERSION, detail)


def _counterexample(result: Result) -> str:
    failure = result.failure
    assert failure
    if not failure.case or failure.cause not in (Reason.MISMATCH, Reason.CRASH, Reason.KILLED):
        return f"{result.verdict}{_on(result)}: {_cut(failure.reason, 3 * _LONGEST_SHOWN)}"
    if result.verdict is not Verdict.WRONG_ANSWER:
        return f"{result.verdict}{_on(result)}: {_last_error(failure.message)}"
    got, expected = _cut(failure.case.got.strip() or "nothing"), _cut(spell(failure.case.expected))
    return f"{result.verdict}{_on(result)}: it gives {got}, not {expected}"


def _on(result: Result) -> str:
    case = result.failure and result.failure.case
    return f" on {_cut(spell_input(case.input))}" if case and case.input else ""


def _last_error(message: str) -> str:
    """The line that names the error, since a trace or a marker may follow it."""
    lines = [line.strip() for line in message.split("\n") if line.strip()] or [""]
    named = [at for at, line in enumerate(lines) if re.search("error|exception", line, re.I)]
    at = named[0] if named else len(lines) - 1
    return _cut(" ".join(lines[at : at + 1 + lines[at].endswith(":")]), 2 * _LONGEST_SHOWN)


def _cut(text: str, most: int = _LONGEST_SHOWN) -> str:
    return shorten(text, most)
