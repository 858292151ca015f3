"""Values as the numerical languages show them."""

import pytest

from judge.checkers.printed import TRUTH, readings
from judge.languages.dialect import dialect_of
from judge.languages.registry import Languages
from judge.model.types import ListOf

FLAT = ListOf("integer")
GRID = ListOf(FLAT)


def read(name, text, declared):
    return next(readings(text, declared, dialect_of(Languages().named(name))))


@pytest.mark.parametrize(
    ("name", "text", "declared", "value"),
    [
        ("r", "     [,1] [,2]\n[1,]    1    2\n[2,]    3    4", GRID, [[1, 2], [3, 4]]),
        ("r", '[1] "a" "b"', ListOf("text"), ["a", "b"]),
        ("r", "[1] 1e+05", "integer", 100_000),
        ("octave", "ans =\n\n   1   2\n   3   4", GRID, [[1, 2], [3, 4]]),
        ("octave", "x =\n\n Columns 1 and 2:\n\n   1   2\n\n Column 3:\n\n   3", FLAT, [1, 2, 3]),
        ("julia", "[1 2; 3 4]", GRID, [[1, 2], [3, 4]]),
        ("julia", "Any[1, 2]", FLAT, [1, 2]),
        ("parigp", "[1, 2]~", FLAT, [1, 2]),
        ("python2", "[u'a', u'bu']", ListOf("text"), ["a", "bu"]),
    ],
)
def test_a_shown_value_is_read(name, text, declared, value):
    assert read(name, text, declared) == value


@pytest.mark.parametrize(
    ("name", "falsy", "truthy"),
    [
        ("r", "[1] FALSE", "[1] TRUE"),
        ("r", "[1] 0", "[1] 10"),
        ("octave", "ans =\n\n  1  0", "ans =\n\n  1  10"),
        ("octave", "ans = [](0x0)", "ans = 1"),
    ],
)
def test_shown_truth(name, falsy, truthy):
    assert not read(name, falsy, TRUTH).truthy
    assert read(name, truthy, TRUTH).truthy
