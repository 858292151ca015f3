"""Calls a function that a Pyth source defines, on each case. docs/drivers.md has the protocol."""

import ast
import importlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

importlib.import_module("pyth_runner").mend()
pyth = importlib.import_module("pyth")


def read(tokens: Iterator[str]) -> Any:
    kind = next(tokens)
    if kind == "n":
        return None
    if kind == "f":
        return float(next(tokens))
    number = int(next(tokens))
    if kind == "s":
        return "".join(chr(int(next(tokens))) for _ in range(number))
    if kind == "l":
        return [read(tokens) for _ in range(number)]
    if kind == "m":
        return {read(tokens): read(tokens) for _ in range(number)}
    return chr(number) if kind == "c" else bool(number) if kind == "b" else number


def plain(value: Any) -> Any:
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, set):
        return {"set": plain(list(value))}
    if isinstance(value, dict):
        return {"map": plain(list(value.items()))}
    if isinstance(value, int) and value.bit_length() >= 2000:
        return {"hex": f"{value:x}"}
    if value is None or isinstance(value, int | float | str):
        return value
    return {"other": [str(value), bool(value)]}


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def is_assignment(node: ast.stmt) -> bool:
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    return is_call and ast.unparse(node).startswith("assign(")


def definitions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Empty if the source is a program, whose functions are only its helpers."""
    found = [each for each in tree.body if isinstance(each, ast.FunctionDef)]
    rest = [each for each in tree.body if each not in found]
    reads_input = any(name.endswith("input") for name in names_in(tree))
    if reads_input or not all(map(is_assignment, rest)):
        return {}
    return {each.name: each for each in found}


def choose(own: dict[str, ast.FunctionDef]) -> str:
    """The last that no other one calls."""
    called = {name for each in own.values() for name in names_in(each) - {each.name}}
    return ([name for name in own if name not in called] or list(own))[-1]


def failure(kind: str, error: Exception) -> str:
    return "!" + json.dumps(f"{kind}: {error}")


def serve() -> None:
    path, _, result, wanted, _, marker, _ = sys.argv[1:]
    with open(3) as requests, open(4, "w", buffering=1) as replies:
        try:
            source = Path(path).read_bytes().decode("latin-1")
            tree = ast.parse(pyth.general_parse(source, safe_mode=False))
        except Exception as error:
            print(failure("SyntaxError", error), file=replies)
            return
        own = definitions(tree)
        # Pyth gives a function such as `y` a longer name in the Python that it writes.
        names = {entry[0]: token for token, entry in pyth.c_to_f.items() if entry[0] in own}
        fitting = {name: each for name, each in own.items() if wanted in ("", names.get(name))}
        if not fitting:
            print(json.dumps([False, None, list(names.values()), None]), file=replies)
            return
        name = choose(fitting)
        exec(compile(tree, path, "exec"), pyth.environment)
        function, count = pyth.environment[name], len(own[name].args.args)
        others = [token for other, token in names.items() if other != name]
        print(json.dumps([True, names.get(name), others, [count, count]]), file=replies)
        for request in requests:
            try:
                given = read(iter(request.split()))
                value = function(*given)
                value = given[int(result)] if result.isdigit() else value
                line = json.dumps(None if result == "print" else plain(value))
            except Exception as error:
                line = failure(type(error).__name__, error)
            # Pyth remembers results, so a function would not print again for the same input.
            function.cache.clear()
            print(marker, end="", flush=True)
            print(line, file=replies)


if __name__ == "__main__":
    serve()
