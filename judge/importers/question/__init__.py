"""Drafts a challenge from a question."""

from pathlib import Path

from judge.challenge import casefile
from judge.challenge.challenge import Challenge
from judge.importers.draft import render
from judge.importers.question import reader
from judge.importers.question.records import Options, Question, Reading
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError

__all__ = ["LONGEST_QUESTION", "Options", "Question", "Reading", "best", "challenge_of", "readings"]

LONGEST_QUESTION = 100_000
"""In characters. Stack Exchange allows 65,536."""


def readings(question: Question, options: Options | None = None) -> list[Reading]:
    """The possible readings, best first. Raises `JudgeError` if there is none."""
    if len(question.text) > LONGEST_QUESTION:
        raise JudgeError(f"{question.place} is over {LONGEST_QUESTION:,} characters.")
    try:
        draft = reader._draft(question.text, Path(question.place))
    except DocumentError as error:
        raise JudgeError(error.located(question.place)) from None
    draft = draft._replace(
        title=question.title or draft.title, source=question.credit or draft.source
    )
    return [Reading(draft, f"{len(draft.cases)} cases")]


def best(question: Question, options: Options | None = None) -> Reading:
    """The best reading. Raises `JudgeError` unless the reader is sure of it."""
    first = readings(question, options)[0]
    if not first.is_sure:
        raise JudgeError(first.doubt)
    return first


def challenge_of(reading: Reading, name: str) -> Challenge:
    """The challenge that importing this reading would make. Nothing is written."""
    return Challenge(Path(name), casefile.parse(render(reading.draft).decode()))
