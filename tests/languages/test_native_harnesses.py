"""The C, C++, Rust and Go harnesses lend nothing, and do no part of a task."""

import pytest
from language_samples import CHALLENGES, case_file
from support import need, need_program

CALLED = ("--as", "function", "--input", "default", "--result", "return")


@pytest.mark.parametrize(
    ("language", "paid", "source"),
    [
        ("c", "#import<limits.h>\n", "f(n){return n*CHAR_BIT/4;}"),
        ("cpp", "#import<cstdlib>\n", "[](int n){return abs(n*2);}"),
        ("rust", "use std::collections::*;", "|n|VecDeque::from([n*2])[0]"),
        ("go", 'import"strconv";', "func(n int)int{return n*2+strconv.IntSize%2}"),
    ],
)
def test_an_import_is_paid_for(judge, language, paid, source):
    need(language)
    judge.challenge("task", CHALLENGES["double"])
    judge.write("paid", paid + source)
    judge.write("unpaid", source)
    report = judge.json("run", "task", "paid", "unpaid", "-l", language, *CALLED, code=1)
    assert [each["verdict"] for each in report["results"]] == ["pass", "compile-error"]


@pytest.mark.parametrize(
    ("name", "cases", "source"),
    [
        ("a.c", case_file("x: number", "integer", [(2.5, 2)]), "f(n){return n;}"),
        (
            "a.cpp",
            case_file("l: [integer]", "[integer]", [([2, 1], [1, 2])]),
            "#import<set>\n[](std::set<int>s){return s;}",
        ),
    ],
)
def test_an_argument_is_not_rounded_or_sorted(judge, name, cases, source):
    need(name[2:])
    judge.challenge("task", cases)
    result = judge.run("task", source, *CALLED, name=name)
    assert result["verdict"] == "runtime-error"
    assert "TypeError" in result["failure"]["message"]


@pytest.mark.parametrize(
    ("language", "compiler", "source"),
    [
        ("c", "clang", "*f(*a){for(int*p=a;*p;)++*p++;return a;}"),
        ("cpp", "clang++", "[&](auto v){for(int&x:v)x++;return v;}"),
    ],
)
@pytest.mark.slow
def test_clang_builds_the_driver(judge, language, compiler, source):
    path = need_program(compiler, "clang")
    judge.challenge("task", case_file("l: [integer]", "[integer]", [([3, 1], [4, 2])]))
    env = {f"GOLF_JUDGE_{language.upper()}": path}
    result = judge.run("task", source, *CALLED, name=f"try.{language}", env=env)
    assert (result["verdict"], result["failure"]) == ("pass", None)


def test_the_number_of_parameters_is_reported_rather_than_a_missing_main(judge):
    need("c")
    judge.challenge("task", CHALLENGES["double"])
    result = judge.run("task", "f(int a,int b,int c){return a;}", name="a.c")
    assert "f takes 3 arguments, but is given 1" in result["failure"]["message"]
