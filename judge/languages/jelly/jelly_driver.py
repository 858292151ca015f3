"""Calls the main link of a Jelly source on each case. docs/drivers.md describes the protocol."""

import importlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

jelly = importlib.import_module("jelly_runner").jelly
# Older spellings, which Jelly's own command line reads as these.
RESPELLED = str.maketrans("\nụṿ", "¶§Ä")


def read(tokens: Iterator[str]) -> Any:
    kind = next(tokens)
    if kind == "n":
        return []
    if kind == "f":
        return float(next(tokens))
    number = int(next(tokens))
    if kind == "s":
        return [chr(int(next(tokens))) for _ in range(number)]
    if kind == "l":
        return [read(tokens) for _ in range(number)]
    if kind == "m":
        return [[read(tokens), read(tokens)] for _ in range(number)]
    return chr(number) if kind == "c" else number


def plain(value: Any, typing: str) -> Any:
    """Jelly's text is a list of characters, so only the typing can tell the two apart."""
    if isinstance(value, list | tuple):
        is_text = typing != "characters" and all(isinstance(item, str) for item in value)
        if is_text and (value or typing == "text"):
            return "".join(value)
        return [plain(item, typing) for item in value]
    if isinstance(value, complex):
        return {"other": [str(value), True]} if value.imag else value.real
    if isinstance(value, int):
        return int(value) if value.bit_length() < 2000 else {"hex": f"{value:x}"}
    return value if isinstance(value, float | str) else plain(jelly.jellify(value), typing)


def failure(kind: str, error: Exception) -> str:
    return "!" + json.dumps(f"{kind}: {error}")


def serve() -> None:
    path, _, result, wanted, _, marker, _, typing = sys.argv[1:]
    # Some quicks would take the last of these for an input.
    del sys.argv[1:]
    text = Path(path).read_text("utf-8").translate(RESPELLED)
    code = "".join(character for character in text if character in jelly.code_page)
    with open(3) as requests, open(4, "w", buffering=1) as replies:
        try:
            jelly.parse_code(code)
        except Exception as error:
            print(failure("SyntaxError", error), file=replies)
            return
        print(json.dumps([not wanted, None, [], [0, 2]]), file=replies)
        for request in requests:
            try:
                value = jelly.jelly_eval(code, read(iter(request.split())))
                line = json.dumps(plain(value, typing) if result == "return" else None)
            except Exception as error:
                line = failure(type(error).__name__, error)
            print(marker, end="", flush=True)
            print(line, file=replies)


if __name__ == "__main__":
    serve()
