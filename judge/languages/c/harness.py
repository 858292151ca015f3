"""Appends a caller to a C source.

The caller has a copy of the function's own header, so the compiler tells the driver each
parameter's type, and one build serves every shape of the arguments.
"""

import functools
import re

from judge.languages import braces
from judge.languages.c import preprocessor
from judge.languages.definitions import Definition, choose
from judge.languages.harness import CHARACTER, Signature, Unfit
from judge.model.types import ListOf, Type

_IN_PARENTHESES = r"(?:[^(){};]|\([^(){};]*+\))*+"
_HEADER_OR_BLOCK = re.compile(
    rf"(?<![\w$])([\w$]++)\s*+\(({_IN_PARENTHESES})\)\s*+"
    r"((?:[^(){};=](?:[^(){};=]|\(\*[\w$]++\))*+;\s*+)*+)\{|\{"
)
_NAME = r"[A-Za-z_$][\w$]*+"
_SCALARS = {"number": "double", "text": "char*", CHARACTER: "char"}
_ANSWERS = {"text": "s", "boolean": "b", "any": "a", "integer": "i", "number": "i"}


def write(source: str, signature: Signature) -> dict[str, str]:
    code, functions, macros = _outline(source)
    is_program = bool(re.search(r"\bmain\b", code))
    definitions = sorted([*functions, *macros], key=lambda each: each.start)
    chosen = choose(definitions, signature, preprocessor.SYNTAX, is_program=is_program)
    _check_typing(signature)
    typed = _with_parameter_types(source, functions)
    if typed != source and signature.result == "return" and "return" not in code:
        raise Unfit("Only clang takes such parameters, and only gcc returns by assignment.")
    if chosen in macros:
        header, fewest, most = _macro_header(chosen, signature)
    else:
        header, fewest, most = _function_header(chosen, code)
    if not fewest <= (count := len(signature.arguments)) <= most:
        raise Unfit(f"{chosen.name} takes {braces.counted(most)}, but is given {count}.")

    names = [f"judge_{place}" for place in range(most)]
    call = f"{chosen.name}({','.join(names)})"
    is_several = len(braces.parts(chosen.body)) > 1 and ";" not in chosen.body
    if chosen in macros and is_several and isinstance(signature.answer, ListOf):
        result = f"JUDGE_VALUES({call})"
    else:
        result = f"JUDGE_VALUE(({{{call};}}))"
    facts = f"{fewest},{most},{signature.has_buffer:d},'{_answer_letter(signature.answer)}'"
    lines = [
        "#define main judge_main" if is_program else "",
        '#line 1 "entry.c"',
        typed,
        '\n#line 1 "the caller"',
        f"static void judge_typed{header}{{",
        *(f"judge_argument({at},(void*)&{x},JUDGE_TYPE({x}));" for at, x in enumerate(names)),
        result + "}",
        f"void judge_call(void){{judge_typed({','.join('0L' for _ in names)});}}",
        "const struct judge_function judge_function=",
        f"{{{braces.greeting(chosen, definitions)},{facts}}};\n",
    ]
    return {"call.c": "\n".join(lines)}


@functools.lru_cache(8)
def _outline(source: str) -> tuple[str, list[Definition], list[Definition]]:
    """The source without comments and literals; its functions; its macros with parameters."""
    code, plain, macros, aliases = preprocessor.read(source)
    functions, at = [], 0
    while found := _HEADER_OR_BLOCK.search(plain, at):
        at = braces.closing(plain, found.end() - 1, "{}")
        if found[1]:
            body = plain[found.end() : at]
            # A call may be hidden in a macro.
            body += " ".join(aliases.get(word, "") for word in re.findall(_NAME, body))
            functions.append(Definition(found[1], found.start(2), found.end() - 1, found[2], body))
    return code, functions, macros


def _is_old_style(parameters: list[str]) -> bool:
    return all(re.fullmatch(_NAME, each) for each in parameters)


def _typed(parameters: str) -> str:
    """Clang takes `f(*a,n)` as if each parameter began with `int`."""
    if _is_old_style(braces.parts(parameters)):
        return parameters
    return re.sub(rf"(^|,)(?=[\s*]*+{_NAME}\s*+(?:[,[]|$))", r"\1int ", parameters)


def _with_parameter_types(source: str, functions: list[Definition]) -> str:
    for each in reversed(functions):
        if (typed := _typed(each.parameters)) != each.parameters:
            source = source[: each.start] + typed + source[each.start + len(each.parameters) :]
    return source


def _function_header(function: Definition, code: str) -> tuple[str, int, int]:
    """With its parameters renamed, as one may hide the function; then its fewest and most."""
    parameters = [each for each in braces.parts(function.parameters) if each != "void"]
    if "..." in parameters:
        raise Unfit("A function with a variable number of arguments is not judged.")
    declarators = (re.sub(r"\[.*|\)\s*\(.*", "", each) for each in parameters)
    names = [["", *re.findall(_NAME, each)][-1] for each in declarators]
    renamed = {name: f"judge_{at}" for at, name in enumerate(names)} | {"register": ""}
    rest = code[function.start + len(function.parameters) : function.end]
    header = f"({_typed(function.parameters)}{rest}"
    header = re.sub(_NAME, lambda word: renamed.get(word[0], word[0]), header)
    return header, 0 if _is_old_style(parameters) else len(names), len(names)


def _macro_header(macro: Definition, signature: Signature) -> tuple[str, int, int]:
    declared = list(signature.arguments)
    if signature.has_buffer and declared[int(signature.result)] == "integer":
        raise Unfit("A macro takes a buffer only for a list or text.")
    parameters = ",".join(f"{_spelled(each)} judge_{at}" for at, each in enumerate(declared))
    count = len(braces.parts(macro.parameters))
    return f"({parameters})", count, count


def _spelled(declared: Type) -> str:
    if isinstance(declared, ListOf):
        return _spelled(declared.item) + "*"
    return _SCALARS.get(declared, "int") if isinstance(declared, str) else "int"


def _answer_letter(answer: Type) -> str:
    if isinstance(answer, ListOf):
        return "g" if isinstance(answer.item, ListOf) else "L" if answer.item == "text" else "l"
    return _ANSWERS.get(answer, "a") if isinstance(answer, str) else "a"


def _check_typing(signature: Signature) -> None:
    if signature.typing == "bytes" and "text" not in (*signature.arguments, signature.answer):
        raise Unfit("There is no text to give as bytes.")
    if signature.typing in ("counted", "ended") and not isinstance(signature.answer, ListOf):
        raise Unfit("The answer is no list.")
