"""A post gets the flags that its language's golfers leave unsaid, and a plain file does not."""

import pytest
from language_samples import CHALLENGES
from support import need


@pytest.mark.parametrize(
    ("name", "source", "flag"),
    [
        ("perl", "say 2*<>", "-M5.010"),
        ("php", "echo$argv[1]*2;", "-r"),
        ("php", "echo$argn*2;", "-R"),
        ("php", "<?=$argn*2;", "-F"),
    ],
)
def test_an_unsaid_flag(judge, name, source, flag):
    need(name)
    judge.challenge("task", CHALLENGES["double"])
    judge.write("right.md", f"# {name}\n\n    {source}\n")
    judge.write("twin.md", f"# {name}\n\n    {source.replace('2', '3')}\n")
    judge.write("plain", source)
    report = judge.json("run", "task", "right.md", "twin.md", "plain", "-l", name, code=1)
    assert [each["verdict"] == "pass" for each in report["results"]] == [True, False, False]
    assert report["results"][0]["convention"]["flags"] == [flag]
    assert any(f"leaves {flag} unsaid" in note for note in report["results"][0]["notes"])
