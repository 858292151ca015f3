"""Shorter spellings of constant tables, and of looking things up in them."""

import ast
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from judge.shave.python import printing, trees
from judge.shave.python.program import Rewrites
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

_TABLE, _LOOKUP = EditKind("a shorter table"), EditKind("a shorter lookup")
_LARGEST_MODULUS = 40


def _constants(nodes: Sequence[ast.expr | None], kind: type) -> list[Any]:
    """Their values, or nothing unless all are constants of this type."""
    values = [node.value if isinstance(node, ast.Constant) else None for node in nodes]
    return values if all(type(value) is kind for value in values) else []


def expression(template: str, **values: ast.expr) -> ast.expr:
    (statement,) = trees.parse(template).body
    filled: ast.expr = trees.substituted(statement, values).value
    return filled


def _sequences(items: Sequence[ast.expr]) -> Iterator[ast.expr]:
    yield ast.List(list(items), ast.Load())
    words, numbers = _constants(items, str), _constants(items, int)
    if words and all(len(word) == 1 for word in words):
        yield ast.Constant("".join(words))
    elif words and " ".join(words).split() == words:
        yield expression("A.split()", A=ast.Constant(" ".join(words)))
    if numbers and max(numbers) < 128:
        yield ast.Constant(bytes(numbers))
    if len(numbers) > 2 and (step := _step(numbers)):
        yield expression(f"range({numbers[0]},{numbers[-1] + step // abs(step)},{step})")


def _step(numbers: list[int]) -> int:
    steps = {after - before for before, after in itertools.pairwise(numbers)}
    return steps.pop() if len(steps) == 1 else 0


def _shortest(items: Sequence[ast.expr]) -> ast.expr:
    return min(_sequences(items), key=lambda node: len(printing.text(node)))


def _map(node: ast.expr) -> ast.Dict | None:
    """The map that this spells out, with braces or as `dict(a=1)`."""
    match node:
        case ast.Dict(keys=[_, _, *_] as keys) if all(keys):
            return node
        case ast.Call(func=ast.Name(id="dict"), args=[], keywords=[_, _, *_] as named):
            if all(each.arg for each in named):
                return ast.Dict([ast.Constant(x.arg) for x in named], [x.value for x in named])
    return None


def keys_of(node: ast.expr) -> ast.expr | None:
    table = _map(node)
    return table and _shortest([key for key in table.keys if key])


def _indexed(items: Sequence[ast.expr], index: ast.expr) -> Iterator[ast.expr]:
    yield ast.Subscript(_shortest(items), index, ast.Load())
    if (numbers := _constants(items, int)) and (step := _step(numbers)):
        yield expression(f"I*{step}+{numbers[0]}", I=index)


def _probes(keys: list[str]) -> Iterator[tuple[str, list[Any]]]:
    """Short expressions of a key `K` that tell all the keys apart, with their values."""
    least = min(map(len, keys))
    probes: list[tuple[str, list[Any]]] = [("len(K)", list(map(len, keys)))]
    probes += [("K", keys)] if {*map(len, keys)} == {1} else []
    for at in range(-min(least, 9), min(least, 10)):
        probes.append((f"K[{at}]", [key[at] for key in keys]))
    for at in range(1, 20):
        probes.append((f"K[{at}:]", [key[at:] for key in keys]))
        probes.append((f"K[::{at}]", [key[::at] for key in keys]))
    return (probe for probe in probes if len({*probe[1]}) == len(keys))


def _hashed(probe: str, codes: list[int], values: list[ast.expr], key: ast.expr) -> Iterator[Any]:
    for modulus in range(len(codes), _LARGEST_MODULUS):
        slots = dict(zip((code % modulus for code in codes), values, strict=True))
        if len(slots) == len(codes):
            items = [slots.get(at, trees.integer(0)) for at in range(max(slots) + 1)]
            index = probe if max(codes) < modulus else f"{probe}%{modulus}"
            yield from _indexed(items, expression(index, K=key))
            return


def _lookups(table: ast.Dict, key: ast.expr) -> Iterator[ast.expr]:
    if numbers := _constants(table.keys, int):
        yield from _hashed("K", numbers, table.values, key)
    words = _constants(table.keys, str)
    for probe, marks in _probes(words) if words else ():
        keys: list[ast.expr | None] = [ast.Constant(mark) for mark in marks]
        yield ast.Subscript(ast.Dict(keys, table.values), expression(probe, K=key), ast.Load())
        if isinstance(marks[0], int):
            yield from _hashed(probe, marks, table.values, key)
        elif {*map(len, marks)} == {1}:
            found = expression(f"A.find({probe})", A=ast.Constant("".join(marks)), K=key)
            yield from _indexed(table.values, found)
            yield from _hashed(f"ord({probe})", list(map(ord, marks)), table.values, key)


def tables(place: Place) -> Rewrites:
    match place.node:
        case ast.List(elts=[_, _, *_] as items) | ast.Tuple(elts=[_, _, *_] as items):
            for node in itertools.islice(_sequences(items), 1, None):
                yield _TABLE, place.put(node)
        case ast.Subscript(value=value, slice=key) if table := _map(value):
            best = sorted(_lookups(table, key), key=lambda node: len(printing.text(node)))
            for node in best[:6]:
                yield _LOOKUP, place.put(node)
        case ast.Subscript(value=ast.List(elts=[_, _, *_] as items), slice=index):
            for node in _indexed(items, index):
                yield _LOOKUP, place.put(node)
        case ast.Call(func=ast.Attribute(value=value, attr="items")) if table := _map(value):
            if keys := keys_of(table):
                values = _shortest(table.values)
                yield _TABLE, place.put(expression("zip(A,B)", A=keys, B=values))
                yield _TABLE, place.put(expression("enumerate(B)", B=values))
        case ast.Dict(keys=[_, _, *_]) as table if keys := keys_of(table):
            values = _shortest(table.values)
            yield _TABLE, place.put(expression("dict(zip(A,B))", A=keys, B=values))
            if all(word.isidentifier() for word in _constants(table.keys, str) or "0"):
                named = list(map(ast.keyword, _constants(table.keys, str), table.values))
                yield _TABLE, place.put(ast.Call(trees.name("dict"), [], named))
