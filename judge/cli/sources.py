"""The sources that a command is given: files, standard input, `-e`, links and whole posts."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from judge import offers
from judge.cli.options import Options
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.languages.scoring import trim
from judge.languages.versions import Choices, of_file, of_language
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE
from judge.offers import Offer as Offer
from judge.offers import claim_notes as claim_notes
from judge.posts import is_post, read_post
from judge.workspace.entries import LARGEST_SOURCE, language_and_any_flags

if TYPE_CHECKING:
    from judge.posts.links import Link

_SHOWN_OF_A_LINK = 40


class Given(NamedTuple):
    """A source as the command line names it."""

    name: str
    content: bytes
    is_post: bool
    link: "Link | None" = None
    address: str = ""
    """The link in full, since `name` has only its start."""


def _read(name: str) -> bytes:
    try:
        if name == "-":
            source = sys.stdin.buffer.read(LARGEST_SOURCE + 1)
        else:
            with open(name, "rb") as file:
                source = file.read(LARGEST_SOURCE + 1)
    except OSError as error:
        raise JudgeError(f"Cannot read {name}: {error.strerror}.") from None
    if len(source) > LARGEST_SOURCE:
        raise JudgeError(
            f"{name} is over the limit of {LARGEST_SOURCE // MEGABYTE} MB for a source."
        )
    return source


def read_all(files: tuple[str, ...], options: Options, languages: Languages) -> list[Given]:
    if (options["code"] is None) == (not files):
        raise click.UsageError("Give either a FILE (or - for standard input), or -e CODE.")
    if not files:
        return [Given("-e", os.fsencode(options["code"]), options["post"])]
    return [_linked(x) if is_address(x) else _file(x, options, languages) for x in files]


def is_address(word: str) -> bool:
    return word.lower().startswith(("http://", "https://"))


def _file(name: str, options: Options, languages: Languages) -> Given:
    # A workspace may have a language of its own whose files end in .md or .html.
    has_post_name = is_post(name) and not languages.for_extension(name)
    return Given(name, _read(name), options["post"] or has_post_name)


def _linked(address: str) -> Given:
    from judge.posts import links

    name = address if len(address) <= _SHOWN_OF_A_LINK else f"{address[:_SHOWN_OF_A_LINK]}..."
    try:
        link = links.decode(address)
    except links.BadLink as error:
        raise JudgeError(
            f"Cannot read the link {name}: {error}. Give the whole of a TIO or ATO link, in quotes,"
            " or save the code in a file."
        ) from None
    return Given(name, link.code, is_post=False, link=link, address=address)


def language_of(given: Given, languages: Languages) -> Language | None:
    """By a file's extension, or by the language that a link is set to."""
    if not given.link:
        return languages.for_extension(given.name)
    from judge.posts.links import sites

    return sites.language_of(given.link, languages)


def code_of(source: bytes, options: Options) -> bytes:
    return trim(source) if options["trim"] else source


def offer(given: Given, options: Options, languages: Languages, scored_by: str = "bytes") -> Offer:
    named = languages.named(options["language"]) if options["language"] else None
    words = _words(given, options, named)
    if given.is_post:
        post = read_post(given.content, given.name, languages, named, by_chars=scored_by == "chars")
        source = code_of(post.source, options)
        return offers.of_post(given.name, post, source, words, options["flags"])
    choices, flags = _by_name(given, named, languages)
    source = code_of(given.content, options)
    offered = offers.of_source(given.name, source, choices, words, options["flags"] or flags)
    link = given.link
    return offered._replace(is_wrapped=bool(link and (link.header or link.footer)))


def _by_name(
    given: Given, named: Language | None, languages: Languages
) -> tuple[Choices, tuple[str, ...]]:
    name = given.name
    if given.link:
        from judge.posts.links import sites

        if not (language := named or language_of(given, languages)):
            raise JudgeError(
                f"The link {name} is in {given.link.language!r}, which is no language that the"
                " judge knows. `judge languages` lists them, and -l overrules the link."
            )
        return of_language(language, languages), sites.flags_of(given.link, language)
    if named:
        return of_language(named, languages), ()
    if name in ("-", "-e"):
        raise click.UsageError("A source with no file name needs its language, as in `-l python`.")
    path = Path(os.path.abspath(name))
    if path.parent.parent.name != "solutions":
        return of_file(name, languages), ()
    # A stored entry's name gives its language and flags, as it does for `judge check`.
    language, flags = language_and_any_flags(path.name, languages)
    return of_language(language, languages), flags


def _words(given: Given, options: Options, named: Language | None) -> tuple[str, ...]:
    if options["code"] is not None:
        words = ["-e", options["code"]]
    else:
        is_optionlike = given.name.startswith("-") and given.name != "-"
        words = [f"./{given.name}" if is_optionlike else given.address or given.name]
    words += ["-l", named.name] if named else []
    return (*words, *(f"--{name}" for name in ("post", "trim") if options[name]))
