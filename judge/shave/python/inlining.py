"""Puts a value in place of its name, and gives a name to what is repeated."""

import ast
import functools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from judge.shave.python import printing, tables, trees
from judge.shave.python.program import Program, Rewrites
from judge.shave.python.rewriting import replaced
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

_INLINED, _NAMED = EditKind("a variable inlined"), EditKind("a name for what is repeated")
_WALRUS, _CALL = EditKind("an assignment moved to its use"), EditKind("a function inlined")
_COMPUTED = EditKind("a function for a table")
_MOST_USES = 3


def _stores(node: ast.AST, word: str) -> bool:
    return any(
        isinstance(each, ast.Name) and each.id == word and not isinstance(each.ctx, ast.Load)
        for each in trees.below(node)
    )


def _applied(function: ast.Lambda, arguments: list[ast.expr]) -> ast.expr | None:
    names, defaults = [each.arg for each in function.args.args], function.args.defaults
    missing = len(names) - len(arguments)
    if not 0 <= missing <= len(defaults) or len(trees.parameters(function)) > len(names):
        return None
    values = [*arguments, *defaults[len(defaults) - missing :]]
    body: ast.expr = trees.substituted(function.body, dict(zip(names, values, strict=True)))
    return body


def _inlined(node: Any, word: str, value: ast.expr) -> Any:
    """A function is applied where it is called, and a map in a loop becomes its keys."""

    def change(each: Any) -> Any:
        if isinstance(each, ast.Call) and each.func is value and isinstance(value, ast.Lambda):
            return _applied(value, [trees.rewritten(x, change) for x in each.args])
        if getattr(each, "iter", None) is value and (keys := tables.keys_of(value)):
            return trees.rewritten(trees.changed(each, iter=keys), change)
        return None

    return trees.rewritten(trees.substituted(node, {word: value}), change)


def inlined(program: Program) -> Rewrites:
    for place in program.of(ast.Assign):
        for target in place.node.targets:
            if isinstance(target, ast.Name):
                yield from _assignment_inlined(place, target)
                yield from _argument_inlined(program, place, target.id)
                yield from _as_function(place, target.id)
    for place in program.of(ast.NamedExpr):
        word, value = place.node.target.id, place.node.value
        for outer in place.ancestors():
            if isinstance(outer.node, (*trees.FUNCTIONS, ast.Module)):
                scope = replaced(outer.node, place.node, place.node.target)
                body = scope.body if isinstance(scope.body, list) else [scope.body]
                body = [_inlined(each, word, value) for each in body]
                is_lambda = isinstance(scope, ast.Lambda)
                yield _INLINED, outer.put(trees.changed(scope, body=body[0] if is_lambda else body))
                break
        statement = next(x for x in place.ancestors() if isinstance(x.node, ast.stmt))
        rest = replaced(statement.node, place.node, place.node.target)
        yield _WALRUS, statement.put(trees.assign(place.node.target, value), rest)
    for place in program.of(*trees.FUNCTIONS):
        yield from _defaults_inlined(place)
        if place.field == "func" and place.parent:
            result = _applied(place.node, place.parent.node.args)
            yield from [(_CALL, place.parent.put(result))] if result else []


def _assignment_inlined(place: Place, target: ast.Name) -> Rewrites:
    node, word = place.node, target.id
    others = [each for each in node.targets if each is not target]
    kept = [trees.changed(node, targets=others)] if others else []
    _, *later = place.onward
    end = next((at for at, each in enumerate(later) if _stores(each, word)), len(later))
    new = [_inlined(each, word, node.value) for each in later[:end]]
    for each in later[end : end + 1]:
        if isinstance(each, ast.Assign):
            new.append(trees.changed(each, value=_inlined(each.value, word, node.value)))
    if any(old is not each for old, each in zip(later, new, strict=False)):
        yield _INLINED, place.put(*kept, *new, count=1 + len(new))
    assert place.parent
    if isinstance(place.parent.node, ast.Module) and word in trees.variables(
        *place.siblings[: place.at]
    ):
        yield _INLINED, _inlined(place.put(*kept), word, node.value)
    rest = ast.Module(later, [])
    uses = [x for x in trees.places(rest) if isinstance(x.node, ast.Name) and x.node.id == word]
    for use in uses[:_MOST_USES]:
        if isinstance(use.node.ctx, ast.Load):
            body = use.put(ast.NamedExpr(target, node.value)).body
            yield _WALRUS, place.put(*kept, *body, count=1 + len(later))


def _as_function(place: Place, word: str) -> Rewrites:
    """A table that is only looked things up in need not be built: `t[a][b]` becomes `t(a,b)`."""
    value, names = place.node.value, list[str]()
    while isinstance(value, ast.DictComp) and isinstance(value.key, ast.Name):
        names, value = [*names, value.key.id], value.value
        function = tables.expression(f"lambda {','.join(dict.fromkeys(names))}:A", A=value)
        tree = place.put(trees.changed(place.node, value=function))
        yield _COMPUTED, trees.rewritten(tree, functools.partial(_as_call, word, len(names)))


def _as_call(word: str, count: int, node: ast.AST) -> ast.Call | None:
    arguments: list[ast.expr] = []
    while isinstance(node, ast.Subscript) and len(arguments) < count:
        arguments, node = [node.slice, *arguments], node.value
    is_lookup = len(arguments) == count and isinstance(node, ast.Name) and node.id == word
    return ast.Call(trees.name(word), arguments, []) if is_lookup else None


def _argument_inlined(program: Program, place: Place, word: str) -> Rewrites:
    """A function that is always given the same argument moves to its callers, and does without."""
    function = place.node.value
    if not isinstance(function, ast.Lambda) or function.args.defaults:
        return
    calls = [x for x in program.of(ast.Call) if getattr(x.node.func, "id", "") == word]
    listed = function.args.args
    if len(calls) < 2 or any(len(call.node.args) != len(listed) for call in calls):
        return
    statement = next(x for x in calls[0].ancestors() if isinstance(x.node, ast.stmt))
    for at, parameter in enumerate(listed):
        if len({printing.text(call.node.args[at]) for call in calls}) > 1:
            continue
        fewer = trees.changed(function.args, args=listed[:at] + listed[at + 1 :])
        body = trees.substituted(function.body, {parameter.arg: calls[0].node.args[at]})
        moved = trees.changed(place.node, value=ast.Lambda(fewer, body))
        tree = statement.put(moved, statement.node)
        for call in calls:
            arguments = call.node.args[:at] + call.node.args[at + 1 :]
            tree = replaced(tree, call.node, trees.changed(call.node, args=arguments))
        yield from ((_CALL, x.put()) for x in trees.places(tree) if x.node is place.node)


def _defaults_inlined(place: Place) -> Rewrites:
    function, old = place.node, place.node.args
    for at, value in enumerate(old.defaults):
        parameter = old.args[at - len(old.defaults)] if len(old.args) >= len(old.defaults) else None
        if not parameter:
            continue
        new = trees.changed(
            old,
            args=[each for each in old.args if each is not parameter],
            defaults=old.defaults[:at] + old.defaults[at + 1 :],
        )
        without, variable = trees.changed(function, args=new), trees.name(parameter.arg)
        yield _INLINED, place.put(_inlined(without, parameter.arg, value))
        uses = [x for x in trees.places(without) if getattr(x.node, "id", "") == parameter.arg]
        for use in uses[:_MOST_USES]:
            yield _WALRUS, place.put(use.put(ast.NamedExpr(variable, value)))


def named(program: Program) -> Rewrites:
    repeated: dict[str, list[Place]] = defaultdict(list)
    for place in program.of(ast.expr):
        is_read = isinstance(getattr(place.node, "ctx", ast.Load()), ast.Load)
        if is_read and not isinstance(place.node, ast.Starred | ast.Slice | ast.FormattedValue):
            repeated[printing.text(place.node)].append(place)
    for text, uses in repeated.items():
        # A name costs its own byte at each use, and three more for `x=` and `;`.
        if len(uses) > 1 and (len(text) - 1) * len(uses) >= len(text) + 2 and program.spare:
            for tree in _with_name(uses, trees.name(program.spare[0])):
                yield _NAMED, tree


def _with_name(uses: list[Place], variable: ast.Name) -> Iterator[ast.Module]:
    value = uses[0].node
    shared = {id(each) for each in uses[-1].ancestors()}
    for outer in (each for each in uses[0].ancestors() if id(each) in shared):
        if isinstance(outer.node, trees.FUNCTIONS):
            function = replaced(outer.node, value, variable)
            old = function.args
            new = trees.changed(
                old, args=[*old.args, ast.arg(variable.id)], defaults=[*old.defaults, value]
            )
            yield outer.put(trees.changed(function, args=new))
    for outer in uses[0].ancestors():
        if isinstance(outer.node, ast.stmt):
            later = [replaced(each, value, variable) for each in outer.onward]
            yield outer.put(trees.assign(variable, value), *later, count=len(later))
    for use in [*uses[:_MOST_USES], uses[-1]]:
        # A stand-in keeps this one use from being replaced with the others.
        marked = replaced(use.put(trees.name("")), value, variable)
        yield trees.substituted(marked, {"": ast.NamedExpr(variable, value)})
