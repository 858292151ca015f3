"""Makes a module of a Haskell source. GHC's own type for the function decides how it is called,
so every signature shares one build."""

from judge.languages.definitions import Definition, choose
from judge.languages.harness import Signature, Unfit
from judge.languages.haskell.declarations import SYNTAX, Declaration, declarations
from judge.model.types import ListOf, Type

_BARE = "judge'function"
_MAIN = """{{-# LANGUAGE TemplateHaskell #-}}
import Driver
import Instances
import qualified Solution
main = serve {name} {others} ({text_depth}) $(instances '{function})
"""


def write(source: str, signature: Signature) -> dict[str, str]:
    module, function, others = _module(source, signature)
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


def _module(source: str, signature: Signature) -> tuple[str, str, list[str]]:
    """The module's text, the function to call, and the other names that it defines."""
    found = list(declarations(source))
    names = list(dict.fromkeys(each.name for each in found if each.name))
    bare = [each for each in found if each.is_expression({*names})]
    definitions = [_definition(each) for each in found if each.name or each in bare]
    asked = signature._replace(wanted=signature.wanted.strip("()"))
    is_program = "main" in names and signature.preferred not in names
    function = choose(definitions, asked, SYNTAX, is_program=is_program).name or _BARE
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


def _definition(declaration: Declaration) -> Definition:
    """A bare expression has no name, and nothing that it calls matters."""
    if not declaration.left_side:
        return Definition("", declaration.start, declaration.end)
    parameters = _parameters(declaration)
    body = " ".join(word for word in declaration.words if word not in parameters)
    return Definition(declaration.name, declaration.start, declaration.end, body=body)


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
