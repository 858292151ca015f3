"""What `judge shave` knows of JavaScript."""

import functools
from collections.abc import Iterator, Sequence

from judge.shave.javascript import patterns, terser, variables
from judge.shave.shaver import Shaver, Stage
from judge.variants.edits import Edit, EditKind, edit_between
from judge.variants.tokens import TokenSyntax

_script = functools.lru_cache(8)(patterns.Script)


def _rewrites(source: str, window: range) -> Iterator[Edit]:
    script = _script(source)
    yield from variables.undeclared(script)
    yield from patterns.rewrites(script, window)
    yield from variables.inlined(script)


def _aliases(source: str, _: range) -> Iterator[Edit]:
    return variables.named(_script(source))


class JavaScriptShaver(Shaver):
    syntax = TokenSyntax(
        keywords=patterns.KEYWORDS,
        operators=(*TokenSyntax.operators, "&&", "||", "**", "<<", ">>", "<=", ">=", "===", "!=="),
        prefixes=("!", "~", "-", "+"),
    )

    def openings(self, source: str) -> Iterator[Edit]:
        if not terser.is_installed():
            self.notes.append(f"A readable source shrinks further with terser: {terser.INSTALL}.")
            return
        try:
            for text in terser.minified(source, self.function):
                yield edit_between(source, text, EditKind("terser", is_sound=True))
        except terser.TerserFailed as error:
            self.notes.append(f"terser failed, so the search went on without it: {error}")

    def stages(self) -> Sequence[Stage]:
        return _rewrites, _aliases


SHAVER = JavaScriptShaver
