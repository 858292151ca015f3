"""Makes a module of a Haskell source. GHC's own type for the function decides how it is called,
so every signature shares one build."""

import functools

from judge.languages.harness import NoFunction, Signature, Unfit
from judge.languages.haskell.declarations import Declaration, declarations
from judge.model.types import ListOf, Type

_BARE = "judge'function"
_MAIN = """{{-# LANGUAGE TemplateHaskell #-}}
import Driver
import Instances
import qualified Solution
main = serve {name} {others} ({text_depth}) $(instances '{function})
"""


def write(source: str, signature: Signature) -> dict[str, str]:
    module, function, others = _module(source, signature.wanted, signature.preferred)
    if signature.result not in ("return", "print"):
        raise Unfit("A Haskell function cannot change its arguments.")
    is_word = function[0].isalpha() or function[0] == "_"
    main = _MAIN.format(
        name=_quoted("" if function == _BARE else function),
        others="[" + ",".join(map(_quoted, others)) + "]",
        text_depth=_text_depth(signature.answer),
        function=f"Solution.{function}" if is_word else f"(Solution.{function})",
    )
    return {"Solution.hs": module, "Main.hs": main}


@functools.lru_cache(maxsize=8)
def _module(source: str, wanted: str, preferred: str) -> tuple[str, str, list[str]]:
    """The module's text, the function to call, and the other names that it defines."""
    found = list(declarations(source))
    names = list(dict.fromkeys(each.name for each in found if each.name))
    bare = [each for each in found if each.is_expression({*names})]
    function = _choose(found, names, bool(bare), wanted.strip("()"), preferred)
    for count, each in enumerate(reversed(bare)):
        name = _BARE + (str(count) if count else "")
        # On lines of its own, so that the columns that its layout depends on move as one.
        column = each.start - source.rfind("\n", 0, each.start) - 1
        text = "\n" + " " * column + source[each.start : each.end]
        binding = f"{name}=\n{_line(source, each.start)}" + text.replace("\n", "\n" + " " * 8)
        source = source[: each.start] + binding + source[each.end :]
    first = found[0]
    pragmas = source[: first.start].rstrip(" ")
    skipped = first.end if first.words[0] == "module" else len(pragmas)
    header = f"{pragmas}\nmodule Solution where\n{_line(source, skipped)}\n"
    module = "{-# LANGUAGE NoMonomorphismRestriction #-}\n" + header + source[skipped:]
    return module, function, [name for name in names if name != function]


def _choose(
    found: list[Declaration], names: list[str], has_bare: bool, wanted: str, preferred: str
) -> str:
    if (wanted or preferred) in names:
        return wanted or preferred
    if wanted:
        raise NoFunction(f"The source has no function named {wanted}.")
    if "main" in names or not (names or has_bare):
        raise NoFunction("The source has no function.")
    if has_bare:
        return _BARE
    called = {
        word
        for each in found
        if each.left_side
        for word in each.words
        if word != each.name and word not in _parameters(each)
    }
    return ([name for name in names if name not in called] or names)[-1]


def _parameters(equation: Declaration) -> list[str]:
    end = next(at for at, word in enumerate(equation.words) if word in ("=", "|"))
    return equation.words[:end]


def _line(source: str, place: int) -> str:
    """Makes GHC's messages point into the source as it was written."""
    number = source.count("\n", 0, place) + 1
    return f'{{-# LINE {number} "entry.hs" #-}}'


def _quoted(name: str) -> str:
    return '"' + "".join(f"\\{ord(letter)}" for letter in name) + '"'


def _text_depth(answer: Type) -> int:
    """How many lists lie around the answer's text, or -1 if it has none."""
    depth = 0
    while isinstance(answer, ListOf):
        answer, depth = answer.item, depth + 1
    return depth if answer == "text" else -1
