"""The parts of a result that every kind of challenge shares."""

import dataclasses
from collections.abc import Sequence

from judge.conventions import spelling, wording
from judge.conventions.convention import Answer, Channel, Convention
from judge.engine import verdict
from judge.engine.verdict import Fault, Reason
from judge.execution.facts import Function, Solution
from judge.languages.hints import source_hints
from judge.languages.language import Language
from judge.languages.scoring import score
from judge.model.records import Coverage, Failure, Pairing, Pins, Result, Verdict, Wording

_MOST_NAMES = 5


def unrun(challenge: str, solution: Solution, found: Verdict, seed: int = 0) -> Result:
    """A result with no cases behind it."""
    language = solution.language
    return Result(
        challenge=challenge,
        solution=solution.name,
        language=language.name,
        language_title=language.titled(solution.flags),
        flags=solution.flags,
        verdict=found,
        score=score(solution.source, language),
        convention=Pins(),
        coverage=Coverage(seed),
    )


def of(
    challenge: str, solution: Solution, fault: Fault | None, seed: int, *, sandboxed: bool = False
) -> Result:
    """The verdict and its reason. Each grader adds the case or the game that shows it."""
    failure = fault and Failure(
        fault.reason, fault.sentence, message=fault.message, is_doubtful=fault.is_doubtful
    )
    return dataclasses.replace(
        unrun(challenge, solution, verdict.of_run(fault), seed),
        failure=failure,
        sandbox="bubblewrap" if sandboxed else "none",
    )


def under(
    result: Result, convention: Convention, language: Language, pairings: Sequence[Pairing] = ()
) -> Result:
    """The result with its convention, as flags and in words."""
    typing = (language.functions.typings or {}).get(convention.shape.typing, "")
    words = Wording(
        takes=wording.way_in(convention.shape, convention.delivery, convention.function, typing),
        gives=wording.way_out(convention.answer, convention.reading, pairings),
        prints=convention.prints,
        names_result=convention.is_function or convention.answer != Answer(Channel.PRINT),
    )
    pins = spelling.spell(convention, pairings)
    return dataclasses.replace(result, convention=pins, wording=words)


def has_convention(convention: Convention, fault: Fault | None) -> bool:
    """A program that does not compile fails alike under all, so none is reported."""
    return convention.is_function or not fault or fault.reason is not Reason.NOT_COMPILED


def with_notes(result: Result, *notes: str) -> Result:
    return dataclasses.replace(result, notes=(*result.notes, *filter(None, notes)))


def slips(solution: Solution, guessed: Function | None) -> list[str]:
    """For a failure at the very start, which is more often a slip in posting than a bug.

    `guessed` is the function that was called, if nothing said which to call.
    """
    notes = source_hints(solution.language, solution.source, solution.flags)
    if guessed and guessed.others:
        others = " or ".join(guessed.others[:_MOST_NAMES])
        notes = [*notes, f"To judge {others} instead, use --function."]
    return notes
