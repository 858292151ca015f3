"""Golfers' slips in a Python source, by syntax tree. The source is parsed, and never run."""

import ast
import contextlib
import io
import itertools
import tokenize
import warnings
from collections.abc import Iterator, Sequence

from judge.variants.edits import Edit, EditKind, swap
from judge.variants.mutating import BOUND, CONDITION, STEP, TABLE, slips

# A loop that a golfer unrolls too few times.
_FEW_PASSES = 3
_DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Delete, ast.Break, ast.Continue, ast.Return)
_TIDIERS = {"abs", "int", "round", "sorted", "set", "reversed", "min", "max"}
_TIDYING_METHODS = {"strip", "lstrip", "rstrip", "lower", "upper", "replace", "copy"}
_TYPES = ("dict[", "list[", "tuple[", "set[")
_Located = ast.expr | ast.stmt


def changes(source: str) -> Iterator[Edit]:
    """Those by token too, but for any in a comment, a docstring or an annotation."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = _Tree(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return slips(source)
    inert = tree.inert()
    found = itertools.chain(slips(source), tree.changes())
    return (change for change in found if change.start not in inert)


class _Tree:
    def __init__(self, source: str) -> None:
        self.source = source
        self.root = ast.parse(source)
        self._lines = io.StringIO(source, newline="").readlines()
        self._starts = [0, *itertools.accumulate(map(len, self._lines))]

    def _offset(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        before = self._lines[line - 1].encode()[:column]
        return self._starts[line - 1] + len(before.decode(errors="ignore"))

    def _span(self, node: _Located) -> tuple[int, int]:
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def _text(self, node: _Located) -> str:
        text = self.source[slice(*self._span(node))]
        is_atom = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute | ast.List)
        return text if is_atom else f"({text})"

    def _replace(self, node: _Located, text: str, kind: EditKind) -> Edit:
        start, end = self._span(node)
        # In golfed code, a bracket may be all that separated it from a keyword.
        before = " " * (self.source[start - 1 : start].isalnum() and text[0].isalnum())
        after = " " * (self.source[end : end + 1].isalnum() and text[-1].isalnum())
        return Edit(start, end, before + text + after, kind)

    def inert(self) -> set[int]:
        """The places where no change can alter an answer."""
        spans = []
        for node in ast.walk(self.root):
            parts = [getattr(node, name, None) for name in ("annotation", "returns")]
            spans += [self._span(part) for part in parts if part]
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            is_main = isinstance(node, ast.If) and "__name__" in self._text(node.test)
            is_alias = isinstance(node, ast.Assign) and self._text(node.value).startswith(_TYPES)
            if isinstance(node, ast.stmt) and (is_docstring or is_main or is_alias):
                spans.append(self._span(node))
        with contextlib.suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(iter(self._lines).__next__):
                if token.type == tokenize.COMMENT:
                    start = self._starts[token.start[0] - 1] + token.start[1]
                    spans.append((start, start + len(token.string)))
        return {place for span in spans for place in range(*span)}

    def changes(self) -> Iterator[Edit]:
        nodes: list[ast.AST] = [self.root]
        for node in nodes:
            # Before Python 3.12, the places of the parts of an f-string are not reliable.
            nodes += [] if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node)
            yield from self._conditions(node)
            yield from self._bounds(node)
            yield from self._steps(node)
            if isinstance(node, ast.List | ast.Tuple | ast.Dict):
                items = node.values if isinstance(node, ast.Dict) else node.elts
                for first, second in itertools.pairwise(items):
                    yield swap(self.source, self._span(first), self._span(second), TABLE)

    def _conditions(self, node: ast.AST) -> Iterator[Edit]:
        match node:
            case ast.If(test) | ast.IfExp(test):
                yield from (self._replace(test, x, CONDITION) for x in ("True", "False"))
            case ast.comprehension(ifs=tests):
                yield from (self._replace(test, "True", CONDITION) for test in tests)
            case ast.BoolOp(operator, values):
                joiner = " and " if isinstance(operator, ast.And) else " or "
                for kept in itertools.combinations(values, len(values) - 1):
                    yield self._replace(node, joiner.join(map(self._text, kept)), CONDITION)
            case ast.Compare(left, operators, others) if len(operators) > 1:
                first = ast.Compare(left, operators[:-1], others[:-1])
                last = ast.Compare(others[0], operators[1:], others[1:])
                for kept_part in first, last:
                    yield self._replace(node, f"({ast.unparse(kept_part)})", CONDITION)

    def _bounds(self, node: ast.AST) -> Iterator[Edit]:
        bounds: Sequence[ast.expr | None] = ()
        match node:
            case ast.Call(ast.Name("range"), arguments):
                bounds = arguments[:2]
            case ast.Slice(lower, upper):
                bounds = lower, upper
            case ast.Compare(_, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                bounds = [right]
            case ast.For(iter=items) | ast.comprehension(iter=items):
                for cut in "[1:]", "[:-1]":
                    yield self._replace(items, f"[*{self._text(items)}]{cut}", BOUND)
            case ast.While(test):
                start, end = self._span(node)[0], self.source.index(":", self._span(test)[1])
                yield Edit(start, start + len("while"), "if", BOUND)
                passes = f"(_ for _ in range({_FEW_PASSES}) if {self._text(test)})"
                yield Edit(start, end, f"for _ in {passes}", BOUND)
        for bound in bounds:
            if bound and not isinstance(bound, ast.Constant | ast.Starred):
                for step in "+1", "-1":
                    yield self._replace(bound, self._text(bound) + step, BOUND)

    def _steps(self, node: ast.AST) -> Iterator[Edit]:
        kept: Sequence[ast.expr] = ()
        match node:
            case ast.BinOp(left, _, right):
                kept = left, right
            case ast.Call(ast.Name(name), arguments) if name in _TIDIERS:
                kept = [each for each in arguments if not isinstance(each, ast.Starred)]
            case ast.Call(ast.Attribute(value, name)) if name in _TIDYING_METHODS:
                kept = [value]
        if isinstance(node, ast.expr):
            yield from (self._replace(node, self._text(part), STEP) for part in kept)
        elif isinstance(node, _DROPPED):
            yield self._replace(node, "pass", STEP)
