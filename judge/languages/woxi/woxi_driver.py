"""Calls a Wolfram Language function on each case. docs/drivers.md describes the protocol."""

import importlib
import json
import os
import re
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

runner = importlib.import_module("woxi_runner")
interpret, quoted = runner.woxi.interpret, runner.quoted

FUNCTION, VALUE = "judgeFunction$", "judgeValue$"
# A value with one of these heads can be no function.
DATA = "{Integer,Real,Rational,Complex,String,List}"
DISPLAYS = "{Grid,Column,MatrixForm,TableForm}"
FLOATS = {"inf": "Infinity", "-inf": "-Infinity", "nan": "Indeterminate"}
WORDS = {"True": True, "False": False, "Null": None} | {y: float(x) for x, y in FLOATS.items()}
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|<\||\|>|->|-?[\w$.`/]+(?:\*\^-?\d+)?|[^\s,]', re.DOTALL)


class Unevaluated(Exception):
    """The result is an expression, as when Woxi lacks a function that it calls."""


def spelled(tokens: Iterator[str]) -> str:
    kind = next(tokens)
    if kind == "n":
        return "Null"
    word = next(tokens)
    if kind == "i":
        return word
    if kind == "f":
        digits, _, exponent = word.partition("e")
        point = "" if "." in digits else "."
        return FLOATS.get(word) or digits + point + (exponent and f"*^{int(exponent)}")
    count = int(word)
    if kind == "b":
        return str(count == 1)
    if kind in "cs":
        codes = [count] if kind == "c" else [int(next(tokens)) for _ in range(count)]
        return str(quoted("".join(map(chr, codes))))
    if kind == "l":
        return "{" + ",".join(spelled(tokens) for _ in range(count)) + "}"
    return "<|" + ",".join(f"{spelled(tokens)}->{spelled(tokens)}" for _ in range(count)) + "|>"


def plain(tokens: deque[str]) -> Any:
    """Takes one value, written in InputForm, off the front."""
    token = tokens.popleft()
    if token in ("{", "<|"):
        items = []
        while tokens[0] not in ("}", "|>"):
            items.append(plain(tokens))
        tokens.popleft()
        return items if token == "{" else {"map": items}
    value = atom(token)
    if tokens and tokens[0] == "->":
        tokens.popleft()
        return [value, plain(tokens)]
    return value


def atom(token: str) -> Any:
    if token[0] == '"':
        return re.sub(r"\\(.)", lambda found: ESCAPES.get(found[1], found[1]), token[1:-1])
    if token in WORDS:
        return WORDS[token]
    if found := re.fullmatch(r"(-?\d+)(?:/(\d+))?", token):
        return {"ratio": [int(found[1]), int(found[2])]} if found[2] else int(token)
    if found := re.fullmatch(r"(-?\d+\.\d*)(?:`[\d.`]*)?(?:\*\^(-?\d+))?", token):
        return float(f"{found[1]}e{found[2] or 0}")
    # A bare symbol is neither true nor false, and is often a built-in that Woxi lacks.
    raise Unevaluated


def result_of(call: str) -> Any:
    interpret(f"{VALUE}=Quiet[{call}];")
    unwrapped = f"If[MemberQ[{DISPLAYS},Head[{VALUE}]],First[{VALUE}],Normal[{VALUE}]]"
    for form in (VALUE, unwrapped, f"N[{unwrapped}]"):
        text = interpret(f"ToString[{form},InputForm]")
        tokens = deque(TOKEN.findall(text))
        try:
            value = plain(tokens)
        except (Unevaluated, IndexError):
            continue
        if not tokens:
            return value
    if holds(f"Head[{VALUE}]===Function"):
        return {"other": ["<function>", True]}
    raise Unevaluated(text[:2000])


def holds(condition: str) -> bool:
    return bool(interpret(f"TrueQ[{condition}]") == "True")


def find(source: str, wanted: str, preferred: str) -> tuple[bool, str | None, list[str]]:
    """Leaves the function in FUNCTION. Gives whether there is one, its name, and the others."""
    if runner.reads_input(source):
        return False, None, []
    interpret(f"{FUNCTION}=Quiet[ToExpression[{quoted(source)}]];")
    defined = re.findall(r"[^\s,{}]+", interpret('Names["Global`*"]'))
    own = [
        name
        for name in dict.fromkeys(re.findall(r"[A-Za-z$][A-Za-z\d$]*", source))
        if name in defined and holds(f"Head[{name}]===Function||Length[DownValues[{name}]]>0")
    ]
    is_bare = not any(holds(f"{FUNCTION}==={name}") for name in ("Null", *own))
    is_bare = is_bare and not holds(f"MemberQ[{DATA},Head[{FUNCTION}]]")
    ranking = [] if is_bare else [*os.environ.get("JUDGE_RANKING", "").split(), *reversed(own)]
    name = next((x for x in ([wanted] if wanted else [preferred, *ranking]) if x in own), None)
    if name:
        interpret(f"{FUNCTION}={name};")
    return bool(name or (is_bare and not wanted)), name, [each for each in own if each != name]


def failure(error: Exception) -> str:
    return "!" + json.dumps(f"{type(error).__name__}: {error}")


def serve() -> None:
    path, call, result, wanted, preferred, marker, _ = sys.argv[1:]
    with open(3) as requests, open(4, "w", buffering=1) as replies:
        try:
            found, name, others = find(runner.read_source(path), wanted, preferred)
        except Exception as error:
            print(failure(error), file=replies)
            return
        print(json.dumps([found, name, others, None]), file=replies)
        for request in requests if found else ():
            tokens = iter(request.split()[1:])
            given = [spelled(tokens) for _ in range(int(next(tokens)))]
            code = f"{FUNCTION}[{('][' if call == 'curried' else ',').join(given)}]"
            try:
                line = json.dumps(result_of(code if result == "return" else f"({code};Null)"))
            except Exception as error:
                line = failure(error)
            print(marker, end="", flush=True)
            print(line, file=replies)


if __name__ == "__main__":
    sys.set_int_max_str_digits(0)
    serve()
