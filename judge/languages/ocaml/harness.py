"""Follows the source with a call of its function, whose types the compiler then checks."""

import re
from pathlib import Path

from judge.languages.definitions import Definition, Syntax, choose
from judge.languages.harness import CHARACTER, Signature, Unfit
from judge.model.types import ListOf, MapOf, Type

_SCALARS = {
    "integer": "int",
    "number": "float",
    "text": "string",
    "boolean": "bool",
    CHARACTER: "char",
}
_SYNTAX = Syntax("ocaml", r"(?<!\S)NAME(?!\S)")
_TOKEN = re.compile(
    r"""\d+|[A-Za-z_][\w']*|;;|\(\s*[-!$%&*+/<=>?@^|~][-!$%&*+./:<=>?@^|~]*\s*\)|\S"""
)
_DECLARATIONS = ("let", "open", "type", "module", "exception")


def write(source: str, signature: Signature) -> dict[str, str]:
    tokens = list(_TOKEN.finditer(_SYNTAX.masked(source)))
    words = [each[0] for each in tokens]
    definitions = _defined(words)
    ends = [at for at, word in enumerate(words[:-1]) if word == ";;"]
    last = ends[-1] + 1 if ends else 0
    if words and not _is_declaration(words[last:]):
        definitions.append(Definition("", last, len(words)))
    if name := choose(definitions, signature, _SYNTAX).name:
        source += f"\n;;let judge'function = {name}"
    else:
        start = tokens[last].start()
        source = f"{source[:start]}let judge'function = {source[start:]}"
    runtime = Path(__file__).with_name("runtime.ml").read_text("utf-8")
    return {"call.ml": f'# 1 "entry.ml"\n{source}\n;;\n{runtime}\n{_call(name, signature)}'}


def _open_lets(words: list[str]) -> list[list[int]]:
    """Each `let` that no `in` closes, as its place and those of its `and`s."""
    lets: list[list[int]] = []
    for at, word in enumerate(words):
        if word == "let":
            lets.append([at])
        elif word == "and" and lets:
            lets[-1].append(at)
        elif word == "in" and lets:
            lets.pop()
    return lets


def _is_declaration(words: list[str]) -> bool:
    return words[0] in _DECLARATIONS and (words[0] != "let" or bool(_open_lets(words)))


def _defined(words: list[str]) -> list[Definition]:
    """What the top level binds, with places counted in words."""
    starts = [at for places in _open_lets(words) for at in places]
    found = []
    for at, end in zip(starts, [*starts[1:], len(words)], strict=False):
        at += 2 if words[at + 1 : at + 2] == ["rec"] else 1
        if at < len(words) and re.fullmatch(r"[a-z][\w']*|_[\w']+|\(.+\)", words[at]):
            parameters, _, body = " ".join(words[at + 1 : end]).partition("= ")
            found.append(Definition(words[at], at, end, parameters, body))
    return found


def _codec(verb: str, declared: Type, typing: str) -> str:
    """The reader or writer in runtime.ml for a type."""
    if isinstance(declared, ListOf):
        return f"({verb}_{typing or 'list'} {_codec(verb, declared.item, typing)})"
    if isinstance(declared, MapOf):
        parts = (_codec(verb, each, typing) for each in (declared.key, declared.value))
        return f"({verb}_map {' '.join(parts)})"
    if isinstance(declared, str) and declared in _SCALARS:
        return f"{verb}_{_SCALARS[declared]}"
    if verb == "put":
        return "put_any"
    raise Unfit("An argument has no single type that OCaml could give it.")


def _call(name: str, signature: Signature) -> str:
    typing = signature.typing
    reads = "".join(
        f"let a{at} = {_codec('get', each, typing)} () in "
        for at, each in enumerate(signature.arguments)
    )
    given = " ".join(f"a{at}" for at in range(len(signature.arguments))) or "()"
    call = f"judge'function {given}"
    if signature.result == "return":
        reply = f"{_codec('put', signature.answer, typing)} ({call})"
    elif signature.result == "print":
        reply = f'ignore ({call}); "null"'
    else:
        held = _codec("put", signature.arguments[int(signature.result)], typing)
        reply = f"ignore ({call}); {held} a{signature.result}"
    shown = f'"{name}"' if name else "null"
    return f"let () = serve {{json|{shown}|json}} (fun () -> {reads}{reply})\n"
