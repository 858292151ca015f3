"""Tells from a challenge's cases whether white space at the end of a line is part of the task."""

from collections.abc import Sequence
from typing import Any

from judge.authoring import Input
from judge.checkers.printed import tidy
from judge.model.values import leaves


def is_the_task(cases: Sequence[tuple[Input, Any]]) -> bool:
    """Whether trailing white space is part of the task. `cases` are inputs with their answers."""
    answers = [_texts(answer) for _, answer in cases]
    if not any(answers):
        return False
    inputs = [_texts(given) for given, _ in cases]
    is_drawing = any(_has_lines(answer) for _, answer in cases)
    if _is_all_that_differs(answers, answers[:1] * len(answers)):
        return True
    for position in range(len(cases[0][0])):
        if _is_all_that_differs(answers, [_texts(given[position]) for given, _ in cases]):
            return True
    return not is_drawing and any(map(_shows_it, inputs, answers))


def _texts(value: Any) -> list[str]:
    return [leaf for leaf in leaves(value) if isinstance(leaf, str)]


def _has_lines(answer: Any) -> bool:
    """A drawing is text of several lines, or a list of its lines."""
    texts = _texts(answer)
    return len(texts) > 1 or any("\n" in text for text in texts)


def _is_all_that_differs(ours: list[list[str]], theirs: list[list[str]]) -> bool:
    pairs = zip(ours, theirs, strict=True)
    return ours != theirs and all([*map(tidy, a)] == [*map(tidy, b)] for a, b in pairs)


def _shows_it(inputs: list[str], answers: list[str]) -> bool:
    """The answer ends in white space, or ends as an input would if that lost its own."""
    if any(text != text.rstrip() for text in answers):
        return True
    endings = {text.rstrip()[-1:].lower() for text in inputs if text != text.rstrip()}
    return any(text[-1:].lower() in endings for text in answers)
