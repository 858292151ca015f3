"""Each kind that `judge new` starts works as it stands."""

import json
import re
import shlex

import jsonschema
import pytest
import yaml

from judge.challenge import casefile
from judge.importers import starter

VALIDATOR = jsonschema.Draft7Validator(json.loads(casefile.SCHEMA.read_text()))


@pytest.mark.parametrize("kind", starter.kinds())
def test_the_example_passes_and_the_mistakes_are_caught(judge, kind):
    said = judge("new", "mine", "--kind", kind, code=0).stdout
    VALIDATOR.validate(yaml.safe_load((judge.folder / "cases/mine.yaml").read_text()))
    (command,) = re.findall("Try it: judge (.*)", said)
    (result,) = judge.json(*shlex.split(command), code=0)["results"]
    assert result["verdict"] == "pass"
    checked = judge.json("check", code=0)["results"]
    assert {each["verdict"] for each in checked if each["role"] == "wrong"} == {"wrong-answer"}


@pytest.mark.slow
def test_the_sequence_takes_terms_for_ever(judge):
    judge("new", "mine", "--kind", "sequence", code=0)
    result = judge.run("mine", "n=t=0\nwhile 1:print(t);n+=1;t+=n")
    assert (result["verdict"], result["convention"]["as"]) == ("pass", "endless")


def test_the_kinds_are_listed_in_the_help_and_after_a_slip(judge):
    assert re.search("quine +a program that prints", judge("new", "--help", code=0).stdout)
    assert "'quine'" in judge("new", "mine", "--kind", "quin", code=2).stderr
    assert not list(judge.folder.iterdir())
