"""Reasons why the judge cannot judge. None is ever a fault of the solution."""

from collections.abc import Iterable


class JudgeError(Exception):
    """The message names the cause and the way out. The command line exits with 2."""


class ChallengeError(JudgeError):
    """The case file, its code or its reference is at fault."""


class ConventionError(JudgeError):
    """A pinned convention or flag cannot be used with this challenge and language."""


class MissingLanguage(JudgeError):
    """The language's interpreter or compiler is not installed."""


class SandboxError(JudgeError):
    """The sandbox is required, and does not work."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest spelling, or else lists the choices."""
    import difflib

    names = list(known)
    if close := difflib.get_close_matches(word, names, n=1):
        return f"Did you mean '{close[0]}'?"
    more = ", ..." if len(names) > 24 else ""
    return f"Choose from: {', '.join(names[:24])}{more}." if names else "There are none."
