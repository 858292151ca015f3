"""Puts a Scala source in a class, with a method that calls its function from the JVM's types."""

import dataclasses
import re
from collections.abc import Sequence

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import NoFunction, Signature
from judge.languages.java import outline, tries
from judge.languages.java.outline import Groups, Span
from judge.languages.java.typings import CAPITALISED, Vocabulary, typings
from judge.languages.scala.carriers import carried

_SYNTAX = Syntax("scala", outline.USE)
_NAME = r"\w+|[-+*/%&|^~!?<>#\\:=@]+(?=\s*[(\[])|[-+*/%&|^~!?<>#\\]+"
_DEF = re.compile(rf"def\b\s*({_NAME})\s*(?:\[( *)\])?")
_VALUE = re.compile(rf"va[lr]\b\s*({_NAME})\s*(?::(.*?))?=(?!>)", re.DOTALL)
_DECLARATION = re.compile(
    r"(import|def|va[lr]|type|class|object|trait|implicit|lazy|case|extension|given|enum)\b"
)
_GROUP = re.compile(r"\s*\(( *)\)")
_HEAD = re.compile(r"\s*(?:(\w+(?:\s*:[^=\n]+)?)|\(( *)\))\s*=>")
_TYPES = Vocabulary(
    scalars=CAPITALISED | {"integer": ["Int", "Long", "BigInt", "Double"]},
    wide={"long": ["Long"], "double": ["Double"]},
    lists=lambda item: [f"List[{item}]", f"Array[{item}]"],
    map=lambda key, value: f"Map[{key},{value}]",
)


def write(source: str, signature: Signature) -> dict[str, str]:
    code = _SYNTAX.masked(source)
    if re.search(r"\bextends\s+App\b|\bdef\s+main\b|@main\b", code):
        raise NoFunction("The source is a whole program.")
    top, name = outline.top_level(code), outline.hidden_name(source)
    spans = _with_indented(code, outline.statements(top))
    loose = [span for span in spans if not _DECLARATION.match(top, span[0])]
    functions = list(filter(None, (_function(code, top, span) for span in spans)))
    if set(loose) - {each.span for each in functions}:
        raise NoFunction("The source is a script.")
    function = outline.choose(source, functions, signature, _SYNTAX)
    is_dummy = outline.has_dummy(source, function, signature)
    groups = (1,) if is_dummy else signature.groups
    start, end = function.span
    if function.name and not function.groups:
        outline.check_counts(dataclasses.replace(function, groups=((),)), groups)
    else:
        ends_in_cases = not function.name and re.search(r"=>\s*\{\s*case\b", code[start:end])
        outline.check_counts(function, groups, may_go_on=bool(ends_in_cases) or not function.groups)
    generic = _DEF.match(top, start)
    variables = re.findall(r"(?:^|,)\s*(\w+)", code[slice(*generic.span(2))]) if generic else []
    aliases = dict(re.findall(r"\btype\s+(\w+)\s*=\s*([^;\n]+)", code))
    written = outline.written_types(function, variables)
    # A parameter that keeps its default has no argument.
    starts = [sum(map(len, function.groups[:at])) for at in range(len(function.groups))]
    written = [
        x for at, count in zip(starts, groups, strict=False) for x in written[at : at + count]
    ]

    def text(types: Sequence[str]) -> str:
        pairs = [carried(each, f"{name}{at}", aliases) for at, each in enumerate(types)]
        taken = ",".join(f"{name}{at}:{carrier}" for at, (carrier, _) in enumerate(pairs))
        given = [value for _, value in pairs]
        if is_dummy:
            types, given = [written[0] or "Any"], [f"null.asInstanceOf[{written[0] or 'Any'}]"]
        calls = _grouped(given, groups, "")
        if function.name:
            target, body = f"this.{function.name} ", source
            calls = calls if function.groups else ""
        else:
            target, kind = f"{name}f", _grouped(types, groups, "=>") + "Any"
            body = f"{source[:start]}val {target}:{kind}={{{source[start:end]}\n}}{source[end:]}"
        return f"class {name}{{\n{body}\n;def {name}({taken}):Any={target}{calls}\n}}"

    found = typings(_TYPES, signature, written)
    texts = {typing: list(map(text, each)) for typing, each in found.items()}
    return tries.files(texts, "scala", (name, name), function, functions)


def _with_indented(code: str, spans: Sequence[Span]) -> list[Span]:
    """In Scala 3, lines that are indented further than a statement are part of it."""

    def indent(at: int) -> int:
        line = code[code.rfind("\n", 0, at) + 1 :]
        return len(line) - len(line.lstrip())

    joined: list[Span] = []
    for start, end in spans:
        if joined and indent(start) > indent(joined[-1][0]):
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _grouped(items: Sequence[str], groups: Sequence[int], after: str) -> str:
    rest = iter(items)
    return "".join(f"({','.join(next(rest) for _ in range(count))}){after}" for count in groups)


def _function(code: str, top: str, span: Span) -> Definition | None:
    start, end = span
    if found := _DEF.match(top, start):
        groups, at = outline.heads(_GROUP, code, top, found.end())
        body = re.compile(r"\s*=").match(top, at)
        literal = _literal(code[body.end() : end], has_placeholders=False) if body else None
        return Definition(found[1], *span, groups=(*groups, *(literal or ())))
    if found := _VALUE.match(top, start, end):
        declared = _arrows(code[slice(*found.span(2))]) if found[2] else None
        taken = declared or _literal(code[found.end() : end])
        return Definition(found[1], *span, groups=taken) if taken else None
    if _DECLARATION.match(top, start):
        return None
    if taken := _literal(code[start:end]):
        return Definition("", *span, groups=taken)
    is_reference = re.fullmatch(r"[\w.]+\.\w+( _)?\s*", code[start:end])
    return Definition("", *span) if is_reference else None


def _arrows(declared: str) -> Groups:
    """The parameters of a function type such as `(Int,Int)=>Int`."""
    groups = []
    while (at := outline.top_level(declared).find("=>")) >= 0:
        own, declared = declared[:at].strip(), declared[at + 2 :]
        own = own[1:-1] if own.startswith("(") else own
        groups.append(tuple(f"_:{each}" for each in outline.parameters(own)))
    return tuple(groups)


def _literal(code: str, *, has_placeholders: bool = True) -> Groups:
    """The parameters of a function literal, or nothing if this is another expression."""
    top = outline.top_level(code)
    if block := re.fullmatch(r"\s*[{(]( *)[})]\s*", top):
        inside = code[slice(*block.span(1))]
        is_cases = re.match(r"\s*case\b", inside)
        return (("x",),) if is_cases else _literal(inside, has_placeholders=has_placeholders)
    groups, at = outline.heads(_HEAD, code, top, 0)
    placeholders = _placeholders(code[at:], top[at:]) if has_placeholders else ()
    return (*groups, placeholders) if placeholders else groups


def _placeholders(code: str, top: str) -> tuple[str, ...]:
    """An underscore reaches out of brackets only if it is a whole argument."""
    found: list[str] = []
    for each in re.finditer(r"(?<!\w)_(?!\w)|\(( *)\)", top):
        items = ["_"] if each[1] is None else outline.parameters(code[slice(*each.span(1))])
        found += [item for item in items if re.fullmatch(r"_\s*(:\s*[\w.]+(\[.*\])?)?", item)]
    return () if re.fullmatch(r"[\w.]+ _\s*", top) and "." in top else tuple(found)
