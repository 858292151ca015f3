"""Follows the source with a `main` that calls its function with the declared types."""

import re

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import CHARACTER, NoFunction, Signature, Unfit
from judge.languages.java import outline
from judge.model.types import ListOf, MapOf, Type

_SYNTAX = Syntax("d")
_FUNCTION = re.compile(r"(\w+)\s*(?:\( *\)\s*)?\(( *)\)[\w@\s]*\{ *\}")
_ALIAS = re.compile(r"\balias\s+(\w+)\s*=[^;]*;")
_LAMBDA = re.compile(r"(?:\A|(?<=[;}]))\s*((?:\w+|\( *\))\s*=>[^;]*|\( *\)\s*\{ *\})[;\s]*\Z")
_SCALARS = {"number": "double", "text": "string", "boolean": "bool", CHARACTER: "char"}


def write(source: str, signature: Signature) -> dict[str, str]:
    code = _SYNTAX.masked(source)
    top, hidden = outline.top_level(code), outline.hidden_name(source)
    if re.search(r"\bmain\s*\(", top):
        raise NoFunction("The source is a whole program.")
    functions = outline.methods(_FUNCTION, code, top)
    functions += [Definition(found[1], *found.span()) for found in _ALIAS.finditer(top)]
    if bare := _LAMBDA.search(top):
        functions.append(Definition("", *bare.span(1)))
    function = outline.choose(source, functions, signature, _SYNTAX)
    if not function.name:
        source = f"{source[: function.start]}alias {hidden}f={source[slice(*function.span)]}\n;"
    given = [f"{hidden}a{at}" for at in range(len(signature.arguments))]
    callee = function.name or f"{hidden}f"
    usual = (_spelled(each, signature.typing or "int") for each in signature.arguments)
    taking = "".join(
        f"auto {given[at]}={hidden}.take!({hidden}.Taken!({callee},{at},{kind}));"
        for at, kind in enumerate(usual)
    )
    call = f"{callee}({','.join(given)})"
    # What is kept of the call is chosen at run time, so that one build serves for every way.
    kept = "".join(
        f"if({hidden}w[3]==`{at}`)return {hidden}.encode({name});" for at, name in enumerate(given)
    )
    body = (
        f'{taking}string {hidden}r="null";static if(is(typeof({call})==void)){call};'
        f"else {hidden}r={hidden}.encode({call});"
        f"{kept}return {hidden}w[3]==`return`?{hidden}r:`null`;"
    )
    name = f'`"{function.name}"`' if function.name else '"null"'
    main = f"void main(string[]{hidden}w){{{hidden}.serve({name},{{{body}}});}}"
    return {"call.d": f'#line 1 "entry.d"\n{source}\nimport {hidden}=judge_runtime;{main}\n'}


def _spelled(declared: Type, integer: str) -> str:
    if isinstance(declared, ListOf):
        return f"{_spelled(declared.item, integer)}[]"
    if isinstance(declared, MapOf):
        return f"{_spelled(declared.value, integer)}[{_spelled(declared.key, integer)}]"
    if spelled := {**_SCALARS, "integer": integer}.get(str(declared)):
        return spelled
    raise Unfit("An argument has no single type that D could give it.")
