"""`judge import text` refuses a whole question, and blames the line that is at fault."""

import pytest

from judge.importers.question import read_cases
from judge.model.errors import JudgeError

QUESTIONS = {
    "colons": """\
A number is tidy if its digits never fall. Here are the first few of them:
1, 2, 3, 11, 12
Each of the following is a number that is not tidy at all:
10, 21, 32
""",
    "sections": """\
Background:
Some numbers are tidy.
Others are not.
Rules:
Any output format is fine.
This is code-golf.
""",
    "truthy and falsy": """\
Write a program that says whether a word is tidy.
Truthy:
almost
biopsy
Falsy:
judge
Shortest code wins.
""",
}


def read(tmp_path, content):
    (tmp_path / "post.txt").write_text(content)
    return read_cases(tmp_path / "post.txt")


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_whole_question_is_refused_with_the_command_that_takes_one(judge, name):
    judge.write("post.txt", QUESTIONS[name])
    assert "`judge import question`" in judge("import", "text", "post.txt", code=2).stderr
    assert not (judge.folder / "cases").exists()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Tidy:\n11\n12\nNot tidy:\n10\n21\n", ["Tidy", "Tidy", "Not tidy", "Not tidy"]),
        ("Write a program that doubles. Test cases:\n1 -> 2\n2 -> 4\n", [2, 4]),
        ('Truthy:\n"code-golf"\nFalsy:\n"your task"\n', [True, False]),
    ],
)
def test_cases_under_headings_or_after_a_remark_are_still_imported(tmp_path, content, expected):
    assert [case.expected for case in read(tmp_path, content).cases] == expected


@pytest.mark.parametrize("layout", ["{} -> {}", "{} | {}", "{}: {}", "f({}) = {}", "{}\t{}"])
@pytest.mark.parametrize("bad", ["???", "7 14", "[5,6 -> 11"])
@pytest.mark.parametrize("place", [2, 4])
def test_one_unreadable_line_is_the_one_that_is_blamed(tmp_path, layout, bad, place):
    rows = [layout.format(n, n * n) for n in range(3, 7)]
    assert len(read(tmp_path, "\n".join(["Test cases:", *rows])).cases) == 4
    rows.insert(place, bad)
    with pytest.raises(JudgeError, match=f"post.txt:{place + 2}: "):
        read(tmp_path, "\n".join(["Test cases:", *rows]))
