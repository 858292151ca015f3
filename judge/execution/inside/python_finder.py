"""Runs a Python source, and finds the function that it offers."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_Function = type(lambda: 0)
_Code = type((lambda: 0).__code__)
_VARIADIC = 0x04


def load(path: str) -> tuple[dict[str, Any], list[Any], list[str]]:
    """The source's names, the values of its bare function expressions, and the names it assigns."""
    with open(path, "rb") as file:
        source = file.read()
    # Compiled whole first, so that a syntax error comes before anything runs.
    compile(source, path, "exec", dont_inherit=True)
    tree: Any = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    module = sys.modules["entry"] = type(sys)("entry")
    module.__file__ = path
    names = vars(module)
    bare, assigned, flags = [], [], 0
    for statement in tree.body:
        if isinstance(statement, _ast.Expr):
            part: Any = _ast.Expression(statement.value)
            value = eval(compile(part, path, "eval", flags, dont_inherit=True), names)
            if callable(value):
                bare.append(value)
            continue
        part = _ast.Module([statement], [])
        code = compile(part, path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & 0x1000000  # from __future__ import annotations
        exec(code, names)
        if isinstance(statement, _ast.Assign):
            assigned += [each.id for each in statement.targets if isinstance(each, _ast.Name)]
    return names, bare, assigned


def _own(value: Any, names: dict[str, Any]) -> Any:
    """The function that the source wrote, under any decorators, if this is one."""
    for _ in range(10):
        if type(value) is _Function and value.__globals__ is names:
            return value
        if not callable(value) or isinstance(value, type):
            break
        value = getattr(value, "__wrapped__", None) or getattr(value, "func", None)
    return None


def _mentions(code: Any) -> set[str]:
    inner = [_mentions(each) for each in code.co_consts if type(each) is _Code]
    return set(code.co_names).union(*inner)


def _uses(caller: Any, name: str, value: Any) -> bool:
    held = [*(caller.__defaults__ or ()), *(caller.__kwdefaults__ or {}).values()]
    return name in _mentions(caller.__code__) or any(each is value for each in held)


def choose(
    names: dict[str, Any], bare: list[Any], assigned: list[str], wanted: str, preferred: str
) -> tuple[str | None, Callable[..., Any] | None, list[str]]:
    """The function's name (None if it is bare), the function, and the names of the others."""
    own = {name: inner for name, value in list(names.items()) if (inner := _own(value, names))}
    for name in filter(None, [wanted or preferred]):
        if callable(names.get(name)):
            return name, names[name], [other for other in own if other != name]
    if wanted:
        return None, None, list(own)
    if bare:
        return None, bare[-1], list(own)
    in_order = sorted(own, key=lambda name: own[name].__code__.co_firstlineno)
    uncalled = [
        name
        for name in in_order
        if not any(
            other is not own[name] and _uses(other, name, names[name]) for other in own.values()
        )
    ]
    found = uncalled or in_order or [name for name in assigned if callable(names.get(name))]
    if not found:
        return None, None, []
    return found[-1], names[found[-1]], [other for other in own if other != found[-1]]


def arity(function: Any) -> list[int] | None:
    """The fewest and the most arguments that it takes, where that can be known."""
    if type(function) is not _Function:
        return None
    code = function.__code__
    most = 1 << 30 if code.co_flags & _VARIADIC else code.co_argcount
    return [code.co_argcount - len(function.__defaults__ or ()), most]
