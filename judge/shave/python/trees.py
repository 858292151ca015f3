"""Syntax trees as values: a change makes a new path to the root, and shares all the rest."""

import ast
import functools
import string
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from judge.model.values import as_bytes

Node = TypeVar("Node", bound=ast.AST)
LETTERS = string.ascii_lowercase + string.ascii_uppercase + "_"
FUNCTIONS = (ast.FunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_LEAVES = (ast.expr_context, ast.operator, ast.cmpop, ast.unaryop, ast.boolop)


class _Pairs(ast.NodeTransformer):
    """`a and b and c` becomes two nodes, so that a rule for two operands fits it."""

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        values: list[ast.expr] = []
        while node.values:
            value = node.values.pop(0)
            if isinstance(value, ast.BoolOp) and type(value.op) is type(node.op):
                node.values[:0] = value.values
            else:
                values.append(self.visit(value))
        return functools.reduce(lambda left, right: ast.BoolOp(node.op, [left, right]), values)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(as_bytes(source))
    _Pairs().visit(tree)
    return tree


def changed(node: Node, **fields: Any) -> Node:
    return type(node)(**{name: getattr(node, name, None) for name in node._fields} | fields)


def name(text: str) -> ast.Name:
    return ast.Name(text, ast.Load())


def assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([target], value)


def integer(value: int) -> ast.expr:
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))


def integer_of(node: ast.AST | None) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = integer_of(node.operand)
        return None if value is None else -value
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


class Place(NamedTuple):
    """A node, and the way to it."""

    node: Any
    parent: "Place | None" = None
    field: str = ""
    at: int | None = None

    def put(self, *nodes: Any, count: int = 1) -> Any:
        """The whole tree, with these in place of this node and the `count - 1` after it."""
        if self.parent is None:
            return nodes[0]
        if self.at is None:
            return self.parent.put(changed(self.parent.node, **{self.field: nodes[0]}))
        items = [*self.siblings[: self.at], *nodes, *self.siblings[self.at + count :]]
        return self.parent.put(changed(self.parent.node, **{self.field: items}))

    @property
    def siblings(self) -> list[Any]:
        assert self.parent
        items: list[Any] = getattr(self.parent.node, self.field)
        return items

    @property
    def onward(self) -> list[Any]:
        """This node, and those after it in its list."""
        return self.siblings[self.at :]

    def ancestors(self) -> Iterator["Place"]:
        place = self.parent
        while place:
            yield place
            place = place.parent


def children(node: ast.AST) -> list[tuple[ast.AST, str, int | None]]:
    known = vars(node)
    if "_children" not in known:
        found: list[tuple[ast.AST, str, int | None]] = []
        for field, value in ast.iter_fields(node):
            if isinstance(value, list):
                found += [(each, field, at) for at, each in enumerate(value)]
            else:
                found.append((value, field, None))
        known["_children"] = [
            each
            for each in found
            if isinstance(each[0], ast.AST) and not isinstance(each[0], _LEAVES)
        ]
    cached: list[tuple[ast.AST, str, int | None]] = known["_children"]
    return cached


def places(root: ast.AST) -> list[Place]:
    found, waiting = [], [Place(root)]
    while waiting:
        found.append(place := waiting.pop())
        waiting += [Place(x, place, field, at) for x, field, at in children(place.node)[::-1]]
    return found


def below(*roots: ast.AST) -> list[ast.AST]:
    """These nodes, and all that they hold."""
    found = list(roots)
    for node in found:
        found += [child[0] for child in children(node)]
    return found


def rewritten(node: Any, change: Callable[[Any], Any]) -> Any:
    """`change` gives a node's replacement, or None to look inside it."""
    if (new := change(node)) is not None:
        return new
    fields: dict[str, Any] = {}
    for child, field, at in children(node):
        if (new := rewritten(child, change)) is child:
            continue
        if at is None:
            fields[field] = new
        else:
            fields.setdefault(field, list(getattr(node, field)))[at] = new
    return changed(node, **fields) if fields else node


def swapped(root: Any, old: ast.AST, new: ast.AST) -> Any:
    """With `new` in place of that very node."""
    return rewritten(root, lambda node: new if node is old else None)


def parameters(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [node.arg for node in below(function.args) if isinstance(node, ast.arg)]


def substituted(node: Any, values: dict[str, ast.expr]) -> Any:
    """With values in place of variables, except where an inner scope has its own."""

    def change(each: ast.AST) -> Any:
        if isinstance(each, ast.Name):
            return values.get(each.id)
        own: list[str] = parameters(each) if isinstance(each, FUNCTIONS) else []
        if isinstance(each, COMPREHENSIONS):
            own = variables(*(part.target for part in each.generators))
        if values.keys().isdisjoint(own):
            return None
        free = {key: value for key, value in values.items() if key not in own}
        inner = substituted(each, free)
        if not isinstance(each, COMPREHENSIONS):
            return inner
        first = changed(inner.generators[0], iter=substituted(each.generators[0].iter, values))
        return changed(inner, generators=[first, *inner.generators[1:]])

    return rewritten(node, change)


def variables(*roots: ast.AST) -> list[str]:
    """Each time that one is read or written."""
    return [node.id for node in below(*roots) if isinstance(node, ast.Name)]


def targets(node: Any) -> list[ast.AST]:
    """What this node itself assigns to or deletes."""
    return [child for child, field, _ in children(node) if field in ("target", "targets")]


def bound(*roots: ast.AST) -> set[str]:
    """The parameters, and the variables that are assigned to, at any depth."""
    found = {node.arg for node in below(*roots) if isinstance(node, ast.arg)}
    written = [each for node in below(*roots) for each in targets(node)]
    for node in written:
        if isinstance(node, ast.Name):
            found.add(node.id)
        elif not isinstance(node, ast.Subscript | ast.Attribute):
            written += [child for child, _, _ in children(node)]
    return found


def altered(*roots: ast.AST) -> set[str]:
    """The variables that may change: in a target, or as the owner of a method that is called."""
    nodes = below(*roots)
    methods = [x.func for x in nodes if isinstance(x, ast.Call) and hasattr(x.func, "attr")]
    return set(variables(*methods, *(each for node in nodes for each in targets(node))))
