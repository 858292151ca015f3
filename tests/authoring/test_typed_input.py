"""Whatever is typed after `judge solve` is input of the declared types, or is refused."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.authoring import IllegalInput
from judge.challenge.challenge import Challenge
from judge.challenge.typed_input import from_json, from_words
from judge.model.values import SetValue, decode, encode, is_too_deep

EXAMPLES = {
    "{a: integer, b: number, c: boolean}": "[1, 2.5, true]",
    "{a: text}": "[x]",
    "{a: any, b: [any]}": "[1, [2]]",
    "{a: [[integer]], b: text}": "[[[1, 2], [3, 4]], x]",
    "{a: [text], b: [[text]]}": "[[], [[]]]",
    "{a: {integer: [number]}, b: {x: text, y: any}}": "[{1: [2]}, {x: a, y: b}]",
    "{a: {any: any}}": "[{}]",
}
PIECES = [
    *"[]{},:\"'\\ \n\t#-?|>%\0é\udc80\u2028",
    *("1", "-2", "0x1f", "1e999", ".nan", "NaN", "true", "null", "x", "y: ", "<<: ", "---"),
    *("&a ", "*a", "!!str ", "!!map ", "!x ", r'"\ud800"', r'"\U99999999"', "[1, 2]", "[" * 70),
]
WORDS = st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), max_size=5)
VALUES = st.recursive(
    st.integers() | st.text("[{a", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("[a"), inner, max_size=3),
)


@pytest.fixture(scope="module")
def challenges(tmp_path_factory):
    paths = []
    for declared, example in EXAMPLES.items():
        paths.append(tmp_path_factory.mktemp("cases") / "typed.yaml")
        paths[-1].write_text(
            f"input: {declared}\noutput: integer\ncases: [{{input: {example}, expected: 0}}]"
        )
    return list(map(Challenge, paths))


@settings(max_examples=300)
@given(WORDS)
def test_any_words_are_read_or_refused(challenges, words):
    for challenge in challenges:
        for read, typed in (from_words, words), (from_json, f"[{','.join(words)}]"):
            with contextlib.suppress(IllegalInput):
                arguments = read(challenge, typed)
                assert len(arguments) == len(challenge.file.arguments)
                assert encode(challenge.accept(arguments)) == encode(arguments)


@settings(max_examples=50)
@given(st.lists(st.lists(st.integers(), min_size=2, max_size=2), min_size=1), st.text("ab ,["))
def test_each_way_to_type_an_input_gives_it(challenges, rows, text):
    challenge, quoted = challenges[3], json.dumps(text)
    items = [str(item) for row in rows for item in row]
    assert from_words(challenge, [json.dumps(rows), quoted]) == (rows, text)
    assert from_words(challenge, [*items, quoted]) == (rows, text)
    assert from_json(challenge, json.dumps([rows, text])) == (rows, text)


def test_aliases_cannot_make_a_short_word_huge(challenges):
    lists = [f"&a{level + 1} [{','.join([f'*a{level}'] * 8)}]" for level in range(6)]
    with pytest.raises(IllegalInput, match="limit of 1 MB"):
        from_words(challenges[2], [f"[&a0 1, {', '.join(lists)}]", "[]"])


def depth(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


@given(VALUES)
def test_a_value_is_too_deep_one_level_past_the_limit(value):
    text = json.dumps(value)
    assert not is_too_deep(value, text, depth(value))
    assert not depth(value) or is_too_deep(value, text, depth(value) - 1)


def test_a_set_is_one_level():
    assert isinstance(decode(b'{"set":[' * 100 + b"]}" * 100), SetValue)
    assert not isinstance(decode(b'{"set":[' * 101 + b"]}" * 101), SetValue)
