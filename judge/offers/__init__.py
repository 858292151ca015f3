"""What there is to judge in a source or a post, which may leave its version or flags open."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.smoke import look_up
from judge.languages import toolchain
from judge.languages.hints import with_post_flags
from judge.languages.language import Language
from judge.languages.libraries import mentioned
from judge.languages.versions import Choices
from judge.model.errors import ConventionError
from judge.model.records import Item, Verdict
from judge.posts import Post


class Offer(NamedTuple):
    solutions: list[Solution]
    """One for each language and set of flags that it may have, likeliest first."""
    choices: Choices
    words: tuple[str, ...]
    """What names it to a command that judges it again."""
    post: Post | None = None
    unsaid_flags: tuple[str, ...] = ()
    """Those that a post needs, and does not give."""
    link_flags: tuple[str, ...] = ()
    """Those that only a post's link gives."""
    is_wrapped: bool = False
    """Whether it is a link's code, with a header or footer that is left out."""

    def within(self, taken: Sequence[str]) -> "Offer":
        """Without the languages that a challenge refuses, unless it refuses every version."""
        versions = tuple(each for each in self.choices.versions if each.name in taken)
        solutions = [each for each in self.solutions if each.language.name in taken]
        if not (versions and solutions):
            return self
        return self._replace(solutions=solutions, choices=self.choices._replace(versions=versions))

    def runnable(self, host: Host) -> Iterator[Solution]:
        """Those in a version that is installed or, if none is, those in a stand-in that is."""
        versions = self.choices.versions
        if versions and versions[0].libraries and not look_up(versions[0], host).is_installed:
            # An older version is no nearer to having the library.
            versions = ()
        for group in (versions, self.choices.stand_ins):
            found = False
            for solution in self.solutions:
                if solution.language in group and look_up(solution.language, host).is_installed:
                    found = True
                    yield solution
            if found:
                return

    def way_to_get(self, host: Host) -> str:
        """Why none of its versions runs here, and what to do about it."""
        named, first = self.choices.named, self.choices.languages[0]
        if self.choices.versions and first.running.run:
            return look_up(first, host).problem
        for stand_in in self.choices.stand_ins[:1]:
            problem = look_up(stand_in, host).problem
            if not any(self.runnable(host)):
                return f"The judge runs {named} only on a stand-in, and {problem}"
        return f"The judge has no {named}. To run it, add it under `languages` in judge.yaml."

    def language_notes(self, name: str, verdict: Verdict) -> list[str]:
        """For a source that was run in the language of this name."""
        choices = self.choices
        language = next(each for each in choices.languages if each.name == name)
        if verdict is Verdict.SKIPPED:
            return []
        if language in choices.stand_ins:
            meant = choices.versions[0].title if choices.versions else choices.named
            return [f"{meant} is not installed, so {language.title} stood in for it."]
        unimported = set(language.libraries) - mentioned(language, self.solutions[0].text)
        if verdict is Verdict.RUNTIME_ERROR and unimported:
            return [f"Nothing imports {min(unimported)} for it. An import is counted."]
        if language != choices.versions[0]:
            return [f"No version is named, and this is as {language.title}."]
        if verdict is not Verdict.PASS and self.post and choices.versions[1:]:
            others = " or ".join(f"`-l {each.name}`" for each in choices.versions[1:])
            return [f"The heading names no version. If it is for another, give {others}."]
        return []

    def described(self, item: Item) -> Item:
        result = item.result
        words, notes = self.words, list(self.post.notes if self.post else ())
        if self.link_flags and set(self.link_flags) <= set(result.flags):
            notes.append(f"The flags come from the post's link: {' '.join(self.link_flags)}.")
        if self.is_wrapped and result.failure:
            notes.append("Only the link's code is run and counted, and not its header or footer.")
        if self.unsaid_flags:
            flags = " ".join(self.unsaid_flags)
            notes.append(
                f"The post leaves {flags} unsaid, but its code needs that. --flags overrules it."
            )
        if result.language != self.solutions[0].language.name:
            words += ("-l", result.language)
        notes += self.language_notes(result.language, result.verdict)
        claimed = self.post.claimed_bytes if self.post else None
        chars = self.post.claimed_chars if self.post else None
        notes += claim_notes(claimed, result.score.bytes)
        notes += claim_notes(chars, result.score.chars, "characters")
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


def _solutions(
    name: str, source: bytes, choices: Choices, flags_in: Callable[[Language], Sequence[str]]
) -> list[Solution]:
    """A language that does not allow the flags is left out, unless none allows them."""
    found, refusals = [], []
    for language in choices.languages:
        try:
            if language.running.run:
                flags = language.read_flags(flags_in(language))
                found.append(Solution(name, source, language, flags))
        except ConventionError as refusal:
            refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]
    if not found:
        toolchain.require_runnable(choices.languages[0], choices.named)
    return found


def of_source(
    name: str, source: bytes, choices: Choices, words: tuple[str, ...], flags: Sequence[str]
) -> Offer:
    return Offer(_solutions(name, source, choices, lambda _: flags), choices, words)


def of_post(
    name: str, post: Post, source: bytes, words: tuple[str, ...], flags: Sequence[str] = ()
) -> Offer:
    """`flags` overrule the post's."""
    solutions = _solutions(
        name, source, post.choices, lambda each: flags or with_post_flags(each, source, post.flags)
    )
    likeliest = solutions[0].language
    linked = () if flags or likeliest != post.language else likeliest.read_flags(post.link_flags)
    if linked:
        # A link's flags may be there only to run its tests, so the post is also tried without them.
        chosen = likeliest.read_flags(with_post_flags(likeliest, source, linked))
        solutions.insert(0, solutions[0]._replace(flags=chosen))
    given = likeliest.read_flags(flags or linked or post.flags)
    unsaid = tuple(flag for flag in solutions[0].flags if flag not in given)
    return Offer(solutions, post.choices, words, post, unsaid, linked)
