"""Runs a Python source, and finds the function that it offers."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

_Function = type(lambda: 0)
_Code = type((lambda: 0).__code__)
_VARIADIC = 0x04
_FUTURE_ANNOTATIONS = 0x1000000


class Trace:
    """What the top-level statements of a source did."""

    def __init__(self, text: bytes, *, takes_lazy: bool) -> None:
        self.text = text
        self.takes_lazy = takes_lazy
        self.bare: list[Any] = []
        # Names that may hold a built-in which is itself the answer.
        self.assigned: list[str] = []
        self.statements: list[Any] = []

    def may_be_answer(self, value: Any) -> bool:
        return callable(value) or (self.takes_lazy and is_lazy(value))


def is_lazy(value: Any) -> bool:
    return type(value) is range or hasattr(type(value), "__next__")


def load(path: str, evaluate: Any = eval, *, takes_lazy: bool) -> tuple[dict[str, Any], Trace]:
    with open(path, "rb") as file:
        return run(file.read(), path, evaluate, takes_lazy=takes_lazy)


def run(
    text: bytes, path: str, evaluate: Any = eval, *, takes_lazy: bool
) -> tuple[dict[str, Any], Trace]:
    """`evaluate` runs each top-level statement."""
    if b"\0" in text:
        # Before Python 3.11.4, `compile` calls this a ValueError.
        raise SyntaxError("source code cannot contain null bytes")
    if not text.isascii():
        _require_encoding(text, path)
    flags = _compile_quietly(text, path).co_flags & _FUTURE_ANNOTATIONS
    tree: Any = compile(text, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    module = sys.modules["entry"] = type(sys)("entry")
    module.__file__ = path
    names, trace = vars(module), Trace(text, takes_lazy=takes_lazy)
    for statement in tree.body:
        is_value = isinstance(statement, _ast.Expr)
        part: Any = _ast.Expression(statement.value) if is_value else _ast.Module([statement], [])
        code = compile(part, path, "eval" if is_value else "exec", flags, dont_inherit=True)
        trace.statements.append(code)
        value = evaluate(code, names)
        if statement is tree.body[0] and type(getattr(part.body, "value", None)) is str:
            module.__doc__ = value
        if is_value:
            trace.bare += filter(trace.may_be_answer, _bare(statement.value, value))
        elif isinstance(statement, _ast.Assign):
            trace.assigned += [it.id for it in statement.targets if isinstance(it, _ast.Name)]
        elif isinstance(statement, _ast.ImportFrom) and len(tree.body) == 1:
            trace.assigned += [it.asname or it.name for it in statement.names]
    return names, trace


def _require_encoding(text: bytes, path: str) -> None:
    """`python FILE` refuses undeclared bytes even in a comment, where `compile` lets them by."""
    try:
        text.decode()
    except UnicodeDecodeError as error:
        import re

        if not re.match(
            rb"([ \t\f]*(#.*)?[\r\n]+)?[ \t\f]*#.*coding[:=](?![ \t]*(?i:utf-?8))", text
        ):
            line = text.count(b"\n", 0, error.start) + 1
            problem = f"Non-UTF-8 code starting with '\\x{text[error.start]:x}'"
            raise SyntaxError(f"{problem}, but no encoding declared", (path, line, 0, "")) from None


def _compile_quietly(text: bytes, path: str) -> Any:
    """Finds any syntax error before a statement runs. Warnings come as each one is compiled."""
    # The `warnings` module is slow to import, and this built-in one holds the same filters.
    filters = (sys.modules.get("warnings") or __import__("_warnings")).filters
    filters.insert(0, ("ignore", None, Warning, None, 0))
    try:
        return compile(text, path, "exec", dont_inherit=True)
    finally:
        del filters[0]


def _bare(node: Any, value: Any) -> list[Any]:
    """The values that an expression gives no name, as in `lambda a:g(a),(g:=abs)`."""
    if isinstance(node, _ast.Tuple):
        pairs = zip(node.elts, value, strict=False)
        return [each for part, each in pairs if isinstance(part, _ast.Lambda)]
    return [] if isinstance(node, _ast.NamedExpr) else [value]


def _own(value: Any, names: dict[str, Any]) -> Any:
    """The function that the source wrote, under any decorators, if this is one."""
    for _ in range(10):
        if type(value) is _Function and value.__globals__ is names:
            return value
        if not callable(value) or isinstance(value, type):
            break
        value = getattr(value, "__wrapped__", None) or getattr(value, "func", None)
    return None


def _globals_read(code: Any, skipped: Container[Any] = ()) -> set[str]:
    """`co_names` alone would not do, since it also holds attributes."""
    from opcode import EXTENDED_ARG, opmap

    shifts = {opmap["LOAD_GLOBAL"]: 1, opmap["LOAD_NAME"]: 0}
    found, argument = set(), 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        argument |= low
        if operation in shifts:
            found.add(code.co_names[argument >> shifts[operation]])
        argument = argument << 8 if operation == EXTENDED_ARG else 0
    runs_text = "eval" in found or "exec" in found
    for each in code.co_consts:
        if type(each) is _Code and each not in skipped:
            found |= _globals_read(each, skipped)
        elif runs_text and type(each) is str:
            found.update("".join(c if (c.isalnum() or c == "_") else " " for c in each).split())
    return found


def _callees(function: Any, own: dict[str, Any], names: dict[str, Any]) -> set[str]:
    held = {
        *map(id, function.__defaults__ or ()),
        *map(id, (function.__kwdefaults__ or {}).values()),
    }
    read = _globals_read(function.__code__)
    return {name for name in own if name in read or id(names[name]) in held}


def _outermost(own: dict[str, Any], names: dict[str, Any], trace: Trace) -> str:
    """The last function that no other one calls, apart from those that it calls itself."""
    calls = {name: _callees(function, own, names) for name, function in own.items()}
    for middle in own:
        for reached in calls.values():
            if middle in reached:
                reached |= calls[middle]
    uncalled = [
        name
        for name in own
        if all(
            other in calls[name] or own[other] is own[name] for other in own if name in calls[other]
        )
    ]
    bodies = {function.__code__ for function in own.values()}
    while_loading = set().union(*(_globals_read(code, bodies) for code in trace.statements))

    def rank(name: str) -> tuple[bool, bool, int]:
        code = own[name].__code__
        # What `exec` made has line numbers of its own.
        is_made = code.co_filename != trace.statements[0].co_filename
        return name not in while_loading, is_made, code.co_firstlineno

    return sorted(uncalled or own, key=rank)[-1]


def _is_unpaid(name: str, names: dict[str, Any], text: bytes) -> bool:
    """Whether only `import*` bound the name, so that choosing it would be uncounted code."""
    import re

    if re.search(rb"\b%s\b" % re.escape(name.encode()), text):
        return False
    modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    return any(other is not names and other.get(name) is names[name] for other in modules)


def choose(
    names: dict[str, Any], trace: Trace, wanted: str, preferred: str
) -> tuple[str | None, Any, list[str]]:
    """The function's name (None if it is bare), the function, and the names of the others."""
    own = {name: inner for name, value in list(names.items()) if (inner := _own(value, names))}
    name = wanted or preferred
    is_bound = trace.may_be_answer(names.get(name))
    if is_bound and name != preferred and name not in own and _is_unpaid(name, names, trace.text):
        return None, None, list(own)
    if not is_bound:
        if wanted or trace.bare:
            return None, None if wanted else trace.bare[-1], list(own)
        found = list(own) or [it for it in trace.assigned if trace.may_be_answer(names.get(it))]
        if not found:
            return None, None, []
        name = _outermost(own, names, trace) if len(own) > 1 else found[-1]
    return name, names[name], [other for other in own if other != name]


def arity(function: Any) -> list[int] | None:
    """The fewest and the most arguments that it takes, where that can be known."""
    if type(function) is not _Function:
        return None
    code = function.__code__
    most = 1 << 30 if code.co_flags & _VARIADIC else code.co_argcount
    return [code.co_argcount - len(function.__defaults__ or ()), most]
