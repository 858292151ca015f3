"""A language as the two sites know it: its folder's `links.yaml`."""

import enum
import functools
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from judge.languages.language import Language
from judge.languages.reading import FOLDER
from judge.languages.registry import Languages
from judge.posts.links.link import Link, Site

_FILE = "links.yaml"


class FlagPlace(enum.StrEnum):
    """Where Try It Online takes a language's flags. Attempt This Online has only options."""

    OPTIONS = "options"
    COMPILER = "cflags"
    ARGUMENTS = "arguments"
    INPUT = "input"
    NOWHERE = "nowhere"


@dataclass(frozen=True)
class Sites:
    """docs/links.md explains each key."""

    tio: list[str] = field(default_factory=list)
    ato: list[str] = field(default_factory=list)
    tio_flags: str = FlagPlace.OPTIONS
    before_arguments: str = ""
    tio_lacks: str = ""
    site_flags: dict[str, list[str]] = field(default_factory=dict)
    always_flags: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)
    functions: dict[str, Any] | None = None
    functions_run_as: str = ""

    def ids(self, site: Site) -> list[str]:
        return self.tio if site is Site.TIO else self.ato


@functools.cache
def _text(name: str) -> str:
    path = FOLDER / name / _FILE
    return path.read_text("utf-8") if path.is_file() else ""


@functools.cache
def sites_of(name: str) -> Sites:
    return Sites(**(yaml.safe_load(_text(name)) or {}))


def is_in(link: Link, language: Language) -> bool:
    return link.language in sites_of(language.plain_name).ids(link.site)


def language_of(link: Link, languages: Languages) -> Language | None:
    """Only the files that mention the id are parsed."""
    names = (name for name in languages.names if link.language in _text(name))
    found = filter(None, map(languages.get, names))
    return next((language for language in found if is_in(link, language)), None)


def flags_of(link: Link, language: Language) -> tuple[str, ...]:
    """As written. Those of a link in another language mean nothing, unless this is its version."""
    name = language.plain_name if is_in(link, language) else language.family.version_of
    sites = sites_of(name or language.plain_name)
    if link.language not in sites.ids(link.site):
        return ()
    words = [*link.compiler_flags, *link.options]
    if sites.tio_flags == FlagPlace.ARGUMENTS:
        words += link.arguments
    elif sites.tio_flags == FlagPlace.INPUT:
        words += link.input.decode(errors="replace").split()[:1]
    is_bare = not all(flag.startswith("-") for flag in language.flag_rules.flags)
    flags = (word for word in words if re.match(r"-\D|-0", word) or (is_bare and word))
    return tuple(
        flag for flag in flags if flag not in (*sites.always_flags, sites.before_arguments)
    )
