"""What a golfer sees of a failure."""

import pytest
from language_samples import case_file
from support import REPOSITORY, need

DOUBLE = case_file("n: integer", "integer", [(n, 2 * n) for n in range(1, 11)])
STAIRS = case_file("n: integer", "text", [(3, "#\n##\n###")])


def test_a_functions_printing_is_shown_for_the_failing_case_alone(judge):
    judge.challenge("double", DOUBLE)
    source = "import sys\ndef f(n):print('n is',n);print('oh',n,file=sys.stderr);return n*2%14"
    report = judge.text("double", source, code=1)
    assert "printed   | n is 7\n" in report
    assert "stderr    | oh 7\n" in report
    assert "n is 6" not in report


def test_a_programs_standard_error_is_shown(judge):
    judge.challenge("double", DOUBLE)
    source = "import sys;n=int(input());print('oh',n,file=sys.stderr);print(n*2%14)"
    assert judge.run("double", source)["failure"]["stderr"] == "oh 7"


@pytest.mark.parametrize("source", ["print('#\\n#\\n###\\n#')", "lambda n:'#\\n#\\n###\\n#'"])
def test_lines_are_set_side_by_side(judge, source):
    judge.challenge("stairs", STAIRS)
    rows = [line.split() for line in judge.text("stairs", source, code=1).splitlines()]
    at = rows.index(["expected", "got", "(*", "differs)"])
    assert rows[at + 1 : at + 5] == [
        ["1", "#", "|", "#"],
        ["2", "##", "*", "#"],
        ["3", "###", "|", "###"],
        ["4", "(no", "line)", "*", "#"],
    ]


@pytest.mark.parametrize(
    "source",
    [
        "lambda n:n*2*(n not in(4,7,9))",
        "n=int(input());print(n*2*(n!=4)/(n!=7)/(n!=9))",
        "import os,time\nlambda n:n==4and os._exit(1)or n==7and time.sleep(5)or n*2*(n!=9)",
    ],
)
def test_keep_going_counts_the_wrong_cases(judge, source):
    judge.challenge("double", DOUBLE)
    words = ("--keep-going", "--time-limit", "0.5")
    result = judge.run("double", source, *words)
    assert (result["cases"]["failed"], result["cases"]["run"]) == (3, 10)
    assert result["failure"]["input"] == [4]
    assert "3 of 10 wrong" in judge.text("double", source, *words)


def test_keep_going_counts_outcomes_against_the_pairing(compare):
    result = compare.run("compare", "lambda a,b:(a-b)*(a!=10)", "--keep-going", "--cases", "0")
    assert (result["cases"]["failed"], result["cases"]["run"]) == (1, 6)
    assert compare.run("compare", "lambda a,b:a-b", "--keep-going")["cases"]["failed"] == 0


def test_byte_hints_come_only_with_a_pass(compare):
    assert "--trim" in compare.text("compare", "lambda a,b:a-b\n")
    assert "--trim" not in compare.text("compare", "lambda a,b:a+b\n")
    assert compare.run("compare", "lambda a,b:a+b\n")["hints"] == []


def test_a_failure_still_names_how_the_file_was_saved(compare):
    assert "Save it as UTF-8" in compare.text("compare", "lambda a,b:a-b".encode("utf-16"))
    assert "CRLF" in compare.text("compare", "def f(a,b):\r\n return a-c")


@pytest.mark.parametrize("output", ["{one-of: [no, yes]}", "text"])
@pytest.mark.parametrize("option", ["sign", "sign:no=negative,yes=positive"])
def test_a_refused_sign_names_the_key_that_allows_it(judge, output, option):
    cases = "cases: [{input: [1], expected: yes}, {input: [-1], expected: no}]"
    judge.challenge("positive", f"input: {{n: integer}}\noutput: {output}\n{cases}")
    words = ("run", "positive", "-l", "python", "-e", "lambda n:n", "--output", option)
    assert "`sign: true`" in judge(*words, code=2).stderr


def test_a_short_try_is_never_the_verdict(judge):
    need("perl")
    judge.challenge("double", DOUBLE)
    slow = "BEGIN{select$a,$a,$a,.4}print(2*<>"
    assert judge.run("double", slow, "--time-limit", 60, name="a.pl")["verdict"] == "compile-error"
    assert judge.run("double", slow + ")", name="a.pl")["verdict"] == "pass"


def test_a_line_that_stops_the_named_function_from_loading_is_shown(judge):
    source = (REPOSITORY / "solutions/scorecard-winner/reference.py").read_text()
    found = judge.run("scorecard-winner", source + "name = input('Nome: ')\n")
    assert f"(line {len(source.splitlines()) + 1})" in found["failure"]["message"]
    assert "vencedor was never called" in found["notes"][0]


def test_a_missing_function_is_named(judge):
    found = judge.run("scorecard-winner", "def soma(a, b):\n    return a + b\n")
    assert found["failure"]["message"] == "No function named vencedor. It defines: soma."
    found = judge.run("scorecard-winner", "def vencedora(card):\n    return 1\n")
    assert "No function named vencedor, so vencedora was called" in found["notes"][0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("from random import*\nlambda a,b:(a>b)-(a<b)+(random()<.0005)*9", "not-deterministic"),
        ("def f(a,b,seen=[]):seen+=a,;return(a>b)-(a<b)+(len(seen)>99)*9", "not-reusable"),
    ],
)
def test_chance_is_told_from_state(compare, source, cause):
    found = compare.run("compare", source, "--cases", 40_000, "--output", "values")
    assert found["failure"]["cause"] == cause
