"""The keys that set a challenge's kind, as a case file is read."""

from datetime import UTC, datetime

import pytest

from judge.challenge import cache, casefile
from judge.model.documents import DocumentError

HEADER = "input: {n: integer}\noutput: integer\n"


def test_a_file_without_the_keys_is_a_plain_challenge():
    file = casefile.parse(HEADER + "cases: [{input: [1], expected: 1}]")
    assert (file.languages, file.forbid, file.score) == ((), "", "bytes")
    assert (file.is_random, file.closes, file.cases[0].hidden) == (False, None, False)


def test_each_key_is_read():
    file = casefile.parse(
        HEADER + "languages: [Python, c]\nforbid: '[0-9]'\nscore: chars\nrandom: true\n"
        "closes: 2027-01-31T19:00:00+01:00\n"
    )
    assert (file.languages, file.forbid, file.score) == (("python", "c"), "[0-9]", "chars")
    assert file.is_random
    assert file.closes == datetime(2027, 1, 31, 18, tzinfo=UTC)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("closes: 2027-01-31T18:00:00", "time zone"),
        ("closes: 2027-01-31", "time zone"),
        ("closes: next week", "is not a time"),
        ("score: char", "chars"),
        ("languages: []", "no language is listed"),
        ("languages: python", "a list of languages"),
        ("forbid: [0-9]", "single quotes"),
        ("forbid: '('", "not a regular expression"),
        ("forbid: ''", "every source"),
        ("random: yes", "true or false"),
        ('cases:\n- {"input": [1], "expected": 1, "hidden": 1}', "true or false"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(line, cause):
    with pytest.raises(DocumentError) as caught:
        casefile.parse(HEADER + line + "\n")
    assert cause in caught.value.located("x.yaml")


def test_hidden_comes_through_json_lines():
    text = HEADER + 'cases:\n- {"input": [1], "expected": 1, "hidden": true}\n'
    text += '- {"input": [2], "expected": 2}\n'
    assert [case.hidden for case in casefile._load_json_lines(text).cases] == [True, False]


def test_hidden_comes_through_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    text = f"# {'x' * cache.SMALLEST}\ncloses: 2027-01-31T18:00:00Z\n{HEADER}cases:\n"
    text += "- {input: [1], expected: 1, hidden: true}\n- {input: [2], expected: 2}\n"
    first = casefile.parse(text)
    assert [case.hidden for case in cache.cached(pytest.fail, text).cases] == [True, False]
    assert casefile.parse(text) == first
