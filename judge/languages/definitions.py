"""Chooses which of a source's functions is called, by the rules in docs/languages.md.

A compiled language's harness finds the definitions and calls `choose`. A script's driver learns
its functions only as it runs, so it is given a `ranking` of the names to choose by.
"""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from judge.languages.harness import NoFunction, Signature
from judge.languages.reading import FOLDER
from judge.model import documents

# Most golfed sources have no mark that could start a comment or a literal, and need no lexer.
_MAY_QUOTE = re.compile(r"""["'`#%/<]|--|\{-|\(\*|\[=*\[|\\\\|\bq""")
_WORD = re.compile(r"[\w$]+")


@dataclass(frozen=True)
class Definition:
    """A function of a source. Its text is taken from the source as `Syntax.masked` gives it."""

    name: str
    """Empty for a bare function expression."""
    start: int
    end: int
    parameters: str = ""
    """Their names hide any function of the same name."""
    body: str = ""
    """The code in which it may call others."""
    groups: tuple[tuple[str, ...], ...] = ()
    """The parameters of each call, in a language that has overloads."""

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


@dataclass(frozen=True)
class Syntax:
    """How to find the calls in a language. NAME in a pattern stands for a function's name."""

    lexer: str
    """Pygments' name for the language."""
    use: str = r"(?<![\w$])(?<!(?<!\.)\.)NAME(?![\w$])"
    """A pattern for a use of a function. By default any mention, but not as a member."""
    definition: str = ""
    """For a script, a pattern for the start of a definition, with a group for its name."""
    runs_text: str = ""
    """A pattern, such as `eval`, for a function whose strings may hold calls."""
    misread: str = "(?!)"
    """A pattern for a character that the lexer would take for the start of a comment."""

    def masked(self, source: str) -> str:
        """The source with spaces for comments, and quotes for literals. Nothing moves."""
        return _views(self, source)[0]

    def searched(self, source: str, start: int, end: int) -> str:
        """A part of the source, as far as it can hold calls."""
        code, uncommented = (view[start:end] for view in _views(self, source))
        return uncommented if self.runs_text and re.search(self.runs_text, uncommented) else code

    def is_used(self, name: str, user: Definition) -> bool:
        is_hidden = name in _WORD.findall(user.parameters)
        return not is_hidden and bool(
            re.search(self.use.replace("NAME", re.escape(name)), user.body)
        )


@functools.cache
def syntax_of(language: str) -> Syntax:
    """The `syntax.yaml` of a bundled language."""
    keys = documents.load(FOLDER / language / "syntax.yaml").fields(
        language, Syntax.__annotations__
    )
    return Syntax(**{key: str(node.value) for key, node in keys.items()})


@functools.lru_cache(32)
def _views(syntax: Syntax, source: str) -> tuple[str, str]:
    """The source without its comments and literals, and without its comments alone."""
    if not _MAY_QUOTE.search(source):
        return source, source
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, String, is_token_subtype

    # The lexer needs a line end to close a comment. `startinline` is for PHP with no opening tag.
    text = re.sub(syntax.misread, " ", source) + "\n"
    lexer = get_lexer_by_name(syntax.lexer, startinline=True)
    code, uncommented, at = [], [], 0
    for _, kind, token in lexer.get_tokens_unprocessed(text):
        written = masked = source[at : (at := at + len(token))]
        if is_token_subtype(kind, Comment) and not is_token_subtype(kind, Comment.Preproc):
            written = masked = re.sub(".", " ", written)
        elif is_token_subtype(kind, String):
            # The code inside `${...}` is lexed as code, so it keeps its brackets.
            masked = re.sub(r"[^(){}]" if kind is String.Interpol else "(?s).", '"', written)
        code.append(masked)
        uncommented.append(written)
    return "".join(code) + source[at:], "".join(uncommented) + source[at:]


def choose(
    definitions: Sequence[Definition],
    signature: Signature,
    syntax: Syntax,
    *,
    is_program: bool = False,
) -> Definition:
    """The one function that is judged. `definitions` are in the order of the source."""
    names = dict.fromkeys(each.name for each in definitions if each.name)
    if signature.wanted and signature.wanted not in names:
        others = f" It defines: {', '.join(names)}." if names else ""
        raise NoFunction(f"The source has no function named {signature.wanted}.{others}")
    if not definitions or (is_program and not signature.wanted):
        raise NoFunction("The source has no function to call.")
    name = signature.wanted or signature.preferred
    if name not in names:
        if bare := [each for each in definitions if not each.name]:
            return bare[-1]
        name = _outermost_first(definitions, syntax)[0]
    # Of overloads, the one that takes least supplies the rest to the others.
    named = [each for each in reversed(definitions) if each.name == name]
    return min(named, key=lambda each: sum(map(len, each.groups)))


def ranking(source: str, syntax: Syntax) -> list[str]:
    """The names that a script defines, best first. Each one's text runs to the next definition."""
    if len(re.findall(syntax.definition, source)) < 2:
        return []
    found = list(re.finditer(syntax.definition, syntax.masked(source)))
    ends = [*(each.start() for each in found[1:]), len(source)]
    definitions = [
        Definition(next(filter(None, each.groups())), each.start(), end, body=body)
        for each, end in zip(found, ends, strict=False)
        for body in [syntax.searched(source, each.end(), end)]
    ]
    return _outermost_first(definitions, syntax)


def _outermost_first(definitions: Sequence[Definition], syntax: Syntax) -> list[str]:
    """Latest first, but a helper after all others. Functions that call each other are equals."""
    calls: dict[str, set[str]] = {each.name: set() for each in reversed(definitions)}
    for each in definitions:
        calls[each.name] |= {name for name in calls if syntax.is_used(name, each)}
    for middle in calls:
        for reached in calls.values():
            if middle in reached:
                reached |= calls[middle]

    def is_helper(name: str) -> bool:
        return any(name in calls[other] and other not in calls[name] for other in calls)

    return sorted(calls, key=is_helper)
