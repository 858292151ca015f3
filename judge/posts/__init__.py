"""Reads a whole answer as it is posted: its language, flags, claimed size and code."""

import re
from typing import TYPE_CHECKING, NamedTuple

from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.languages.versions import Choices, of_language
from judge.model.errors import JudgeError

if TYPE_CHECKING:
    from judge.posts.links import Found

MOST_BYTES = 256 * 1024


class Post(NamedTuple):
    choices: Choices
    named: str
    """The language as the heading has it."""
    flags: tuple[str, ...]
    """As written, for `Language.read_flags`."""
    source: bytes
    claimed_bytes: int | None
    """For the code alone: 23 of `23+1`."""
    notes: tuple[str, ...]
    claimed_chars: int | None = None
    """In place of `claimed_bytes`, where characters are scored."""
    text: str = ""
    is_copied: bool = False
    """From a rendered page, so that it has no markup."""
    heading_language: str = ""
    """The likeliest that the heading names, even if another overrules it."""
    has_flags_in_heading: bool = False
    link: "Found | None" = None
    """The one that runs this code."""
    is_from_link: bool = False
    """Whether the code is the link's, and not a block's."""
    link_flags: tuple[str, ...] = ()
    """Those of the link, if the post has no `flags`. They may be only for the link's tests."""

    @property
    def language(self) -> Language | None:
        """The likeliest, in which it is counted."""
        return next(iter(self.choices.languages), None)


class UnknownLanguage(JudgeError):
    """`post` has no language, but its code can still be counted."""

    def __init__(self, name: str, post: Post) -> None:
        cause = (
            f"The heading of {name} names {post.named!r}, which is no language that the judge knows"
            if post.named
            else f"{name} has no heading that names a language"
        )
        super().__init__(f"{cause}. `judge languages` lists them, and -l overrules the heading.")
        self.post = post


def is_post(filename: str) -> bool:
    return filename.lower().endswith((".md", ".html"))


def _with_lf(text: str) -> str:
    """A lone CR is a line end if the first line ends in one. Otherwise it may be code."""
    if re.match(r"[^\r\n]*\r(?!\n)", text):
        return re.sub(r"\r\r\n|\r\n?", "\n", text)
    return text.replace("\r\n", "\n")


def _own_link(links: "tuple[Found, ...]", source: bytes) -> "Found | None":
    """The first that holds this code, or else the first, whose code may be a version behind."""
    holding = (each for each in links if source.strip() in each.link.code)
    return next(holding, links[0] if links else None)


def read_post(
    content: bytes,
    name: str,
    languages: Languages,
    language: Language | None = None,
    *,
    by_chars: bool = False,
) -> Post:
    """`name` is for messages. `language` overrules the heading's."""
    # Compiling their patterns would slow the start of every command.
    from judge.posts.choice import choose
    from judge.posts.flags import in_heading, in_link, in_prose
    from judge.posts.layout import read_layout
    from judge.posts.naming import identify, with_libraries

    if len(content) > MOST_BYTES:
        raise JudgeError(
            f"{name} is over {MOST_BYTES:,} bytes, the most for a post."
            " Save its code in a file of its own."
        )
    text = _with_lf(content.decode("utf-8-sig", errors="surrogateescape"))
    layout = read_layout(text, languages)
    heading, found = identify(layout.heading, languages)
    named = with_libraries(found, heading, "").languages
    found = of_language(language, languages) if language else found
    likeliest = next(iter(found.languages), None)
    flags = in_heading(heading, likeliest)
    mentioned = in_prose(layout.prose, likeliest) if likeliest and not flags else ()
    flags = flags or mentioned
    source, claimed_bytes, notes, chars, is_from_link = choose(
        layout, likeliest, flags, dated=bool(mentioned), by_chars=by_chars
    )
    if mentioned:
        notes = (f"The flags come from the post's text: {' '.join(mentioned)}.", *notes)
    if source is None:
        raise JudgeError(
            f"{name} holds no code. A post is a heading, such as `# Language, 38 bytes`,"
            " and then a block of code."
        )
    link = _own_link(layout.links, source)
    post = Post(
        found if language else with_libraries(found, heading, source.decode(errors="replace")),
        heading.named,
        flags,
        source,
        claimed_bytes,
        notes,
        chars,
        text=text,
        is_copied=layout.copied,
        heading_language=named[0].name if named else "",
        has_flags_in_heading=bool(flags and not mentioned),
        link=link,
        is_from_link=is_from_link,
        link_flags=in_link(link.link, likeliest) if link and likeliest and not flags else (),
    )
    if not likeliest:
        raise UnknownLanguage(name, post)
    return post
