"""`forbid`, `languages` and the `check_source` hook."""

import pytest
from support import need

from judge.challenge.catalog import Catalog
from judge.engine.source_rules import broken_rule
from judge.execution.facts import Solution
from judge.languages.code_pages import code_page
from judge.languages.registry import Languages
from judge.model.errors import ChallengeError

DOUBLE = "input: {n: integer}\noutput: integer\ncases: [{input: [3], expected: 6}]\n"
HOOK = "from judge.authoring import Hooks\nhooks = Hooks(check_source=lambda source, name: %s)"


def rule(judge, keys, source, language="python", hooks=None):
    judge.challenge("double", DOUBLE + keys, hooks)
    solution = Solution("try", source, Languages().named(language))
    fault = broken_rule(Catalog(judge.folder).load("double"), solution)
    return fault and fault.sentence


def test_a_forbidden_source_fails_though_it_is_right(judge):
    judge.challenge("double", DOUBLE + "forbid: '[0-9]'")
    assert judge.run("double", "lambda n:n+n")["verdict"] == "pass"
    result = judge.run("double", "def f(n):\n return n*2")
    assert (result["verdict"], result["failure"]["cause"]) == ("wrong-answer", "forbidden")
    assert "'2' at line 2, column 11" in result["failure"]["reason"]
    assert result["failure"]["reason"].endswith("return n*2")


def test_the_pattern_meets_characters_however_the_file_is_saved(judge):
    page = code_page(Languages().named("jelly").code_page)
    for source in ("1Ḥ".encode(), page.encode("1Ḥ")):
        assert "column 2" in rule(judge, "forbid: Ḥ", source, "jelly")
    assert rule(judge, "forbid: é", "é".encode() + b"\xff")
    assert rule(judge, r"forbid: '[^\x00-\x7f]'", b"a\xff")
    assert not rule(judge, "forbid: é", "è".encode())


def test_a_pattern_can_demand_something(judge):
    keys = r"forbid: '(?s)\A(?!.*please)'"
    assert "forbidden pattern" in rule(judge, keys, b"x")
    assert not rule(judge, keys, b"x\n#please")


def test_the_hook_words_its_own_rule(judge):
    hooks = HOOK % "f'{name} must be short' if len(source) > 3 else None"
    assert rule(judge, "", b"long", hooks=hooks).endswith("python must be short")
    assert not rule(judge, "", "ééé".encode(), hooks=hooks)


@pytest.mark.parametrize("body", ["True", "False", "1 / 0"])
def test_a_broken_hook_blames_the_challenge(judge, body):
    with pytest.raises(ChallengeError, match=r"check_source.*challenge is at fault"):
        rule(judge, "", b"x", hooks=HOOK % body)


def test_naming_a_library_does_not_escape_a_hook_for_the_language(judge):
    hooks = HOOK % '"no" if name == "python" else None'
    assert rule(judge, "", b"x", "python+numpy", hooks) == "the source breaks a rule: no"


def test_only_the_listed_languages_are_taken(judge):
    need("perl")
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("double", DOUBLE + "languages: [py, C]")
    assert judge.run("double", "lambda n:n+n")["verdict"] == "pass"
    result = judge.run("double", "print<>*2", name="try.pl")
    assert (result["verdict"], result["failure"]["cause"]) == ("invalid", "language")
    assert "only python, c, and not perl" in result["failure"]["reason"]
    judge("submit", "double", "try.pl", "--author", "ann", code=1)
    assert not (judge.folder / "solutions").exists()
    judge.write("solutions/double/ann.pl", "print<>*2")
    assert "takes only python, c" in judge("check", code=1).stdout


def test_a_misspelt_language_blames_the_case_file(judge):
    judge.challenge("double", DOUBLE + "languages: [pyhton]")
    said = judge("run", "double", "-l", "python", "-e", "lambda n:n+n", code=2).stderr
    assert "double.yaml, under `languages`" in said
    assert "python" in said
