"""The sources that a command is given: files, standard input, `-e`, and whole posts."""

import dataclasses
import os
import sys
from pathlib import Path
from typing import NamedTuple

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


class Given(NamedTuple):
    """A source as the command line names it."""

    name: str
    content: bytes
    is_post: bool


class Offer(NamedTuple):
    """What there is to judge in it."""

    solutions: list[Solution]
    """One for each language that it may be in, likeliest first."""
    post: Post | None
    words: tuple[str, ...]
    """What names it to a command that judges it again."""
    unsaid_flags: tuple[str, ...] = ()
    """Those that a post needs, and does not give."""

    def described(self, item: Item) -> Item:
        words, notes = self.words, list(self.post.notes if self.post else ())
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
    found = [(name, _read(name)) for name in files] or [("-e", os.fsencode(options["code"]))]
    # A workspace may have a language of its own whose files end in .md or .html.
    return [
        Given(
            name, content, options["post"] or (is_post(name) and not languages.for_extension(name))
        )
        for name, content in found
    ]


def code_of(source: bytes, options: Options) -> bytes:
    return trim(source) if options["trim"] else source


def offer(given: Given, options: Options, languages: Languages, scored_by: str = "bytes") -> Offer:
    named = languages.named(options["language"]) if options["language"] else None
    by_chars = scored_by == "chars"
    post = (
        read_post(given.content, given.name, languages, named, by_chars) if given.is_post else None
    )
    found, flags = (post.languages, post.flags) if post else _by_name(given.name, named, languages)
    if post and not named:
        require_runnable(found[0], repr(post.named))
    source = code_of(post.source if post else given.content, options)
    solutions = []
    for language in found:
        words = options["flags"] or (with_post_flags(language, source, flags) if post else flags)
        solutions.append(Solution(given.name, source, language, language.read_flags(words)))
    said = found[0].read_flags(options["flags"] or flags)
    unsaid = tuple(flag for flag in solutions[0].flags if flag not in said)
    return Offer(solutions, post, _words(given, options, named), unsaid)


def _by_name(
    name: str, named: Language | None, languages: Languages
) -> tuple[tuple[Language, ...], tuple[str, ...]]:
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
        words = [f"./{given.name}" if is_optionlike else given.name]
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
