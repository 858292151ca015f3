"""Prints a syntax tree in the fewest bytes. A node keeps its text, so a changed tree is quick."""

import ast
import re
from collections.abc import Iterable, Sequence
from typing import Any

from judge.shave.python import literals

# How tightly each form binds.
(_YIELD, _NAMED, _TEST, _OR, _AND, _NOT, _COMPARE, _BIT_OR) = range(8)
(_XOR, _BIT_AND, _SHIFT, _SUM, _TERM, _FACTOR, _POWER, _AWAIT, _ATOM) = range(8, 17)

_OPERATORS: dict[type, tuple[str, int]] = {
    **{ast.Or: ("or", _OR), ast.And: ("and", _AND), ast.Not: ("not", _NOT)},
    **{ast.BitOr: ("|", _BIT_OR), ast.BitXor: ("^", _XOR), ast.BitAnd: ("&", _BIT_AND)},
    **{ast.LShift: ("<<", _SHIFT), ast.RShift: (">>", _SHIFT), ast.Pow: ("**", _POWER)},
    **{ast.Add: ("+", _SUM), ast.Sub: ("-", _SUM), ast.Mult: ("*", _TERM), ast.Div: ("/", _TERM)},
    **{ast.FloorDiv: ("//", _TERM), ast.Mod: ("%", _TERM), ast.MatMult: ("@", _TERM)},
    **{ast.USub: ("-", _FACTOR), ast.UAdd: ("+", _FACTOR), ast.Invert: ("~", _FACTOR)},
}
_COMPARISONS: dict[type, str] = {
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
}
_ENDS_IN_NUMBER = re.compile(r"(?<!\w)\d+(e\d+)?j?\Z").search
_MAY_TOUCH_NUMBER = re.compile(r"(and|else|for|if|in|is|not|or)\b").match


def _is_word(character: str) -> bool:
    return character.isalnum() or character == "_" or character > "\x7f"


def _join(*parts: str) -> str:
    text = ""
    for part in parts:
        if text and part and _is_word(text[-1]) and _is_word(part[0]):
            number = _MAY_TOUCH_NUMBER(part) and _ENDS_IN_NUMBER(text, max(0, len(text) - 30))
            # `0o` starts an octal number.
            text += "" if number and number[0] + part[0] != "0o" else " "
        text += part
    return text


def text(node: ast.AST | None, level: int = _TEST) -> str:
    """An expression, in brackets if it binds less tightly than its place needs."""
    if node is None:
        return ""
    known = vars(node)
    if "_text" not in known:
        known["_text"] = _expression(node)
    printed: str
    printed, own = known["_text"]
    return printed if own >= level else f"({printed})"


def spelled(value: Any) -> object:
    """A key that is equal for nodes, or lists of nodes, that are the same code."""
    if isinstance(value, list):
        return tuple(map(spelled, value))
    if isinstance(value, ast.stmt):
        return statements([value])
    if isinstance(value, ast.keyword):
        return value.arg, text(value.value)
    return text(value) if isinstance(value, ast.expr) else type(value)


def _items(nodes: Iterable[ast.AST], level: int = _NAMED) -> str:
    return ",".join([text(node, level) for node in nodes])


def _bare(node: ast.AST | None, level: int = _TEST) -> str:
    """Where a tuple needs no brackets."""
    if not (isinstance(node, ast.Tuple) and node.elts):
        return text(node, level)
    bare = _items(node.elts, level) + ("," if len(node.elts) == 1 else "")
    return bare if level == _NAMED else min(bare, text(node), key=len)


def _value(node: ast.AST | None) -> str:
    return text(node, _YIELD) if isinstance(node, ast.Yield | ast.YieldFrom) else _bare(node)


def _expression(node: Any) -> tuple[str, int]:
    match node:
        case ast.Name():
            return node.id, _ATOM
        case ast.BinOp():
            sign, level = _OPERATORS[type(node.op)]
            left, right = (_AWAIT, _FACTOR) if level == _POWER else (level, level + 1)
            return text(node.left, left) + sign + text(node.right, right), level
        case ast.Subscript():
            return f"{text(node.value, _ATOM)}[{_bare(node.slice, _NAMED)}]", _ATOM
        case ast.Call():
            return f"{text(node.func, _ATOM)}({_arguments(node.args, node.keywords)})", _ATOM
        case ast.Compare():
            parts = [text(node.left, _BIT_OR)]
            for operator, operand in zip(node.ops, node.comparators, strict=True):
                parts += [_COMPARISONS[type(operator)], text(operand, _BIT_OR)]
            return _join(*parts), _COMPARE
        case ast.BoolOp():
            sign, level = _OPERATORS[type(node.op)]
            parts = [part for value in node.values for part in (sign, text(value, level))]
            return _join(*parts[1:]), level
        case ast.UnaryOp():
            sign, level = _OPERATORS[type(node.op)]
            return _join(sign, text(node.operand, level)), level
        case ast.IfExp():
            body, test = text(node.body, _OR), text(node.test, _OR)
            return _join(body, "if", test, "else", text(node.orelse)), _TEST
        case ast.Lambda():
            return _join("lambda", _parameters(node.args), ":", text(node.body)), _TEST
        case ast.NamedExpr():
            return f"{text(node.target)}:={text(node.value)}", _NAMED
        case ast.Await():
            return _join("await", text(node.value, _ATOM)), _AWAIT
        case ast.Yield():
            return _join("yield", _bare(node.value)), _YIELD
        case ast.YieldFrom():
            return _join("yield from", text(node.value)), _YIELD
    return _atom(node), _ATOM


def _atom(node: Any) -> str:
    match node:
        case ast.Constant():
            return literals.spell(node.value)
        case ast.Attribute():
            owner = text(node.value, _ATOM)
            return f"{owner}{' ' if owner.isdigit() else ''}.{node.attr}"
        case ast.Tuple():
            return f"({_bare(node, _NAMED) if node.elts else ''})"
        case ast.List():
            return f"[{_items(node.elts)}]"
        case ast.Set():
            return f"{{{_items(node.elts) or '*()'}}}"
        case ast.Dict():
            pairs = (
                f"{text(key)}:{text(value)}" if key else f"**{text(value, _BIT_OR)}"
                for key, value in zip(node.keys, node.values, strict=True)
            )
            return f"{{{','.join(pairs)}}}"
        case ast.Starred():
            return "*" + text(node.value, _BIT_OR)
        case ast.Slice():
            step = f":{text(node.step)}" if node.step else ""
            return f"{text(node.lower)}:{text(node.upper)}{step}"
        case ast.ListComp():
            return f"[{_loops(text(node.elt, _NAMED), node)}]"
        case ast.SetComp():
            return f"{{{_loops(text(node.elt, _NAMED), node)}}}"
        case ast.GeneratorExp():
            return f"({_loops(text(node.elt, _NAMED), node)})"
        case ast.DictComp():
            return f"{{{_loops(f'{text(node.key)}:{text(node.value)}', node)}}}"
        case ast.JoinedStr():
            forms = [form for quote in literals.QUOTES if (form := _formatted(node, quote))]
            return min(forms, key=len) if forms else ast.unparse(node)
    return ast.unparse(node)


def _formatted(node: ast.JoinedStr, quote: str, *, is_whole: bool = True) -> str | None:
    """None if a field holds what Python 3.11 does not allow between these quotes."""
    body = ""
    for part in node.values:
        if not isinstance(part, ast.FormattedValue):
            plain = literals.escaped(str(getattr(part, "value", "")), quote)
            body += re.sub("[{}]", r"\g<0>\g<0>", plain)
            continue
        field, spec = text(part.value, _OR), part.format_spec
        if quote == '"' and "'" not in field:
            field = field.replace('"', "'")
        layout = _formatted(spec, quote, is_whole=False) if isinstance(spec, ast.JoinedStr) else ""
        if layout is None or re.search(f"{quote}|[\\\\#\n]", field):
            return None
        field = (" " if field[0] == "{" else "") + field
        field += f"!{chr(part.conversion)}" if part.conversion > 0 else ""
        body += f"{{{field}{':' if spec else ''}{layout}}}"
    return f"f{quote}{body}{quote}" if is_whole else body


def _loops(first: str, node: Any) -> str:
    parts = [first]
    for loop in node.generators:
        parts += ["async for" if loop.is_async else "for", _bare(loop.target)]
        parts += ["in", text(loop.iter, _OR)]
        parts += [part for test in loop.ifs for part in ("if", text(test, _OR))]
    return _join(*parts)


def _arguments(values: Sequence[ast.expr], keywords: Sequence[ast.keyword]) -> str:
    if len(values) == 1 and not keywords and isinstance(values[0], ast.GeneratorExp):
        return text(values[0])[1:-1]
    parts = [
        "*" + text(each.value) if isinstance(each, ast.Starred) else text(each, _NAMED)
        for each in values
    ]
    parts += [(f"{each.arg}=" if each.arg else "**") + text(each.value) for each in keywords]
    return ",".join(parts)


def _parameters(node: ast.arguments) -> str:
    def one(parameter: ast.arg, default: ast.expr | None = None) -> str:
        annotation = f":{text(parameter.annotation)}" if parameter.annotation else ""
        return parameter.arg + annotation + (f"={text(default)}" if default else "")

    positional = node.posonlyargs + node.args
    defaults = [None] * (len(positional) - len(node.defaults)) + node.defaults
    parts = list(map(one, positional, defaults))
    if node.posonlyargs:
        parts.insert(len(node.posonlyargs), "/")
    if node.vararg or node.kwonlyargs:
        parts.append("*" + (one(node.vararg) if node.vararg else ""))
    parts += map(one, node.kwonlyargs, node.kw_defaults)
    return ",".join(parts + (["**" + one(node.kwarg)] if node.kwarg else []))


def _simple(node: Any) -> str:
    match node:
        case ast.Assign():
            return "=".join([*map(_bare, node.targets), _value(node.value)])
        case ast.AugAssign():
            return f"{text(node.target)}{_OPERATORS[type(node.op)][0]}={_value(node.value)}"
        case ast.AnnAssign() if node.simple or not isinstance(node.target, ast.Name):
            value = f"={_value(node.value)}" if node.value else ""
            return f"{text(node.target)}:{text(node.annotation)}{value}"
        case ast.Expr():
            return _value(node.value)
        case ast.Return():
            return _join("return", _bare(node.value))
        case ast.Delete():
            return _join("del", _items(node.targets))
        case ast.Assert():
            return _join("assert", _items(filter(None, [node.test, node.msg]), _TEST))
        case ast.Raise():
            return _join("raise", text(node.exc), "from" if node.cause else "", text(node.cause))
        case ast.Import() | ast.ImportFrom() | ast.Global() | ast.Nonlocal():
            return ast.unparse(node).replace(", ", ",").replace(" *", "*")
    return ast.unparse(node)


def _clauses(node: Any) -> list[tuple[str, list[ast.stmt]]]:
    """The heads and bodies of a compound statement."""
    start = "async" if type(node).__name__.startswith("Async") else ""
    rest = [("else", node.orelse)] if getattr(node, "orelse", None) else []
    match node:
        case ast.If():
            if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
                (head, body), *rest = _clauses(node.orelse[0])
                rest.insert(0, ("el" + head, body))
            return [(_join("if", text(node.test, _NAMED)), node.body), *rest]
        case ast.While():
            return [(_join("while", text(node.test, _NAMED)), node.body), *rest]
        case ast.For() | ast.AsyncFor():
            head = _join(start, "for", _bare(node.target), "in", _bare(node.iter))
            return [(head, node.body), *rest]
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not getattr(node, "type_params", 0):
            head = _join(start, "def", f"{node.name}({_parameters(node.args)})")
            head += f"->{text(node.returns)}" if node.returns else ""
            return [(_decorators(node) + head, node.body)]
        case ast.ClassDef() if not getattr(node, "type_params", 0):
            bases = _arguments(node.bases, node.keywords)
            head = f"class {node.name}" + (f"({bases})" if bases else "")
            return [(_decorators(node) + head, node.body)]
        case ast.With() | ast.AsyncWith():
            items = (_as(text(each.context_expr), text(each.optional_vars)) for each in node.items)
            return [(_join(start, "with", ",".join(items)), node.body)]
        case ast.Try() | ast.TryStar():
            word = "except" if isinstance(node, ast.Try) else "except*"
            handlers = [(_join(word, _as(text(x.type), x.name)), x.body) for x in node.handlers]
            last = [("finally", node.finalbody)] if node.finalbody else []
            return [("try", node.body), *handlers, *rest, *last]
        case ast.Match():
            return [(_join("match", _bare(node.subject)), node.cases)]  # type: ignore[list-item]
        case ast.match_case():
            guard = ["if", text(node.guard, _NAMED)] if node.guard else []
            return [(_join("case", ast.unparse(node.pattern), *guard), node.body)]
    return []


def _as(value: str, alias: str | None) -> str:
    return _join(value, "as", alias) if alias else value


def _decorators(node: Any) -> str:
    return "".join(f"@{text(each, _NAMED)}{_BREAK}" for each in node.decorator_list)


# Stands for a line end until the end, since one in a string must not be indented.
_BREAK = "\0"


def _statement(node: ast.stmt) -> tuple[str, bool]:
    """Its text, and whether it is compound."""
    known = vars(node)
    if "_text" not in known:
        lines = []
        for head, body in _clauses(node):
            block, is_nested = _block(body)
            block = (_BREAK + block).replace(_BREAK, _BREAK + " ") if is_nested else block
            lines.append(f"{head}:{block or 0}")
        if not lines and hasattr(node, "body"):
            lines = ast.unparse(ast.fix_missing_locations(node)).split("\n")
        known["_text"] = _BREAK.join(lines) or _simple(node), bool(lines)
    found: tuple[str, bool] = known["_text"]
    return found


def _block(body: Sequence[ast.stmt]) -> tuple[str, bool]:
    printed, is_nested, follows_compound = "", False, False
    for node in body:
        line, is_compound = _statement(node)
        printed += (_BREAK if is_compound or follows_compound else ";") if printed else ""
        printed += line
        is_nested, follows_compound = is_nested or is_compound, is_compound
    return printed, is_nested


def statements(body: Sequence[ast.stmt]) -> str:
    return _block(body)[0].replace(_BREAK, "\n")
