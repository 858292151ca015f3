"""Where a command's NAME may be a question, and where a question's SOURCE is read."""

import functools
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from judge.challenge.catalog import SUFFIXES
from judge.challenge.challenge import Challenge
from judge.cli.output import warn
from judge.model import documents
from judge.model.errors import JudgeError
from judge.reports.inert import visible
from judge.workspace.settings import Workspace

if TYPE_CHECKING:
    from judge.importers.question import Question


def is_question(workspace: Workspace, name: str) -> bool:
    """A challenge wins over a file of the same name. A source or a case file is no question."""
    if workspace.catalog.find(name):
        return False
    is_file = os.path.exists(name) and not os.path.isdir(name)
    is_other = name.endswith(SUFFIXES) or workspace.languages.for_extension(name)
    return name == "-" or (is_file and not is_other)


def load_challenge(workspace: Workspace, name: str) -> Challenge:
    """The challenge of this name, or a draft of this question that is kept only in memory."""
    if not is_question(workspace, name):
        return workspace.catalog.load(name)
    from judge.importers import question

    reading = question.best(read_source(name))
    print(visible(f"Drafted from {name}: {reading.description}"), file=sys.stderr)
    for note in reading.draft.notes:
        warn(note)
    return question.challenge_of(reading, "question" if name == "-" else name)


def read_source(source: str) -> "Question":
    """The question in a file, or on standard input for `-`."""
    from judge.importers.question import Question

    place = "standard input" if source == "-" else source
    try:
        data = _standard_input() if source == "-" else documents.read_bytes(Path(source))
        return Question(documents.decode_text(data), place)
    except documents.DocumentError as error:
        raise JudgeError(error.located(place)) from None


@functools.cache
def _standard_input() -> bytes:
    """Cached, because `--watch` loads the challenge again on every save."""
    return sys.stdin.buffer.read(documents.MAX_SIZE)
