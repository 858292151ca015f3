"""Follows the source with a call of its function. The compiler infers the arguments' types."""

import re

from judge.languages.definitions import Definition, Syntax, choose
from judge.languages.harness import NoFunction, Signature, Unfit
from judge.model.types import ListOf, Type

_SYNTAX = Syntax("fsharp")
_STATEMENT = re.compile(r"(?m)^[^\s|)\]}].*(\n([\s|)\]}].*|$))*")
_BINDING = re.compile(
    r"(?:let|and)\b\s*(?:(?:rec|inline|mutable)\b\s*)*(\w+'*|\(\s*[^\w\s()]+\s*\))([^=]*)"
)
_DECLARATION = re.compile(r"(let|and|open|type|module|exception)\b|#|\[<")
_FUNCTION, _RUNTIME = "``judge function``", "``judge runtime``"


def write(source: str, signature: Signature) -> dict[str, str]:
    count = len(signature.arguments)
    if signature.typing == "tuple" and count < 2:
        raise Unfit("It takes several arguments to make a tuple.")
    code = _SYNTAX.masked(source)
    function = choose(_definitions(source, code), signature, _SYNTAX)
    if not function.name:
        lines = re.finditer(".+", code[function.start :])
        rest = source[function.start :]
        indented = "\n ".join(rest[slice(*line.span())] for line in lines)
        source = f"{source[: function.start]}let inline {_FUNCTION}()=\n {indented}"
    given = [f"``judge {at}``" for at in range(count)]
    types = (_spelled(x) if signature.typing == "declared" else "_" for x in signature.arguments)
    taking = "".join(
        f"let {each}:{kind}={_RUNTIME}.take() in " for each, kind in zip(given, types, strict=True)
    )
    passed = f"({','.join(given)})" if signature.typing == "tuple" or not given else " ".join(given)
    call = f"({function.name or _FUNCTION + '()'}) {passed}"
    values = ";".join(f"box({each})" for each in (call, *given))
    name = f'"{function.name}"' if function.name else "null"
    serving = f"{_RUNTIME}.serve {name} (fun()->{taking}[{values}])"
    return {"call.fs": f'module Entry\n# 1 "entry.fs"\n{source}\n{serving}\n'}


def _spelled(declared: Type) -> str:
    if isinstance(declared, ListOf):
        return f"{_spelled(declared.item)} list"
    return {"integer": "int", "number": "float", "text": "string"}.get(str(declared), "_")


def _definitions(source: str, code: str) -> list[Definition]:
    if "EntryPoint" in code:
        raise NoFunction("The source is a whole program.")
    statements = list(_STATEMENT.finditer(code))
    found = [
        Definition(
            bound[1], *each.span(), bound[2], _SYNTAX.searched(source, bound.end(), each.end())
        )
        for each in statements
        if (bound := _BINDING.match(code, *each.span()))
    ]
    if statements and not _DECLARATION.match(statements[-1][0]):
        found.append(Definition("", *statements[-1].span()))
    return found
