"""Drops what only a reader needs, and gives variables the shortest names."""

import ast
import builtins
import itertools
import keyword
from collections import Counter
from typing import Any

from judge.shave.python import trees
from judge.shave.python.program import Program, Rewrites
from judge.variants.edits import EditKind

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def stripped(program: Program) -> Rewrites:
    def change(node: Any) -> Any:
        match node:
            case ast.arg(annotation=ast.expr()):
                return trees.changed(node, annotation=None)
            case ast.FunctionDef(returns=ast.expr()):
                return trees.rewritten(trees.changed(node, returns=None), change)
            case ast.AnnAssign(value=ast.expr() as value):
                return trees.assign(node.target, value)
            case ast.Module() | ast.FunctionDef() | ast.ClassDef() if ast.get_docstring(node):
                return trees.rewritten(trees.changed(node, body=node.body[1:]), change)
        return None

    # A class or a decorator may read annotations.
    is_plain = not (program.reflects or program.of(ast.ClassDef) or "@" in program.source)
    if (tree := trees.rewritten(program.tree, change)) is not program.tree:
        yield EditKind("annotations and docstrings dropped", is_plain), tree


def renamed(tree: Any, names: dict[str, str]) -> Any:
    """Methods keep their names, as do keyword arguments to functions from elsewhere."""
    definitions = [node for node in trees.below(tree) if isinstance(node, _DEFINITIONS)]
    own = {node.name for node in definitions}
    methods = {each for x in definitions if isinstance(x, ast.ClassDef) for each in x.body}

    def rename(node: Any) -> Any:
        new = trees.rewritten(node, lambda each: None if each is node else rename(each))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in own:
            keywords = [trees.changed(x, arg=names.get(x.arg, x.arg)) for x in new.keywords]
            return trees.changed(new, keywords=keywords)
        if isinstance(node, ast.Global | ast.Nonlocal):
            return trees.changed(new, names=[names.get(each, each) for each in node.names])
        if (key := _naming_field(node)) and node not in methods and getattr(node, key) in names:
            return trees.changed(new, **{key: names[getattr(node, key)]})
        return new

    return rename(tree)


def _naming_field(node: ast.AST) -> str | None:
    if isinstance(node, (*_DEFINITIONS, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)):
        return "name"
    return {ast.Name: "id", ast.arg: "arg", ast.alias: "asname"}.get(type(node))


def shortened(program: Program) -> Rewrites:
    """At once, all the names that surely mean nothing else; then each of the others."""
    uses, bound, doubtful = Counter[str](), set(), set(dir(builtins))
    for node, parent, *_ in program.places:
        if word := getattr(node, _naming_field(node) or "", None):
            uses[word] += 1
            if not isinstance(getattr(node, "ctx", None), ast.Load):
                bound.add(word)
        if isinstance(node, ast.keyword) and node.arg:
            doubtful.add(node.arg)
        elif isinstance(node, ast.alias):
            doubtful.add(node.name.partition(".")[0])
        elif parent and isinstance(parent.node, ast.ClassDef):
            doubtful |= {node.name} if isinstance(node, _DEFINITIONS) else {*trees.variables(node)}
    pairs = map("".join, itertools.product(trees.LETTERS, repeat=2))
    unused = (x for x in pairs if x not in uses and not keyword.iskeyword(x))
    long = [word for word, _ in uses.most_common() if word in bound and len(word) > 1]
    free, names = list(program.spare), {}
    for word in (word for word in long if word not in doubtful):
        # The initial keeps the result readable.
        new = next((x for x in (word[0].lower(), word[0].upper(), *free) if x in free), "")
        free = [letter for letter in free if letter != new]
        names[word] = min(word, new or next(unused, word), key=len)
    if names:
        yield EditKind("shorter names", not program.reflects), renamed(program.tree, names)
    for word in long if program.spare else ():
        if word in doubtful or program.reflects:
            yield EditKind("a shorter name"), renamed(program.tree, {word: program.spare[0]})
    # The challenge may insist on the name of a function.
    for place in program.of(ast.FunctionDef, ast.Assign):
        kept = trees.variables(*getattr(place.node, "targets", ())) or [
            getattr(place.node, "name", "")
        ]
        is_function = isinstance(getattr(place.node, "value", place.node), trees.FUNCTIONS)
        if is_function and kept[0] in names and len(names) > 1:
            others = {old: new for old, new in names.items() if old != kept[0]}
            yield EditKind("shorter names", not program.reflects), renamed(program.tree, others)


def unused_dropped(program: Program) -> Rewrites:
    read = {x.node.id for x in program.of(ast.Name) if isinstance(x.node.ctx, ast.Load)}
    kind = EditKind("an unused name dropped")
    for place in program.of(ast.Assign):
        node = place.node
        kept = [x for x in node.targets if not isinstance(x, ast.Name) or x.id in read]
        if len(kept) < len(node.targets):
            yield (
                kind,
                place.put(trees.changed(node, targets=kept) if kept else ast.Expr(node.value)),
            )
            yield from [] if kept else [(kind, place.put())]
    for place in program.of(ast.FunctionDef):
        if place.node.name not in read:
            yield kind, place.put()
    for place in program.of(ast.NamedExpr):
        if place.node.target.id not in read:
            yield kind, place.put(place.node.value)


def imports(program: Program) -> Rewrites:
    kind = EditKind("a shorter import")
    for place in program.of(ast.ImportFrom):
        yield kind, place.put(trees.changed(place.node, names=[ast.alias("*")]))
    for place in program.of(ast.alias):
        statement, module = place.parent, place.node.name
        if not (statement and isinstance(statement.node, ast.Import)):
            continue
        word = place.node.asname or module

        def bare(node: ast.AST, word: str = word) -> ast.Name | None:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == word:
                return trees.name(node.attr)
            return None

        others = [each for each in statement.node.names if each is not place.node]
        rest = [ast.Import(others)] if others else []
        starred = statement.put(*rest, ast.ImportFrom(module, [ast.alias("*")], 0))
        yield kind, trees.rewritten(starred, bare)
        for letter in program.spare[:1]:
            yield kind, renamed(place.put(ast.alias(module, letter)), {word: letter})
