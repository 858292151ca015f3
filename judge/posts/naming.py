"""Finds the languages that a heading names. Each language's `heading` says what it answers to."""

import re
from collections.abc import Iterator

from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.posts.flags import has_bare_flags
from judge.posts.heading import Heading

_ADDITION = re.compile(r" ?(?<!\+)[+&](?!\+) ?(?=\w)| (?:with|w/|and|using|on|under) ", re.I)
_REMARK = re.compile(r" ?\(([^()]*)\)$")
_VERSION = re.compile(r"(?<!\w)v?\d", re.I)


def _shorter_names(name: str) -> Iterator[str]:
    """The name, and then the name without libraries and remarks. A version is never dropped."""
    while True:
        yield name
        remark = _REMARK.search(name)
        additions = [x for x in _ADDITION.finditer(name) if _outside_brackets(name, x.start())]
        if additions:
            name = name[: additions[-1].start()]
        elif remark and not _VERSION.search(remark[1]):
            name = name[: remark.start()]
        elif name.endswith((".", "!")):
            name = name[:-1]
        elif remark:
            name = f"{name[: remark.start()]} {remark[1]}"
        else:
            return


def _outside_brackets(name: str, at: int) -> bool:
    return name.count("(", 0, at) == name.count(")", 0, at)


def _called(name: str, languages: Languages) -> list[Language]:
    """An alias may leave out a version for short. In a heading, that names the first version."""
    return [
        each
        for each in languages.for_heading(name)
        if not (name.lower() in each.aliases and each.name.removeprefix(name.lower()).isdigit())
    ]


def _matching(named: str, languages: Languages) -> list[Language]:
    """Of `C/C++`, whose code is meant for both, the first that is known."""
    for choice in (named, *re.split(r" ?/ ?(?![^(]*\))| or ", named)):
        for name in _shorter_names(choice):
            if found := _called(name, languages):
                return found
    return []


def identify(heading: Heading, languages: Languages) -> tuple[Heading, list[Language]]:
    """The languages, likeliest first, and the heading with any flags taken out of its name."""
    if found := _matching(heading.named, languages):
        return heading, found
    # A copied page has lost the mark that sets off a flag with no dash.
    name, _, word = heading.named.rpartition(" ")
    found = [each for each in _called(name, languages) if has_bare_flags(each)]
    if found and not _VERSION.match(word):
        return heading._replace(named=name, quoted=(word, *heading.quoted)), found
    return heading, []
