"""Finds out whether a language works here, by running its smoke program and function."""

import re
from typing import NamedTuple

from judge.conventions.convention import Delivery, Way
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.languages import toolchain
from judge.languages.harness import Signature
from judge.languages.language import Language
from judge.model.errors import MissingLanguage
from judge.model.records import Limits
from judge.model.values import decode

_ANSWER = b"42"
_SIGNATURE = Signature(("integer",), "integer", "function", (1,), "return", "", "", "")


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
    problem = smoke_problem(language, host) or smoke_problem(language, host, function=True)
    return Health(language, version, not problem, problem)


def smoke_problem(language: Language, host: Host, function: bool = False) -> str:
    """Why no program, or no function, could pass here. Empty if one could, or none is known."""
    source = language.smoke_function if function else language.smoke
    if not source:
        return ""
    with Runner(Solution("smoke", source.encode(), language), Limits(), host) as runner:
        event = _run(runner, function)
    output = event.output if isinstance(event, AbnormalExit) else event[0]
    if output.strip() == _ANSWER or (function and decode(output) in (42, "42")):
        return ""
    said = event.message or event.status.name.lower() if isinstance(event, AbnormalExit) else ""
    said = said or f"it {'returned' if function else 'printed'} {output[:80]!r}, and not 42"
    return _too_old(language, host) or (f"a function fails: {said}" if function else said)


def _too_old(language: Language, host: Host) -> str:
    """Asked only after a failure, so an old version that does work is never refused."""
    version = toolchain.version(language, toolchain.find(language, host.programs))
    if _numbers(version) and _numbers(version) < _numbers(language.oldest):
        return (
            f"version {version} is too old; the oldest that is known to work is {language.oldest}"
        )
    return ""


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _run(runner: Runner, function: bool) -> list[bytes] | AbnormalExit:
    call = Call(Delivery(Way.FUNCTION), _SIGNATURE) if function else Call(Delivery(Way.STDIN), None)
    with open_batch(runner, call._replace(warm=False)) as batch:
        # A program gets one line of input too, for languages that run once a line.
        (event,) = batch.run([(6 if function else 0,)])
    return event
