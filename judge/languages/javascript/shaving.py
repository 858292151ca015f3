"""What `judge shave` knows of JavaScript."""

import functools
from collections.abc import Iterator, Sequence

from judge.languages.javascript import patterns, terser, variables
from judge.languages.shaving import Edit, Kind, Shaver, Stage, edit_between

_script = functools.lru_cache(8)(patterns.Script)


def _rewrites(source: str, window: range) -> Iterator[Edit]:
    script = _script(source)
    yield from variables.undeclared(script)
    yield from patterns.rewrites(script, window)
    yield from variables.inlined(script)


def _aliases(source: str, _: range) -> Iterator[Edit]:
    return variables.named(_script(source))


class JavaScriptShaver(Shaver):
    keywords = patterns.KEYWORDS
    operators = (*Shaver.operators, "&&", "||", "**", "<<", ">>", "<=", ">=", "===", "!==")
    prefixes = ("!", "~", "-", "+")

    def openings(self, source: str) -> Iterator[Edit]:
        if not terser.is_installed():
            self.notes.append(f"A readable source shrinks further with terser: {terser.INSTALL}.")
            return
        for text in terser.minified(source, self.function):
            yield edit_between(source, text, Kind("terser", is_sound=True))

    def stages(self) -> Sequence[Stage]:
        return _rewrites, _aliases


SHAVER = JavaScriptShaver
