"""`judge try`, and `--case` where there is no reference."""

import pytest
from support import need

SQUARE = """\
input: {n: integer}
output: integer
cases: [{input: [2], expected: 4}, {input: [5], expected: 25}]
"""


@pytest.mark.parametrize(
    ("language", "source", "inputs", "given", "result", "printed"),
    [
        ("python", "lambda s,n:s[n:]", ["golf", "-1"], 'f("golf", -1)', '"f"', ""),
        ("python", "lambda s:s*2", ['"12"'], 'f("12")', '"1212"', ""),
        ("python", "lambda a:a.sort()", ["[3,1]"], "f([3, 1])", "[1, 3]", ""),
        ("python", "lambda:input()*2", ["hi"], 'f() with stdin "hi\\n"', '"hihi"', ""),
        ("python", "def f(n):print('x'*n)", ["5000"], "f(5000)", None, "x" * 5000 + "\n"),
        ("python", "g=lambda n:n*2\nprint(g(input()))", ["4"], 'stdin "4\\n"', None, "44\n"),
        ("python", "print(sum(eval(input())))", ["[1,2]"], 'stdin "[1,2]\\n"', None, "3\n"),
        ("javascript", "a=>b=>a+b", ["x", "2"], 'f("x")(2)', '"x2"', ""),
        ("bash", "echo $1$1", ["ab"], "arguments ab", None, "abab\n"),
        ("c", "f(a,b){return a*b;}", ["6", "7"], "f(6, 7)", "42", ""),
    ],
    ids=lambda value: str(value)[:24],
)
def test_it_finds_how_to_run_the_source(judge, language, source, inputs, given, result, printed):
    need(language)
    tried = judge.json("try", "-l", language, "-e", source, *inputs, code=0)
    assert (tried["given"], tried["result"], tried["printed"]) == (given, result, printed)
    assert tried["bytes"] == len(source)


def test_standard_input_is_whole_for_a_program_and_lines_for_a_function(judge):
    judge.write("program.py", "print(repr(open(0).read()))")
    judge.write("function.py", "lambda a,b:a*b")
    assert judge.json("try", "program.py", stdin="a  b\n\nc")["printed"] == "'a  b\\n\\nc'\n"
    assert '  result    "abab"' in judge("try", "function.py", stdin="ab\r\n2\r\n", code=0).stdout


def test_a_crash_shows_its_output_and_its_error(judge):
    said = judge("try", "-l", "py", "-e", "print(input()+'\x1b');1/0", "hi", code=1).stdout
    assert "| hi\\x1b" in said
    assert "ZeroDivisionError" in said


def test_a_hang_is_stopped(judge):
    tried = judge.json("try", "-l", "py", "-e", "while 1:0", "--time-limit", "0.2", code=1)
    assert (tried["ok"], tried["ending"]) == (False, "timeout")


def test_a_post_is_a_source(judge):
    judge.write("post.md", "# Python, 10 bytes\n\n    lambda n:-n\n")
    assert judge.json("try", "post.md", "3", code=0)["result"] == "-3"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["[" * 5000 + "]" * 5000], "nested"),
        (["--wach"], "--watch"),
        (["--result", "mutate:2", "1"], "not given"),
    ],
)
def test_bad_input_is_said(judge, words, cause):
    assert cause in judge("try", "-l", "py", "-e", "abs", *words, code=2).stderr


def test_watching_runs_each_save_on_the_same_input(judge):
    judge.write("a.py", "lambda n:n+1")
    with judge.start("try", "a.py", "20", "--watch") as watch:
        try:
            results = (line.split()[1] for line in watch.stdout if "result" in line)
            assert next(results) == "21"
            judge.write("draft", "lambda n:n*2").replace(judge.folder / "a.py")
            assert next(results) == "40"
        finally:
            watch.terminate()


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("source", "case", "verdict", "ok", "result"),
    [
        ("lambda n:n*n", "[7]", "pass", True, "49"),
        ("lambda n:n*n", "[5]", "pass", True, "25"),
        ("lambda n:n+n", "[7]", "wrong-answer", False, "14"),
        ("lambda n:n**3//n", "[0]", "pass", False, None),
    ],
)
def test_a_case_with_no_reference_shows_the_output(judge, source, case, verdict, ok, result):
    judge.challenge("square", SQUARE)
    words = ("run", "square", "-l", "py", "-e", source, "--case", case)
    (item,) = judge.json(*words, code=int(not ok))["results"]
    assert (item["verdict"], item["ok"], item["tried"]["result"]) == (verdict, ok, result)
