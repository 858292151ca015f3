"""Finds out whether a language works here, by running its smoke program."""

from typing import NamedTuple

from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, Solution
from judge.execution.runner import Host, Runner
from judge.languages import toolchain
from judge.languages.language import Language
from judge.model.errors import MissingLanguage
from judge.model.records import Convention, Limits

_ANSWER = b"42"


class Health(NamedTuple):
    language: Language
    version: str | None
    """None if the language is not installed."""
    works: bool | None
    """None if there was nothing to run."""
    problem: str = ""


def examine(language: Language, host: Host) -> Health:
    try:
        version = toolchain.version(language, toolchain.find(language, host.programs))
    except MissingLanguage as error:
        return Health(language, None, None, str(error))
    if not language.smoke:
        return Health(language, version, None)
    problem = smoke_problem(language, host)
    return Health(language, version, not problem, problem)


def smoke_problem(language: Language, host: Host) -> str:
    with Runner(Solution("smoke", language.smoke.encode(), language), Limits(), host) as runner:
        event = runner.compile_error or _run(runner)
    output = event.output if isinstance(event, AbnormalExit) else event[0]
    if output.strip() == _ANSWER:
        return ""
    said = event.message or event.status.name.lower() if isinstance(event, AbnormalExit) else ""
    return said or f"it printed {output[:80]!r}, and not 42"


def _run(runner: Runner) -> list[bytes] | AbnormalExit:
    with open_batch(runner, Call(Convention("stdin"), 0, 20, warm=False)) as batch:
        # One line of input, for languages that run once a line.
        (event,) = batch.run([(0,)])
    return event
