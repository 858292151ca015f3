"""Adds to a Kotlin source a class that calls its function, and gives a lambda its types."""

import re
from collections.abc import Sequence

from judge.languages.definitions import Definition, Syntax
from judge.languages.harness import NoFunction, Signature, Unfit
from judge.languages.java import outline, tries
from judge.languages.java.outline import Span
from judge.languages.java.typings import CAPITALISED, Vocabulary, typings

_SYNTAX = Syntax("kotlin", outline.USE)
_IMPORT = re.compile(r"\bimport\s[\w.*]+(?: as \w+)?;?")
_MODIFIERS = r"(?:(?:tailrec|operator|infix|inline|private|public|data|const)\s+)*"
_DECLARATION = re.compile(_MODIFIERS + r"(fun|va[lr]|typealias|class|object)\b")
_FUN = re.compile(
    _MODIFIERS + r"fun\b\s*(?:<(?P<variables>[^(]*?)>+\s*(?=\w))?"
    r"(?:(?P<receiver>[\w<>,.?* ]+)\.)?(?P<name>\w*)\s*\((?P<taken> *)\)"
)
_VALUE = re.compile(r"va[lr]\s+(\w+)\s*(?::\s*\(( *)\)\s*->[^=]+)?=")
_HEAD = re.compile(r"\{([\w\s,:<>.?*()]*?)->")
_PRIMITIVES = ("Int", "Long", "Double", "Float", "Char", "Boolean")
# Most answers were written when these were only warnings.
_FRAME = '@file:Suppress("DEPRECATION_ERROR") package {name};{text}'


def _array(item: str) -> str:
    return f"{item}Array" if item in _PRIMITIVES else f"Array<{item}>"


_TYPES = Vocabulary(
    scalars=CAPITALISED | {"integer": ["Int", "Long", "java.math.BigInteger", "Double"]},
    wide={"long": ["Long"], "double": ["Double"]},
    lists=lambda item: [f"List<{item}>", f"MutableList<{item}>", _array(item), f"Array<{item}>"],
    map=lambda key, value: f"Map<{key},{value}>",
)


def write(source: str, signature: Signature) -> dict[str, str]:
    imports, source = outline.split_imports(source, _SYNTAX, _IMPORT)
    code = _SYNTAX.masked(source)
    top, name = outline.top_level(code), outline.hidden_name(source)
    functions = _functions(code, top)
    function = outline.choose(source, functions, signature, _SYNTAX)
    start, end = function.span
    is_dummy = outline.has_dummy(source, function, signature)
    count = len(signature.arguments) + is_dummy
    fun = _FUN.match(top, start)
    receivers = [bool(fun and fun["receiver"])]
    if function.groups:
        outline.check_counts(function, (count,))
    elif not function.name:
        receivers = _receivers(source[start:end], code[start:end], count)
    variables = re.findall(r"(?:^|,)\s*(\w+)", fun["variables"] or "") if fun else []
    written = outline.written_types(function, variables)
    spread = [each.startswith("vararg ") for group in function.groups for each in group]
    written = [_array(x) if many else x for x, many in zip(written, spread, strict=True)]

    def text(types: Sequence[str], *, has_receiver: bool) -> str:
        taken = ",".join(f"{name}{at}:{each}" for at, each in enumerate(types))
        given = [
            ("*" if any(spread[at : at + 1]) else "") + f"{name}{at}" for at in range(len(types))
        ]
        if is_dummy:
            types, given = ["Int"], ["0"]
        target, body = function.name, source
        if not target:
            own = f"{types[0]}.({','.join(types[1:])})" if has_receiver else f"({','.join(types)})"
            target = f"{name}f"
            body = f"{source[:start]}val {target}:{own}->Any? ={source[start:]}"
        call = f"{given.pop(0)}.{target}" if has_receiver else target
        method = f"fun {name}c({taken}):Any? ={call}({','.join(given)})"
        return f"{imports}\n{body}\nclass {name}{{{method}}}"

    texts = {
        typing: [
            text(types, has_receiver=has_receiver) for types in found for has_receiver in receivers
        ]
        for typing, found in typings(_TYPES, signature, written).items()
    }
    return tries.files(texts, "kt", (name, f"{name}c"), function, functions, _FRAME)


def _receivers(source: str, code: str, count: int) -> list[bool]:
    """Whether a lambda that names no parameters may take its first argument as `this`."""
    if not code.startswith("{"):
        return [False]
    own = outline.top_level(code.strip()[1:-1], "{", "}")
    # The `it` of a template or of an inner lambda may or may not be this one's.
    may_use_it, uses_it = outline.mentions(source, "it"), outline.mentions(own, "it")
    if count == 0 and not uses_it:
        return [False]
    if count == 1:
        return [False] if uses_it else [False, True] if may_use_it else [True]
    if count == 2 and may_use_it:
        return [True]
    raise Unfit(f"The lambda does not take {count} arguments.")


def _functions(code: str, top: str) -> list[Definition]:
    functions = []
    for span in outline.statements(top):
        if function := _function(code, top, span):
            functions.append(function)
        elif not _DECLARATION.match(top, span[0]):
            raise NoFunction("The source is a script.")
    if any(each.name == "main" for each in functions):
        raise NoFunction("The source is a whole program.")
    return functions


def _function(code: str, top: str, span: Span) -> Definition | None:
    start, end = span
    name = ""
    if value := _VALUE.match(top, start, end):
        if value[2] is not None:
            types = outline.parameters(code[slice(*value.span(2))])
            return Definition(
                value[1], *span, groups=(tuple(f"x:{x.rpartition(':')[2]}" for x in types),)
            )
        name, start = value[1], end - len(top[value.end() : end].lstrip())
    if fun := _FUN.match(top, start):
        receiver = [f"this:{fun['receiver']}"] if fun["receiver"] else []
        taken = (*receiver, *outline.parameters(code[slice(*fun.span("taken"))]))
        return Definition(name or fun["name"], *span, groups=(taken,))
    if re.fullmatch(r"\{ *\}\s*", top[start:end]):
        head = _HEAD.match(code, start)
        return Definition(name, *span, groups=(outline.parameters(head[1]),) if head else ())
    return Definition(name, *span) if re.fullmatch(r"[\w.<>]*::\w+\s*", top[start:end]) else None
