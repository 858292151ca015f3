"""What there is to judge in a source or a post, which may leave its language or flags open."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.languages.hints import with_post_flags
from judge.model.records import Item, Pins, Verdict
from judge.posts import Post
from judge.workspace.session import Session


class Offer(NamedTuple):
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


def of_post(
    name: str, post: Post, source: bytes, words: tuple[str, ...], flags: Sequence[str] = ()
) -> Offer:
    """`flags` overrule the post's."""
    likeliest = post.languages[0]
    linked = () if flags else likeliest.read_flags(post.link_flags)
    # A link's flags may be there only to run its tests, so the post is also tried without them.
    choices = [(likeliest, linked)] * bool(linked) + [(x, post.flags) for x in post.languages]
    solutions = []
    for language, said in choices:
        chosen = language.read_flags(flags or with_post_flags(language, source, said))
        solutions.append(Solution(name, source, language, chosen))
    given = likeliest.read_flags(flags or linked or post.flags)
    unsaid = tuple(flag for flag in solutions[0].flags if flag not in given)
    return Offer(solutions, post, words, unsaid, linked)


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


def likeliest(session: Session, offered: Offer, pins: Pins) -> Solution:
    """Nothing is run if there is no choice."""
    first, *others = offered.solutions
    return first_to_pass(session, offered, pins, Selection())[0] if others else first
