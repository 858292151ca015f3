"""Makes the source a library, from which driver.dart imports the function alone."""

import re
from pathlib import Path

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import NoFunction, Signature
from judge.languages.java import outline

_SYNTAX = Syntax("dart", r"(?<![\w$.])NAME(?![\w$])")
_BODY = r"\( *\)\s*(?:a?sync\*?\s*)?(?:=>[^;]*|\{ *\})"
_FUNCTION = re.compile(rf"(?:([\w$]+)\s*=?\s*)?{_BODY}")


def write(source: str, signature: Signature) -> dict[str, str]:
    top, hidden = outline.top_level(_SYNTAX.masked(source)), outline.hidden_name(source)
    functions = [Definition(found[1] or "", *found.span()) for found in _FUNCTION.finditer(top)]
    if any(each.name == "main" for each in functions):
        raise NoFunction("The source is a whole program.")
    function = outline.choose(source, functions, signature, _SYNTAX)
    if function.name:
        library = f"{source}\ndynamic {hidden}={function.name};"
    else:
        library = f"{source[: function.start]}dynamic {hidden}={source[slice(*function.span)]}\n;"
    name = f"r'{function.name}'" if function.name else "null"
    driver = Path(__file__).with_name("driver.dart").read_text("utf-8")
    chosen = f"final dynamic function = {hidden}, name = {name};"
    return {
        "library.dart": library,
        "driver.dart": f"import 'library.dart' show {hidden};\n{driver}{chosen}",
    }
