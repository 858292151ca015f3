"""White space at the end of a line counts where the cases show that it is the task."""

import pytest
from language_samples import case_file

from judge.checkers.trailing_space import is_the_task

STRIP = [(s, s.strip()) for s in ("  ab  ", "x ", " y", "c d")]
PAD = [("ab", 5, "ab   "), ("golf", 5, "golf "), ("x", 3, "x  ")]
STAIRS = [(1, "# "), (2, "#  \n## "), (3, "#   \n##  \n### ")]
CHALLENGES = {
    "strip": case_file("s: text", "text", STRIP, "io: open"),
    "pad": case_file("s: text, n: integer", "text", PAD, "io: open"),
    "stairs": case_file("n: integer", "text", STAIRS, "io: open"),
}


@pytest.mark.parametrize(
    ("challenge", "right", "wrong"),
    [
        ("strip", "str.strip", "str.lstrip"),
        ("strip", "print(input().strip())", "print(input().lstrip())"),
        ("strip", "print(input().strip(),end='')", "print(input().strip(),end='\\n\\n')"),
        ("strip", "print(input().strip(),end='\\r\\n')", "lambda s:[*s.lstrip()]"),
        ("pad", "str.ljust", "lambda s,n:s+' '*n"),
        ("pad", "lambda s,n:print(s.ljust(n))", "lambda s,n:print(s)"),
    ],
)
def test_it_counts_where_it_is_the_task(judge, challenge, right, wrong):
    judge.challenge("task", CHALLENGES[challenge])
    assert judge.run("task", right)["verdict"] == "pass"
    assert judge.run("task", wrong)["verdict"] == "wrong-answer"


def test_the_case_file_overrules_the_cases(judge):
    bare = "for i in range(int(input())):print('#'*-~i)"
    judge.challenge("task", CHALLENGES["stairs"])
    assert judge.run("task", bare)["verdict"] == "pass"
    judge.challenge("task", "trailing-space: counts\n" + CHALLENGES["stairs"])
    assert judge.run("task", bare)["verdict"] == "wrong-answer"
    judge.challenge("task", "trailing-space: ignored\n" + CHALLENGES["strip"])
    assert judge.run("task", "print(input().lstrip())")["verdict"] == "pass"


def test_imported_pairs_stay_lenient(judge):
    for name, line in enumerate(["1 2 ", "5 30 ", "7 8"]):
        judge.write(f"data/{name}.in", line + "\n")
        judge.write(f"data/{name}.ans", line.split()[1] + "\n")
    judge("import", "pairs", "data", code=0)
    assert judge.run("data", "print(input().split()[1],'')")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("cases", "counts"),
    [
        (STRIP, True),
        (PAD, True),
        (STAIRS, False),
        ([("hello world ", "HW"), ("a b", "AB")], False),
        ([("a \nb  ", "a\nb"), ("c\nd ", "c\nd")], True),
        ([(["a", "bcd"], ["a  ", "bcd"]), (["xy", ""], ["xy", "  "])], True),
        ([(1, "\n"), (2, "\n\n")], True),
        ([("ab ", 2), ("c", 1)], False),
    ],
)
def test_what_the_cases_show(cases, counts):
    assert is_the_task([(case[:-1], case[-1]) for case in cases]) == counts
