"""Wraps a Rust source in a caller, once for each usual way to type what it leaves untyped.

`build.py` builds the first try that compiles. A function that declares its types has one try,
whatever the signature.
"""

import itertools
import re
from typing import NamedTuple

from judge.languages import braces
from judge.languages.definitions import Definition, choose
from judge.languages.harness import CHARACTER, Signature, Unfit
from judge.languages.rust import outline
from judge.model.types import ListOf, MapOf, Type

_SCALARS = {"number": "f64", "boolean": "bool", CHARACTER: "char"}
# A list's type and text's, likeliest first.
_CONTAINERS = [
    ("Vec<{}>", "&str"),
    ("&[{}]", "String"),
    ("&mut Vec<{}>", "&mut String"),
    ("std::vec::IntoIter<{}>", "&[u8]"),
]
_WIDTH = r"[iu](?:8|16|32|64|128|size)\b"
_SHOWS_WIDTH = r"_zeros|_ones|wrapping|rotate|_bits|_bytes|<<|>>|![\w(]|:[#\d]*[bxXo]\}"
_NEEDS_RESULT_TYPE = r"\.(collect|sum|product|into|unzip)\(\)[\s}]*$"


class Types(NamedTuple):
    whole: str
    of_list: str = "Vec<{}>"
    of_text: str = "String"

    def spell(self, declared: Type) -> str:
        inner = Types(self.whole, of_text="&str" if self.of_text == "&str" else "String")
        if isinstance(declared, ListOf):
            return self.of_list.format(inner.spell(declared.item))
        if isinstance(declared, MapOf):
            pair = f"{inner.spell(declared.key)},{inner.spell(declared.value)}"
            return f"std::collections::HashMap<{pair}>"
        return self.of_text if declared == "text" else _SCALARS.get(str(declared), self.whole)


def write(source: str, signature: Signature) -> dict[str, str]:
    code, definitions = outline.read(source)
    is_program = bool(re.search(r"\bfn\s+main\b", code))
    chosen = choose(definitions, signature, outline.SYNTAX, is_program=is_program)
    if signature.typing not in ("", "i128") and not re.search(_SHOWS_WIDTH, source):
        raise Unfit("Nothing in the source depends on the width of an integer.")
    is_held = signature.result.isdigit()
    containers = [each for each in _CONTAINERS if "mut" in each[0] or not is_held]
    usual = ["i64", "usize", *re.findall(_WIDTH, code), "u32", "f64"]
    caller = Caller(source, code, chosen, signature)
    tries = [
        caller.write(Types(whole, *pair), result)
        for whole in ([signature.typing] if signature.typing else dict.fromkeys(usual))
        for pair in containers
        for result in _results(chosen, signature.answer, whole)
    ]
    if signature.typing and caller.write(Types("a"), "_") == caller.write(Types("b"), "_"):
        raise Unfit("No integer is left untyped.")
    gives_text = str(signature.answer == "text").lower()
    greeting = braces.greeting(chosen, definitions)
    facts = f"\npub const JUDGE_FACTS:(&str,bool)=({greeting},{gives_text});\n"
    return {f"try{at:03}.rs": each + facts for at, each in enumerate(dict.fromkeys(tries))}


def _results(function: Definition, answer: Type, whole: str) -> list[str]:
    """`_` leaves the result's type to inference, which `collect()` and its kin do not allow."""
    if not re.search(r"collect|sum|product|into|unzip|parse|new\(|vec!\[\]", function.body):
        return ["_"]
    declared = [Types(whole).spell(answer), "Vec<_>", "String"]
    return [*declared, "_"] if re.search(_NEEDS_RESULT_TYPE, function.body) else ["_", *declared]


class Caller:
    """Writes the tries of one function under one signature."""

    def __init__(self, source: str, code: str, function: Definition, signature: Signature) -> None:
        self.source = source
        self.function = function
        self.signature = signature
        self.groups = signature.groups or (0,)
        self.closures = outline.closures(code, function)
        self.is_item = bool(re.match(r"[\w\s]*\bfn\b", code[function.start :]))
        self.generics = ["impl"]
        if self.closures:
            self.calls = [each.parameters for each in self.closures]
        elif self.is_item:
            self.calls = [braces.parts(function.parameters, angles=True)]
            header = code[function.start : function.end].partition("(")[0]
            self.generics += re.findall(r"[<,]\s*([A-Z]\w*)", header)
        else:
            self.calls = [["x"] * self.groups[0]]
        self._check_arity(code[function.start : function.end])

    def _check_arity(self, text: str) -> None:
        for parameters, count in zip(self.calls, self.groups, strict=False):
            if len(parameters) != count:
                takes = braces.counted(len(parameters))
                raise Unfit(f"The function takes {takes}, but is given {count}.")
        if len(self.calls) > len(self.groups):
            raise Unfit("The closure returns another, which awaits its own arguments.")
        if len(self.calls) < len(self.groups) and not re.search(r"\bmove\b", text):
            raise Unfit("The function returns no closure to take further arguments.")

    def write(self, types: Types, result: str) -> str:
        parameters = itertools.chain(*self.calls, itertools.repeat("x"))
        spelled = [
            self._type_of(parameter, declared, types)
            for declared, parameter in zip(self.signature.arguments, parameters, strict=False)
        ]
        taken = (f"judge.argument::<{each}>({at})?" for at, each in enumerate(spelled))
        calls = "".join(f"({','.join(itertools.islice(taken, count))})" for count in self.groups)
        lines = [
            "pub fn judge_call(judge:&mut crate::Call)->crate::Taken<()>{"
            + self._bound(spelled, result),
            "{use crate::{AsIterator as _,AsOther as _,AsValue as _};",
            f"judge.expect({len(spelled)})?;",
            # The block makes a temporary, which may be changed though its binding is not `mut`.
            f"let judge_value={{{self.function.name or 'judge_function'}}}{calls};",
            "(&&&crate::Returned(Some(judge_value).into())).judge_reply(judge);Ok(())}}",
            *map(_typer, sorted({len(each.parameters) for each in self.closures})),
        ]
        return "\n".join(lines)

    def _bound(self, spelled: list[str], result: str) -> str:
        """The source, with each closure given its types as a caller's declaration would."""
        source, function = self.source, self.function
        text, at, remaining = "", function.start, iter(spelled)
        for closure in self.closures:
            own = [*itertools.islice(remaining, len(closure.parameters))]
            generics = ",".join([*own, result if closure is self.closures[-1] else "_", "_"])
            text += f"{source[at : closure.start]} judge_typed{len(own)}::<{generics}>("
            at = closure.start
        text += source[at : function.end] + ")" * len(self.closures)
        if not function.name:
            text = f"let mut judge_function={text};"
        elif re.search(r"\b(static|const)\b[^;]*$", source[: function.start]):
            return source
        return source[: function.start] + text + source[function.end :]

    def _type_of(self, parameter: str, declared: Type, types: Types) -> str:
        pattern, _, annotation = parameter.partition(":")
        if annotation.strip() not in ("", "_"):
            if re.search(rf"\b({'|'.join(self.generics)})\b", annotation):
                return _generic(annotation, declared, types, self.generics)
            if re.search(r"\b_\b", annotation):
                return _generic(annotation, declared, types, ["_"])
            return "_"
        if isinstance(declared, ListOf) and (brackets := pattern.strip()[0]) in "[(":
            count, item = len(braces.parts(pattern.strip()[1:-1])), types.spell(declared.item)
            return f"[{item};{count}]" if brackets == "[" else f"({','.join([item] * count)})"
        return types.spell(declared)


def _generic(annotation: str, declared: Type, types: Types, names: list[str]) -> str:
    """In `&[T]` or `Vec<_>`, what is left open is an item."""
    if "impl" in annotation:
        return types.spell(declared)
    for _ in range(annotation.count("[") + annotation.count("<")):
        declared = declared.item if isinstance(declared, ListOf) else declared
    is_bytes = declared == "text" and annotation.strip() == "&[_]" and types.of_text == "&[u8]"
    item = "u8" if is_bytes else Types(types.whole).spell(declared)
    return re.sub(rf"\b({'|'.join(names)})\b", item, re.sub(r"'\w+", "", annotation))


def _typer(count: int) -> str:
    names = "".join(f"A{at}," for at in range(count))
    return f"fn judge_typed{count}<{names}R,F:FnMut({names})->R>(f:F)->F{{f}}"
