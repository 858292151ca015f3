"""Calls a tinylisp function on each case. docs/drivers.md describes the protocol."""

import contextlib
import functools
import importlib
import io
import json
import os
import sys
from collections.abc import Iterator
from typing import Any

sys.path.insert(0, os.environ["TINYLISP"])
tinylisp: Any = importlib.import_module("tinylisp")


def _to_lisp(value: Any) -> Any:
    """A list is a chain of pairs that ends in an empty tuple."""
    if isinstance(value, list):
        chain: Any = ()
        for item in reversed(value):
            chain = _to_lisp(item), chain
        return chain
    if not isinstance(value, int | str):
        raise TypeError(f"tinylisp has no value such as {json.dumps(value)}")
    return value if isinstance(value, str) else int(value)


def _from_lisp(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_from_lisp, tinylisp.cons_iter(value)))
    return {"other": ["<function>", True]} if callable(value) else value


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in tinylisp.cons_iter(value):
            yield from _names_in(item)


def _is_function(value: Any) -> bool:
    """A built-in, or a list of parameters and a body. A macro has an empty list before them."""
    if not isinstance(value, tuple):
        return callable(value)
    match _from_lisp(value):
        case [str(), _] | [[], str(), _]:
            return True
        case [list(parameters), _] | [[], list(parameters), _]:
            return all(isinstance(each, str) for each in parameters)
    return False


class LoadedTinylisp(tinylisp.Program):  # type: ignore[misc]
    """Runs a source, and notes what its own top level defines and gives."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.functions: dict[str, Any] = {}
        self.bare: Any = None
        with open(path) as file, contextlib.redirect_stdout(io.StringIO()) as shown:
            self.execute(file.read())
        # The top level shows a bare function, as it does any value.
        lines = shown.getvalue().splitlines(keepends=True)
        sys.stdout.writelines(lines[:-1] if self.bare else lines)

    def execute(self, code: Any) -> None:
        """Text comes back here once it is parsed. `quiet` means that it is a library's."""
        if isinstance(code, str) or self.quiet:
            super().execute(code)
            return
        for expression in tinylisp.cons_iter(code):
            known, modules = set(self.global_names), len(self.modules)
            self.bare = None
            super().execute((expression, ()))
            if len(self.modules) == modules:
                new = {x: value for x, value in self.global_names.items() if x not in known}
                self.functions |= {x: value for x, value in new.items() if _is_function(value)}

    @functools.wraps(tinylisp.Program.tl_disp)
    def tl_disp(self, value: Any, *rest: Any, **options: Any) -> Any:
        shown = super().tl_disp(value, *rest, **options)
        self.bare = value if _is_function(value) else None
        return shown

    def choose(self, wanted: str, preferred: str) -> tuple[str | None, Any]:
        own = self.functions
        if wanted or preferred in own:
            return wanted or preferred, own.get(wanted or preferred)
        if self.bare or not own:
            return None, self.bare
        used = {name for user in own for name in _names_in(own[user]) if name != user}
        name = ([each for each in own if each not in used] or list(own))[-1]
        return name, own[name]

    def answer(self, function: Any, arguments: list[Any]) -> Any:
        is_macro = isinstance(function, tuple) and function[0] == () and function[1][1]
        given = arguments if is_macro else [["q", each] for each in arguments]
        return self.tl_eval((("q", (function, ())), _to_lisp(given)))


def _reply(text: str, marker: str = "") -> None:
    print(end=marker, flush=True)
    with open(4, "w", closefd=False) as replies:
        print(text, file=replies)


def _fault(error: BaseException) -> str:
    # The reader fails on a digit such as `²`, and on nothing else.
    kind = "SyntaxError" if isinstance(error, ValueError) else type(error).__name__
    return "!" + json.dumps(f"{kind}: {error}")


def main(
    path: str, _: str, result: str, wanted: str, preferred: str, marker: str, *__: str
) -> None:
    try:
        source = LoadedTinylisp(path)
    except (Exception, tinylisp.UserQuit) as error:
        _reply(_fault(error))
        return
    name, function = source.choose(wanted, preferred)
    _reply(json.dumps([bool(function), name, [x for x in source.functions if x != name], None]))
    with open(3) as requests:
        for line in requests if function else ():
            try:
                value = _from_lisp(source.answer(function, json.loads(line)))
                _reply(json.dumps(value if result == "return" else None), marker)
            except (Exception, tinylisp.UserQuit) as error:
                _reply(_fault(error), marker)


if __name__ == "__main__":
    main(*sys.argv[1:])
