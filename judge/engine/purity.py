"""Tells from a reference's source whether its answers depend on its arguments alone."""

import ast

# Modules that only compute. They read no file, clock or environment.
_PURE_MODULES = {
    *("__future__", "abc", "array", "bisect", "cmath", "collections", "collections.abc"),
    *("copy", "dataclasses", "decimal", "enum", "fractions", "functools", "graphlib", "heapq"),
    *("itertools", "json", "math", "numbers", "operator", "re", "statistics", "string", "struct"),
    *("textwrap", "typing", "unicodedata"),
}
# The built-ins that reach outside, and the names by which a pure module leads to an impure one.
_IMPURE_NAMES = {
    *("open", "input", "eval", "exec", "getattr", "globals", "locals", "vars", "attrgetter"),
    *("methodcaller", "sys", "os", "builtins", "codecs", "random", "inspect"),
    *("_sys", "_os", "__import__", "__builtins__", "__globals__", "__dict__", "__self__"),
    *("__subclasses__", "__getattribute__", "__loader__", "__spec__", "__file__"),
}


def is_pure(source: bytes) -> bool:
    """False wherever it is in doubt, since that only costs the time to run the reference."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return False
    return all(map(_is_pure_node, ast.walk(tree)))


def _is_pure_node(node: ast.AST) -> bool:
    match node:
        case ast.Import(names=names):
            return all(each.name in _PURE_MODULES for each in names)
        case ast.ImportFrom(module=module, level=level):
            return not level and module in _PURE_MODULES
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name not in _IMPURE_NAMES
    return True
