"""Follows the source with a call of its function, whose types the compiler then checks."""

import re
from pathlib import Path

from judge.languages.harness import CHARACTER, NoFunction, Signature, Unfit
from judge.model.types import ListOf, MapOf, Type

_SCALARS = {
    "integer": "int",
    "number": "float",
    "text": "string",
    "boolean": "bool",
    CHARACTER: "char",
}
# Comments and literals are tokens too, so that no keyword is seen inside them.
_TOKEN = re.compile(
    r"""\(\*.*?\*\)|"(?:\\.|[^"\\])*"|'(?:\\.\w*|[^'\\])'|\d+|[A-Za-z_][\w']*|;;"""
    r"|\(\s*[-!$%&*+/<=>?@^|~][-!$%&*+./:<=>?@^|~]*\s*\)|\S",
    re.DOTALL,
)
_DECLARATIONS = ("let", "open", "type", "module", "exception")


def write(source: str, signature: Signature) -> dict[str, str]:
    tokens = [each for each in _TOKEN.finditer(source) if not each[0].startswith("(*")]
    words = [each[0] for each in tokens]
    names = _defined(words)
    if signature.wanted and signature.wanted not in names:
        raise NoFunction(f"The source has no function named {signature.wanted}.")
    name = signature.wanted or (signature.preferred if signature.preferred in names else "")
    ends = [at for at, word in enumerate(words[:-1]) if word == ";;"]
    last = ends[-1] + 1 if ends else 0
    if not name and words and not _is_declaration(words[last:]):
        start = tokens[last].start()
        source = f"{source[:start]}let judge'function = {source[start:]}"
    elif names:
        name = name or _last_uncalled(names, words)
        source += f"\n;;let judge'function = {name}"
    else:
        raise NoFunction("The source has no function.")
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


def _defined(words: list[str]) -> dict[str, int]:
    """The names that the top level binds, with their places."""
    names = {}
    for at in (at for places in _open_lets(words) for at in places):
        at += 2 if words[at + 1 : at + 2] == ["rec"] else 1
        if at < len(words) and re.fullmatch(r"[a-z][\w']*|_[\w']+|\(.+\)", words[at]):
            names[words[at]] = at
    return names


def _last_uncalled(names: dict[str, int], words: list[str]) -> str:
    """In `let rec f x=g x and g x=...`, the last is a helper."""
    uncalled = [name for name, at in names.items() if name not in words[:at]]
    return (uncalled or list(names))[-1] if "and" in words else list(names)[-1]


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
