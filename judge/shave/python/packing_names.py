"""Finds a source's variables, and which of them must not share a name."""

import ast
import builtins
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from judge.shave.python.trees import COMPREHENSIONS

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_RUNS_TEXT = {"eval", "exec"}
_SEES_NAMES = {"locals", "globals", "vars", "dir", "__dict__", "__code__", "__globals__"}
_SEES_NAMES |= {"f_locals", "f_globals", "__kwdefaults__", "__annotations__", "inspect"}

Use = ast.Name | ast.arg


@dataclass(eq=False)
class Variable:
    name: str
    is_fixed: bool = False
    uses: list[Use] = field(default_factory=list)
    rivals: set["Variable"] = field(default_factory=set)


@dataclass(eq=False)
class _Scope:
    parent: "_Scope | None"
    is_comprehension: bool = False
    variables: dict[str, Variable] = field(default_factory=dict)

    def bind(self, name: str) -> Variable:
        return self.variables.setdefault(name, Variable(name))


class Names:
    """`variables`, and the `reserved` names, which no variable may give up or take."""

    def __init__(self, tree: ast.Module) -> None:
        self.reserved = _reserved(tree)
        self._module = _Scope(None)
        self._scopes = [self._module]
        self._uses: list[tuple[Use, str, _Scope]] = []
        self._visit(tree.body, self._module)
        self._fix_globals(tree)
        self._resolve()
        self.variables = [it for scope in self._scopes for it in scope.variables.values()]
        sees_names = not _SEES_NAMES.isdisjoint(_words(tree))
        for it in self.variables:
            it.is_fixed |= sees_names or it.name in self.reserved or it.name.startswith("__")

    def _inner(self, scope: _Scope, *, is_comprehension: bool = False) -> _Scope:
        self._scopes.append(_Scope(scope, is_comprehension))
        return self._scopes[-1]

    def _visit(self, nodes: Iterable[ast.AST | None], scope: _Scope) -> None:
        for node in filter(None, nodes):
            if isinstance(node, ast.Name):
                self._uses.append((node, node.id, scope))
                if not isinstance(node.ctx, ast.Load):
                    scope.bind(node.id)
            elif isinstance(node, ast.NamedExpr):
                owner = scope
                while owner.is_comprehension and owner.parent:
                    owner = owner.parent
                owner.bind(node.target.id)
                self._uses.append((node.target, node.target.id, scope))
                self._visit([node.value], scope)
            elif isinstance(node, COMPREHENSIONS):
                first, inner = node.generators[0], self._inner(scope, is_comprehension=True)
                self._visit([first.iter], scope)
                rest = [it for it in ast.iter_child_nodes(node) if it is not first]
                self._visit([first.target, *first.ifs, *rest], inner)
            elif isinstance(node, _FUNCTIONS):
                self._visit_function(node, scope)
            else:
                # A class needs no scope, since every name in it is reserved.
                self._visit(ast.iter_child_nodes(node), scope)

    def _visit_function(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: _Scope
    ) -> None:
        inner = self._inner(scope)
        for part in ast.iter_child_nodes(node.args):
            if isinstance(part, ast.arg):
                inner.bind(part.arg)
                self._uses.append((part, part.arg, inner))
                self._visit([part.annotation], scope)
            else:
                self._visit([part], scope)
        if isinstance(node, ast.Lambda):
            self._visit([node.body], inner)
        else:
            scope.bind(node.name).is_fixed = True
            self._visit([*node.decorator_list, node.returns], scope)
            self._visit(node.body, inner)

    def _fix_globals(self, tree: ast.Module) -> None:
        """Whatever a caller may look for keeps its name, as does what may have a value already."""
        read = {name for use, name, _ in self._uses if isinstance(getattr(use, "ctx", 0), ast.Load)}
        has_star = "*" in self.reserved
        for name, variable in self._module.variables.items():
            variable.is_fixed |= has_star or name not in read or hasattr(builtins, name)
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and _may_be_called(
                node.value
            ):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                for name in (it for target in targets for it in _words(target)):
                    if name in self._module.variables:
                        self._module.variables[name].is_fixed = True

    def _resolve(self) -> None:
        passed: list[tuple[Variable, _Scope]] = []
        for use, name, scope in self._uses:
            chain = [scope]
            while name not in scope.variables and scope.parent:
                scope = scope.parent
                chain.append(scope)
            variable = scope.variables.setdefault(name, Variable(name, is_fixed=True))
            variable.uses.append(use)
            passed += [(variable, each) for each in chain]
        passed += [(it, scope) for scope in self._scopes for it in scope.variables.values()]
        for variable, scope in set(passed):
            for other in scope.variables.values():
                if other is not variable:
                    variable.rivals.add(other)
                    other.rivals.add(variable)


def _words(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _may_be_called(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Tuple):
        return any(map(_may_be_called, value.elts))
    if isinstance(value, ast.Call):
        plain = {"input", "int", "len", "list", "map", "max", "min", "open", "sorted", "str", "sum"}
        return getattr(value.func, "id", "") not in plain
    kinds = ast.Lambda | ast.Name | ast.Attribute | ast.NamedExpr | ast.GeneratorExp
    return isinstance(value, kinds | ast.Subscript | ast.IfExp | ast.BoolOp)


def _reserved(tree: ast.Module) -> set[str]:
    """Names that are also written where a renaming does not reach."""
    found: set[str] = set()
    in_strings: set[str] = set()
    reads_strings = not _RUNS_TEXT.isdisjoint(_words(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            text = node.value if isinstance(node.value, str) else node.value.decode("latin-1")
            in_strings.update(re.findall(r"[^\W\d]\w*", text))
        elif isinstance(node, ast.JoinedStr):
            # f"{a=}" prints the name.
            for before, part in zip(node.values, node.values[1:], strict=False):
                if isinstance(before, ast.Constant) and str(before.value).rstrip().endswith("="):
                    found |= _words(part) | _arguments(part)
        elif isinstance(node, ast.keyword):
            found.add(node.arg or "")
            reads_strings |= node.arg is None
        elif isinstance(node, ast.Global | ast.Nonlocal):
            found.update(node.names)
        elif isinstance(node, ast.alias):
            found.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.ClassDef):
            found |= {node.name} | _words(node) | _arguments(node)
        elif not isinstance(node, _FUNCTIONS):
            # `except ... as`, the captures of `match`, and type parameters.
            found.update(it for key in ("name", "rest") if type(it := getattr(node, key, 0)) is str)
    return found | in_strings if reads_strings else found


def _arguments(tree: ast.AST) -> set[str]:
    return {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
