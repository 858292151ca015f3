"""The other ways to write an answer's text that `either-case` and `any-character` allow.

A right output shows which way it took, as layouts, so that a run holds the solution to one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from judge.checkers.layout import ListLayout
from judge.model.values import scalars

# An output with more new characters than this is wrong under each of them.
_MOST_STAND_INS = 8


@dataclass(frozen=True)
class Styled:
    answer: Any
    layouts: tuple[ListLayout, ...]


def characters(value: Any) -> set[str]:
    """All that occur in its texts."""
    return set("".join(scalars(value, str)))


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_changed(item, change) for item in value]
    if isinstance(value, dict):
        return {key: _changed(item, change) for key, item in value.items()}
    return change(value) if isinstance(value, str) else value


def redrawn(value: Any, old: str, new: str) -> Any:
    return _changed(value, lambda text: text.replace(old, new))


def in_each_case(expected: Any) -> Iterator[Styled]:
    """The answer as it is published, all in upper case, and all in lower."""
    upper, lower = _changed(expected, str.upper), _changed(expected, str.lower)
    # An answer without letters says nothing about which case the solution uses.
    small = [ListLayout("a small letter", "stays small")] if upper != expected else []
    capital = [ListLayout("a capital", "stays a capital")] if lower != expected else []
    yield Styled(expected, (*small, *capital))
    if small:
        raised = (
            ListLayout("a small letter", "becomes a capital"),
            ListLayout("the text", "is in upper case"),
        )
        yield Styled(upper, (*raised, *capital))
    if capital:
        lowered = (
            ListLayout("a capital", "becomes small"),
            ListLayout("the text", "is in lower case"),
        )
        yield Styled(lower, (*lowered, *small))


def in_each_character(styled: Styled, character: str, seen: set[str]) -> Iterator[Styled]:
    """The answer drawn with `character`, and with each visible one in `seen` that it lacks."""
    own = characters(styled.answer)
    if character not in own:
        yield styled
        return
    new = sorted(each for each in seen - own if each.isprintable() and not each.isspace())
    for stand_in in [character, *new[:_MOST_STAND_INS]]:
        layout = ListLayout(f"the character {character!r}", f"is drawn as {stand_in!r}")
        yield Styled(redrawn(styled.answer, character, stand_in), (*styled.layouts, layout))
