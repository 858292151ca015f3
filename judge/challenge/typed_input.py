"""Reads the input that a person types after `judge solve NAME`."""

import contextlib
import json
import math
from collections.abc import Iterator
from typing import Any

from judge.authoring import IllegalInput, Input
from judge.challenge.challenge import Challenge
from judge.model import documents
from judge.model.documents import DocumentError, Node
from judge.model.records import MEGABYTE
from judge.model.typed import read
from judge.model.types import ListOf, Type, describe_type
from judge.model.values import is_too_deep

# The lengths of an argument's lists, outermost first. None is any length.
Shape = list[int | None]
# Under a case file's limit, a few typed lines of aliases would take seconds to expand.
_MOST_ALIASED = MEGABYTE


def from_json(challenge: Challenge, line: str) -> Input:
    try:
        given = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise IllegalInput(f"this is not JSON: {error}") from None
    if is_too_deep(given, line, documents.MAX_NESTING):
        raise IllegalInput(f"nesting is over the limit of {documents.MAX_NESTING} levels")
    return challenge.accept(given)


def from_words(challenge: Challenge, words: list[str]) -> Input:
    """A word for each argument, or for each item, with lists as long as in the examples."""
    declared = challenge.file.arguments
    if len(words) != len(declared):
        # The list of the arguments, or a report's `input` line, which has no outer brackets.
        typed = " ".join(words)
        for text in (typed, f"[{typed}]") if len(declared) > 1 else ():
            with contextlib.suppress(DocumentError):
                items = documents.parse(text, _MOST_ALIASED).items()
                if len(items) == len(declared):
                    return challenge.accept(list(map(read, items, declared.values())))
        words = words[0].split() if len(words) == 1 else words
    return challenge.accept(_read_words(challenge, list(declared), words))


def one_argument(challenge: Challenge, name: str, line: str) -> Any:
    """An argument that is typed alone: in JSON, or a list as its items."""
    declared = challenge.file.arguments[name]
    line = line if declared == "text" else line.strip()
    is_whole = _is_whole(line, declared)
    words = [line] if is_whole else [word.removesuffix(",") for word in line.split()]
    return _read_words(challenge, [name], words)[0]


def _read_words(challenge: Challenge, names: list[str], words: list[str]) -> list[Any]:
    types = [challenge.file.arguments[name] for name in names]
    try:
        if len(words) == len(types) and all(map(_is_whole, words, types)):
            return list(map(_read_word, words, types))
        if all(map(_holds_only_numbers, types)):
            words = " ".join(words).replace(",", " ").split()
        return _deal_out(challenge, dict(zip(names, types, strict=True)), words)
    except DocumentError as error:
        raise IllegalInput(str(error).rstrip(".")) from None


def _holds_only_numbers(declared: Type) -> bool:
    if isinstance(declared, ListOf):
        return _holds_only_numbers(declared.item)
    return declared in ("integer", "number", "boolean")


def _is_whole(word: str, declared: Type) -> bool:
    return not isinstance(declared, ListOf) or word.lstrip().startswith("[")


def _read_word(word: str, declared: Type) -> Any:
    if declared == "text":
        # `judge show` spells text in quotes, and people paste that.
        with contextlib.suppress(ValueError):
            return json.loads(word) if word.startswith('"') else word
        return word
    if declared == "boolean":
        word = {"1": "true", "0": "false"}.get(word, word)
    if not word.strip():
        raise IllegalInput(f"expected {describe_type(declared)}, found an empty word")
    structured = not isinstance(declared, str) or word.startswith(("[", "{", '"'))
    node = documents.parse(word, _MOST_ALIASED) if structured else Node(word, 1, plain=True)
    return read(node, declared)


def _shape(declared: Type, examples: list[Any]) -> Shape:
    if not isinstance(declared, ListOf):
        return []
    lengths = {len(example) for example in examples}
    inner = _shape(declared.item, [item for example in examples for item in example])
    return [lengths.pop() if len(lengths) == 1 else None, *inner]


def _deal_out(challenge: Challenge, declared: dict[str, Type], words: list[str]) -> list[Any]:
    file = challenge.file
    examples = [dict(zip(file.arguments, case.input, strict=True)) for case in file.cases[:100]]
    shapes = [_shape(kind, [each[name] for each in examples]) for name, kind in declared.items()]
    lists = [shape for shape in shapes if shape]
    if len(lists) == 1:
        lists[0][0] = None
    open_ended = [shape for shape in shapes if None in shape]
    if len(open_ended) == 1 and None not in open_ended[0][1:]:
        spare = len(words) - sum(_size(shape) for shape in shapes if shape is not open_ended[0])
        open_ended[0][0] = max(0, spare) // max(1, _size(open_ended[0][1:]))
    if any(None in shape for shape in shapes) or sum(map(_size, shapes)) != len(words):
        wanted = ", ".join(f"{name}: {describe_type(kind)}" for name, kind in declared.items())
        raise IllegalInput(
            f"{len(words)} words do not make the arguments ({wanted})."
            " Give every item as a word, or each list in brackets, as in '[1, 2]'"
        )
    remaining = iter(words)
    return [_take(remaining, *pair) for pair in zip(declared.values(), shapes, strict=True)]


def _size(shape: Shape) -> int:
    return math.prod(length or 0 for length in shape)


def _take(words: Iterator[str], declared: Type, shape: Shape) -> Any:
    if isinstance(declared, ListOf):
        return [_take(words, declared.item, shape[1:]) for _ in range(shape[0] or 0)]
    return _read_word(next(words), declared)
