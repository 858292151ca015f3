"""Finds out whether a language works here, by running its smoke program and function."""

import contextlib
from typing import NamedTuple

from judge.conventions.convention import Delivery, Way
from judge.execution.facts import Call, Solution, shortened
from judge.execution.host import Host
from judge.execution.once import run_once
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
        return Health(language, is_installed=False, problem=str(error))
    return Health(language, is_installed=True)


def examine(language: Language, host: Host) -> Health:
    if not (health := look_up(language, host)).is_installed:
        return health
    version = toolchain.version(language, toolchain.find(language, host.programs))
    if not language.installation.smoke:
        return health._replace(version=version)
    problem = smoke_problem(language, host) or smoke_problem(language, host, function=True)
    return health._replace(version=version, works=not problem, problem=problem)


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
    delivery = Delivery(Way.FUNCTION) if function else smoke_delivery(language)
    call = Call(delivery, _SIGNATURE if function else None, warm=False, example=SMOKE_INPUT)
    with Runner(Solution("smoke", source.encode(), language), Limits(), host) as runner:
        # An earlier build says nothing of whether the compiler works now.
        runner.keeps_builds = False
        run = run_once(runner, call, SMOKE_INPUT)
    output = run.returned or run.printed
    if output.strip() == SMOKE_ANSWER or (function and decode(output) in (42, "42")):
        return ""
    said = shortened(run.fault.message or run.fault.status.name.lower()) if run.fault else ""
    said = said or f"it {'returned' if function else 'printed'} {output[:80]!r}, and not 42"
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
