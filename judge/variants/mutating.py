"""Edits by token, which need no grammar and so serve any language.

`slips` are the mistakes that `audit` tries. The rest are the shortenings that `shave` tries.
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits

from judge.variants.edits import Edit, EditKind, edit_between, swap
from judge.variants.tokens import CLOSERS, Tokens, TokenSyntax, is_number, is_text

CONSTANT, COMPARISON, OPERATOR = EditKind("constant"), EditKind("comparison"), EditKind("operator")
CONDITION, STEP = EditKind("dropped condition"), EditKind("dropped step")
TABLE, BOUND = EditKind("neighbours swapped"), EditKind("bound")
_DELETED, _REPLACED = EditKind("tokens deleted"), EditKind("tokens replaced")
_SPACES = EditKind("white space or a comment dropped")
_RENAMED = EditKind("a word replaced throughout")
_SWAPPED, _BRACKET = EditKind("operands swapped"), EditKind("a bracket moved")
_UNWRAPPED, _GUESSED = EditKind("brackets dropped"), EditKind("a shorter expression")
# In tokens, where a bracketed group counts as one.
_LONGEST_RUN = 6
_MOST_BORROWED, _LONGEST_TABLE = 6, 400
_IS_OPERATOR = re.compile(r"[-+*/%&|^<>=!]+").fullmatch
_COMPARISONS = {
    **{"<": "<= !=", "<=": "< ==", ">": ">= !=", ">=": "> =="},
    **{"==": "<= >=", "!=": "< >", "===": "== <= >=", "!==": "!= < >"},
}
_OPERATORS = {
    **{"+": "- |", "-": "+", "*": "+", "/": "%", "//": "/", "%": "&", "**": "*"},
    **{"&": "|", "|": "& ^", "^": "|", "<<": ">>", ">>": "<<", "&&": "||", "||": "&&"},
    **{"+=": "= -=", "-=": "= +=", "*=": "=", "|=": "= ^=", "&=": "=", "++": "--", "--": "++"},
    **{"and": "or", "or": "and", "min": "max", "max": "min", "any": "all", "all": "any"},
    **{"some": "every", "every": "some", "floor": "ceil round", "ceil": "floor round"},
    **{"true": "false", "false": "true", "True": "False", "False": "True"},
}
_ARITHMETIC = {"+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"}
_JOINERS = {"&&", "||", "and", "or", "&", "|"}
_BORDERS = {*_JOINERS, ",", ";", "?", ":", "\n", "=", "=>", "->", "return", "if", "else", "while"}


def slips(source: str) -> Iterator[Edit]:
    """Small mistakes of the kinds that golfers make."""
    cut = Tokens(source, range(len(source)), TokenSyntax())
    words, starts = cut.words, cut.starts
    places = [at for at, word in enumerate(words) if word.strip(" \t")]
    for index, at in enumerate(places):
        word, following = words[at], places[min(index + 1, len(places) - 1)]
        for table, kind in (_COMPARISONS, COMPARISON), (_OPERATORS, OPERATOR):
            yield from (cut.edit(at, at + 1, new, kind) for new in table.get(word, "").split())
        if is_number(word):
            yield from (cut.edit(at, at + 1, new, CONSTANT) for new in _nudged(word))
        elif is_text(word):
            yield from _in_text(starts[at] + 1, word[1:-1])
        elif word in ("!", "not"):
            yield cut.edit(at, at + 1, "", OPERATOR)
        elif word in _ARITHMETIC and words[following].isalnum():
            yield cut.edit(at, following + 1, "", STEP)
        if word in _JOINERS:
            yield cut.edit(at, _operand_edge(words, places[index:], 1) + 1, "", CONDITION)
            yield cut.edit(_operand_edge(words, places[index::-1], -1), at + 1, "", CONDITION)
        pair = places[max(index - 1, 0)], following
        if word == "," and all(is_number(words[x]) or is_text(words[x]) for x in pair):
            first, second = ((starts[x], starts[x + 1]) for x in pair)
            yield swap(source, first, second, TABLE)


def _operand_edge(words: list[str], places: list[int], direction: int) -> int:
    """The farthest token of an operand. `places` lead away from its operator, which is first."""
    depth = 0
    for previous, at in itertools.pairwise(places):
        depth += direction * ((words[at] in CLOSERS) - (words[at] in CLOSERS.values()))
        if depth < 0 or (not depth and words[at] in _BORDERS):
            return previous
    return places[-1]


def _nudged(number: str) -> Iterator[str]:
    """One more and one less, in the last digit."""
    whole, _, fraction = number.partition(".")
    for value in (int(whole + fraction) + step for step in (1, -1)):
        yield f"{value / 10 ** len(fraction):.{len(fraction)}f}" if fraction else str(value)


def _in_text(start: int, text: str) -> Iterator[Edit]:
    """Golfers keep their tables in strings: of words where there are several, or of characters."""
    words = [found.span() for found in re.finditer(r"[^\s|]+", text)]
    if len(words) < 3:
        words = [found.span() for found in re.finditer(r"[^,]+", text)]
    is_worded = len(words) >= 3 and any(end - first > 1 for first, end in words)
    items = words if is_worded else [found.span() for found in re.finditer(r"\\.|.", text)]
    del items[_LONGEST_TABLE:]
    for first, second in itertools.pairwise(items):
        edit = swap(text, first, second, TABLE)
        yield edit._replace(start=start + edit.start, end=start + edit.end)
    for begin, end in items:
        yield Edit(start + begin, start + end, "", CONSTANT)
        if (last := text[end - 1]).isalnum():
            for other in filter(str.isalnum, (chr(ord(last) + 1), chr(ord(last) - 1))):
                yield Edit(start + end - 1, start + end, other, CONSTANT)


def sweeps(cut: Tokens) -> Iterator[Edit]:
    """Large edits that are likely to work. They save the most on a readable source."""
    source, words = cut.source, cut.words
    kept = [
        word
        for at, word in enumerate(words)
        if word.strip(" \t")
        or re.fullmatch(r"\w\s+\w", source[cut.starts[at] - 1 : cut.starts[at + 1] + 1])
    ]
    yield edit_between(source, "".join(x if x.strip(" \t") else " " for x in kept), _SPACES)
    for pattern in (r"(?m)^[ \t]+", r"(?<=\n)\n+|\s+\Z", r"(?<=[;{}])\n"):
        yield edit_between(source, re.sub(pattern, "", source), _SPACES)
    for found in re.finditer(r"(?m)^.+\n?|\s+|(?s:/\*.*?\*/)", source):
        yield Edit(*found.span(), "", _DELETED if found[0].strip() else _SPACES)
    for found in re.finditer(r"(?m)(?<= )[^\w\s]+ .*$", source):
        yield Edit(*found.span(), "", _DELETED)
    spare = [letter for letter in ascii_letters if letter not in words]
    for word, count in Counter(words).items():
        if len(word) > 1 and count > 1 and word[0].isalpha() and cut.is_atom(word) and spare:
            new = min(spare, key=lambda letter: letter != word[0])
            yield edit_between(source, "".join(new if x == word else x for x in words), _RENAMED)
            yield edit_between(source, "".join(x for x in words if x != word), _RENAMED)


def deletions(cut: Tokens) -> Iterator[Edit]:
    for first in range(len(cut.words)):
        for end in cut.runs(first, _LONGEST_RUN):
            if cut.touches(first, end):
                yield cut.edit(first, end, "", _DELETED)
        if (end := cut.ends[first]) > first + 1 and cut.touches(first, end):
            inner = cut.text(first + 1, end - 1)
            for start in range(max(0, first - 1), first + 1):
                yield cut.edit(start, end, inner, _UNWRAPPED)
    for at in cut.near:
        start, word = cut.starts[at], cut.words[at]
        if word[0] in "\"'0123456789" or _IS_OPERATOR(word):
            for size in (1, 2, len(word) // 2):
                for offset in range(min(len(word) - size + 1, 80)):
                    yield Edit(start + offset, start + offset + size, "", _DELETED)


def replacements(cut: Tokens) -> Iterator[Edit]:
    spans = cut.spans()
    parts = {cut.text(*span): span[0] for span in spans if span[1] - span[0] > 1}
    for first, end in spans:
        old = cut.text(first, end)
        is_integer = old.isascii() and old.isdigit()
        numbers = digits if is_integer or len(old) > 3 else "0129"
        borrowed = sorted(
            (x for x in parts if len(x) < len(old)), key=lambda x: abs(parts[x] - first)
        )
        for new in [*cut.names(first), *numbers, *borrowed[:_MOST_BORROWED]]:
            yield cut.edit(first, end, new, _REPLACED)
        if is_integer and len(old) < 19:
            for new in (*_nudged(old), "9" * (len(old) - 1)):
                yield cut.edit(first, end, new, _REPLACED)
        for middle in range(first + 1, end - 1):
            if cut.words[middle] in cut.syntax.operators and middle in cut.runs(first, end - first):
                left, right = cut.text(first, middle), cut.text(middle + 1, end)
                yield cut.edit(first, end, right + cut.words[middle] + left, _SWAPPED)
    for at in cut.near:
        word = cut.words[at]
        if _IS_OPERATOR(word) and word != "=":
            is_update = (
                word[:-1] in cut.syntax.operators and word[-1] == "=" and word[0] not in "<>"
            )
            for new in (*cut.syntax.operators, *cut.syntax.prefixes[:2]):
                yield cut.edit(at, at + 1, new + "=" * is_update, _REPLACED)
        elif word in ("(", ")"):
            for other in range(max(0, at - 5), min(len(cut.words), at + 6)):
                if other < at:
                    yield Edit(
                        cut.starts[other], cut.starts[at + 1], word + cut.text(other, at), _BRACKET
                    )
                elif other > at + 1:
                    yield Edit(
                        cut.starts[at], cut.starts[other], cut.text(at + 1, other) + word, _BRACKET
                    )


def guesses(cut: Tokens, rng: Random, count: int) -> Iterator[Edit]:
    """Random expressions made of the parts of the one that each would replace."""
    spans = [span for span in cut.spans() if len(cut.text(*span)) > 3]
    operators = [x for x in cut.syntax.operators if len(x) == 1] + list(cut.syntax.operators)
    for _ in range(count // 40 if spans else 0):
        first, end = rng.choice(spans)
        room = len(cut.text(first, end))
        inner = [
            cut.text(at, stop)
            for at in range(first, end)
            for stop in cut.operands(at)
            if stop <= end
        ]
        parts = [x for x in inner if len(x) < room - 1 and not x.isdigit()] or cut.names(first)
        pools = [parts, parts, parts, list(digits), list(digits), cut.names(first)]
        pools = [pool for pool in pools if pool]
        for _ in range(40):
            text = rng.choice(parts or digits)
            for _ in range(rng.choice((1, 1, 2, 2, 3))):
                sign, other = rng.choice(operators), rng.choice(rng.choice(pools))
                other = (rng.choice(cut.syntax.prefixes[:2]) if rng.random() < 0.1 else "") + other
                longer = text + sign + other if rng.random() < 0.6 else other + sign + text
                text = longer if len(longer) <= room else text
            yield cut.edit(first, end, text, _GUESSED)
