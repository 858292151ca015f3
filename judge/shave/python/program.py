"""A parsed source, with what every kind of rewrite asks of it."""

import ast
import functools
import itertools
import re
from collections.abc import Iterator

from judge.shave.python import trees
from judge.shave.python.trees import Place
from judge.variants.edits import EditKind

Rewrites = Iterator[tuple[EditKind, ast.Module]]
_REFLECTS = re.compile(
    r"\b(eval|exec|locals|globals|vars|dir|getattr|open|inspect|__(?!name|main)\w+__)\b"
)


class Program:
    def __init__(self, source: str) -> None:
        self.tree = trees.parse(source)
        self.places = trees.places(self.tree)
        self.source = source
        self.reflects = bool(_REFLECTS.search(source))
        """It may look at its own names or text, so that no change of them is sure to be safe."""
        self._line_starts = [0, *itertools.accumulate(len(x) + 1 for x in source.split("\n"))]

    @functools.cached_property
    def spare(self) -> list[str]:
        """Letters that name nothing."""
        used = {*trees.variables(self.tree)}
        used |= {place.node.arg for place in self.of(ast.arg)}
        used |= {place.node.name for place in self.of(ast.FunctionDef, ast.ClassDef)}
        used |= {place.node.asname or place.node.name for place in self.of(ast.alias)}
        used |= set(re.findall(r"\b\w\b", self.source)) if self.reflects else set()
        return [letter for letter in trees.LETTERS if letter not in used]

    def of(self, *kinds: type) -> list[Place]:
        return [place for place in self.places if isinstance(place.node, kinds)]

    def near(self, window: range) -> list[Place]:
        """Columns count bytes, so past a wide character this is only about right."""

        def touches(node: ast.AST) -> bool:
            known, starts = vars(node), self._line_starts
            if "end_lineno" not in known or known["end_lineno"] >= len(starts):
                return True
            start = starts[known["lineno"] - 1] + known["col_offset"]
            end = starts[known["end_lineno"] - 1] + known["end_col_offset"]
            return bool(start <= window.stop and end >= window.start)

        is_whole = len(window) >= len(self.source)
        return [place for place in self.places if is_whole or touches(place.node)]
