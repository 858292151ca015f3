"""How much a failure says about the golfer's own mistake, as against a convention that misfits."""

import re
from collections.abc import Collection
from enum import IntEnum, auto

from judge.conventions.convention import Convention
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import Solution

_A_FUNCTION = re.compile(rb'\{"other": ?\["<function')
_NOTHING = re.compile(rb'|null|\{"other": ?\[".*", ?false\]\}')


class Closeness(IntEnum):
    """The least telling comes first."""

    NO_FUNCTION = auto()
    NOT_A_PROGRAM = auto()
    """It looks like a function, and so does not build as a program."""
    NOT_LOADED = auto()
    SILENT_PROGRAM = auto()
    """A function prints nothing when it is run as a program."""
    REFUSED = auto()
    """It is right, but so would be an entry that does nothing."""
    NOT_BUILT = auto()
    WRONG_ARGUMENT_COUNT = auto()
    AWAITS_ARGUMENTS = auto()
    MISREAD_INPUT = auto()
    SILENT = auto()
    CRASH = auto()
    ANSWER = auto()
    NAMED_BUT_NOT_LOADED = auto()
    """It has the function that the challenge names, so it is surely meant as a function."""


def of_failed_load(
    convention: Convention, fault: Fault, solution: Solution, named: str | None
) -> Closeness:
    """`named` is the function that the challenge asks for."""
    if fault.is_compile_error or fault.is_timeout:
        return of_run(convention, fault, (), solution)
    if fault.reason is Reason.NO_FUNCTION:
        return Closeness.NO_FUNCTION
    has_it = named and re.search(rf"\b{re.escape(named)}\b", solution.text)
    if has_it and not solution.language.functions.compile_function:
        return Closeness.NAMED_BUT_NOT_LOADED
    return Closeness.NOT_LOADED


def of_run(
    convention: Convention, fault: Fault | None, outputs: Collection[bytes], solution: Solution
) -> Closeness:
    language = solution.language
    if not fault:
        return Closeness.ANSWER
    if fault.is_compile_error:
        is_function = language.functions.compile_function and re.search(
            language.functions.function_like, solution.text
        )
        if is_function and not convention.is_function:
            return Closeness.NOT_A_PROGRAM
        return Closeness.NOT_BUILT
    if outputs and all(map(_A_FUNCTION.match, outputs)):
        return Closeness.AWAITS_ARGUMENTS
    is_silent = all(map(_NOTHING.fullmatch, outputs))
    if is_silent and (fault.is_wrong_answer or fault.reason is Reason.LEFT_EARLY):
        return Closeness.SILENT if convention.is_function else Closeness.SILENT_PROGRAM
    if fault.is_crash:
        is_misread = language.output.misread and re.search(language.output.misread, fault.message)
        return Closeness.MISREAD_INPUT if is_misread else Closeness.CRASH
    return Closeness.ANSWER
