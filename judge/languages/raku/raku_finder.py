"""Chooses a Raku source's function, and then becomes the driver that calls it.

Raku would take longer to compile this step than to judge a whole run.
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

BARE = "$judge-bare"
NAME = r"[^\W\d]\w*(?:-[^\W\d]\w*)*"
DEFINITION = re.compile(
    rf"\s*(?:(?:my\s+|our\s+)?(?:multi\s+sub|multi|sub)\s+(?P<sub>{NAME})"
    rf"|(?:my|our)\s*(?P<variable>&{NAME}|[$\\]{NAME}(?=\s*=\s*(?:\{{|->|sub\b))))"
)
DECLARATION = re.compile(r"\s*(?:#|;|\Z|(?:my|our|use|constant|class|multi)\b|sub\s+\w)")
LOOP = re.compile(r"\s*(?:for|while|until|loop|repeat|if|unless|given|with)\s")
PRINTING = re.compile(r"\b(?:say|put|printf?)\b")
EXPRESSION = re.compile(r"\s*(?:\{|<?->|\*|&|sub\b)")
PIECE = re.compile(r"""\\.|(?<![\w])'[^'\n]*'|"[^"\n]*"|(?<!\S)#.*|[^\n]|\n""")


def statements(source: str) -> Iterator[str]:
    depth = start = 0
    for piece in PIECE.finditer(source):
        depth += (piece[0] in ("{", "(", "[")) - (piece[0] in ("}", ")", "]"))
        if depth <= 0 and piece[0] in (";", "\n"):
            yield source[start : piece.end()]
            start = piece.end()
    yield source[start:]


def definitions(parts: list[str]) -> dict[str, str]:
    """For each name, the expression that gives its function."""
    found = (each for each in map(DEFINITION.match, parts) if each and each["sub"] != "MAIN")
    spellings = (each["variable"] or "&" + each["sub"] for each in found)
    return {spelled.lstrip("&\\"): spelled.lstrip("\\") for spelled in spellings}


def prepare(
    source: str, wanted: str, preferred: str, ranking: list[str]
) -> tuple[str, str | None, list[str]]:
    """Code whose value is the function, its name, and the names of the others."""
    parts = list(statements(source))
    own = definitions(parts)
    places = [at for at, text in enumerate(parts) if not DECLARATION.match(text)]
    # Its loop may have printed nothing, for want of input.
    is_program = any(PRINTING.search(parts[at]) for at in places)
    values = [] if own else [at for at in places if not LOOP.match(parts[at])]
    places = [at for at in places if EXPRESSION.match(parts[at])][-1:] or values
    if places:
        # As a statement, a bare block would be run.
        parts[places[0]] = f"my {BARE} = {parts[places[0]]}"
    name = next((each for each in own if each.lstrip("$") == (wanted or preferred)), None)
    if own and not (name or wanted or places or is_program):
        ranked = (each for best in ranking for each in own if each.lstrip("$") == best)
        name = next(ranked, list(own)[-1])
    value = own[name] if name else BARE if places and not wanted else "Nil"
    return f"{''.join(parts)}\n;{value}", name, [each for each in own if each != name]


def main() -> None:
    raku, path, call, result, wanted, preferred, *rest = sys.argv[1:]
    ranking = os.environ.get("JUDGE_RANKING", "").split()
    code, name, others = prepare(Path(path).read_text("utf-8"), wanted, preferred, ranking)
    driver = str(Path(__file__).with_name("raku_driver.raku"))
    names = f"{json.dumps(name)},{json.dumps(others)}"
    os.execv(raku, [raku, driver, code, names, call, result, *rest])


if __name__ == "__main__":
    main()
