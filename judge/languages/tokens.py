"""A source as tokens, by one rule that is near enough for any language."""

import re

_TOKEN = re.compile(
    r"""
    "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | \d+(?:\.\d+)? | [A-Za-z_]\w*
    | <=> | [=!]== | (?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])= | \*\* | // | << | >>
    | && | \|\| | \+\+ | -- | => | ->
    | [ \t]+ | .
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)


def tokens(source: str) -> list[str]:
    """Joined, they are the source again. A run of spaces is one, as is each line end."""
    return _TOKEN.findall(source)
