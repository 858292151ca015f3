"""What a program prints is read back in its usual spellings, and as nothing else."""

import json
import sys

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from judge.checkers import printed
from judge.checkers.checker import Checker
from judge.checkers.words import read_word
from judge.languages.dialect import DEFAULT, dialect_of
from judge.languages.registry import Languages
from judge.model.types import Custom, Exact, Fields, ListOf, MapOf, OneOf, RecordOf, Truthy

LIST = Exact(ListOf("integer"))
GRID = Exact(ListOf(ListOf("integer")))
TEXTS = Exact(ListOf("text"))
CHOICE = OneOf(("a", "b"), sign=True)
PAIR = Fields({"low": Exact("integer"), "high": Exact("integer")})

integers = st.integers(-3, 12) | st.integers()
lists = st.lists(integers, max_size=4)
grids = st.lists(st.lists(integers, min_size=1, max_size=3), min_size=1, max_size=3)
maps = st.dictionaries(integers, integers, max_size=3)


def passes(rule, expected, text):
    return Checker(rule, prints=True).assess(expected, text.encode()).right


def joined(opening, separator, closing):
    def write(value):
        if not isinstance(value, list):
            return str(value)
        return opening + separator.join(map(write, value)) + closing

    return write


def print_r(value):
    if not isinstance(value, list):
        return str(value)
    items = "".join(f"    [{at}] => {print_r(each)}\n" for at, each in enumerate(value))
    return f"Array\n(\n{items})\n"


BRACKETED = [
    *(joined(*marks) for marks in [("[", ", ", "]"), ("[ ", ", ", " ]"), ("[", ",", "]")]),
    *(joined(*marks) for marks in [("(", ", ", ")"), ("(", " ", ")"), ("⟨ ", " | ", " ⟩")]),
    lambda value: json.dumps(value, indent=2),
    print_r,
]
flat_spellings = st.sampled_from(
    [*BRACKETED, *(joined("", gap, "") for gap in (" ", ",", ", ", "\n", "\r\n", "\t"))]
)
grid_spellings = st.sampled_from(
    [*BRACKETED, lambda rows: "\n".join(map(joined("", " ", ""), rows))]
)
map_spellings = st.sampled_from([repr, json.dumps, lambda it: repr(it).replace(": ", "=>")])
endings = st.sampled_from(["", "\n", " \r\n\n"])


@pytest.mark.parametrize(
    ("rule", "values", "spellings"),
    [
        (
            Exact("integer"),
            integers,
            st.sampled_from([str, "{}.0".format, "{:+}".format, "{}n".format]),
        ),
        (Exact("number"), st.floats(allow_nan=False), st.sampled_from([repr, json.dumps])),
        (LIST, lists, flat_spellings),
        (GRID, grids, grid_spellings),
        (Exact(MapOf("integer", "integer")), maps, map_spellings),
        (TEXTS, st.lists(st.text(max_size=4), max_size=3), st.sampled_from([repr, json.dumps])),
        (PAIR, st.lists(integers, min_size=2, max_size=2), flat_spellings),
    ],
    ids=["integer", "number", "list", "grid", "map", "texts", "fields"],
)
@settings(max_examples=150)
@given(data=st.data())
def test_a_value_is_read_back_and_no_other(rule, values, spellings, data):
    value, other = data.draw(values), data.draw(values)
    text = data.draw(spellings)(value) + data.draw(endings)
    assert passes(rule, value, text)
    assert passes(rule, other, text) == (other == value)


@given(grids, grid_spellings, st.data())
def test_a_grid_with_one_cell_changed_fails(grid, spelling, data):
    text = spelling(grid)
    row = data.draw(st.sampled_from(grid))
    row[data.draw(st.integers(0, len(row) - 1))] += data.draw(st.sampled_from([-1, 1]))
    assert not passes(GRID, grid, text)


@given(lists, flat_spellings, st.sampled_from(" \n"), st.text(min_size=1, max_size=3))
@example([1], str, " ", "\x1c")
@example([1], str, " ", ",,")
@example([1], str, " ", "\xa0")
@example([1], print_r, "\n", ")")
def test_junk_after_a_list_fails(value, spelling, gap, junk):
    assume(spelling(value) and junk.strip(" \t\r\n\f\v") not in ("", ","))
    assert not passes(LIST, value, spelling(value) + gap + junk)


THREE = Fields({"a": Exact("integer"), "b": LIST, "c": Exact("integer")})
COUNTED = Fields({"count": Exact("integer"), "items": LIST})
NAMED = Fields({"count": Exact("integer"), "name": Exact("text")})


@pytest.mark.parametrize(
    ("rule", "expected", "right", "wrong"),
    [
        (Exact("integer"), 10**23, "1e+23", "1e+22"),
        (Exact("integer"), 2**53 + 1, "9007199254740993.0", "9007199254740992.0"),
        (Exact("integer"), 1, "1.000", "1.00000000000000000001"),
        (Exact("integer"), 1000, "1000.0", "1e3"),
        (Exact("integer"), 3, "3", "12/4"),
        (Exact("number"), 0.5, "1/2", "2/4"),
        (Exact("integer"), 7, "int(7)", "007"),
        (Exact("integer"), 3, " 3", "٣"),
        (Exact("number"), -0.5, "-.5", ".5"),
        (Exact("number"), 0.25, "1/4", "1/0"),
        (Exact("boolean"), False, "bool(false)", "bool(true)"),
        (Exact("text"), "a \nb", "a\r\nb \n", " a\nb"),
        (Exact("text"), "1\n2", "1\n2", "1\r2"),
        (Exact("text"), "010", "010", "10"),
        (TEXTS, ["a "], "['a ']", "['a']"),
        (TEXTS, ["a", "b"], "a b", "a\x1cb"),
        (TEXTS, ["a b", "c"], "a b\nc", "a b c"),
        (LIST, [1, 2], "[1 2]", "[1, 2"),
        (LIST, [1, 2], "{1, 2}", "[1, 2)"),
        (LIST, [1, 2], "1,2,", "['1', '2']"),
        (LIST._replace(unordered=True), [], "set()", "[0]"),
        (GRID, [[1], [2, 3]], "[1]\n[2, 3]", "1 2 3"),
        (Exact(MapOf("integer", "integer")), {3: 1}, "{3: 1}", "{3: 1, '3': 1}"),
        (Exact(MapOf("boolean", "integer")), {True: 1}, "{True: 1}", "{False: 1}"),
        (Exact(RecordOf({"a": "text"})), {"a": "1"}, "{ a: '1' }", "{ a: '1', b: 2 }"),
        (PAIR, [1, 2], '{"high": 2, "low": 1}', '{"high": 1, "low": 2}'),
        (PAIR, [1, 2], "1\n2", "1\n2\n3"),
        (PAIR, [1, 2], "(1, 2)", "[1][2][3]"),
        (THREE, [3, [1, 2], 4], "3 [1, 2] 4", "3 [1] 2 4"),
        (COUNTED, [2, [5, 6]], "2\n5\n6", "2\n5\n6\n7"),
        (NAMED, [2, "a b"], "2 a b", "2 a b\nc"),
    ],
)
def test_a_spelling_and_its_near_miss(rule, expected, right, wrong):
    assert passes(rule, expected, right)
    assert not passes(rule, expected, wrong)


def test_labels_that_cannot_be_read_stay_different():
    checker = Checker(Fields({"n": Exact("integer"), "who": CHOICE}), prints=True)
    first, second = (checker.assess([1, "a"], text).labels for text in (b"1\n[1][2]", b"1\n[3][4]"))
    assert first[0].values != second[0].values


# No piece below spells these answers.
UNSPELLED = [
    (Exact("any"), 55),
    (Exact("number", 1e-6), 55.5),
    (GRID, [[55]]),
    (TEXTS._replace(unordered=True), ["55"]),
    (Exact(MapOf("any", "any")), {55: [55]}),
    (Fields({"n": Exact("integer"), "who": CHOICE, "ok": Truthy()}), [55, "a", True]),
    (Fields({"who": CHOICE, "n": LIST}), ["a", [55]]),
    (Custom("any"), 55),
]
PIECES = [*"[](){}⟨⟩,|:'\"`\\ \n1-.e/", "=>", "nan", "inf", "1e999", "Array\n(\n", "[0] => "]
PIECES += ["\\ud800", "\\U000fffff", "int(", "set()", "Counter(", "OrderedDict(", "Set", "=", ":a"]
PIECES += ["Map(1) ", "Fraction(1, 0)", " +\n ", "\\u{ffffff}", "\\x[", "#<Set: {", "}>", "(Any)"]
DIALECTS = [DEFAULT, *map(dialect_of, Languages())]
noise = st.lists(st.sampled_from([*map(str.encode, PIECES), b"\xfe", b"\0"])).map(b"".join)


@settings(max_examples=400)
@given(noise | st.binary().filter(lambda output: b"5" not in output))
@example(b"1." + b"0" * 199_990 + b"1e-999")
@example(b"[" * 5000 + b"]" * 5000)
@example(b"Array\n(\n" + b"[0] => Array\n(\n" * 5000)
@example(b"int(" * 5000 + b")" * 5000)
def test_any_bytes_are_a_plain_wrong_answer(output):
    for rule, expected in UNSPELLED:
        checker = Checker(rule, prints=True, custom=lambda _, wanted, got: wanted == got)
        assert not checker.assess(expected, output).right
        assert isinstance(checker.difference(expected, output), str)
    assert len(Checker(CHOICE, prints=True).assess("a", output).labels) == 1


@settings(max_examples=600)
@given(noise, st.sampled_from(DIALECTS))
def test_any_bytes_are_a_plain_wrong_answer_in_every_dialect(output, dialect):
    for rule, expected in UNSPELLED:
        checker = Checker(rule, prints=True, dialect=dialect, custom=lambda _, a, b: a == b)
        assert not checker.assess(expected, output).right
        assert isinstance(checker.difference(expected, output), str)


@given(grids | lists, st.sampled_from(DIALECTS))
def test_the_quick_reading_of_integers_is_the_usual_one(value, dialect):
    quick, usual = (
        list(printed.readings(text, GRID.type, dialect)) for text in (str(value), f"\t{value}")
    )
    assert quick == usual


@pytest.mark.parametrize("piece", [' \\"', "\\' ", ":a", "Counter(", "Set", "1/", " +\n"])
def test_no_dialect_backtracks(piece):
    """A pattern that scanned on from each piece would never finish."""
    output = f"[set(), :a=(Any) '\"{piece * (200_000 // len(piece))}".encode()
    for name in ("python", "javascript", "ruby", "raku"):
        checker = Checker(LIST, prints=True, dialect=dialect_of(Languages().named(name)))
        assert not checker.assess([55], output).right


def calls_made(output):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        for rule, expected in UNSPELLED:
            Checker(rule, prints=True).assess(expected, output)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize("piece", ["1 ", "[1]", "[1]\n", "\n\n1", "1:1,", '"\\', "'", " ,", "[\n"])
def test_work_grows_in_step_with_the_output(piece):
    short, long = (calls_made(f"[{piece * times}]".encode()) for times in (200, 800))
    assert long < 5 * short


@pytest.mark.parametrize("piece", [" ", "1", '"\\', "\\'", "0.", "=", "/", "int("])
def test_a_long_run_of_one_piece_is_refused(piece):
    """A pattern that backtracked over this would never finish."""
    run = piece * (500_000 // len(piece))
    assert not passes(LIST, [55], f"[{run}x")
    assert not passes(PAIR, [55, 55], f"1{run}x")


def test_a_short_word_never_stands_for_a_huge_number():
    assert read_word("1e9999") == "1e9999"
