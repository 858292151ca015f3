"""What is made of a result where a single value is also a list of one."""

import pytest

from judge.checkers.compare import is_truthy
from judge.conventions.vectors import as_declared, with_text_as_list
from judge.model.types import ListOf
from judge.model.values import TupleValue

FLAT = ListOf("integer")
GRID = ListOf(FLAT)


@pytest.mark.parametrize(
    ("value", "declared", "read"),
    [
        (5, FLAT, [5]),
        (None, FLAT, []),
        (5, GRID, [[5]]),
        ([1, 2], GRID, [[1, 2]]),
        ([[1], [2]], GRID, [[1], [2]]),
        (TupleValue([1, 2]), GRID, [[1], [2]]),
        ([[1], [2]], FLAT, [1, 2]),
        # Nothing is flattened, and a list is no single value.
        ([[1, 2], [3, 4]], FLAT, [[1, 2], [3, 4]]),
        ([[1], [2, 3]], FLAT, [[1], [2, 3]]),
        ([5, 5], "integer", [5, 5]),
    ],
)
def test_the_declared_type_decides(value, declared, read):
    assert as_declared(value, declared) == read


def test_a_falsy_item_makes_a_list_falsy_only_where_the_language_says_so():
    assert not is_truthy([[1, 1], [1, 0]], ("0", "[0]"))
    assert is_truthy([[1, 1], [1, 2]], ("0", "[0]"))
    assert is_truthy([0], ("0",))


@pytest.mark.parametrize(
    ("value", "declared", "splits", "read"),
    [
        ([], "text", True, ""),
        ("", FLAT, False, []),
        (["a", []], ListOf("text"), True, ["a", ""]),
        ("ab", ListOf("text"), True, ["a", "b"]),
        ("ab", ListOf("text"), False, "ab"),
        ("12", FLAT, True, "12"),
        ([], "integer", True, []),
    ],
)
def test_text_may_be_a_list_of_characters(value, declared, splits, read):
    assert with_text_as_list(value, declared, splits=splits) == read
