"""Some printed lists can be read two ways, and a solution must mean the same one throughout.

Otherwise a program that prints `a b` would be right both for one text and for two.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.checkers.literals import grammar_of
from judge.checkers.printed import is_bracketed, normalise, tidy
from judge.checkers.quotes import Quoted
from judge.languages.dialect import Dialect
from judge.model.types import ListOf, Type
from judge.model.values import as_bytes


class ListLayout(NamedTuple):
    """What a right output shows about how the solution prints lists."""

    mark: str
    meaning: str


_LONE_LINE = "a lone empty line"
_LAST_LINE = "an empty line at the end"


def layouts(output: bytes, expected: Any, dialect: Dialect) -> tuple[ListLayout, ...]:
    if isinstance(expected, str) and dialect.quotes_text:
        return _quotes(normalise(output), expected, dialect)
    if not isinstance(expected, list):
        return ()
    if expected and not isinstance(expected[0], list | str):
        return ()
    if all(isinstance(item, list) for item in expected):
        text = normalise(output)
        return _empty_lines(output, text, expected, dialect) + _brackets(text, expected, dialect)
    if all(isinstance(item, str) for item in expected) and "\n" not in (text := normalise(output)):
        return _separators(text, expected)
    return ()


class PrintedField(NamedTuple):
    name: str
    type: Type
    text: str
    expected: Any


def may_hold_spaces(declared: Type) -> bool:
    return declared == "text" or isinstance(declared, ListOf)


def field_layouts(
    fields: Sequence[PrintedField], dialect: Dialect, *, is_one_line: bool
) -> tuple[ListLayout, ...]:
    """Each field has layouts of its own. On one line, `a b c` could also be cut in two places."""
    found = [
        ListLayout(f"{mark} in {field.name}", meaning)
        for field in fields
        for mark, meaning in layouts(as_bytes(field.text), field.expected, dialect)
    ]
    ends = fields[0], fields[-1]
    if is_one_line and all(may_hold_spaces(field.type) for field in ends):
        spaced = [x for x in ends if " " in x.text and not is_bracketed(x.text, dialect)]
        found += [ListLayout("a further space", f"is part of {field.name}") for field in spaced]
    return tuple(found)


def empty_rows(output: bytes, text: str, dialect: Dialect) -> int:
    """How many empty lines end an output that has no brackets. `text` is its normal form."""
    count = output.count(b"\n") - (text.count("\n") + 1 if text else 0)
    return 0 if count <= 0 or any(pair[0] in text for pair in dialect.brackets) else count


def _empty_lines(
    output: bytes, text: str, expected: list[Any], dialect: Dialect
) -> tuple[ListLayout, ...]:
    if not empty_rows(output, text, dialect):
        return ()
    lines = output.count(b"\n")
    if len(expected) == lines and [] in expected:
        marks = (_LAST_LINE, _LONE_LINE) if lines == 1 else (_LAST_LINE,)
        return tuple(ListLayout(mark, "is an empty row") for mark in marks)
    # Rows that are joined and then printed give one line even when there are none.
    return (ListLayout(_LONE_LINE if lines == 1 else _LAST_LINE, "is no row"),)


def _brackets(text: str, expected: list[Any], dialect: Dialect) -> tuple[ListLayout, ...]:
    if "\n" in text:
        return ()
    brackets = [pair for pair in dialect.brackets if pair != "{}"]
    openers = "".join(pair[0] for pair in brackets)
    if not text.startswith(tuple(openers)):
        # A list after its type's name is as ambiguous as a bare one.
        grammar = grammar_of(dialect)
        found = grammar.literals(grammar.rewritten(text)) or []
        if len(found) != 1 or not isinstance(found[0], list):
            return ()
        text, brackets, openers = str(found[0]), ["[]"], "["
    squeezed = text.replace(" ", "")
    if len(squeezed) - len(squeezed.lstrip(openers)) >= _leading_depth(expected):
        return (ListLayout("a bracket", "encloses the whole list"),)
    # A row with an item in it cannot be taken for the whole, so only an empty one is in doubt.
    has_item = squeezed.strip("".join([*brackets, *dialect.separators]))
    return () if has_item else (ListLayout("a bracket", "encloses one row"),)


def _quotes(text: str, expected: str, dialect: Dialect) -> tuple[ListLayout, ...]:
    grammar = grammar_of(dialect)
    shown = tidy(grammar.undisplayed(text))
    found = grammar.literals(shown) or []
    if len(found) != 1 or not isinstance(found[0], Quoted):
        return ()
    meaning = "encloses the text" if found[0] == expected else "is part of the text"
    return (ListLayout("a quote", meaning),)


def _leading_depth(value: Any) -> int:
    return 1 + _leading_depth(value[0] if value else None) if isinstance(value, list) else 0


def _separators(text: str, expected: list[str]) -> tuple[ListLayout, ...]:
    if len(expected) == 1:
        marks = {"a space": " ", "a comma": ","} if text == expected[0] else {}
        inside = [name for name, mark in marks.items() if mark in text]
        return tuple(ListLayout(name, "is part of an item") for name in inside)
    if text.split() == expected:
        return (ListLayout("a space", "parts two items"),)
    is_parted = [word.strip() for word in text.split(",")] == expected
    return (ListLayout("a comma", "parts two items"),) if is_parted else ()
