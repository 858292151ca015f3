"""Rewrites that no pattern can say: of loops, of unpacking, of order, and plain pruning."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from judge.shave.python import printing, trees
from judge.shave.python.program import Program, Rewrites
from judge.shave.python.rewriting import replaced
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

_UNPACKED, _LOOP = EditKind("unpacking for indexing"), EditKind("another form of iteration")
_MOVED, _PRUNED = EditKind("a statement moved"), EditKind("a part dropped")
_CHAINED, _LABELS = EditKind("comparisons chained"), EditKind("shorter labels")
_SPREAD = EditKind("another convention", changes_convention=True)


def _tuple(*items: ast.expr) -> ast.Tuple:
    return ast.Tuple(list(items), ast.Load())


def _item(value: ast.expr, index: ast.expr) -> ast.Subscript:
    return ast.Subscript(value, index, ast.Load())


def _call(word: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(trees.name(word), list(arguments), [])


def _unpackings(scope: Any, word: str, spare: list[str]) -> Iterator[tuple[Any, list[ast.expr]]]:
    """The scope with a variable for each of `word[0]`, `word[1]` and so on, and those variables."""
    indices = {
        trees.integer_of(node.slice)
        for node in trees.below(scope)
        if isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == word
    }
    last = max((at for at in indices if at is not None), default=-1)
    if not 0 <= last < min(6, len(spare) - 1):
        return
    parts: list[ast.expr] = [trees.name(letter) for letter in spare[: last + 2]]
    for at, part in enumerate(parts[:-1]):
        scope = replaced(scope, _item(trees.name(word), trees.integer(at)), part)
    yield scope, parts[:-1]
    yield scope, parts
    yield scope, [*parts[:-1], ast.Starred(parts[-1], ast.Load())]


def unpacked(program: Program) -> Rewrites:
    for place in program.of(ast.Name):
        if not isinstance(place.node.ctx, ast.Store):
            continue
        outer = next(x for x in place.ancestors() if not isinstance(x.node, ast.Tuple | ast.List))
        if isinstance(outer.node, ast.For | ast.comprehension | ast.Assign):
            outer = outer if isinstance(outer.node, ast.For) else outer.parent or outer
            for scope, parts in _unpackings(outer.node, place.node.id, program.spare):
                yield _UNPACKED, outer.put(trees.swapped(scope, place.node, _tuple(*parts)))
    for place in program.of(*trees.FUNCTIONS):
        yield from _parameters_unpacked(place, program.spare)


def _parameters_unpacked(place: Place, spare: list[str]) -> Rewrites:
    """One parameter at a time, and then all of them."""
    function, listed = place.node, place.node.args.args
    for chosen in [*([each] for each in listed), listed]:
        scope, free, split = function, spare, {}
        for each in chosen:
            for new, parts in list(_unpackings(scope, each.arg, free))[:1]:
                scope, free, split[each.arg] = new, free[len(parts) :], parts
        if not split:
            continue
        flat = [
            ast.arg(printing.text(part))
            for each in listed
            for part in split.get(each.arg, [trees.name(each.arg)])
        ]
        yield _SPREAD, place.put(trees.changed(scope, args=trees.changed(scope.args, args=flat)))
        if isinstance(scope, ast.FunctionDef):
            first = [trees.assign(_tuple(*parts), trees.name(x)) for x, parts in split.items()]
            yield _UNPACKED, place.put(trees.changed(scope, body=[*first, *scope.body]))


def loops(program: Program) -> Rewrites:
    for place in program.of(ast.For, ast.comprehension):
        outer = place if isinstance(place.node, ast.For) else place.parent
        assert outer
        if len(program.spare) > 1:
            for target, source, changes in _headers(place.node, outer.node, program.spare):
                scope = trees.swapped(outer.node, place.node.target, trees.name("?"))
                scope = trees.swapped(scope, place.node.iter, trees.name("??"))
                for old, new in changes:
                    scope = replaced(scope, old, new)
                scope = replaced(replaced(scope, trees.name("?"), target), trees.name("??"), source)
                yield _LOOP, outer.put(scope)


_Header = tuple[ast.expr, ast.expr, Sequence[tuple[ast.expr, ast.expr]]]


def _headers(loop: Any, scope: Any, spare: list[str]) -> Iterator[_Header]:
    """Another target and source for a loop, with what must then be replaced inside it."""
    new, other = map(trees.name, spare[:2])
    target, source = loop.target, loop.iter
    match target, source:
        case ast.Name(), ast.Call(func=ast.Name(id="range")):
            indexed = _indexed_by(scope, target)
            for at, items in enumerate(indexed):
                change = [(_item(items, target), new)]
                yield new, items, change
                yield _tuple(target, new), _call("enumerate", items), change
                for more in indexed[at + 1 :]:
                    both = [*change, (_item(more, target), other)]
                    yield _tuple(new, other), _call("zip", items, more), both
        case ast.Tuple(elts=[index, item]), ast.Call(func=ast.Name(id="enumerate"), args=[items]):
            back = [(item, _item(items, index))]
            yield index, _call("range", _call("len", items)), back
            yield item, items, []
            for more in _indexed_by(scope, index):
                yield _tuple(new, item), _call("zip", more, items), [(_item(more, index), new)]
            literal = getattr(items, "elts" if hasattr(items, "elts") else "value", None)
            size = len(literal) if isinstance(literal, list | str | bytes) else 0
            for offset in range(-size, 2) if size else ():
                shifted = ast.BinOp(index, ast.Add(), trees.integer(offset))
                yield index, _call("range", trees.integer(size)), [(item, shifted)]
        case ast.Tuple(elts=[key, value]), ast.Call(func=ast.Attribute(value=table, attr="items")):
            yield key, table, [(value, _item(table, key))]
        case ast.Name(), ast.Call(func=ast.Attribute(value=table, attr="values")):
            yield target, table, [(target, _item(table, target))]
        case ast.Tuple(elts=[_, _, *_] as parts), _:
            whole = [(_tuple(*parts), new), (ast.List(parts, ast.Load()), new)]
            yield (
                new,
                source,
                [*whole, *((x, _item(new, trees.integer(at))) for at, x in enumerate(parts))],
            )


def _indexed_by(scope: ast.AST, index: ast.expr) -> list[ast.expr]:
    found = {
        printing.text(node.value): node.value
        for node in trees.below(scope)
        if isinstance(node, ast.Subscript) and printing.text(node.slice) == printing.text(index)
    }
    return list(found.values())


def labels(program: Program) -> Rewrites:
    """Outcomes may be given as any distinct values."""
    words = dict.fromkeys(
        x.node.value for x in program.of(ast.Constant) if isinstance(x.node.value, str)
    )
    for word in words if len(words) < 30 else ():
        for number in range(4):
            yield _LABELS, replaced(program.tree, ast.Constant(word), trees.integer(number))


def reordered(place: Place) -> Rewrites:
    node = place.node
    if isinstance(node, ast.stmt) and place.parent and place.at is not None:
        before, later = place.siblings[: place.at], place.onward[1:]
        for at in {1, len(later)} if later else ():
            yield _MOVED, place.put(*later[:at], node, count=at + 1)
        for at in {0, *range(len(before))[-3:-1]} if before else ():
            body = [*before[:at], node, *before[at:], *later]
            yield _MOVED, place.parent.put(trees.changed(place.parent.node, **{place.field: body}))
        yield from _across_blocks(place, later)
    if isinstance(node, ast.BoolOp | ast.BinOp):
        left, right = node.values if isinstance(node, ast.BoolOp) else (node.left, node.right)
        if isinstance(left, ast.Compare) and isinstance(right, ast.Compare):
            for link in ast.Lt(), ast.Gt(), ast.NotEq():
                signs = [*left.ops, link, *right.ops]
                operands = [*left.comparators, right.left, *right.comparators]
                yield _CHAINED, place.put(ast.Compare(left.left, signs, operands))


def _across_blocks(place: Place, later: list[ast.stmt]) -> Rewrites:
    node, outer = place.node, place.parent
    assert outer
    if isinstance(outer.node, ast.stmt) and len(place.siblings) > 1:
        rest = [each for each in place.siblings if each is not node]
        without = trees.changed(outer.node, **{place.field: rest})
        yield _MOVED, outer.put(*([node, without] if later else [without, node]))
    if later and isinstance(later[0], ast.For | ast.While | ast.If | ast.FunctionDef):
        yield _MOVED, place.put(trees.changed(later[0], body=[node, *later[0].body]), count=2)
    if later and isinstance(node, ast.For | ast.While):
        yield _MOVED, place.put(trees.changed(node, body=[*node.body, later[0]]), count=2)
    if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
        function = outer if isinstance(outer.node, ast.FunctionDef) else None
        if function and len(node.targets) == 1:
            old = function.node.args
            new = trees.changed(
                old, args=[*old.args, ast.arg(target.id)], defaults=[*old.defaults, node.value]
            )
            rest = [each for each in place.siblings if each is not node]
            yield _MOVED, function.put(trees.changed(function.node, args=new, body=rest))


def pruned(place: Place) -> Rewrites:
    node = place.node
    if place.at is not None and place.field not in ("keys", "values", "comparators", "targets"):
        is_needed = place.field == "generators" and len(place.siblings) == 1
        yield from [] if is_needed or isinstance(node, ast.arg) else [(_PRUNED, place.put())]
    if isinstance(node, ast.If | ast.For | ast.While | ast.With | ast.Try):
        for block in (node.body, getattr(node, "orelse", None)):
            yield from [(_PRUNED, place.put(*block))] if block else []
    if isinstance(node, ast.expr) and place.field not in ("target", "targets"):
        for part in trees.below(node)[1:12]:
            if isinstance(part, ast.expr) and not isinstance(part, ast.Slice | ast.Starred):
                yield _PRUNED, place.put(part)
