"""Finds out whether a language works here, by running its smoke program and function."""

import contextlib
from typing import NamedTuple

from judge.conventions.convention import Delivery, Way
from judge.execution.batch import open_batch
from judge.execution.facts import AbnormalExit, Call, Solution, shortened
from judge.execution.host import Host
from judge.execution.pool import Pool
from judge.execution.runner import Runner
from judge.languages import toolchain
from judge.languages.harness import Signature
from judge.languages.language import Language
from judge.languages.versions import is_newer
from judge.model.errors import MissingLanguage
from judge.model.records import Limits
from judge.model.values import decode

SMOKE_INPUT, SMOKE_ANSWER = (6,), b"42"
_SIGNATURE = Signature(("integer",), "integer", "function", (1,), "return", "", "", "")


class Health(NamedTuple):
    language: Language
    is_installed: bool
    version: str | None = None
    """None unless it was asked."""
    works: bool | None = None
    """None if nothing was run."""
    problem: str = ""


def look_up(language: Language, host: Host) -> Health:
    """Whether it is installed, and no more."""
    try:
        toolchain.find(language, host.programs)
    except MissingLanguage as error:
        return Health(language, False, problem=str(error))
    return Health(language, True)


def examine(language: Language, host: Host) -> Health:
    if not (health := look_up(language, host)).is_installed:
        return health
    version = toolchain.version(language, toolchain.find(language, host.programs))
    if not language.installation.smoke:
        return Health(language, True, version)
    problem = smoke_problem(language, host) or smoke_problem(language, host, function=True)
    return Health(language, True, version, not problem, problem)


def try_sandbox(host: Host) -> None:
    """Starts a supervisor with nothing to run, after which the sandbox knows whether it works."""
    pool = Pool({}, Limits(), host.sandbox, shown=(), reserves_memory=False)
    with contextlib.closing(pool), pool.worker():
        pass


def smoke_problem(language: Language, host: Host, *, function: bool = False) -> str:
    """Why no program, or no function, could pass here. Empty if one could, or none is known."""
    source = language.installation.smoke_function if function else language.installation.smoke
    if not source:
        return ""
    with Runner(Solution("smoke", source.encode(), language), Limits(), host) as runner:
        # An earlier build says nothing of whether the compiler works now.
        runner.keeps_builds = False
        event = _run(runner, function=function)
    output = event.output if isinstance(event, AbnormalExit) else event[0]
    if output.strip() == SMOKE_ANSWER or (function and decode(output) in (42, "42")):
        return ""
    said = event.message or event.status.name.lower() if isinstance(event, AbnormalExit) else ""
    said = (
        shortened(said) or f"it {'returned' if function else 'printed'} {output[:80]!r}, and not 42"
    )
    return _too_old(language, host) or (f"a function fails: {said}" if function else said)


def _too_old(language: Language, host: Host) -> str:
    """Asked only after a failure, so an old version that does work is never refused."""
    oldest = language.installation.oldest
    version = toolchain.version(language, toolchain.find(language, host.programs))
    if is_newer(oldest, version):
        return f"version {version} is too old; the oldest that is known to work is {oldest}"
    return ""


def smoke_delivery(language: Language) -> Delivery:
    """How a smoke program gets its input: in the way that the language usually does."""
    return Delivery(Way(next(iter(language.input.ways), Way.STDIN)))


def _run(runner: Runner, *, function: bool) -> list[bytes] | AbnormalExit:
    delivery = Delivery(Way.FUNCTION) if function else smoke_delivery(runner.language)
    with open_batch(runner, Call(delivery, _SIGNATURE if function else None, warm=False)) as batch:
        (event,) = batch.run([SMOKE_INPUT])
    return event
