"""The sources that a command is given: files, standard input, `-e`, links and whole posts."""

import dataclasses
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from judge.cli.options import Options
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.languages.hints import with_post_flags
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.languages.scoring import trim
from judge.languages.toolchain import require_runnable
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE, Item, Pins, Verdict
from judge.posts import Post, is_post, read_post
from judge.workspace.entries import LARGEST_SOURCE, language_and_any_flags
from judge.workspace.session import Session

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


class Offer(NamedTuple):
    """What there is to judge in it."""

    solutions: list[Solution]
    """One for each language and set of flags that it may have, likeliest first."""
    post: Post | None
    words: tuple[str, ...]
    """What names it to a command that judges it again."""
    unsaid_flags: tuple[str, ...] = ()
    """Those that a post needs, and does not give."""
    link_flags: tuple[str, ...] = ()
    """Those that only a post's link gives."""
    is_wrapped: bool = False
    """Whether it is a link's code, with a header or footer that is left out."""

    def described(self, item: Item) -> Item:
        words, notes = self.words, list(self.post.notes if self.post else ())
        if self.link_flags and set(self.link_flags) <= set(item.result.flags):
            notes.append(f"The flags come from the post's link: {' '.join(self.link_flags)}.")
        if self.is_wrapped and item.result.failure:
            notes.append("Only the link's code is run and counted, and not its header or footer.")
        if self.unsaid_flags:
            flags = " ".join(self.unsaid_flags)
            notes.append(
                f"The post leaves {flags} unsaid, but its code needs that. --flags overrules it."
            )
        if item.result.language != self.solutions[0].language.name:
            words += ("-l", item.result.language)
            notes.append(
                f"The heading leaves the version open. It fails as"
                f" {self.solutions[0].language.title}, so this is as {item.result.language_title}."
            )
        claimed = self.post.claimed_bytes if self.post else None
        chars = self.post.claimed_chars if self.post else None
        notes += claim_notes(claimed, item.result.score.bytes)
        notes += claim_notes(chars, item.result.score.chars, "characters")
        return dataclasses.replace(
            item,
            named=words,
            claimed_bytes=claimed,
            claimed_chars=chars,
            notes=(*item.notes, *notes),
        )


def claim_notes(claimed: int | None, counted: int, unit: str = "bytes") -> list[str]:
    return (
        []
        if claimed in (None, counted)
        else [f"The post claims {claimed} {unit}, but its code has {counted}."]
    )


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
    by_chars = scored_by == "chars"
    post = (
        read_post(given.content, given.name, languages, named, by_chars) if given.is_post else None
    )
    found, flags = (post.languages, post.flags) if post else _by_name(given, named, languages)
    if post and not named:
        require_runnable(found[0], repr(post.named))
    source = code_of(post.source if post else given.content, options)
    linked = found[0].read_flags(post.link_flags) if post and not options["flags"] else ()
    # A link's flags may be there only to run its tests, so the post is also tried without them.
    choices = [(found[0], linked)] * bool(linked) + [(language, flags) for language in found]
    solutions = []
    for language, chosen in choices:
        words = options["flags"] or (with_post_flags(language, source, chosen) if post else chosen)
        solutions.append(Solution(given.name, source, language, language.read_flags(words)))
    said = found[0].read_flags(options["flags"] or linked or flags)
    unsaid = tuple(flag for flag in solutions[0].flags if flag not in said)
    is_wrapped = bool(given.link and (given.link.header or given.link.footer))
    return Offer(solutions, post, _words(given, options, named), unsaid, linked, is_wrapped)


def _by_name(
    given: Given, named: Language | None, languages: Languages
) -> tuple[tuple[Language, ...], tuple[str, ...]]:
    name = given.name
    if given.link:
        from judge.posts.links import sites

        if not (language := named or language_of(given, languages)):
            raise JudgeError(
                f"The link {name} is in {given.link.language!r}, which is no language that the"
                " judge knows. `judge languages` lists them, and -l overrules the link."
            )
        require_runnable(language, language.title)
        return (language,), sites.flags_of(given.link, language)
    if named:
        return (named,), ()
    if name in ("-", "-e"):
        raise click.UsageError("A source with no file name needs its language, as in `-l python`.")
    path = Path(os.path.abspath(name))
    if path.parent.parent.name != "solutions":
        return (languages.for_file(name),), ()
    # A stored entry's name gives its language and flags, as it does for `judge check`.
    language, flags = language_and_any_flags(path.name, languages)
    return (language,), flags


def _words(given: Given, options: Options, named: Language | None) -> tuple[str, ...]:
    if options["code"] is not None:
        words = ["-e", options["code"]]
    else:
        is_optionlike = given.name.startswith("-") and given.name != "-"
        words = [f"./{given.name}" if is_optionlike else given.address or given.name]
    words += ["-l", named.name] if named else []
    return (*words, *(f"--{name}" for name in ("post", "trim") if options[name]))


def first_to_pass(
    session: Session, offered: Offer, pins: Pins, selection: Selection
) -> tuple[Solution, Item]:
    """Failing that, the likeliest language in which the source at least parses."""
    tried = []
    for solution in offered.solutions:
        tried.append((solution, session.judge(solution, pins, selection)))
        if tried[-1][1].result.passed:
            return tried[-1]
    unread = (Verdict.COMPILE_ERROR, Verdict.SKIPPED)
    return next((each for each in tried if each[1].result.verdict not in unread), tried[0])
