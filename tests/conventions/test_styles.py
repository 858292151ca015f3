"""Other ways to write a text: each freedom, and the wrong twins that must still fail."""

import pytest

from judge.challenge import casefile
from judge.model.documents import DocumentError

WORDS = """\
input: {n: integer}
output: text
cases:
  - {input: [1], expected: Ab}
  - {input: [2], expected: AbAb}
  - {input: [3], expected: AbAbAb}
"""
BARS = """\
io: open
input: {n: integer}
output: text
cases:
  - {input: [1], expected: "*.\\n*"}
  - {input: [2], expected: "**.\\n*"}
  - {input: [3], expected: "***.\\n*"}
"""


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("source", "passes"),
    [
        ("lambda n:'Ab'*n", True),
        ("lambda n:'AB'*n", True),
        ("print('ab'*int(input()))", True),
        ("lambda n:'aB'*n", False),
        ("lambda n:['ab','AB'][n%2]*n", False),
        ("lambda n:['ab','Ab'][n%2]*n", False),
    ],
)
def test_either_case(judge, source, passes):
    judge.challenge("words", f"either-case: true\n{WORDS}")
    assert (judge.run("words", source)["verdict"] == "pass") == passes


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("source", "passes"),
    [
        ("lambda n:'*'*n+'.\\n*'", True),
        ("lambda n:['#'*n+'.','#']", True),
        ("print('1'*int(input())+'.\\n1')", True),
        ("lambda n:'#'*n+'.\\n*'", False),
        ("lambda n:str(n)*n+f'.\\n{n}'", False),
        ("lambda n:'.'*n+'.\\n.'", False),
        ("lambda n:' '*n+'.\\n '", False),
        ("lambda n:'*'*n+',\\n*'", False),
    ],
)
def test_any_character(judge, source, passes):
    judge.challenge("bars", f"any-character: '*'\n{BARS}")
    assert (judge.run("bars", source)["verdict"] == "pass") == passes


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("source", "passes"),
    [
        (r"lambda n:'\n'+'*'*n+'.\n*'", True),
        (r"print(' \n'+'*'*int(input())+'.\n*')", True),
        (r"lambda n:'\n\n'+'*'*n+'.\n*'", False),
        (r"lambda n:' '+'*'*n+'.\n*'", False),
        (r"lambda n:'\n'+'*'*n+'.\n'", False),
    ],
)
def test_leading_newline(judge, source, passes):
    judge.challenge("bars", f"leading-newline: true\n{BARS}")
    assert (judge.run("bars", source)["verdict"] == "pass") == passes


def test_none_is_granted_without_its_key(judge):
    judge.challenge("words", WORDS)
    judge.challenge("bars", BARS)
    assert judge.run("words", "lambda n:'AB'*n")["verdict"] == "wrong-answer"
    assert judge.run("bars", "lambda n:'#'*n+'.\\n#'")["verdict"] == "wrong-answer"
    assert judge.run("bars", r"lambda n:'\n'+'*'*n+'.\n*'")["verdict"] == "wrong-answer"


def test_a_change_of_character_is_explained(judge):
    judge.challenge("bars", f"any-character: '*'\n{BARS}")
    report = " ".join(judge.text("bars", "lambda n:str(n)*n+f'.\\n{n}'").split())
    assert "'*' is drawn as '2', but elsewhere it is drawn as '1'" in report
    assert "in place of *" in judge("show", "bars").stdout


@pytest.mark.slow
def test_answers_that_draw_with_different_characters_are_alike(judge):
    judge.challenge("bars", f"any-character: '*'\n{BARS}")
    judge.write("other.py", "lambda n:'#'*n+'.\\n#'")
    assert judge.run("bars", "lambda n:'@'*n+'.\\n@'", "--like", "other.py")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"any-character: '**'\n{BARS}", "one visible character"),
        (f"any-character: ' '\n{BARS}", "one visible character"),
        ("either-case: true\ninput: {}\noutput: integer", "holds text"),
        ("any-character: a\noutput: quine", "holds text"),
    ],
)
def test_a_key_that_cannot_apply_is_refused(text, cause):
    with pytest.raises(DocumentError, match=cause):
        casefile.parse(text)
