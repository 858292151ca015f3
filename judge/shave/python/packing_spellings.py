"""The spellings of one program: other names, quotes, separators, spaces and indents."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random
from string import ascii_letters

from judge.shave.python.packing_names import Names

Spelling = tuple[bytes, ...]
"""The text of each slot: first the variables, then the other choices, last the indent."""

_Span = tuple[int, int]
_LETTERS = (ascii_letters + "_").encode()
_INDENT = re.compile(rb"(?m)^ +")
_PLAIN_STRING = re.compile(rb"""[rbfRBF]*(['"])[^'"\n]*(\1)""")
_BEFORE_KEYWORD = re.compile(rb"""(?<=[\d)\]}'"]) ?(?=(for|in|if|else|and|or)\b)""")
_AFTER_KEYWORD = re.compile(rb"""\b(?:in|if|else|and|or|for|return)( ?)(?=[-~*(\[{'"])""")
# Each further choice costs a parse of the source.
_MOST_CHOICES = 60


def parse(source: bytes, mode: str = "exec") -> ast.Module | None:
    """None unless the source compiles. Nothing is run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "entry", mode, dont_inherit=True)
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def is_utf8(source: bytes) -> bool:
    try:
        return tokenize.detect_encoding(io.BytesIO(source).readline)[0] == "utf-8"
    except SyntaxError:
        return False


def _meaning(source: bytes) -> str | None:
    tree = parse(source)
    return ast.dump(tree) if tree else None


class Spellings:
    """Cuts a source into fixed text and slots, and makes random changes to what fills them."""

    def __init__(self, source: bytes, tree: ast.Module) -> None:
        self._source, self._meaning = source, ast.dump(tree)
        self._lines = list(accumulate(map(len, source.splitlines(keepends=True)), initial=0))
        names = Names(tree)
        self._tree, self._variables = tree, names.variables
        self._reserved = {name.encode() for name in names.reserved}
        numbers = {variable: number for number, variable in enumerate(names.variables)}
        self._rivals = [sorted(numbers[it] for it in each.rivals) for each in names.variables]
        first = [variable.name.encode() for variable in names.variables]
        slots: dict[_Span, int] = {}
        self._free: set[int] = set()
        for number, variable in enumerate(names.variables):
            name = first[number]
            spans = [(at := self._span(use)[0], at + len(name)) for use in variable.uses]
            # Before Python 3.12, the positions within an f-string can be wrong.
            if not variable.is_fixed and all(self._is_word(span, name) for span in spans):
                self._free.add(number)
                slots |= dict.fromkeys(spans, number)
        self._options: dict[int, tuple[bytes, ...]] = {}
        for spans, options in list(self._choices(tree))[:_MOST_CHOICES]:
            if all(self._is_harmless(spans, option) for option in options[1:]):
                self._options[len(first)] = options
                slots |= dict.fromkeys(spans, len(first))
                first.append(options[0])
        if _INDENT.search(source) and _meaning(_with_tabs(source)) == self._meaning:
            self._options[len(first)] = (b" ", b"\t")
        self.first: Spelling = (*first, b" ")
        self._changeable = [*sorted(self._free) * 4, *self._options]
        self._order = [slots[span] for span in sorted(slots)]
        edges = [0, *(edge for span in sorted(slots) for edge in span), len(source)]
        between = [source[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
        self._template = b"%b".join(text.replace(b"%", b"%%") for text in between)
        # Letters that the fixed text has anyway cost the fewest bits.
        self._letters = bytes(it for it in b"".join(between) if it in _LETTERS)

    def text(self, spelling: Spelling) -> bytes:
        text = self._template % tuple([spelling[slot] for slot in self._order])
        return text if spelling[-1] == b" " else _with_tabs(text)

    def is_sound(self, spelling: Spelling) -> bool:
        """Whether its text parses to the same tree, but for the names. It renames the tree."""
        for variable, name in zip(self._variables, spelling, strict=False):
            for use in variable.uses:
                setattr(use, "arg" if isinstance(use, ast.arg) else "id", name.decode())
        return _meaning(self.text(spelling)) == ast.dump(self._tree)

    def changed(self, spelling: Spelling, rng: Random) -> Spelling:
        """A neighbour, or the same spelling if the change that was drawn is not allowed."""
        if not self._changeable:
            return spelling
        slot, result = rng.choice(self._changeable), list(spelling)
        if slot in self._options:
            result[slot] = rng.choice([it for it in self._options[slot] if it != spelling[slot]])
            return tuple(result)
        old, draw = spelling[slot], rng.random()
        if draw < 0.4:
            new = spelling[rng.randrange(len(self._rivals))]
        else:
            new = bytes([rng.choice(self._letters if self._letters and draw < 0.9 else _LETTERS)])
        if new in self._reserved or new == old or len(new) > 1:
            return spelling
        # The two names change places among all rivals, and theirs, so that none is captured.
        moved = [slot]
        if rng.random() < 0.3:
            moved = [it for it in sorted(self._free) if spelling[it] in (old, new)]
        for each in moved:
            if each not in self._free:
                return spelling
            result[each] = new if spelling[each] == old else old
            moved += [
                it for it in self._rivals[each] if spelling[it] == result[each] and it not in moved
            ]
        return tuple(result)

    def _span(self, node: ast.expr | ast.stmt | ast.arg) -> _Span:
        end = self._lines[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        return self._lines[node.lineno - 1] + node.col_offset, end

    def _is_word(self, span: _Span, name: bytes) -> bool:
        word = re.compile(rb"(?<!\w)%b(?!\w)" % re.escape(name))
        return bool(word.match(self._source, span[0]))

    def _is_harmless(self, spans: list[_Span], option: bytes) -> bool:
        source = self._source
        for start, end in sorted(spans, reverse=True):
            source = source[:start] + option + source[end:]
        return _meaning(source) == self._meaning

    def _choices(self, tree: ast.Module) -> Iterator[tuple[list[_Span], tuple[bytes, ...]]]:
        """Places that may have another spelling, and their options with the present one first."""
        source = self._source
        nodes = list(ast.walk(tree))
        formatted = [it for it in nodes if isinstance(it, ast.JoinedStr)]
        inner = {part for it in formatted for part in ast.walk(it) if part is not it}
        quotes: dict[bytes, list[_Span]] = {}
        for node in nodes:
            if isinstance(node, ast.Constant | ast.JoinedStr) and node not in inner:
                string = _PLAIN_STRING.fullmatch(source, *self._span(node))
                if string:
                    quotes.setdefault(string[1], []).extend([string.span(1), string.span(2)])
        for quote, spans in quotes.items():
            yield spans, (quote, b"'" if quote == b'"' else b'"')
        for node in nodes:
            body = getattr(node, "body", None)
            statements = body if isinstance(body, list) else []
            for one, other in pairwise(statements):
                start, end = self._span(one)[1], self._span(other)[0]
                line = source[self._lines[one.lineno - 1] :]
                new_line = b"\n" + line[: len(line) - len(line.lstrip(b" \t"))]
                if (gap := source[start:end]) in (b";", new_line):
                    yield [(start, end)], (gap, new_line if gap == b";" else b";")
        spaces = [it.span() for it in _BEFORE_KEYWORD.finditer(source)]
        for start, end in spaces + [it.span(1) for it in _AFTER_KEYWORD.finditer(source)]:
            yield [(start, end)], (b" ", b"") if end > start else (b"", b" ")


def _with_tabs(text: bytes) -> bytes:
    return _INDENT.sub(lambda indent: b"\t" * len(indent[0]), text)
