"""Appends a caller to a C++ source.

An argument has the type that its parameter declares. Only a generic parameter depends on the
signature, so a function with none is built once.
"""

import functools
import re

from judge.languages import braces
from judge.languages.c import preprocessor
from judge.languages.definitions import Definition, choose
from judge.languages.harness import CHARACTER, Signature, Unfit
from judge.model.types import ListOf, MapOf, Type, leaf_types

_PARAMETERS = r"\(((?:[^(){};]|\{[^(){};]*+\}|\([^(){};]*+\))*+)\)"
_LAMBDA = rf"\[[^][]*+\]\s*+(?:<[^][(){{}}]*>\s*+)?(?:{_PARAMETERS})?[^][(){{}};=]*+\{{"
_DEFINITION_OR_BLOCK = re.compile(
    rf"(?:(?<![\w$])([\w$]++)\s*+=\s*+|(?<![\w\])])){_LAMBDA}"
    rf"|(?<![\w$])([\w$]++)\s*+{_PARAMETERS}(?:[^(){{}};=]|decltype\([^{{}};]{{0,200}}\))*+\{{|\{{"
)
_RETURNED_LAMBDA = re.compile(rf"\breturn\s*+{_LAMBDA}")
_SCALARS = {"number": "double", "boolean": "bool", CHARACTER: "char"}
_BARE = "judge_function"


def write(source: str, signature: Signature) -> dict[str, str]:
    text, definitions = _outline(source)
    is_program = bool(re.search(r"\bmain\b", text.code))
    chosen = choose(definitions, signature, preprocessor.SYNTAX, is_program=is_program)
    templated = re.findall(r"\b(?:class|typename)[\s.]+(\w+)\s*(?=[,>=])", text.code)
    generic = "|".join(["auto", *templated])
    if chosen in text.macros:
        calls = [[f"auto&{each}" for each in braces.parts(chosen.parameters)]]
    else:
        calls = _calls(chosen, len(signature.groups))
    caller = _caller(chosen, calls, generic, signature, is_macro=chosen in text.macros)
    usual = signature._replace(typing="")
    if signature.typing and caller == _caller(
        chosen, calls, generic, usual, is_macro=chosen in text.macros
    ):
        raise Unfit("No parameter is generic in that way.")

    if not chosen.name:
        # Only a lambda inside a function may have a default capture.
        bound = f"auto {_BARE}=[]{{return {source[chosen.start : chosen.end]};}}();"
        source = source[: chosen.start] + bound + source[chosen.end :]
    # A macro of the source's would garble the headers that follow it, unless the call needs it.
    names = [*text.aliases, *(each.name for each in text.macros)]
    headers = sorted(set(re.findall(r"std::(vector|string|list|map)\b", caller)))
    gives_text = "text" in leaf_types(signature.answer)
    lines = [
        "#define main judge_main" if is_program else "",
        '#line 1 "entry.cpp"',
        source,
        '\n#line 1 "the caller"',
        *(f'#pragma push_macro("{name}")\n#undef {name}' for name in names),
        *(f"#include <{name}>" for name in headers),
        '#include "driver.h"\n#undef main\nvoid judge_call();',
        f"int main(int,char**options){{judge_driver::gives_text={gives_text:d};",
        f"return judge_driver::serve(options,{braces.greeting(chosen, definitions)},judge_call);}}",
        *(f'#pragma pop_macro("{name}")' for name in names),
        f"void judge_call(){{\n{caller}\n}}\n",
    ]
    return {"call.cpp": "\n".join(lines)}


@functools.lru_cache(8)
def _outline(source: str) -> tuple[preprocessor.Preprocessed, list[Definition]]:
    text, at = preprocessor.read(source), 0
    definitions = list(text.macros)
    while found := _DEFINITION_OR_BLOCK.search(text.plain, at):
        at = braces.closing(text.plain, found.end() - 1, "{}")
        if found[0] != "{":
            name, parameters = found[1] or found[3] or "", found[2] or found[4] or ""
            body = text.plain[found.end() : at]
            body += " ".join(text.aliases.get(word, "") for word in re.findall(r"\w+", body))
            definitions.append(Definition(name, found.start(), at, parameters, body))
    return text, sorted(definitions, key=lambda each: each.start)


def _calls(function: Definition, count: int) -> list[list[str]]:
    """The parameters of the function, and of each lambda that it returns in turn."""
    inner = [found[1] or "" for found in _RETURNED_LAMBDA.finditer(function.body)]
    lists = [function.parameters, *inner][: max(count, 1)]
    if len(lists) < count:
        raise Unfit("The function returns no lambda to take further arguments.")
    return [[x for x in braces.parts(each, angles=True) if x != "void"] for each in lists]


def _caller(
    function: Definition,
    calls: list[list[str]],
    generic: str,
    signature: Signature,
    *,
    is_macro: bool,
) -> str:
    is_grouped, given = signature.call == "grouped", list(signature.arguments)
    lines = [f"judge_driver::expect({len(calls) if is_grouped else len(given)});"]
    inputs: list[str] = []
    outputs: list[str] = []
    call = function.name or _BARE
    for parameters, count in zip(calls, signature.groups or [0], strict=True):
        lines += [f"judge_driver::expect({count});"] if is_grouped else []
        takes_outputs = parameters is calls[-1] and signature.result == "return" and not is_macro
        passed = []
        for parameter, is_output in _roles(parameters, count, takes_outputs=takes_outputs):
            name = f"judge_{len(inputs) + len(outputs)}"
            declared = signature.answer if is_output else given.pop(0)
            held = _held_type(parameter, declared, generic, signature.typing)
            if is_output:
                lines.append(f"{held} {name}{{}};")
                passed.append(name)
            else:
                lines.append(f"judge_driver::Argument<{held}>{name};")
                moved = f"({held}&&)" if "&&" in parameter else ""
                passed.append(f"{moved}{name}.value")
            (outputs if is_output else inputs).append(name)
        call += f"({','.join(passed)})"
    if outputs:
        shown = "show_each" if outputs[1:] else "show"
        return "\n".join([*lines, f"{call};judge_driver::{shown}({','.join(outputs)});"])
    value = f"({{{call};}})" if is_macro else call
    answer = ",".join([f"[&]{{return {value};}}", *inputs])
    return "\n".join([*lines, f"judge_driver::answer({answer});"])


def _roles(parameters: list[str], count: int, *, takes_outputs: bool) -> list[tuple[str, bool]]:
    """Each parameter that is passed, and whether it is a spare reference, for the answer."""
    if parameters and "..." in parameters[-1]:
        parameters = parameters[:-1] + [parameters[-1].replace("...", " ")] * count
        parameters = parameters[:count]
    required = [each for each in parameters if "=" not in each]
    if len(required) <= count <= len(parameters):
        return [(each.partition("=")[0], False) for each in parameters[:count]]
    spare = len(required) - count
    for places in (range(count, len(required)), range(spare)) if spare > 0 else ():
        if takes_outputs and all("&" in required[at] for at in places):
            return [(each, at in places) for at, each in enumerate(required)]
    raise Unfit(f"The function takes {braces.counted(len(required))}, but is given {count}.")


def _held_type(parameter: str, declared: Type, generic: str, typing: str) -> str:
    if re.fullmatch(rf"(const\s+)?({generic})\b[\s&]*[\w$]*\s*", parameter):
        return _spelled(declared, typing)
    # In `vector<T>` or `auto*`, what is generic is an item.
    for _ in range(parameter.count("<") + parameter.count("*") + parameter.count("[")):
        declared = declared.item if isinstance(declared, ListOf) else _item_of_text(declared)
    concrete = re.sub(rf"\b({generic})\b", _spelled(declared, typing) + " ", parameter)
    return f"judge_driver::Holder<void({concrete})>::type"


def _item_of_text(declared: Type) -> Type:
    return CHARACTER if declared == "text" else declared


def _spelled(declared: Type, typing: str) -> str:
    if declared in ("text", ListOf(CHARACTER)) and typing != "list":
        return "char*" if typing == "pointers" else "std::string"
    if isinstance(declared, ListOf):
        item = _spelled(declared.item, typing)
        return {"pointers": f"{item}*", "list": f"std::list<{item}>"}.get(
            typing, f"std::vector<{item}>"
        )
    if isinstance(declared, MapOf):
        return f"std::map<{_spelled(declared.key, '')},{_spelled(declared.value, typing)}>"
    whole = "long long" if typing == "long" else "int"
    return "std::string" if declared == "text" else _SCALARS.get(str(declared), whole)
