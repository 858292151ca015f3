"""Which languages can judge a source: the versions that it may be in, and stand-ins for them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from judge.languages.language import Language
from judge.languages.registry import Languages

# How most interpreters and compilers say it. A language's own patterns add to these.
_MISSING_NAME = (
    r"(?i)not (defined|declared|in scope|found)|undeclared|no (attribute|method|module|such)"
    # PHP 7's "Use of undefined constant" is only a warning.
    r"|(?<!use of )undefined (local variable or )?(method|constant|function|reference|subroutine)"
    r"|(cannot|could not) (find|import|be found)|call a nil value"
)
_SYNTAX = r"(?i)(syntax|parse) ?error"


class Choices(NamedTuple):
    named: str
    """What the source is said to be in."""
    versions: tuple[Language, ...] = ()
    """Those that it may be written for, likeliest first."""
    stand_ins: tuple[Language, ...] = ()
    """For when none of those is installed."""
    addition: str = ""
    """What a heading adds that the judge does not know, such as the library of `Haskell + hgl`."""
    remark: str = ""
    """The same in brackets, where it may be an implementation."""

    @property
    def languages(self) -> tuple[Language, ...]:
        return (*self.versions, *self.stand_ins)


def _newest_first(found: Iterable[Language]) -> list[Language]:
    return sorted(found, key=lambda each: (bool(each.family.year), -each.family.year))


def _choices(named: str, meant: Iterable[Language], languages: Languages) -> Choices:
    standing = _newest_first(languages.standing_in_for(named))
    versions = [each for each in meant if each not in standing]
    for each in versions:
        standing += languages.standing_in_for(each.title) if not each.running.run else []
    # A version that is based on another is near enough for that one to be worth a try.
    families = (each.family for each in (*versions, *standing))
    bases = [languages.named(x.based_on) for x in families if x.based_on == x.version_of != ""]
    different = {each.name: each for each in (*standing, *bases) if each not in versions}
    return Choices(named, tuple(versions), tuple(different.values()))


def of_heading(name: str, languages: Languages) -> Choices:
    """An alias may leave out a version for short. In a heading, that names the first version."""
    meant = [
        each
        for each in languages.for_heading(name)
        if not (name.lower() in each.aliases and each.name.removeprefix(name.lower()).isdigit())
    ]
    return _choices(name, _newest_first(meant), languages)


def of_language(language: Language, languages: Languages) -> Choices:
    """For one that is chosen outright, as by `-l` or by the name of a stored entry."""
    standing = () if language.running.run else languages.standing_in_for(language.title)
    return Choices(language.title, (language,), tuple(standing))


def of_file(filename: str, languages: Languages) -> Choices:
    """The extension's own language comes first, and then its versions that share the extension."""
    owner, *others = languages.sharing_extension(filename) or [languages.for_file(filename)]
    versions = _newest_first(x for x in others if x.family.version_of == owner.name)
    return of_language(owner, languages)._replace(versions=(owner, *versions))


def are_related(one: Language, other: Language) -> bool:
    heads = {each.family.version_of or each.plain_name for each in (one, other)}
    return len(heads) == 1


def speaks_of_syntax(errors: str, language: Language) -> bool:
    return _says(errors, _SYNTAX, language.output.syntax_error)


def speaks_of_a_name(errors: str, language: Language) -> bool:
    output = language.output
    return _says(errors, _MISSING_NAME, output.unbound_name, output.missing_library)


def missing_library(errors: str, language: Language) -> str:
    pattern = language.output.missing_library
    found = re.search(pattern, errors) if pattern else None
    return next(filter(None, found.groups()), found[0]) if found else ""


def _says(errors: str, *patterns: str) -> bool:
    return any(re.search(pattern, errors) for pattern in patterns if pattern)


def version_in(heading: str, language: Language) -> str:
    """The number that a heading gives, if its interpreter's own can be compared with it."""
    found = re.match(language.heading, heading, re.IGNORECASE)
    return (found and found.groupdict().get("version")) or ""


def is_newer(one: str, other: str) -> bool:
    """A version that has no numbers is neither newer nor older than any."""
    ours, theirs = ([int(x) for x in re.findall(r"\d{1,9}", each)] for each in (one, other))
    return bool(theirs) and ours > theirs
