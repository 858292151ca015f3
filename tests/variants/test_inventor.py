"""The inventor of inputs. Nothing here is run."""

import pytest
from hypothesis import given, settings, strategies

from judge.model.types import ListOf, MapOf, RecordOf, conform
from judge.variants.constants import Constants
from judge.variants.inventing import Inventor
from judge.variants.measures import simplicity

EXAMPLES = [
    ("integer", [7, -3]),
    ("number", [0.5, 3, float("inf")]),
    ("text", ["12:05", "two words", ""]),
    ("boolean", [True]),
    ("any", [None, [1, "a"], {"k": 2}]),
    ("any", [[[1], [2.5]]]),
    (ListOf("text"), [[]]),
    (ListOf("any"), [[]]),
    (ListOf(ListOf("integer")), [[[1, 2], [3, 4]]]),
    (MapOf("integer", ListOf("boolean")), [{1: [True]}, {}]),
    (ListOf(RecordOf({"name": "text", "age": "integer"})), [[{"name": "Al", "age": 3}]]),
    (ListOf(RecordOf({"name": "text"})), [[]]),
]


def invented(types, known, source="", count=2000, **more):
    return Inventor(types, known, [source], **{"seed": 0, **more}).invent(count)


@settings(max_examples=40)
@given(strategies.lists(strategies.sampled_from(EXAMPLES), min_size=1, max_size=3))
def test_inputs_are_new_of_the_declared_types_and_simplest_first(examples):
    types = [declared for declared, _ in examples]
    known = [tuple(values[at % len(values)] for _, values in examples) for at in range(3)]
    before = repr(known)
    inputs = invented(types, known, "x>9 or 'a b'", 200)
    assert inputs == sorted(inputs, key=simplicity)
    assert len({*map(repr, inputs)} - {*map(repr, known)}) == len(inputs)
    assert all(tuple(map(conform, each, types)) == each for each in inputs)
    assert repr(known) == before


def test_the_seed_decides_the_inputs():
    first, again, other = (invented([ListOf("integer")], [([1, 5],)], seed=x) for x in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("types", "known", "source", "wanted"),
    [
        (["integer"], [(2024,)], "n%100 or n>77777", [(0,), (-1,), (1900,), (77778,)]),
        (["integer"], [(5,)], "n<9**9", [(9**9 - 1,), (9**9 + 1,)]),
        (["number"], [(1.5,)], "x<37.2", [(37.2,), (37.201,)]),
        (["integer"] * 3, [(30, 40, 50)], "", [(0, 0, 0), (3, 4, 5), (30, 40, 0)]),
        (["text"], [("(())",)], "", [("",), (")(",), ("~",)]),
        (["text"], [("a",)], "s=='open sesame' or len(s)>140", [("open sesame",), ("a" * 141,)]),
        (["text"], [("10:30",)], "h<23", [("23:30",)]),
        ([ListOf("integer")], [([4, 7],)], "", [([],), ([0],), ([1, 1],), ([4, -1],)]),
        ([ListOf("text")], [(["Js", "3h"],)], "", [(["Jh", "3s"],)]),
    ],
)
def test_it_finds(types, known, source, wanted):
    inputs = invented(types, known, source)
    assert [each for each in wanted if each not in inputs] == []


def test_a_small_legal_domain_is_covered_and_then_nothing_is_left():
    inventor = Inventor(["integer"], [(5,)], [], seed=0, is_legal=lambda x: 0 <= x[0] <= 120)
    assert inventor.invent(1000) == [(n,) for n in range(121) if n != 5]
    assert inventor.invent(1000) == []


def test_constants_are_read_as_golfers_write_them():
    found = Constants.of(["0xff+1e3-1_000_000*.5|1<<20;9e999;'a\\nb'"])
    assert {255, 1000, 1_000_000, 0.5, 1 << 20} <= set(found.numbers)
    assert max(found.numbers) == 1 << 20
    assert found.texts == ["a\nb", "a", "b"]
