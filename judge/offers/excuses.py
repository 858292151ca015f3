"""A failure is held against a source only if it was run as written. docs/languages.md says when."""

import dataclasses
from typing import NamedTuple

from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.smoke import look_up
from judge.languages import installing, toolchain, versions
from judge.languages.language import OWN_PYTHON, Language
from judge.model.errors import MissingLanguage
from judge.model.records import Item, Result, Tried, Verdict
from judge.offers import Offer

_LONGEST_NAME = 60
_ADD_IT = "add a language that has it under `languages` in judge.yaml."


class Ending(NamedTuple):
    """How a source did in one language."""

    verdict: Verdict
    errors: str
    other_errors: str = ""
    """Input in the wrong form can keep a source from reaching the line that shows its version."""

    @classmethod
    def of(cls, result: Result) -> "Ending":
        if not (failure := result.failure):
            return cls(result.verdict, "")
        said = "\n".join([failure.message, failure.errors, failure.load_error])
        return cls(result.verdict, said, failure.other_errors)

    @classmethod
    def of_try(cls, tried: Tried) -> "Ending":
        return cls(tried.ending or Verdict.PASS, f"{tried.message}\n{tried.stderr}")

    def is_of_syntax(self, language: Language) -> bool:
        is_unbuilt = self.verdict is Verdict.COMPILE_ERROR
        return is_unbuilt or versions.speaks_of_syntax(self.errors, language)

    def suggests_another_version(self, language: Language) -> bool:
        return self.is_of_syntax(language) or versions.speaks_of_a_name(self.errors, language)


class Excuse(NamedTuple):
    """Why a failure is not the source's own, and the way out."""

    sentence: str
    library: str = ""
    """The one that is missing, if that is the cause."""


def find(offered: Offer, language: Language, ending: Ending, host: Host) -> Excuse | None:
    choices, errors = offered.choices, ending.errors
    if ending.verdict in (Verdict.PASS, Verdict.SKIPPED, Verdict.INVALID):
        return None
    meant = choices.languages[0]
    is_last_resort = language.family.fails_silently and not look_up(meant, host).is_installed
    if language in choices.stand_ins or is_last_resort:
        return Excuse(offered.way_to_get(host), ", ".join(meant.libraries))
    if not offered.post:
        return None
    if library := versions.missing_library(errors, language)[:_LONGEST_NAME]:
        return Excuse(f"It needs the library {library!r}. To judge it, {_ADD_IT}", library)
    if (added := choices.addition) and versions.speaks_of_a_name(errors, language):
        return Excuse(f"Its heading adds {added!r}. To judge it, {_ADD_IT}", added)
    may_be_another = ending.suggests_another_version(language)
    if choices.remark and (may_be_another or language.family.fails_silently):
        return Excuse(f"Its heading says {choices.remark!r}. If it needs that, {_ADD_IT}")
    if not may_be_another:
        return None
    return _too_old(language, versions.version_in(choices.named, language), host)


def _too_old(language: Language, wanted: str, host: Host) -> Excuse | None:
    found = toolchain.find(language, host.programs)
    if not (wanted and versions.is_newer(wanted, have := toolchain.version(language, found))):
        return None
    how = f"set {installing.variable(language)} to its path"
    how = "run the judge with it" if found.program == OWN_PYTHON else how
    return Excuse(f"It is for version {wanted}, and this is {have}. Install that, and {how}.")


def applied(offered: Offer, solution: Solution, item: Item, host: Host) -> Item:
    """A failure that has an excuse becomes a skip, whose notes say why."""
    result = item.result
    if not (excuse := find(offered, solution.language, Ending.of(result), host)):
        return item
    notes = (
        f"It could not be judged as written. {excuse.sentence}",
        f"As {solution.title} it gets {result.verdict}, and `-l {result.language}` shows why.",
    )
    skipped = dataclasses.replace(result, verdict=Verdict.SKIPPED, failure=None, notes=notes)
    return Item(skipped, ok=True)


def require_none(offered: Offer, solution: Solution, item: Item, host: Host) -> None:
    if (result := applied(offered, solution, item, host).result).is_skipped:
        raise MissingLanguage(" ".join(result.notes))
