"""Finds the languages that a heading names. Each language's `heading` says what it answers to."""

import re
from collections.abc import Iterator

from judge.languages import libraries, versions
from judge.languages.registry import Languages
from judge.languages.versions import Choices
from judge.posts.flags import has_bare_flags
from judge.posts.heading import Heading

_ADDITION = re.compile(r" ?(?<!\+)[+&](?!\+) ?(?=\w)| (?:with|w/|and|using|on|under) ", re.I)
_REMARK = re.compile(r" ?\(([^()]*)\)$")
_VERSION = re.compile(r"(?<!\w)v?\d", re.I)


def _shorter_names(name: str) -> Iterator[tuple[str, str, str]]:
    """The name, and then the name without additions and remarks, each with the last of those that
    it has lost. A version is never dropped."""
    addition = dropped_remark = ""
    while True:
        yield name, addition, dropped_remark
        remark = _REMARK.search(name)
        additions = [x for x in _ADDITION.finditer(name) if _outside_brackets(name, x.start())]
        if additions:
            last = additions[-1]
            name, addition = name[: last.start()], f"{name[last.end() :]} {addition}".strip()
        elif remark and not _VERSION.search(remark[1]):
            name, dropped_remark = name[: remark.start()], remark[1]
        elif name.endswith((".", "!")):
            name = name[:-1]
        elif remark:
            name = f"{name[: remark.start()]} {remark[1]}"
        else:
            return


def _outside_brackets(name: str, at: int) -> bool:
    return name.count("(", 0, at) == name.count(")", 0, at)


def _matching(named: str, languages: Languages) -> Choices:
    """Of `C/C++`, whose code is meant for both, the first that is known."""
    for choice in (named, *re.split(r" ?/ ?(?![^(]*\))| or ", named)):
        for name, addition, remark in _shorter_names(choice):
            if (found := versions.of_heading(name, languages)).languages:
                return found._replace(addition=addition, remark=remark)
    return Choices(named)


def identify(heading: Heading, languages: Languages) -> tuple[Heading, Choices]:
    """The languages, and the heading with any flags taken out of its name."""
    if (found := _matching(heading.named, languages)).languages:
        if heading.quoted and not has_bare_flags(found.languages[0]):
            found = found._replace(addition=" ".join([found.addition, *heading.quoted]).strip())
        return heading, found
    # A copied page has lost the mark that sets off a flag with no dash.
    name, _, word = heading.named.rpartition(" ")
    shorter = versions.of_heading(name, languages)
    if any(map(has_bare_flags, shorter.versions)) and not _VERSION.match(word):
        return heading._replace(named=name, quoted=(word, *heading.quoted)), shorter
    return heading, found


def with_libraries(choices: Choices, heading: Heading, code: str) -> Choices:
    """Adds those that the heading names or the code imports. Where one is not installed, the
    language without it stands in. A version that cannot have them stays, so that code for it is
    found to lack a library, and is not called wrong."""
    imports = (line for line in code.splitlines() if "import" in line or "require" in line)
    text = " ".join([heading.named, *heading.quoted, *imports])
    found = [libraries.added(x, libraries.mentioned(x, text)) for x in choices.versions]
    if not (found and found[0].libraries):
        return choices
    rest = _REMARK.sub("", choices.addition.lower())
    for name in found[0].libraries:
        rest = rest.replace(name, "")
    return choices._replace(
        versions=tuple(found),
        stand_ins=tuple(each for each in choices.languages if each not in found),
        addition=choices.addition if re.search(r"\w", rest) else "",
        remark="" if libraries.mentioned(found[0], choices.remark) else choices.remark,
    )
