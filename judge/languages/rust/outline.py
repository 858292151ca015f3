"""Finds the functions of a Rust source, and the parameters of its closures."""

import functools
import re
from typing import NamedTuple

from judge.languages import braces
from judge.languages.definitions import Definition, Syntax

SYNTAX = Syntax("rust")
_BLOCK_ITEM = re.compile(
    r"(?:(?:pub|const|unsafe)\s+)*+(?:fn\s+(\w+)|(?:impl|macro_rules|mod|enum|trait|struct)\b)"
    r"(?:[^{;[]|\[[^]]*+\])*+\{"
)
_BINDING = re.compile(r"(?:let(?:\s+mut)?|static|const)\s+(\w+)[^=]*+=\s*+")
_CLOSURE = re.compile(r"\s*+(?:move\s*+)?\|([^|]*+)\|")
_PATH = re.compile(r"(?!use\b)[\w<>[\]:&]+::\w+\s*")
_BETWEEN = re.compile(r"(?:[\s;]|#!?\[[^]]*+\])*+")


class Closure(NamedTuple):
    start: int
    parameters: list[str]


@functools.lru_cache(8)
def read(source: str) -> tuple[str, list[Definition]]:
    """The source without its comments and literals, and its functions."""
    code = SYNTAX.masked(source)
    definitions, at = [], 0
    while (between := _BETWEEN.match(code, at)) and (start := between.end()) < len(code):
        if item := _BLOCK_ITEM.match(code, start):
            at = braces.closing(code, item.end() - 1)
            if item[1] and (opening := _parameters_at(code, item.end(1))) > 0:
                parameters = code[opening + 1 : braces.closing(code, opening) - 1]
                definitions.append(Definition(item[1], start, at, parameters, code[opening:at]))
            continue
        at = start + next(braces.spans(code[start:], ";"))[1]
        binding = _BINDING.match(code, start, at)
        start, end = binding.end() if binding else start, len(code[:at].rstrip())
        if (closure := _CLOSURE.match(code, start, at)) or _PATH.fullmatch(code, start, at):
            name, parameters = binding[1] if binding else "", closure[1] if closure else ""
            definitions.append(Definition(name, start, end, parameters, code[start:end]))
    return code, definitions


def _parameters_at(code: str, start: int) -> int:
    """Past the generics, which may hold parentheses of their own."""
    depth = 0
    for mark in re.compile(r"->|[<>(]").finditer(code, start):
        if mark[0] == "(" and not depth:
            return mark.start()
        depth += {"<": 1, ">": -1}.get(mark[0], 0)
    return -1


def closures(code: str, function: Definition) -> list[Closure]:
    """The closure that a function is, then each that is the whole body of the one before."""
    found, at = [], function.start
    while closure := _CLOSURE.match(code, at, function.end):
        found.append(Closure(at, braces.parts(closure[1], angles=True)))
        at = closure.end()
    return found
