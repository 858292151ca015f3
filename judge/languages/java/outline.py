"""Enough of the syntax that Java and its kin share to find the functions of a source.

Each view of a source is as long as the source, so a match in one is a span of any other.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.languages.harness import NoFunction, Signature, Unfit

Span = tuple[int, int]
_GOES_ON = re.compile(r"\.|else\b|yield\b|\?[.:]")
_LITERAL_OR_COMMENT = re.compile(
    r'''""".*?"""+|@\$?"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.\w{0,4}|[^\\\n])'
    |(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))''',
    re.DOTALL | re.VERBOSE,
)


class Function(NamedTuple):
    name: str
    """Empty if it is bare."""
    groups: tuple[tuple[str, ...], ...]
    """The parameters of each call, as they are written."""
    span: Span


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without(text: str, spans: Iterable[Span]) -> str:
    for start, end in spans:
        text = text[:start] + blank(text[start:end]) + text[end:]
    return text


def only(text: str, span: Span) -> str:
    """The span, on the lines that it had."""
    return "\n" * text.count("\n", 0, span[0]) + text[slice(*span)]


def masked(source: str) -> str:
    """With comments blanked, and each literal as a run of quotes."""
    return _LITERAL_OR_COMMENT.sub(
        lambda found: blank(found[0]) if found["comment"] else '"' * len(found[0]), source
    )


def top_level(code: str, opening: str = "([{", closing: str = ")]}") -> str:
    """Masked code, with spaces for all that is inside brackets."""
    kept, depth = [], 0
    for character in code:
        depth -= character in closing
        kept.append(" " if depth > 0 else character)
        depth += character in opening
    return "".join(kept)


def parameters(text: str) -> tuple[str, ...]:
    """The items of a list of parameters or of types, given without its brackets."""
    # An arrow or a comparison opens no type arguments.
    code = re.sub(r"[-=]>|<(?![\w\s?(*]+[\w\s.,<\[\]?()*]*>)", lambda x: blank(x[0]), masked(text))
    cuts = [found.start() for found in re.finditer(",", top_level(code, "([{<", ")]}>"))]
    spans = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return tuple(filter(None, (text[start + 1 : end].strip() for start, end in spans)))


def mentions(text: str, name: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def hidden_name(source: str) -> str:
    """A name that the source cannot hold, so that it gets none for free."""
    return "E" + hashlib.sha256(source.encode(errors="surrogateescape")).hexdigest()[:16]


def choose(source: str, functions: Sequence[Function], signature: Signature) -> Function:
    """The one function that is judged, as docs/languages.md gives the order."""
    named = {each.name: each for each in functions if each.name}
    if signature.wanted and signature.wanted not in named:
        rest = f" It defines: {', '.join(named)}." if named else ""
        raise NoFunction(f"The source has no function named {signature.wanted}.{rest}")
    if not functions:
        raise NoFunction("The source has no function.")
    name = signature.wanted or signature.preferred
    pool = [each for each in functions if name and each.name == name]
    pool = pool or [each for each in functions if not each.name] or list(functions)

    def is_called(function: Function) -> bool:
        name = re.escape(function.name)
        use = re.compile(rf"(?<![\w.]){name}\s*[({{]|::{name}\b|[( ]{name}\)|map {name}\b")
        return any(use.search(source, *x.span) for x in functions if x.name != function.name)

    pool = [each for each in pool if not (each.name and is_called(each))] or pool
    # Of overloads, the one that takes least supplies the rest to the others.
    overloads = [each for each in pool if each.name and each.name == pool[-1].name]
    return min(overloads, key=lambda each: sum(map(len, each.groups)), default=pool[-1])


def check_counts(function: Function, groups: Sequence[int], may_go_on: bool = False) -> None:
    """Raises `Unfit` unless calls with so many arguments fit. `may_go_on` is for a function
    that may return another, whose parameters were not read."""
    taken = function.groups
    fits = len(taken) == len(groups) or (may_go_on and len(taken) < len(groups))
    for group, count in zip(taken, groups, strict=False):
        needed = sum(not re.search("=(?!>)", each) for each in group)
        fits = fits and needed <= count <= len(group)
    if not fits:
        takes = " and then ".join(str(len(group)) for group in taken)
        given = " and then ".join(map(str, groups))
        raise Unfit(f"The function takes {takes} argument(s), but is given {given}.")


def has_dummy(source: str, function: Function, signature: Signature) -> bool:
    """Whether a function that is given nothing has one unused parameter, as in `v->`."""
    if signature.arguments or [len(group) for group in function.groups] != [1]:
        return False
    name = function.groups[0][0].partition(":")[0].split()[-1]
    body = source[slice(*function.span)]
    return name == "_" or mentions(re.sub(r'(?<!\$)"[^"$]*"', "", body), name) == 1


def statements(top: str) -> list[Span]:
    """Where a line end parts statements too, unless the line is plainly unfinished."""
    unfinished = re.compile(r"([=>,.+*/%&|^:-]|\b(else|yield)|\b(if|for|while)\s*\( *\))\s*\Z")
    spans: list[Span] = []
    for found in re.finditer(r"[^;\s][^;\n]*", top):
        before = top[spans[-1][0] : found.start()] if spans else ";"
        is_import = before.startswith("import")
        if (
            ";" in before
            or is_import
            or not (unfinished.search(before) or _GOES_ON.match(found[0]))
        ):
            spans.append(found.span())
        else:
            spans[-1] = (spans[-1][0], found.end())
    return spans


def written_types(function: Function, variables: Iterable[str] = ()) -> list[str]:
    """Of parameters written as `name: Type = default`. Empty for one that is open or generic."""
    declared = (each for group in function.groups for each in group)
    types = [re.split("=(?!>)", each)[0].partition(":")[2].strip() for each in declared]
    return ["" if any(mentions(each, name) for name in variables) else each for each in types]
