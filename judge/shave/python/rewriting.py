"""Applies the rules of `rules.yaml`, whose head explains their notation."""

import ast
import functools
import operator
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.shave.python import printing, trees
from judge.shave.python.trees import Place
from judge.shave.shaver import Rule, read_rules
from judge.variants.edits import EditKind

Bound = dict[str, Any]
_INTEGERS, _VARIABLES, _BLOCKS = "MN", "VWXY", "STU"
_FOLDED = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_WILD = {ast.MatMult: ast.operator, ast.Is: ast.cmpop, ast.IsNot: ast.cmpop}


class _Unfit(Exception):
    """The parts that a rule matched do not make its result."""


def _shape(node: ast.AST) -> tuple[type, object]:
    """Enough of a node to pass over most rules at once."""
    match node:
        case ast.Call(func=ast.Name(id=word)) | ast.Call(func=ast.Attribute(attr=word)):
            return ast.Call, None if word.isupper() else word
        case ast.BinOp(op=sign) | ast.BoolOp(op=sign) | ast.UnaryOp(op=sign):
            return type(node), None if type(sign) in _WILD else type(sign)
        case ast.Compare(ops=[sign, *_]):
            return ast.Compare, None if type(sign) in _WILD else type(sign)
    return type(node), None


@functools.cache
def rules() -> dict[tuple[type, object], list[Rule]]:
    found: dict[tuple[type, object], list[Rule]] = {}
    for kind, *texts in read_rules(Path(__file__).with_name("rules.yaml")):
        before, after = (trees.parse(text).body for text in texts)
        match before, after:
            case [ast.Expr(value=old)], [ast.Expr(value=new)]:
                found.setdefault(_shape(old), []).append(Rule(kind, old, new))
            case _:
                found.setdefault(_shape(before[0]), []).append(Rule(kind, before, after))
    return found


def _hole(node: Any) -> str:
    word = node.id if isinstance(node, ast.Name) else node
    return word if isinstance(word, str) and len(word) == 1 and word.isupper() else ""


def _run_hole(node: Any) -> str:
    """The name of a hole that stands for a run of a list's items."""
    match node:
        case ast.Expr(value=ast.Name(id=word)) if word in _BLOCKS:
            return word
        case ast.Starred(value=ast.Name(id="Q" | "R" as word)):
            return word
        case ast.comprehension(target=ast.Name(id="G")):
            return "G"
    return ""


def _bind(hole: str, value: Any, bound: Bound) -> list[Bound]:
    if hole not in bound:
        return [bound | {hole: value}]
    return [bound] if printing.spelled(bound[hole]) == printing.spelled(value) else []


def _match(pattern: Any, node: Any, bound: Bound) -> list[Bound]:
    if isinstance(pattern, list):
        return [found for found, count in _match_run(pattern, node, bound) if count == len(node)]
    if not isinstance(pattern, ast.AST):
        if isinstance(node, str) and _hole(pattern) and pattern in _VARIABLES:
            return _bind(pattern, trees.name(node), bound)
        return [bound] if type(pattern) is type(node) and pattern == node else []
    if hole := _hole(pattern):
        fits = isinstance(node, ast.Name if hole in _VARIABLES else ast.expr)
        fits = fits and not isinstance(node, ast.Starred | ast.Slice)
        fits = fits and (hole not in _INTEGERS or trees.integer_of(node) is not None)
        return _bind(hole, node, bound) if fits else []
    if type(pattern) in _WILD:
        return _bind(type(pattern).__name__, node, bound)
    if type(pattern) is not type(node):
        return []
    if isinstance(pattern, ast.arguments) and pattern.vararg and pattern.vararg.arg == "P":
        return _bind("P", node, bound)
    found = [bound]
    for field in pattern._fields:
        if found and field not in ("ctx", "kind"):
            part, value = getattr(pattern, field), getattr(node, field, None)
            found = [new for each in found for new in _match(part, value, each)]
    return found


def _match_run(patterns: list[Any], nodes: list[Any], bound: Bound) -> list[tuple[Bound, int]]:
    """Each way in which the patterns fit the first nodes, with how many nodes that takes."""
    found = [(bound, 0)]
    for pattern in patterns:
        if hole := _run_hole(pattern):
            found = [
                (new, end)
                for each, at in found
                for end in range(at + (hole == "S"), len(nodes) + 1)
                for new in _bind(hole, nodes[at:end], each)
            ]
        else:
            found = [
                (new, at + 1)
                for each, at in found
                if at < len(nodes)
                for new in _match(pattern, nodes[at], each)
            ]
    return found


def _fill(template: Any, bound: Bound, spare: list[str]) -> Any:
    if isinstance(template, list):
        nodes: list[Any] = []
        for part in template:
            nodes += bound[hole] if (hole := _run_hole(part)) else [_fill(part, bound, spare)]
        return nodes
    if hole := _hole(template):
        if hole not in bound and not spare:
            raise _Unfit
        value = bound.get(hole) or bound.setdefault(hole, trees.name(spare.pop(0)))
        return value.id if isinstance(template, str) else value
    if not isinstance(template, ast.AST) or isinstance(template, ast.Constant):
        return template
    if type(template) in _WILD:
        return bound[type(template).__name__]
    if isinstance(template, ast.arguments) and template.vararg and template.vararg.arg == "P":
        return bound["P"]
    fields = {field: _fill(value, bound, spare) for field, value in ast.iter_fields(template)}
    return _worked_out(type(template)(**fields))


def _worked_out(node: ast.AST) -> Any:
    match node:
        case ast.Call(func=ast.Name(id="PUT"), args=[body, old, new]):
            if printing.text(old) not in printing.text(body):
                raise _Unfit
            return replaced(body, old, new)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _FOLDED:
            first, second = trees.integer_of(left), trees.integer_of(right)
            if first is not None and second is not None:
                return trees.integer(_FOLDED[type(sign)](first, second))
        case ast.UnaryOp(op=ast.USub()) if (value := trees.integer_of(node)) is not None:
            return trees.integer(value)
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() if not node.generators:
            raise _Unfit
    return node


def replaced(root: Any, old: ast.expr, new: ast.expr) -> Any:
    wanted = printing.text(old)

    def change(node: ast.AST) -> ast.expr | None:
        return new if type(node) is type(old) and printing.text(node) == wanted else None

    return trees.rewritten(root, change)


def rewrites(place: Place, spare: list[str]) -> Iterator[tuple[EditKind, ast.Module]]:
    """The whole tree after each rule that fits here. `spare` are names that it does not use."""
    for shape in dict.fromkeys([_shape(place.node), (type(place.node), None)]):
        for kind, before, after in rules().get(shape, ()):
            is_run = isinstance(before, list)
            nodes = place.onward if is_run else [place.node]
            for bound, count in _match_run(before if is_run else [before], nodes, {}):
                try:
                    new = _fill(after if is_run else [after], dict(bound), spare[:3])
                except _Unfit:
                    continue
                yield kind, place.put(*new, count=count)
