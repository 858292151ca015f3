"""Likely causes, seen in its source, of a solution that fails at once."""

import re
import shlex
from collections.abc import Sequence

from judge.languages.keys import Patterns
from judge.languages.language import Language
from judge.languages.scoring import as_utf8
from judge.model.values import as_text

_IN_ANY_LANGUAGE = {
    "The source has a Markdown fence. To judge the code inside it, use --post.": (
        r"(?m)^ {0,3}(```|~~~)[\w +#-]*\r?$"
    ),
    "The source has an HTML escape such as `&gt;`. Copy the code from the rendered page, or give"
    " the post's HTML with --post.": r"&(gt|lt|amp|quot|#39);",
    "The file starts with a UTF-16 byte order mark. Save it as UTF-8.": r"\A[\udcff\udcfe]{2}",
    "The file starts with a byte order mark, which some interpreters cannot read.": "^\ufeff",
    "The file has CRLF line ends, which some interpreters cannot read.": r"\A[^\n]*\r\n",
}


def source_hints(language: Language, source: bytes, flags: Sequence[str]) -> list[str]:
    text = as_text(source)
    hints = _matching(_IN_ANY_LANGUAGE, text)
    hints += _matching(language.flag_rules.source_hints, f"{' '.join(flags)}\n{text}")
    if not language.code_page and as_utf8(source) is None and "coding" not in text:
        hints.append("The source is not valid UTF-8. If it is plain text, save it as UTF-8.")
    # Flags stand in a post's heading, so they are easily left behind.
    if not flags and (wanted := _matching(language.flag_rules.flag_hints, text)):
        hints.append(f"It may need --flags={shlex.quote(' '.join(wanted))}, which costs no bytes.")
    return hints


def with_post_flags(language: Language, source: bytes, flags: Sequence[str]) -> list[str]:
    """A post's flags, and those that the language's golfers leave unsaid."""
    patterns = language.flag_rules.post_flags
    return [*flags, *_matching(patterns, f"{' '.join(flags)}\n{as_text(source)}")]


def _matching(patterns: Patterns, text: str) -> list[str]:
    return [key for key, pattern in (patterns or {}).items() if re.search(pattern, text, re.DOTALL)]
