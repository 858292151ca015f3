"""A challenge's rules on a source itself. Nothing is run, so a search may ask about every try."""

import re

from judge.challenge.challenge import Challenge
from judge.engine import verdict
from judge.engine.verdict import Fault
from judge.execution.facts import Solution
from judge.languages.scoring import as_written

# So many characters of the line are shown on each side of a match.
_AROUND = 40


def broken_rule(challenge: Challenge, solution: Solution) -> Fault | None:
    """The first rule that the source breaks, if any."""
    file, language = challenge.file, solution.language
    if file.languages and language.name not in file.languages:
        taken = ", ".join(file.languages)
        return verdict.wrong_language(f"this challenge takes only {taken}, and not {language.name}")
    if file.is_quine and not solution.source.strip():
        return verdict.forbidden("a source that is empty, or only white space, is no quine")
    if not (file.forbid or challenge.hooks.check_source):
        return None
    text = as_written(solution.source, language)
    if file.forbid and (found := re.search(file.forbid, text)):
        return verdict.forbidden(_where(found))
    if reason := challenge.check_source(text, language.plain_name):
        return verdict.forbidden(f"the source breaks a rule: {reason}")
    return None


def _where(found: re.Match[str]) -> str:
    text, at, pattern = found.string, found.start(), found.re.pattern
    if not found[0]:
        return f"the source matches the forbidden pattern {pattern}"
    start = text.rfind("\n", 0, at) + 1
    number = text.count("\n", 0, at) + 1
    before = text[max(start, at - _AROUND) : at]
    line = before + text[at : at + _AROUND].partition("\n")[0]
    return (
        f"the source has {found[0][:_AROUND]!r} at line {number}, column {at - start + 1},"
        f" which the pattern {pattern} forbids: {line.strip()}"
    ).removesuffix(": ")
