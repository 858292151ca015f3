"""Posts write a space, a tab and a line end as S, T and N or L, often with remarks between."""

import re

_LETTERS = str.maketrans("STNL", " \t\n\n")
# As in `[S S S T N _Push_1]`, where each letter is followed by what it stands for.
_HIGHLIGHTED = re.compile(r"\[((?:[STN]\s+)+)")


def sources(block: str) -> list[str]:
    bare = re.sub(r"(#|//|;).*", "", block)
    is_lettered = re.fullmatch(r"[STNL\s]*", bare)
    letters = "".join((bare if is_lettered else "".join(_HIGHLIGHTED.findall(block))).split())
    # The line end that closes a block may be code too.
    return [letters.translate(_LETTERS), block] if letters else [block, block + "\n"]
