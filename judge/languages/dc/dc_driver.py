"""Calls a dc macro on each case. docs/drivers.md describes the protocol, and dc comes first.

Each call has a dc to itself, in which the call before it is made again first. So a macro that only
works once is found out, as it is in other languages.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

BOUNDARY = "\x1f\x1ejudge\x1e\x1f"
# Besides macros, all that a function's source may hold: constants, precision, and storing.
DEFINING = re.compile(r"\s+|#.*|_?[0-9A-F.]+|[dk]|[sS:][\s\S]")
# This register keeps a bare macro. Its name is a byte that no text in UTF-8 has.
KEEPER = "\xff"


class Refused(Exception):
    """The source does not load, or a call fails."""


def words_of(source: str) -> list[str] | None:
    """None if the source does more than define, as a program or a snippet does."""
    words, at = [], 0
    while at < len(source):
        found = DEFINING.match(source, at)
        if not found and source[at] != "[":
            return None
        end = found.end() if found else closing(source, at)
        words.append(source[at:end])
        at = end
    return [word for word in words if word.strip() and word[0] != "#"]


def closing(source: str, start: int) -> int:
    depth = 0
    for at in range(start, len(source)):
        depth += (source[at] == "[") - (source[at] == "]")
        if not depth:
            return at + 1
    raise Refused("SyntaxError: a bracket is never closed")


def macros_of(words: list[str]) -> dict[str, str]:
    """Each macro's text by its register. One that is left on the stack is under KEEPER."""
    macros, stack = {}, []
    for word in words:
        if word[0] not in "sS:dk":
            stack.append(word)
            continue
        if len(stack) < (2 if word[0] == ":" else 1):
            # It takes a value from the stack as it loads, so it is a snippet.
            return {}
        top = stack.pop()
        if word == "d":
            stack += [top, top]
        elif word[0] == ":":
            stack.pop()
        elif word != "k" and top[0] == "[":
            macros[word[1]] = top
    if stack and stack[-1][0] == "[" and stack[-1] not in macros.values():
        macros[KEEPER] = stack[-1]
    return macros


def choose(macros: dict[str, str], wanted: str) -> str | None:
    """The bare one, or else the last that no other one calls."""
    if wanted or KEEPER in macros:
        return next((name for name in [wanted or KEEPER] if name in macros), None)
    uncalled = [
        name
        for name in macros
        if not any(re.search(f"[lL<>=]{re.escape(name)}", macros[x]) for x in macros if x != name)
    ]
    return next(reversed(uncalled or macros), None)


def pushed(tokens: Iterator[str]) -> str:
    """The code that puts a value on the stack."""
    kind = next(tokens)
    if kind in "nm":
        raise Refused("dc has no such value")
    word = next(tokens)
    if kind == "l":
        return "".join(pushed(tokens) for _ in range(int(word)))
    if kind in "ifb":
        return f"{Decimal(word):f} ".replace("-", "_")
    codes = [word] if kind == "c" else [next(tokens) for _ in range(int(word))]
    text = "[" + "".join(chr(int(code)) for code in codes).encode().decode("latin-1") + "]"
    if text.count("[") != text.count("]") or closing(text, 0) < len(text):
        raise Refused("dc has no string with unmatched brackets")
    return text


def plain(item: str) -> Any:
    if re.fullmatch(r"0|-?[1-9]\d*", item):
        return int(item)
    if re.fullmatch(r"-?\d*\.\d+", item):
        return int(Decimal(item)) if re.search(r"\.0+$", item) else float(item)
    return item.encode("latin-1").decode(errors="replace")


def run(program: str, script: str) -> tuple[bytes, list[Any]]:
    """What the last call printed, and the stack that it left, from the bottom."""
    path = Path("call.dc")
    path.write_bytes(f"{script}Ao[[{BOUNDARY}]Pnz0<{KEEPER}]s{KEEPER}z0<{KEEPER}".encode("latin-1"))
    done = subprocess.run([program, "-f", path], capture_output=True)
    if done.stderr or done.returncode:
        raise Refused(done.stderr.decode(errors="replace")[:2000] or "dc crashed")
    _, printed, *items = done.stdout.decode("latin-1").split(BOUNDARY)
    return printed.encode("latin-1"), [plain(item) for item in reversed(items)]


def serve() -> None:
    program, path, _, result, wanted, _, marker, _, typing = sys.argv[1:]
    source = Path(path).read_bytes().decode("latin-1")
    with open(3) as requests, open(4, "w", buffering=1) as replies:
        try:
            macros = macros_of(words_of(source) or [])
        except Refused as error:
            print("!" + json.dumps(str(error)), file=replies)
            return
        name = choose(macros, wanted)
        others = [each for each in macros if each not in (name, KEEPER)]
        print(
            json.dumps([bool(name), None if name == KEEPER else name, others, None]), file=replies
        )
        loading, earlier = f"{source}\n{f's{KEEPER}' * (KEEPER in macros)}", ""
        for request in requests if name else ():
            try:
                # `q` leaves two levels, so the macro is called from within another.
                call = f"cAi {pushed(iter(request.split()))}[l{name}x]x "
                printed, stack = run(program, f"{loading}{earlier}[{BOUNDARY}]P{call}")
            except (Refused, ValueError) as error:
                printed, line = b"", "!" + json.dumps(str(error))
            else:
                value = stack if typing == "stack" else next(reversed(stack), None)
                earlier, line = call, json.dumps(value if result == "return" else None)
            sys.stdout.buffer.write(printed + marker.encode())
            sys.stdout.flush()
            print(line, file=replies)


if __name__ == "__main__":
    sys.set_int_max_str_digits(0)
    serve()
