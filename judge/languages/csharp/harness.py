"""Puts a C# method in a class, or gives a lambda each of the types that it might have."""

import itertools
import re
from collections.abc import Iterator, Sequence

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import NoFunction, Signature, Unfit
from judge.languages.java import outline, tries
from judge.languages.java.typings import Vocabulary, typings

_SYNTAX = Syntax("csharp", outline.USE, runs_text=r'\$@?"')
_USING = re.compile(r"\busing\s+(?!var\b)(?:static\s+)?[\w.]+\s*(?:=[^;]+)?;")
_METHOD = re.compile(
    r"(?<=[\w>\])?\s])\b(?!(?:foreach|using)\b)(\w+)(?:<[\w, ]+>)?\s*\(( *)\)\s*(?:\{ *\}|=>[^;]*)"
)
_CLASS = re.compile(r"\b(?:class|struct)\s+(\w+)[^{;]*\{( *)\}")
_HEAD = re.compile(r"\s*(?:(\w+)|\(( *)\))\s*=>")
_LAMBDA = re.compile(
    r"(?:\A|(?<=[;}]))\s*(?P<all>(?:(?P<type>[\w.]+(?:<[^=;]+>\s*|\s+))?(?P<name>\w+)\s*=(?!>)\s*)?"
    r"(?P<code>(?:(?:\w+|\( *\))\s*=>\s*)+(?:\{ *\}|[^;]*)))"
)
_METHOD_GROUP = re.compile(r"\s*(?P<code>\w+(?:\.\w+)+)[\s;]*")
_GENERIC = "System.Collections.Generic"
_TYPES = Vocabulary(
    scalars={
        "integer": ["int", "long", "double", "System.Numerics.BigInteger", "uint", "ulong"],
        "number": ["double", "float", "decimal"],
        "text": ["string", "char"],
        "character": ["char", "string"],
        "boolean": ["bool"],
        "any": ["object", "dynamic"],
    },
    wide={"long": ["long"], "double": ["double"]},
    lists=lambda item: [
        f"{item}[]",
        f"{_GENERIC}.List<{item}>",
        f"{_GENERIC}.IEnumerable<{item}>",
        *([] if "[" in item else [f"{item}[,]"]),
    ],
    map=lambda key, value: f"{_GENERIC}.Dictionary<{key},{value}>",
)
_FRAME = "namespace {name}{{{text}\n}}"


def write(source: str, signature: Signature, usings: str = "") -> dict[str, str]:
    """`usings` are those that an implementation makes by itself."""
    own_usings, source = outline.split_imports(source, _SYNTAX, _USING)
    usings += own_usings
    code = _SYNTAX.masked(source)
    if re.search(r"\bMain\s*\(", code) and re.search(r"\bstatic\b", code):
        raise NoFunction("The source is a whole program.")
    top, holder = outline.top_level(code), outline.hidden_name(source)
    lambdas = dict(_lambdas(code, top))
    others = outline.without(top, (each.span for each in lambdas))
    functions = [*outline.methods(_METHOD, code, others), *lambdas]
    if not functions and (whole := _CLASS.search(top)):
        functions = outline.methods(_METHOD, code, outline.inside(code, whole.span(2)))
        holder, text = whole[1], f"{usings}\n{source}"
    else:
        kind = "static class" if re.search(r"\(\s*this\s+\w", code) else "class"
        text = f"{usings}{kind} {holder}{{\n{source}\n}}"
    function = outline.choose(source, functions, signature, _SYNTAX)
    if function in lambdas:
        found = _lambda_tries(source, usings, lambdas, function, signature)
    else:
        outline.check_counts(function, signature.groups[:1])
        if signature.typing:
            raise Unfit("A method declares its own types.")
        found = {"": [text]}
    return tries.files(
        found, "cs", (holder, function.name or f"{holder}f"), function, functions, _FRAME
    )


def _lambdas(code: str, top: str) -> Iterator[tuple[Definition, re.Match[str]]]:
    if group := _METHOD_GROUP.fullmatch(top):
        yield Definition("", *group.span("code")), group
    for found in _LAMBDA.finditer(top):
        groups, _ = outline.heads(_HEAD, code, top, found.start("code"))
        yield Definition(found["name"] or "", *found.span("all"), groups=groups), found


def _lambda_tries(
    source: str,
    usings: str,
    lambdas: dict[Definition, re.Match[str]],
    function: Definition,
    signature: Signature,
) -> dict[str, list[str]]:
    """Lambdas are assigned in a constructor, where they may use themselves and any helper."""
    holder, groups = outline.hidden_name(source), signature.groups
    if outline.has_dummy(source, function, signature):
        signature, groups = signature._replace(arguments=("any",)), (1,)
    outline.check_counts(function, groups, may_go_on=not function.groups and len(groups) == 1)
    members = outline.without(source, [each.span for each in lambdas])
    members = outline.without(members, _stray_semicolons(members))
    declared = {each: found.groupdict().get("type") for each, found in lambdas.items()}

    def text(own_type: str) -> str:
        fields = assignments = ""
        for each, found in lambdas.items():
            if kind := own_type if each == function else declared[each]:
                fields += f"{kind} {each.name or holder + 'f'};"
                assignments += f"{each.name or holder + 'f'}="
                padding = "\n" * (
                    source.count("\n", 0, found.start("code")) - assignments.count("\n")
                )
                assignments += f"{padding or ' '}{source[slice(*found.span('code'))]}\n;"
        name, _, rest = assignments.partition("=")
        return f"{usings}class {holder}{{{fields}{holder}(){{{name}=\n{rest}}}{members}\n}}"

    if (own := declared[function]) and own.strip() != "var":
        if signature.typing:
            raise Unfit("The lambda declares its own types.")
        return {"": [text(own)]}
    written = [re.sub(r"\w+$", "", each) for each in itertools.chain(*function.groups)]
    results = _results(_SYNTAX.masked(source)[slice(*function.span)].strip(), function, signature)
    return {
        typing: [
            text(_delegate(types, groups, re.sub(r"\bint\b", typing or "int", result)))
            for types in found
            for result in results
        ]
        for typing, found in typings(_TYPES, signature, written).items()
    }


def _stray_semicolons(members: str) -> list[outline.Span]:
    top = outline.top_level(_SYNTAX.masked(members))
    return [found.span(1) for found in re.finditer(r"(?:\A|(?<=;))\s*(;)", top)]


def _results(code: str, function: Definition, signature: Signature) -> list[str]:
    if function.name and outline.mentions(code, function.name) > 1:
        # It uses its own result, so `object` may not do.
        usual = _TYPES.spellings(signature.answer, ["int"])[:3]
        return list(dict.fromkeys([*usual, "int", "string", "bool", "dynamic", "void"]))
    if not re.search(r"=>\s*\{ *\}$", outline.top_level(code)):
        return ["object", "void"]
    return ["object"] if re.search(r"\breturn\b\s*[^\s;]", code) else ["void", "object"]


def _delegate(types: Sequence[str], groups: Sequence[int], result: str) -> str:
    end = len(types)
    for count in reversed(groups):
        own, end = list(types[end - count : end]), end - count
        kind, own = ("Action", own) if result == "void" else ("Func", [*own, result])
        result = f"System.{kind}<{','.join(own)}>" if own else "System.Action"
    return result
