"""Parts the code of a C or C++ source from its comments, literals and directives."""

import re
from typing import NamedTuple

from judge.languages import braces
from judge.languages.braces import Definition

_COMMENT_OR_LITERAL = (
    r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
    r'|\bR"(\w*)\((?s:.*?)(?:\)\1"|\Z)'
    r'|"(?:\\(?s:.)|[^"\\\n])*+"?'
    r"|'(?:\\.|[^'\\\n])*+'?"
)
_DIRECTIVE = r"(?m)^[ \t]*+#(?:\\\n|.)*+"
_MACRO = re.compile(r"\s*#\s*define\s+([\w$]+)(?:\(([^)]*)\))?(.*)", re.DOTALL)


class Text(NamedTuple):
    """Positions are those of the source."""

    code: str
    """Without comments and literals."""
    plain: str
    """Without directives too."""
    macros: list[Definition]
    """Those that have parameters."""
    aliases: dict[str, str]
    """What the other macros stand for."""


def read(source: str) -> Text:
    code = braces.blanked(source, _COMMENT_OR_LITERAL)
    macros, aliases = [], {}
    for directive in re.finditer(_DIRECTIVE, code):
        if (macro := _MACRO.match(directive[0])) and macro[2] is not None:
            macros.append(Definition(macro[1], *directive.span(), macro[2], macro[3]))
        elif macro:
            aliases[macro[1]] = macro[3]
    return Text(code, braces.blanked(code, _DIRECTIVE), macros, aliases)
