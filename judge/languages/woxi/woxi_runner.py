"""Runs a program on Woxi, with what Woxi lacks of the way that posts are written."""

import importlib
import re
import sys
from pathlib import Path

woxi = importlib.import_module("woxi")

_LINES = "judgeLines$"
_NEXT_LINE = f"If[{_LINES}=={{}},EndOfFile,First[{{First[{_LINES}],{_LINES}=Rest[{_LINES}]}}]]"
_RESPELLED = {
    "⌊": " Floor[",
    "⌋": "] ",
    "⌈": " Ceiling[",
    "⌉": "] ",
    "InputString[]": f" {_NEXT_LINE}",
    "Input[]": f" ToExpression[{_NEXT_LINE}]",
}
_TEXT_OR_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[A-Za-z$][\w$]*(?:\[\])?|[⌊⌋⌈⌉]', re.DOTALL)


def quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def read_source(path: str) -> str:
    source = Path(path).read_text("utf-8")
    source = _TEXT_OR_WORD.sub(lambda found: _RESPELLED.get(found[0], found[0]), source)
    if woxi.interpret(f"SyntaxQ[{quoted(source)}]") != "True":
        raise SyntaxError("Woxi cannot parse the source.")
    return source


def reads_input(source: str) -> bool:
    return _LINES in source


def run(path: str) -> None:
    source = read_source(path)
    if reads_input(source):
        # Woxi's own Input reads nothing.
        woxi.interpret(f"{_LINES}={{{','.join(map(quoted, sys.stdin.read().splitlines()))}}};")
    woxi.interpret(source)


if __name__ == "__main__":
    try:
        run(sys.argv[1])
    except (SyntaxError, woxi.WolframError) as error:
        sys.exit(f"{type(error).__name__}: {error}")
