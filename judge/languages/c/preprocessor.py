"""Parts the code of a C or C++ source from its comments, literals and directives."""

import re
from typing import NamedTuple

from judge.languages.definitions import Definition, Syntax

# Pygments would take a directive whole, and miss the literals in it.
SYNTAX = Syntax("cpp", misread="#")
_DIRECTIVE = r"(?m)^[ \t]*+#(?:\\\n|.)*+"
_MACRO = re.compile(r"\s*#\s*define\s+([\w$]+)(?:\(([^)]*)\))?(.*)", re.DOTALL)


class Preprocessed(NamedTuple):
    """Positions are those of the source."""

    code: str
    """Without comments and literals."""
    plain: str
    """Without directives too."""
    macros: list[Definition]
    """Those that have parameters."""
    aliases: dict[str, str]
    """What the other macros stand for."""


def read(source: str) -> Preprocessed:
    code = SYNTAX.masked(source).replace('"', " ")
    macros, aliases = [], {}
    for directive in re.finditer(_DIRECTIVE, code):
        if (macro := _MACRO.match(directive[0])) and macro[2] is not None:
            macros.append(Definition(macro[1], *directive.span(), macro[2], macro[3]))
        elif macro:
            aliases[macro[1]] = macro[3]
    plain = re.sub(_DIRECTIVE, lambda found: re.sub(".", " ", found[0]), code)
    return Preprocessed(code, plain, macros, aliases)
