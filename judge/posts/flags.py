"""A post's flags: those of its heading, or else of the prose beside its code, or of its link."""

import contextlib
import re
from collections.abc import Iterator

from judge.languages.language import Language
from judge.model.errors import ConventionError
from judge.posts.heading import MOST_CHARACTERS, Heading
from judge.posts.links import Link
from judge.posts.markup import SPAN, without_spans

_MOST_LINES = 4
_DEMAND = re.compile(
    r"(this )?(requires|needs|uses|(run|invoke)( it)? with|with (switch|flag|command))\b", re.I
)
_SURCHARGE = re.compile(r"\+ ?(\d|-\w)|\b(plus|add|added|includes) (\d|one\b)", re.I)


def has_bare_flags(language: Language) -> bool:
    return any(not flag.startswith("-") for flag in language.flag_rules.flags)


def in_heading(heading: Heading, language: Language | None) -> tuple[str, ...]:
    if language and has_bare_flags(language):
        return (*heading.quoted, *heading.flags)
    return heading.flags


def _dashed(line: str) -> Iterator[str]:
    for span in SPAN.findall(line):
        if span.startswith("-"):
            yield from span.split()


def in_prose(lines: list[str], language: Language) -> tuple[str, ...]:
    """From a line such as "Includes +1 for `-p`". Prose is loose, so it never causes a refusal."""
    for line in lines[:_MOST_LINES]:
        shown = without_spans(line[:MOST_CHARACTERS])
        flags = tuple(_dashed(line[:MOST_CHARACTERS]))
        if flags and (_DEMAND.match(shown) or _SURCHARGE.search(shown)):
            try:
                language.read_flags(flags)
            except ConventionError:
                continue
            return flags
    return ()


def in_link(link: Link, language: Language) -> tuple[str, ...]:
    """Those that the language allows. A link often has others, such as `-Wall`, for its tests."""
    from judge.posts.links.sites import flags_of

    kept: tuple[str, ...] = ()
    for flag in flags_of(link, language):
        with contextlib.suppress(ConventionError):
            language.read_flags((*kept, flag))
            kept += (flag,)
    return kept
