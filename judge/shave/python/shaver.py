"""What `judge shave` knows of Python."""

import functools
import keyword
import re
from collections.abc import Callable, Iterator, Sequence

from judge.shave.python import (
    factoring,
    helpers,
    inlining,
    printing,
    renaming,
    reshaping,
    rewriting,
    tables,
)
from judge.shave.python.program import Program, Rewrites
from judge.shave.shaver import Shaver, Stage, Stop
from judge.variants.edits import Edit, EditKind, edit_between
from judge.variants.tokens import TokenSyntax

# What `ast.parse` raises for a source that is wrong, or nested too deeply.
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_program = functools.lru_cache(8)(Program)


def _basics(program: Program, _: range) -> Rewrites:
    yield EditKind("the tightest printing", not program.reflects), program.tree
    yield from renaming.stripped(program)
    yield from renaming.unused_dropped(program)


def _names(program: Program, _: range) -> Rewrites:
    return renaming.shortened(program)


def _rewrites(program: Program, window: range) -> Rewrites:
    for place in program.near(window):
        yield from rewriting.rewrites(place, program.spare)
        yield from tables.tables(place)
        yield from factoring.factored(place)
        yield from reshaping.reordered(place)
    yield from helpers.inlined(program)
    for rewrite in (inlining.inlined, reshaping.unpacked, reshaping.loops, renaming.imports):
        yield from rewrite(program)


def _prunings(program: Program, window: range) -> Rewrites:
    for place in program.near(window):
        yield from reshaping.pruned(place)
    if len(window) >= len(program.source):
        yield from reshaping.labels(program)


def _aliases(program: Program, _: range) -> Rewrites:
    return inlining.named(program)


def _edits(
    rewrites: Callable[[Program, range], Rewrites], source: str, window: range
) -> Iterator[Edit]:
    try:
        for kind, tree in rewrites(_program(source), window):
            yield edit_between(source, printing.statements(tree.body), kind)
    except _UNREADABLE:
        return


class PythonShaver(Shaver):
    syntax = TokenSyntax(
        keywords=frozenset(keyword.kwlist),
        operators=(*TokenSyntax.operators, "//", "**", "<<", ">>", "<=", ">="),
        prefixes=("-", "~", "*"),
    )

    def may_bind(self, source: str, name: str) -> bool:
        word = re.escape(name)
        assigned = rf"(?m)(^|;)([\w,]*[,=])?{word} *(=|:|,[\w,]*=)|\b{word} *:="
        defined = rf"\b(def|as|import) +{word}\b|\bexec\b"
        return bool(re.search(assigned, source) or re.search(defined, source))

    def tidy(self, source: str) -> str:
        try:
            return printing.statements(_program(source).tree.body)
        except _UNREADABLE:
            return source

    def stages(self) -> Sequence[Stage]:
        stages = (_basics, _names, _rewrites, _prunings, _aliases)
        return [functools.partial(_edits, stage) for stage in stages]

    def pack(self, source: bytes, seed: int, effort: int, stop: Stop) -> bytes | None:
        from judge.shave.python import packing

        if (advice := packing.advice(source)) and advice not in self.notes:
            self.notes.append(advice)
        return packing.pack(source, seed, effort, stop)

    def unpack(self, source: bytes) -> bytes | None:
        from judge.shave.python.unpacking import unpack

        return unpack(source)


SHAVER = PythonShaver
