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

_WIDEST_VALUE = 44


def is_question(workspace: Workspace, name: str) -> bool:
    """A challenge wins over a file of the same name. A source or a case file is no question."""
    if workspace.catalog.find(name):
        return False
    if _is_address(name):
        return True
    is_file = os.path.exists(name) and not os.path.isdir(name)
    is_other = name.endswith(SUFFIXES) or workspace.languages.for_extension(name)
    return name == "-" or (is_file and not is_other)


def load_challenge(workspace: Workspace, name: str) -> Challenge:
    """The challenge of this name, or a draft of this question that is kept only in memory."""
    if not is_question(workspace, name):
        return workspace.catalog.load(name)
    from judge.importers import question

    reading = question.readings(read_source(name))[0]
    if not reading.is_sure:
        raise JudgeError(f"{reading.doubt} `judge import question {name}` lists the readings.")
    challenge = question.challenge_of(reading, "question" if name == "-" else name)
    lines = [f"Drafted {reading.description}.", *shown_draft(challenge, is_brief=True)]
    print("\n".join(map(visible, lines)), file=sys.stderr)
    for note in reading.draft.notes:
        warn(note)
    return challenge


def shown_draft(challenge: Challenge, *, is_brief: bool) -> list[str]:
    """The types, the freedoms and a few cases, so that a misreading can be seen at a glance."""
    from judge.model.values import spell, spell_input
    from judge.reports import rules

    file = challenge.file
    signature = rules.signature(file)
    ways = ["as one term, the first terms or all"] if file.is_sequence else []
    shown = {0} if is_brief else {0, len(file.cases) // 2, len(file.cases) - 1}
    cases = [file.cases[at] for at in sorted(shown)]
    given = [_cut(spell_input(case.input)) for case in cases]
    return [
        f"  input   {', '.join(signature['Input'])}",
        f"  output  {'; '.join(signature['Output'] + ways)}",
        *(
            f"  case    {text}{' -> ' if text else ''}{_cut(spell(case.expected))}"
            for text, case in zip(given, cases, strict=True)
        ),
    ]


def _cut(text: str) -> str:
    return text if len(text) <= _WIDEST_VALUE else f"{text[: _WIDEST_VALUE - 13]}...{text[-10:]}"


def read_source(source: str) -> "Question":
    """The question in a file or at an address, or on standard input for `-`."""
    from judge.importers.question import Question

    if _is_address(source):
        from judge.threads.addresses import read_address
        from judge.threads.api import StackExchange

        return StackExchange(read_address(source), warn).question()
    place = "standard input" if source == "-" else source
    try:
        data = _standard_input() if source == "-" else documents.read_bytes(Path(source))
        return Question(documents.decode_text(data), place)
    except documents.DocumentError as error:
        raise JudgeError(error.located(place)) from None


def _is_address(word: str) -> bool:
    if "/" not in word or os.path.exists(word):
        return False
    from judge.threads.addresses import is_address

    return is_address(word)


@functools.cache
def _standard_input() -> bytes:
    """Cached, because `--watch` loads the challenge again on every save."""
    return sys.stdin.buffer.read(documents.MAX_SIZE)
