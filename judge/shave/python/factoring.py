"""Writes once what every branch of a choice repeats: a statement, or all but one operand."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from judge.shave.python import printing, trees
from judge.shave.python.program import Rewrites
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

_STATEMENT = EditKind("a shared statement factored out")
_OPERAND = EditKind("a shared part factored out")
_JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
# A test cannot move into these: it might see other variables there, or run several times.
_CLOSED = (*trees.FUNCTIONS, *trees.COMPREHENSIONS, ast.JoinedStr, ast.For, ast.While, ast.If)
_HOLE = trees.name("?")


def factored(place: Place) -> Rewrites:
    node = place.node
    if isinstance(node, ast.If | ast.IfExp):
        tests, branches = _chain(node)
        if isinstance(node, ast.If):
            for statements in _statement_moved(tests, branches) if branches[-1] else ():
                yield _STATEMENT, place.put(*statements)
            if any(len(branch) != 1 for branch in branches):
                return
            branches = [statement for (statement,) in branches]
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.List):
        tests, branches = [node.slice], node.value.elts
    else:
        return
    for shared, operands in _split(branches) if branches[1:] else ():
        if isinstance(node, ast.Subscript):
            choice = trees.changed(node, value=ast.List(operands, ast.Load()))
        else:
            choice = _joined(ast.IfExp, tests, operands)
        if not _interferes(shared, tests):
            yield _OPERAND, place.put(trees.substituted(shared, {_HOLE.id: choice}))


def _chain(node: Any) -> tuple[list[ast.expr], list[Any]]:
    """The tests of an `if` with its `elif`s, and the branches. The last branch is the `else`."""
    is_elif = isinstance(node, ast.If) and len(node.orelse) == 1
    following = node.orelse[0] if is_elif else node.orelse
    tests, branches = _chain(following) if type(following) is type(node) else ([], [node.orelse])
    return [node.test, *tests], [node.body, *branches]


def _joined(kind: Any, tests: Sequence[ast.expr], branches: Sequence[Any]) -> Any:
    """The reverse of `_chain`."""
    rest = branches[-1]
    for test, branch in reversed(list(zip(tests, branches, strict=False))):
        rest = kind(test, branch, rest) if kind is ast.IfExp else [kind(test, branch, rest)]
    return rest


def _are_alike(nodes: Sequence[Any]) -> bool:
    return len(set(map(printing.spelled, nodes))) == 1


def _interferes(moved: ast.AST, tests: Sequence[ast.expr]) -> bool:
    """Whether it could matter that this code now runs before the tests, and not after them."""
    return not (
        trees.altered(moved).isdisjoint(trees.variables(*tests))
        and trees.altered(*tests).isdisjoint(trees.variables(moved))
    )


def _statement_moved(tests: list[ast.expr], branches: list[Any]) -> Iterator[list[ast.stmt]]:
    first = branches[0][0]
    if _are_alike([branch[0] for branch in branches]) and not _interferes(first, tests):
        yield [first, *_joined(ast.If, tests, [branch[1:] for branch in branches])]
    # A branch that jumps away never gets to what follows the `if`, so it need not share it.
    ends = [branch[-1] for branch in branches]
    shared = ends if _are_alike(ends) else [end for end in ends if not isinstance(end, _JUMPS)]
    if len(shared) > 1 and _are_alike(shared):
        rest = [branch[:-1] if branch[-1] in shared else branch for branch in branches]
        yield [*_joined(ast.If, tests, rest), shared[0]]


def _split(branches: Sequence[Any]) -> Iterator[tuple[Any, list[ast.expr]]]:
    """Each form that all the branches have, with one hole, and what each has in the hole."""
    first = branches[0]
    if isinstance(first, _CLOSED) or any(type(each) is not type(first) for each in branches):
        return
    columns = list(zip(*map(trees.children, branches), strict=False))
    differing = [[child for child, _, _ in x] for x in columns if not _are_alike([y[0] for y in x])]
    if len(differing) != 1:
        return
    (parts,) = differing
    forms = [
        trees.swapped(branch, part, _HOLE) for branch, part in zip(branches, parts, strict=True)
    ]
    if not _are_alike(forms) or parts[0] in trees.targets(first):
        return
    for shared, operands in _split(parts):
        yield trees.swapped(first, parts[0], shared), operands
    values = [x for x in parts if isinstance(x, ast.expr)]
    if values == parts and not any(isinstance(x, ast.Starred | ast.Slice) for x in values):
        yield forms[0], values
