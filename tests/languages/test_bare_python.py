"""A post that says only "Python" is tried as 3 and then as 2, and the report says which."""

import pytest
from language_samples import CHALLENGES
from support import need


@pytest.mark.parametrize(
    ("heading", "source", "language", "verdict"),
    [
        ("Python", "lambda n:2*n", "python", "pass"),
        ("Python", "print input()*2", "python2", "pass"),
        ("Python", "print input()*3", "python2", "wrong-answer"),
        ("Python 3", "print input()*2", "python", "compile-error"),
    ],
)
def test_which_python(judge, heading, source, language, verdict):
    need("python2")
    judge.challenge("task", CHALLENGES["double"])
    result = judge.run("task", f"# {heading}, {len(source)} bytes\n\n    {source}\n", name="a.md")
    assert (result["language"], result["verdict"]) == (language, verdict)


def test_the_text_report_names_the_version(judge):
    need("python2")
    judge.challenge("task", CHALLENGES["double"])
    assert "Python 2" in judge.text("task", "# Python\n\n    print input()*2\n", name="a.md")
