"""The types to try for parameters that a lambda leaves undeclared, likeliest first."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from judge.languages.harness import Signature, Unfit
from judge.model.types import ListOf, MapOf, Type

_MOST_USUAL, _MOST_WIDE = 120, 12
_MOST_COMBINED = 5000
# The types that Kotlin and Scala spell alike.
CAPITALISED = {
    "number": ["Double", "Float"],
    "text": ["String", "Char"],
    "character": ["Char", "String"],
    "boolean": ["Boolean"],
    "any": ["Any"],
}


class Vocabulary(NamedTuple):
    """A language's types, each list with the likeliest first."""

    scalars: Mapping[str, Sequence[str]]
    """For each declared type. The first for `any` stands for what has no entry."""
    wide: Mapping[str, Sequence[str]]
    """For each of the language's `typings`, its types for an integer."""
    lists: Callable[[str], Sequence[str]]
    map: Callable[[str, str], str]

    def spellings(self, declared: Type, integers: Sequence[str]) -> list[str]:
        if isinstance(declared, ListOf):
            items = self.spellings(declared.item, integers)
            ranked = [
                (3 * rank + place, each)
                for rank, item in enumerate(items)
                for place, each in enumerate(self.lists(item))
            ]
            return list(dict.fromkeys(each for _, each in sorted(ranked)))[:40]
        if isinstance(declared, MapOf):
            key, value = (self.spellings(each, integers)[0] for each in declared)
            return [self.map(key, value)]
        if declared == "integer":
            return list(integers)
        return list(self.scalars.get(str(declared), self.scalars["any"]))


def _combined(choices: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    width = int(_MOST_COMBINED ** (1 / max(1, len(choices))))
    ranks = itertools.product(*(range(min(width, len(each))) for each in choices))
    return [
        tuple(each[at] for each, at in zip(choices, rank, strict=True))
        for rank in sorted(ranks, key=sum)
    ]


def _likeliest(choices: Sequence[Sequence[str]], most: int) -> list[tuple[str, ...]]:
    """Parameters with the same choices mostly have the same type, so those come first."""
    distinct = list(dict.fromkeys(map(tuple, choices)))
    alike = [
        tuple(types[distinct.index(tuple(each))] for each in choices)
        for types in _combined(distinct)[: most * 3 // 4]
    ]
    return list(dict.fromkeys([*alike, *_combined(choices)]))[:most]


def typings(
    vocabulary: Vocabulary, signature: Signature, written: Sequence[str] = ()
) -> dict[str, list[tuple[str, ...]]]:
    """For each typing, the types of the parameters to try. Those in `written` are kept."""
    given = list(itertools.zip_longest(signature.arguments, written[: len(signature.arguments)]))

    def tries(integers: Sequence[str], most: int) -> list[tuple[str, ...]]:
        choices = [[own] if own else vocabulary.spellings(each, integers) for each, own in given]
        return _likeliest(choices, most)

    narrow = vocabulary.scalars["integer"]
    found = {"": tries(narrow, _MOST_USUAL)}
    for name, integers in vocabulary.wide.items():
        # An index stays narrow beside a wide value.
        wide = tries([*integers, narrow[0]], _MOST_WIDE)
        if wide[0] != found[""][0]:
            found[name] = [types for types in wide if _has_any(types, integers)]
    if signature.typing not in found:
        raise Unfit("The function has no integer whose type is left open.")
    return found


def _has_any(types: Iterable[str], words: Iterable[str]) -> bool:
    return any(re.search(word, each, re.IGNORECASE) for word in words for each in types)
