"""Puts a Java method in a class, or gives a lambda each of the types that it might have."""

import dataclasses
import itertools
import re
from collections.abc import Iterator, Sequence

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import NoFunction, Signature, Unfit
from judge.languages.java import outline, tries
from judge.languages.java.typings import Vocabulary, typings

_SYNTAX = Syntax("java", outline.USE)
_IMPORT = re.compile(r"\bimport\s[\w\s.*]+;")
_METHOD = re.compile(r"([\w$]+)\s*\(( *)\)[\[\] ]*(?:throws\s[\w\s,.]+)?\{ *\}")
_CLASS = re.compile(r"(public\s+)?\b(?:class|interface|enum)\s+([\w$]+)[^{;]*\{( *)\}")
_HEAD = re.compile(r"\s*(?:([\w$]+)|\(( *)\))\s*->")
_BARE = re.compile(
    r"(?:\A|(?<=[;}]))\s*(?P<code>(?:(?:[\w$]+|\( *\))\s*->\s*)+(?P<block>\{ *\})?"
    r"|(?:new )?[\w$.<>()\[\]\" ]+::)"
)
# A helper may follow an expression on a line of its own, with no semicolon between.
_END = re.compile(r";|\Z|\n\s*(?!new\b)[\w.]+(?:<[\w.,<>\[\]]+>|\[\]| )+[\w$ ]+[(=;{,]")
_BOXES = {"int": "Integer", "char": "Character"}


def _boxed(name: str) -> str:
    return _BOXES.get(name, name.title()) if re.fullmatch("[a-z]+", name) else name


def _lists(item: str) -> list[str]:
    boxed = _boxed(item)
    found = [f"{item}[]", f"java.util.List<{boxed}>", f"{boxed}[]"]
    if item in ("int", "long", "double"):
        found.append(f"java.util.stream.{item.title()}Stream")
    kinds = ("stream.Stream", "Stack", "LinkedList", "ArrayList")
    return found + [f"java.util.{kind}<{boxed}>" for kind in kinds]


_TYPES = Vocabulary(
    scalars={
        "integer": ["int", "long", "Integer", "Long", "java.math.BigInteger", "double", "float"],
        "number": ["double", "float", "Double", "Float", "java.math.BigDecimal"],
        "text": ["String", "StringBuffer", "char"],
        "character": ["char", "String"],
        "boolean": ["boolean", "Boolean"],
        "any": ["Object"],
        "spare": ["int", "String", "long", "double", "boolean", "char", "int[]", "Object"],
    },
    wide={"long": ["long", "Long"], "double": ["double", "Double"]},
    lists=_lists,
    map=lambda key, value: f"java.util.Map<{_boxed(key)},{_boxed(value)}>",
)


def write(source: str, signature: Signature) -> dict[str, str]:
    imports, source = outline.split_imports(source, _SYNTAX, _IMPORT)
    code = _SYNTAX.masked(source)
    top, holder = outline.top_level(code), outline.hidden_name(source)
    lambdas = list(_lambdas(code, top))
    others = outline.without(top, (each.span for each in lambdas))
    functions = [*outline.methods(_METHOD, code, others), *lambdas]
    if not functions and (whole := _CLASS.search(top)):
        if re.search(r"\bmain\s*\(", code):
            raise NoFunction("The source is a whole program.")
        functions = outline.methods(_METHOD, code, outline.inside(code, whole.span(3)))
        holder = whole[2]
        text = f"{imports}\n{outline.without(source, [whole.span(1)] if whole[1] else [])}"
    else:
        text = f"{imports}class {holder}{{\n{source}\n}}"
    function = outline.choose(source, functions, signature, _SYNTAX)
    if function.name:
        outline.check_counts(function, signature.groups)
        if signature.typing:
            raise Unfit("A method declares its own types.")
        return tries.files({"": [text]}, "java", (holder, function.name), function, functions)
    found = _lambda_tries(source, imports, function, signature)
    return tries.files(found, "java", (holder, holder), function, functions)


def _lambdas(code: str, top: str) -> Iterator[Definition]:
    for found in _BARE.finditer(top):
        start, after = found.start("code"), _END.search(top, found.end())
        end = after.start() if after and not found["block"] else found.end()
        yield Definition("", start, end, groups=outline.heads(_HEAD, code, top, start)[0])


def _lambda_tries(
    source: str, imports: str, function: Definition, signature: Signature
) -> dict[str, list[str]]:
    code = _SYNTAX.masked(source)[slice(*function.span)].strip()
    spare, groups = _spare(code, function, signature), signature.groups
    if spare:
        kinds = ("any",) if outline.has_dummy(source, function, signature) else ("spare",)
        signature = signature._replace(arguments=signature.arguments + kinds * spare)
        groups = tuple(map(len, function.groups))
    may_go_on = "::" in code or code.count("->") > len(function.groups)
    outline.check_counts(function, groups, may_go_on=may_go_on)
    written = [re.sub(r"[\w$]+$", "", each) for each in itertools.chain(*function.groups)]
    written = [re.sub(r"^var\s+", "", each).replace("...", "[]") for each in written]
    if not code.endswith("}"):
        results = ["Object", "void"] if re.search(r"(\)|::\w+)$", code) else ["Object"]
    elif re.search(r"\breturn\b\s*[^\s;]", code) or not re.search(r"->\s*\{", code):
        results = ["Object"]
    else:
        results = ["void", "Object"]
    name, (start, end) = outline.hidden_name(source), function.span

    def text(types: Sequence[str], result: str) -> str:
        caller = _caller(name, types, groups, result, spare)
        proof = _proof(source, function, types, result, spare) if spare else ""
        # The declaration is on the first line if it can be, where no error quotes it.
        before, field = source[:start], f"{name}0 {name}="
        body = f"\n{before}{field}" if before.strip() else f"{field}\n{before}"
        return (
            f"{imports}class {name}{{{caller}{body}{source[start:end]}\n;{source[end:]}\n{proof}}}"
        )

    return {
        typing: [text(types, result) for types in found for result in results]
        for typing, found in typings(_TYPES, signature, written).items()
    }


def _names(function: Definition) -> list[str]:
    return [re.split(r"[^\w$]", each)[-1] for each in itertools.chain(*function.groups)]


def _body(source: str, function: Definition) -> str:
    code = _SYNTAX.masked(source)
    _, start = outline.heads(_HEAD, code, outline.top_level(code), function.start)
    return source[start : function.end].strip()


def _spare(code: str, function: Definition, signature: Signature) -> int:
    """How many of a lambda's last parameters take no input, and seem only to declare variables."""
    names = _names(function)[len(signature.arguments) :]
    is_curried = all(len(group) == 1 for group in function.groups)
    is_called_so = (
        max(signature.groups, default=0) <= 1
        if is_curried
        else len(signature.groups) == len(function.groups) == 1
    )
    body = _body(code, dataclasses.replace(function, start=0, end=len(code)))
    uses = (
        re.search(rf"(?<![\w$.]){re.escape(name)}(?![\w$(])(\s*=(?!=))?", body) for name in names
    )
    return len(names) if is_called_so and all(not use or use[1] for use in uses) else 0


def _proof(source: str, function: Definition, types: Sequence[str], result: str, spare: int) -> str:
    """A copy in which the spare parameters are local variables. Java refuses it if one may be read
    before it is set, which would be to take a value for free."""
    declared = [f"{kind} {name}" for kind, name in zip(types, _names(function), strict=True)]
    taken, body = len(types) - spare, _body(source, function)
    if not body.startswith("{"):
        body = f"{'' if result == 'void' else 'return '}{body}\n;"
    head = f"{result} {outline.hidden_name(source)}p({','.join(declared[:taken])})throws Throwable"
    return f"{head}{{{';'.join(declared[taken:])};{body}}}"


def _caller(name: str, types: Sequence[str], groups: Sequence[int], result: str, spare: int) -> str:
    """An interface for each call of the lambda, and a method that makes all the calls."""
    declared = [f"{each} {name}a{at}" for at, each in enumerate(types)]
    text, calls, start = "", "", 0
    for at, count in enumerate(groups):
        returns = f"{name}{at + 1}" if at + 1 < len(groups) else result
        own = ",".join(declared[start : start + count])
        text += f"interface {name}{at}{{{returns} call({own})throws Throwable;}}"
        calls += f".call({','.join(f'{name}a{x}' for x in range(start, start + count))})"
        start += count
    # A spare parameter is given a field, which has its type's default value.
    given = len(types) - spare
    text += "".join(f"{each};" for each in declared[given:])
    taken = ",".join(declared[:given])
    verb = "" if result == "void" else "return "
    return f"{text}{result} {name}({taken})throws Throwable{{{verb}{name}{calls};}}"
