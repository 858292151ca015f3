"""Puts the body of a function that is called once in the place of that call."""

import ast
from collections.abc import Callable
from typing import Any

from judge.shave.python import renaming, trees
from judge.shave.python.program import Program, Rewrites
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

_INLINED = EditKind("a helper inlined")
_LOOPS = (ast.For, ast.While)
# These mean something else in another function.
_UNMOVABLE = (ast.Yield, ast.YieldFrom, ast.Await, ast.Global, ast.Nonlocal, ast.FunctionDef)

Block = list[ast.stmt]


class _Stuck(Exception):
    """A `return` stands where nothing else could leave the function."""


def inlined(program: Program) -> Rewrites:
    for place in program.of(ast.FunctionDef):
        helper = place.node
        uses = [use for use in program.of(ast.Name) if use.node.id == helper.name]
        call = uses[0].parent if len(uses) == 1 and uses[0].field == "func" else None
        if call and _is_plain(helper, call) and (statement := _statement_of(call)):
            for block in _in_place(helper, call, statement, list(program.spare)):
                tree = statement.put(*block)
                yield from ((_INLINED, x.put()) for x in trees.places(tree) if x.node is helper)


def _is_plain(helper: ast.FunctionDef, call: Place) -> bool:
    """Whether each parameter gets one argument, and the body would run the same anywhere."""
    counts = {len(trees.parameters(helper)), len(helper.args.args), len(call.node.args)}
    is_starred = any(isinstance(each, ast.Starred) for each in call.node.args)
    return len(counts) == 1 and not (
        is_starred
        or helper.decorator_list
        or any(outer.node is helper for outer in call.ancestors())
        or any(isinstance(node, _UNMOVABLE) for node in trees.below(*helper.body))
    )


def _statement_of(call: Place) -> Place | None:
    """The statement around a call, if it makes that call exactly once each time that it runs."""
    inner = call
    for outer in call.ancestors():
        is_optional = (isinstance(outer.node, ast.BoolOp) and inner.at) or (
            isinstance(outer.node, ast.IfExp) and inner.field != "test"
        )
        if is_optional or isinstance(outer.node, (ast.Lambda, ast.While, *trees.COMPREHENSIONS)):
            return None
        if isinstance(outer.node, ast.stmt):
            return outer
        inner = outer
    return None


def _in_place(helper: Any, call: Place, statement: Place, spare: list[str]) -> list[Block]:
    """The blocks that can stand for the calling statement. `spare` names are used up."""
    callers = [x.node for x in call.ancestors() if isinstance(x.node, ast.FunctionDef)]
    own, used = trees.bound(helper), set(trees.variables(helper))
    if not (used - own).isdisjoint(trees.bound(*callers)):
        # A variable of the caller would hide a global that the helper reads.
        return []
    *_, root = call.ancestors()
    around = callers[-1:] or [each for each in root.node.body if each is not helper]
    clashes = sorted(own & {*trees.variables(*around), *trees.bound(*around)})
    if len(clashes) >= len(spare):
        return []
    helper = renaming.renamed(helper, {name: spare.pop() for name in clashes})
    body, stored = helper.body, trees.bound(*helper.body)
    for name, value in reversed(list(zip(trees.parameters(helper), call.node.args, strict=True))):
        if isinstance(value, ast.Name | ast.Constant) and name not in stored:
            body = [trees.substituted(each, {name: value}) for each in body]
        else:
            body = [trees.assign(trees.name(name), value), *body]

    def with_result(value: ast.expr) -> Block:
        if isinstance(statement.node, ast.Expr) and statement.node.value is call.node:
            return [] if isinstance(value, ast.Constant) else [ast.Expr(value)]
        return [trees.swapped(statement.node, call.node, value)]

    if isinstance(statement.node, ast.Return):
        # Each `return` can stay one, wherever it stands.
        def leaving(node: Any) -> Any:
            is_return = isinstance(node, ast.Return)
            return with_result(node.value or ast.Constant(None))[0] if is_return else None

        ending = [] if isinstance(body[-1], ast.Return) else [ast.Return(None)]
        return [[trees.rewritten(each, leaving) for each in body + ending]]
    result = trees.name(spare.pop())
    try:
        blocks = [_ended(body, lambda value: [trees.assign(result, value)]) + with_result(result)]
        # A `break` or `continue` of the caller must not end up in a loop of the helper.
        jumps = any(isinstance(x, ast.Break | ast.Continue) for x in trees.below(statement.node))
        return blocks if jumps and _returns(*body[:-1]) else [_ended(body, with_result), *blocks]
    except _Stuck:
        return []


def _returns(*statements: ast.AST) -> bool:
    return any(isinstance(node, ast.Return) for node in trees.below(*statements))


def _ended(body: Block, finish: Callable[[ast.expr], Block]) -> Block:
    """The body with `finish(value)` for each `return`. What a `return` skips goes in an `else`."""
    at = next((at for at, each in enumerate(body) if _returns(each)), None)
    if at is None:
        return body + finish(ast.Constant(None))
    before, node, rest = body[:at], body[at], body[at + 1 :]
    if isinstance(node, ast.Return):
        return before + finish(node.value or ast.Constant(None))
    if isinstance(node, ast.If):
        branches = (_ended(branch + rest, finish) for branch in (node.body, node.orelse))
        return [*before, ast.If(node.test, *branches)]
    if not isinstance(node, _LOOPS):
        raise _Stuck
    inside = _breaking(node.body, finish)
    return [*before, trees.changed(node, body=inside, orelse=_ended(node.orelse + rest, finish))]


def _breaking(body: Block, finish: Callable[[ast.expr], Block]) -> Block:
    """A loop's body with a `break` for each `return`, so that the loop's `else` is skipped."""
    new: Block = []
    for node in body:
        if isinstance(node, ast.Return):
            new += [*finish(node.value or ast.Constant(None)), ast.Break()]
        elif isinstance(node, ast.If):
            new.append(ast.If(node.test, *(_breaking(x, finish) for x in (node.body, node.orelse))))
        elif isinstance(node, ast.Break) or _returns(node):
            raise _Stuck
        else:
            new.append(node)
    return new
