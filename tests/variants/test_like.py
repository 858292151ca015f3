"""`judge run --like`."""

import json

import pytest
from support import COMPARE, need

LEAP = "input: {year: integer}\noutput: truthy\nio: open\ncases:\n" + "".join(
    f"  - {{input: [{year}], expected: {year % 4 == 0}}}\n"
    for year in (1936, 1805, 1996, 2001, 2004, 2018, 2024, 2023, 2012, 2015)
)
RIGHT = "lambda y:y%4<1and(y%100>0 or y%400<1)"
FROM_1583 = """\
from judge.authoring import Hooks, IllegalInput

def validate(year):
    if year < 1583:
        raise IllegalInput("too early")

hooks = Hooks(validate=validate)
"""


def like(judge, source, other, *words, name="try.py", other_name="other.py", code):
    judge.write(name, source)
    judge.write(other_name, other)
    (result,) = judge.json("run", "task", name, "--like", other_name, *words, code=code)["results"]
    assert result["ok"] == (code == 0)
    return result


@pytest.fixture
def leap(judge):
    judge.challenge("task", LEAP)
    return judge


def test_the_smallest_difference_is_shown_and_neither_is_called_wrong(leap):
    result = like(leap, "lambda y:y%4<1", RIGHT, code=1)
    assert (result["verdict"], result["failure"]) == ("pass", None)
    assert result["like"] | {"inputs": 0} == {
        **{"differs": True, "other": "other.py", "inputs": 0},
        **{"input": [100], "got": "true", "other_got": "false"},
    }
    text = leap("run", "task", "other.py", "--like", "try.py", code=1).stdout
    assert text.startswith("DIFFERS")
    assert "It differs from try.py on 100: it gives false, and try.py gives true." in text
    junit = leap("run", "task", "other.py", "--like", "try.py", "--format", "junit", code=1)
    assert "<failure" in junit.stdout


@pytest.mark.slow
def test_only_legal_inputs_count_and_there_a_crash_does(judge):
    judge.challenge("task", LEAP, FROM_1583)
    assert like(judge, "lambda y:y%4<1", RIGHT, code=1)["like"]["input"] == [1700]
    assert like(judge, RIGHT + "and y>9", RIGHT, code=0)["like"]["inputs"] > 1000
    found = like(judge, RIGHT, RIGHT + "and 1/(y-1600)", code=1)["like"]
    assert found["input"] == [1600]
    assert "ZeroDivisionError" in found["other_got"]


def test_without_a_validator_an_input_counts_if_the_other_answers_it(leap):
    crashes = RIGHT + "and 1/y"
    assert not like(leap, RIGHT, crashes, code=0)["like"]["differs"]
    assert like(leap, crashes, RIGHT, code=1)["like"]["input"] == [0]


@pytest.mark.parametrize(
    ("language", "name", "template"),
    [
        ("javascript", "try.js", "y=>y%4||!(y%100)&&y%{}"),
        ("c", "try.c", 'main(y){{scanf("%d",&y);return y%4||!(y%100)&&y%{};}}'),
        ("python", "try.py", "y=int(input());print('yneos'[y%4>0 or y%100==0<y%{}::2])"),
    ],
)
@pytest.mark.slow
def test_any_language_and_convention_is_compared_by_what_it_means(leap, language, name, template):
    need(language)
    assert like(leap, template.format(400), RIGHT, name=name, code=0)["like"]["inputs"] > 500
    found = like(leap, RIGHT, template.format(800), other_name="other" + name[3:], code=1)
    assert found["like"]["input"] == [400]


@pytest.mark.parametrize(
    ("output", "answer", "same", "wrong"),
    [
        ("[integer]", "[n,n+1]", "print(n,n+1)", "print(n,n+1+(n==77))"),
        ("text", "'a%d'%n", "[*'a%d'%n]", "[*'a%d'%(n-(n==77))]"),
        ("{type: [integer], unordered: true}", "[n,n+1]", "{n+1,n}", "{n+1,n-(n==77)}"),
        ("{type: number, tolerance: 0.001}", "n/3", "n*.3333333333", "n/3+(n==77)"),
        ("{integer: integer}", "{n:1}", "print({n:1})", "print({n:1+(n==77)})"),
    ],
)
@pytest.mark.slow
def test_each_form_of_an_answer_is_read(judge, output, answer, same, wrong):
    cases = [{"input": [n], "expected": eval(answer, {"n": n})} for n in range(2, 30, 3)]
    lines = "".join(f"- {json.dumps(case)}\n" for case in cases)
    judge.challenge("task", f"input: {{n: integer}}\noutput: {output}\nio: open\ncases:\n{lines}")
    answer, same, wrong = (f"lambda n:{each}" for each in (answer, same, wrong))
    assert like(judge, answer, same, code=0)["like"]["inputs"] > 1000
    assert like(judge, answer, wrong, code=1)["like"]["input"] == [77]


@pytest.mark.slow
def test_outcomes_are_compared_and_not_their_labels_and_the_other_may_be_a_post(judge):
    judge.challenge("task", COMPARE)
    post = "# Python 3, 14 bytes\n\n    lambda a,b:b-a\n"
    like(judge, "lambda a,b:'=<>'[(a<b)-(a>b)]", post, other_name="post.md", code=0)
    found = like(judge, "lambda a,b:min(a,40)-b", post, other_name="post.md", code=1)["like"]
    assert found["input"] == [41, 40]
    assert (found["got"], found["other_got"]) == ('"equal"', '"greater"')


@pytest.mark.slow
def test_being_slow_on_large_inputs_is_no_difference_but_a_hang_on_a_small_one_is(judge):
    cases = "".join(f"- {{input: [{n}], expected: {2**n}}}\n" for n in (1, 3, 8))
    judge.challenge("task", f"input: {{n: integer}}\noutput: integer\ncases:\n{cases}")
    like(judge, "f=lambda n:n<1or f(n-1)+f(n-1)", "lambda n:1<<n%(99//(0<=n<99))", code=0)
    hangs = "def f(n):\n while n==0:0\n return 1<<n"
    found = like(judge, hangs, "lambda n:1<<n", "--time-limit", 0.3, code=1)["like"]
    assert found["input"] == [0]
    assert "timeout" in found["got"]


def test_an_answer_that_fails_is_not_compared(leap):
    result = like(leap, "lambda y:y%3", RIGHT, code=1)
    assert (result["verdict"], result["like"]) == ("wrong-answer", None)
    error = leap("run", "task", "other.py", "--like", "try.py", code=2).stderr
    assert "needs an answer that passes" in error


@pytest.mark.parametrize(
    ("words", "said"),
    [(["--like", "missing.py"], "Cannot read"), (["--like", "a.py", "--case", "[4]"], "--case")],
)
def test_what_cannot_be_compared_is_refused(leap, words, said):
    leap.write("a.py", RIGHT)
    assert said in leap("run", "task", "a.py", *words, code=2).stderr
