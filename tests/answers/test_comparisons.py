"""Returned values against expected ones, under each rule."""

import itertools
import json
import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.checkers import compare
from judge.checkers.checker import Checker
from judge.model.types import Custom, Exact, ListOf, MapOf
from judge.model.values import encode

scalars = st.none() | st.booleans() | st.integers(-2, 2) | st.sampled_from([0.5, 1.0, "", "1"])
values = st.recursive(
    scalars | st.integers(2**53, 2**53 + 2) | st.just(2.0**53),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from([3, "3"]), inner),
    max_leaves=4,
)
eighths = st.integers(-24, 24).map(lambda count: count / 8)


def passes(rule, expected, got):
    return Checker(rule, prints=False).assess(expected, encode(got)).right


@settings(max_examples=400)
@given(values, values)
def test_exact_is_equality_of_plain_data(expected, got):
    assert passes(Exact("any"), expected, expected)
    assert passes(Exact("any"), expected, got) == (expected == got)
    assert (compare.by_value(expected) == compare.by_value(got)) == (expected == got)


@given(eighths, eighths, st.sampled_from([0.125, 0.25, 1]))
def test_tolerance_is_absolute_up_to_one_and_then_relative(expected, got, tolerance):
    error = abs(Fraction(got) - Fraction(expected))
    within = error <= tolerance or error <= tolerance * abs(expected)
    assert passes(Exact("number", tolerance), expected, got) == within


@pytest.mark.parametrize("got", [math.nan, math.inf, -math.inf, 10**400, "1", None, [1]])
def test_tolerance_admits_only_near_numbers(got):
    assert not passes(Exact("number", 0.5), 1.0, got)


@pytest.mark.parametrize("items", [eighths, st.lists(eighths, min_size=2, max_size=2)])
@settings(max_examples=300)
@given(data=st.data(), tolerance=st.sampled_from([0, 0.25, 1, 3]))
def test_unordered_agrees_with_trying_every_order(items, data, tolerance):
    expected = data.draw(st.lists(items, max_size=4))
    reused = st.sampled_from(expected) if expected else items
    size = len(expected)
    got = data.draw(
        st.permutations(expected) | st.lists(items | reused, min_size=size, max_size=size + 1)
    )
    orders = map(list, itertools.permutations(got))
    some_order_fits = any(compare.equal(expected, order, tolerance) for order in orders)
    assert passes(Exact(ListOf("any"), tolerance, True), expected, list(got)) == some_order_fits


def test_one_wrong_row_of_many_is_found_without_trying_every_pair(monkeypatch):
    calls, equal = [], compare.equal
    monkeypatch.setattr(compare, "equal", lambda *pair: calls.append(pair) or equal(*pair))
    rows = [[number] for number in range(1000, 3000)]
    assert not compare.matches(rows, [*rows[:-1], [9999]], Exact(ListOf("any"), unordered=True))
    assert len(calls) < 10 * len(rows)


def shown_to_checker(declared, line):
    seen = []
    checker = Checker(Custom(declared), prints=False, custom=lambda *all: seen.append(all[2]))
    assert not checker.assess(None, line).right
    return seen


@given(values)
def test_a_checker_sees_only_its_declared_type(got):
    fits = isinstance(got, list) and all(
        isinstance(each, int | float) and each % 1 == 0 for each in got
    )
    wanted = [list(map(int, got))] if fits else []
    assert repr(shown_to_checker(ListOf("integer"), encode(got))) == repr(wanted)


@pytest.mark.parametrize(
    ("declared", "sent", "seen"),
    [
        ("boolean", 1, [True]),
        ("boolean", 2, []),
        ("integer", {"ratio": [4, 2]}, [2]),
        ("number", math.inf, [math.inf]),
        ("any", {"other": ["1", True]}, []),
        (MapOf("integer", "any"), {"map": [["3", 1]]}, []),
        (MapOf("integer", "any"), {"object": [["3", 1]]}, [{3: 1}]),
        (MapOf("any", "any"), {"map": [[[1], 1]]}, []),
    ],
)
def test_what_a_checker_is_shown(declared, sent, seen):
    assert repr(shown_to_checker(declared, json.dumps(sent).encode())) == repr(seen)
