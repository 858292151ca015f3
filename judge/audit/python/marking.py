"""Marks the branches and comparisons of a Python source, for `recorder` to count."""

import ast
import warnings
from pathlib import Path
from typing import Any, NamedTuple

FUNCTION = "traced"
_BARE = "_bare"
_COMPARISONS: dict[type, str] = {
    **{ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"}
}


class BranchMark(NamedTuple):
    """Mark n has the sides 2n, for false, and 2n + 1, for true."""

    line: int
    text: str
    """The condition, or empty for a mark that only counts."""
    owner: int | None = None
    """For a handler or a `case`, the side that shows its statement to have run."""


class _Marker(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[BranchMark] = []
        self._depth = 0

    def _site(self, site: BranchMark) -> ast.Constant:
        self.sites.append(site)
        return ast.Constant(len(self.sites) - 1)

    def _mark(self, site: BranchMark, value: ast.expr | None = None) -> ast.expr:
        arguments = [self._site(site), value or ast.Constant(value=True)]
        return ast.Call(ast.Name("_branch", ast.Load()), arguments, [])

    def _condition(self, test: ast.expr) -> ast.expr:
        text = "" if isinstance(test, ast.Constant) else ast.unparse(test)
        return self._mark(BranchMark(test.lineno, text), self.visit(test))

    def visit(self, node: ast.AST) -> Any:
        is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
        self._depth += is_function
        # What runs only while the source loads does not depend on a case.
        marked = self._marked(node) if self._depth else self.generic_visit(node)
        self._depth -= is_function
        return marked

    def _marked(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.If() | ast.While() | ast.IfExp():
                test, node.test = node.test, ast.Constant(value=True)
                self.generic_visit(node)
                node.test = self._condition(test)
                return node
            case ast.BoolOp(_, [*tests, last]):
                node.values = [*map(self._condition, tests), self.visit(last)]
                return node
            case ast.comprehension(ifs=tests):
                node.ifs = []
                self.generic_visit(node)
                node.ifs = [self._mark(BranchMark(0, "")), *map(self._condition, tests)]
                return node
        self.generic_visit(node)
        match node:
            case ast.For() | ast.FunctionDef():
                node.body.insert(0, ast.Expr(self._mark(BranchMark(0, ""))))
            case ast.Try(handlers=handlers):
                owner = 2 * len(self.sites) + 1
                node.body.insert(0, ast.Expr(self._mark(BranchMark(0, ""))))
                for handler in handlers:
                    text = f"except {ast.unparse(handler.type)}" if handler.type else "except"
                    handler.body.insert(
                        0, ast.Expr(self._mark(BranchMark(handler.lineno, text, owner)))
                    )
            case ast.Match(subject, cases):
                owner = 2 * len(self.sites) + 1
                node.subject = ast.BoolOp(ast.And(), [self._mark(BranchMark(0, "")), subject])
                for case in cases:
                    site = BranchMark(
                        case.pattern.lineno, f"case {ast.unparse(case.pattern)}", owner
                    )
                    case.body.insert(0, ast.Expr(self._mark(site)))
            case ast.Compare(left, [how], [right]) if type(how) in _COMPARISONS:
                words = [self._site(BranchMark(0, "")), ast.Constant(_COMPARISONS[type(how)])]
                return ast.Call(ast.Name("_compare", ast.Load()), [*words, left, right], [])
        return node


def instrument(source: bytes, function: str | None) -> tuple[bytes, list[BranchMark]]:
    """A source that defines `FUNCTION`. With no `function`, the last bare expression is traced."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    marker = _Marker()
    marker.visit(tree)
    for at, statement in enumerate(tree.body):
        if not function and isinstance(statement, ast.Expr) and at >= _first_code(tree):
            tree.body[at] = ast.Assign([ast.Name(_BARE, ast.Store())], statement.value)
    marked = ast.unparse(ast.fix_missing_locations(tree))
    recorder = Path(__file__).with_name("recorder.py").read_text("utf-8")
    call = f"{FUNCTION} = prepare({marked!r}, {function or _BARE!r})"
    return f"{recorder}\n{call}\n".encode(), marker.sites


def _first_code(tree: ast.Module) -> int:
    """A docstring must stay one, as an import from `__future__` may follow it."""
    return int(ast.get_docstring(tree) is not None)
