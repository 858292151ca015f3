"""Binds the function of a Go source to a name. The driver does the rest by reflection."""

import functools
import re
from pathlib import Path

from judge.languages import braces
from judge.languages.definitions import Definition, Syntax, choose
from judge.languages.harness import Signature
from judge.model.types import leaf_types

_SYNTAX = Syntax("go")
_FUNCTION = re.compile(
    r"\s*+(?P<all>(?:(?:var\s+)?(?P<bound>\w+)\s*:?=\s*)?"
    r"func\s*+(?P<name>\w*+)\s*+(?P<generics>\[[^(]*\])?\((?P<parameters>[^)]*+)\)(?P<rest>.*\}))\s*",
    re.DOTALL,
)
_METHOD = re.compile(r"\s*+(?!func\b)\w+\(")
_ITEMS = {"text": "string", "number": "float64"}


def write(source: str, signature: Signature) -> dict[str, str]:
    code, definitions = _outline(source)
    is_program = any(each.name == "main" for each in definitions)
    chosen = choose(definitions, signature, _SYNTAX, is_program=is_program)
    function = chosen.name or "judgeBare"
    if generics := re.match(r"func\s*\w+\s*\[([^(]*)\]", code[chosen.start :]):
        leaves = [leaf for each in signature.arguments for leaf in leaf_types(each)]
        item = _ITEMS.get(leaves[0], "int") if leaves else "int"
        function += f"[{','.join(item for _ in braces.parts(generics[1]))}]"
    for each in reversed(definitions):
        text = source[each.start : each.end]
        if not each.name:
            text = f"var {'judgeBare' if each is chosen else '_'}={text}"
        # A short declaration belongs in a function, which the source is not.
        text = re.sub(r"\A(\w+)\s*:=", r"var \1=", text)
        text = re.sub(r"\Afunc\s+main\b", "func judgeMain", text)
        source = source[: each.start] + text + source[each.end :]
    package = "" if re.match(r"\s*package\b", code) else "package main"
    gives_text = str(signature.answer == "text").lower()
    facts = f"{function},{braces.greeting(chosen, definitions)},{gives_text}"
    lines = [package, "//line entry.go:1:1", source, f"func main(){{judgeServe({facts})}}\n"]
    return {"call.go": "\n".join(lines), "driver.go": _driver()}


@functools.cache
def _driver() -> str:
    """The files of one Go package must lie in one folder."""
    return Path(__file__).with_name("driver.go").read_text("utf-8")


@functools.lru_cache(8)
def _outline(source: str) -> tuple[str, list[Definition]]:
    code, definitions = _SYNTAX.masked(source), []
    for start, end in braces.spans(code, ";\n"):
        if found := _FUNCTION.fullmatch(code, start, end):
            name = found["bound"] or found["name"]
            if name or not _METHOD.match(found["rest"]):
                parts = found["parameters"], found["rest"]
                definitions.append(Definition(name, *found.span("all"), *parts))
    return code, definitions
