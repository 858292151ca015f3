"""Enough of the syntax that Java and its kin share to find the functions of a source.

Each view of a source is as long as the source, so a match in one is a span of any other.
"""

import dataclasses
import hashlib
import re
from collections.abc import Iterable, Sequence

from judge.languages import definitions
from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import Signature, Unfit
from judge.model.values import as_bytes

Span = tuple[int, int]
Groups = tuple[tuple[str, ...], ...]
_STATEMENTS = ("for", "while", "if", "switch", "try", "catch")
_GOES_ON = re.compile(r"\.|else\b|yield\b|\?[.:]")
# A variable may have a function's name, so only what looks like a call or a reference counts.
USE = r"(?<![\w.])NAME\s*[({]|::NAME\b|[( ]NAME\)|map NAME\b"


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without(text: str, spans: Iterable[Span]) -> str:
    for start, end in spans:
        text = text[:start] + blank(text[start:end]) + text[end:]
    return text


def top_level(code: str, opening: str = "([{", closing: str = ")]}") -> str:
    """Masked code, with spaces for all that is inside brackets."""
    kept, depth = [], 0
    for character in code:
        depth -= character in closing
        kept.append(" " if depth > 0 else character)
        depth += character in opening
    return "".join(kept)


def parameters(text: str) -> tuple[str, ...]:
    """The items of a list of parameters or of types, given masked and without its brackets."""
    # An arrow or a comparison opens no type arguments.
    code = re.sub(r"[-=]>|<(?![\w\s?(*]+[\w\s.,<\[\]?()*]*>)", lambda x: blank(x[0]), text)
    cuts = [found.start() for found in re.finditer(",", top_level(code, "([{<", ")]}>"))]
    spans = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return tuple(filter(None, (text[start + 1 : end].strip() for start, end in spans)))


def split_imports(source: str, syntax: Syntax, pattern: re.Pattern[str]) -> tuple[str, str]:
    """The imports on one line, and the source with spaces in their place."""
    spans = [found.span() for found in pattern.finditer(top_level(syntax.masked(source)))]
    imports = (" ".join(source[slice(*span)].split()).rstrip(";") + ";" for span in spans)
    return "".join(imports), without(source, spans)


def heads(pattern: re.Pattern[str], code: str, top: str, at: int) -> tuple[Groups, int]:
    """The parameters of each head of a lambda such as `a->(b,c)->`, and where the heads end."""
    groups = []
    while head := pattern.match(top, at):
        groups.append(parameters(code[slice(*head.span(head.lastindex or 0))]))
        at = head.end()
    return tuple(groups), at


def methods(pattern: re.Pattern[str], code: str, top: str) -> list[Definition]:
    """The pattern's groups are a method's name and its parameters."""
    return [
        Definition(found[1], *found.span(), groups=(parameters(code[slice(*found.span(2))]),))
        for found in pattern.finditer(top)
        if found[1] not in _STATEMENTS and not re.search(r"\bnew\s[\w.]*\Z", top[: found.start()])
    ]


def inside(code: str, span: Span) -> str:
    """The top level of a class's body."""
    return top_level(without(code, [(0, span[0]), (span[1], len(code))]))


def mentions(text: str, name: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def hidden_name(source: str) -> str:
    """A name that the source cannot hold, so that it gets none for free."""
    return "E" + hashlib.sha256(as_bytes(source)).hexdigest()[:16]


def choose(
    source: str, functions: Sequence[Definition], signature: Signature, syntax: Syntax
) -> Definition:
    with_bodies = {
        dataclasses.replace(each, body=syntax.searched(source, *each.span)): each
        for each in sorted(functions, key=lambda each: each.start)
    }
    return with_bodies[definitions.choose(list(with_bodies), signature, syntax)]


def check_counts(function: Definition, groups: Sequence[int], *, may_go_on: bool = False) -> None:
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


def has_dummy(source: str, function: Definition, signature: Signature) -> bool:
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


def written_types(function: Definition, variables: Iterable[str] = ()) -> list[str]:
    """Of parameters written as `name: Type = default`. Empty for one that is open or generic."""
    declared = (each for group in function.groups for each in group)
    types = [re.split("=(?!>)", each)[0].partition(":")[2].strip() for each in declared]
    return ["" if any(mentions(each, name) for name in variables) else each for each in types]
