"""`judge new`, and the schema that it points editors to."""

import json
import re

import jsonschema
import pytest
import yaml
from support import COMPARE, REPOSITORY

from judge.challenge import casefile, signature
from judge.model import types
from judge.model.documents import DocumentError
from judge.model.records import MEGABYTE, Limits

SCHEMA = json.loads(casefile.SCHEMA.read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def test_a_new_challenge_passes_as_it_stands(judge):
    assert "cases/spread.yaml" in judge("new", "spread", code=0).stdout
    results = judge.json("check", code=0)["results"]
    assert [(each["role"], each["verdict"]) for each in results] == [
        ("reference", "pass"),
        ("wrong", "wrong-answer"),
    ]
    wrong = "solutions/spread/wrong/starts-from-zero.py"
    assert judge("run", "spread", wrong, "--cases", "0").returncode == 0
    assert judge.run("spread", "lambda l:max(l)-min(l)")["cases"]["run"] == 103


def test_the_modeline_leads_to_a_schema_that_the_file_fits(judge):
    judge("new", "no", code=0)
    path = judge.folder / "cases/no.yaml"
    (relative,) = re.findall(r"^# yaml-language-server: \$schema=(.*)", path.read_text())
    assert json.loads((path.parent / relative).read_text()) == SCHEMA
    VALIDATOR.validate(yaml.safe_load(path.read_text()))


@pytest.mark.parametrize(
    "name", ["cases/x.yaml", "cases/x.yml", "cases/x.py", "solutions/x/reference.py"]
)
def test_new_never_overwrites(judge, name):
    mine = judge.write(name, "mine")
    assert "exists already" in judge("new", "x", code=2).stderr
    assert [path for path in judge.folder.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("name", ["", "a/b", "..", "a.b", "two words", "x" * 81])
def test_new_checks_the_name(judge, name):
    assert "cannot be a challenge's name" in judge("new", name, code=2).stderr
    assert not list(judge.folder.iterdir())


def test_the_schema_has_the_loaders_words():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    parts = SCHEMA["definitions"]
    assert set(SCHEMA["properties"]) == set(casefile.KEYS)
    assert set(SCHEMA["else"]["required"]) == set(casefile.REQUIRED_KEYS)
    assert set(parts["case"]["properties"]) == set(casefile.CASE_KEYS)
    assert set(parts["scalarType"]["enum"]) == set(types.SCALARS)
    assert set(parts["mapType"]["propertyNames"]["enum"]) == set(types.KEY_TYPES)
    rules = ("oneOf", "compared", "checker", "fields")
    assert {key for rule in rules for key in parts[rule]["properties"]} == set(signature.RULE_KEYS)
    limits = SCHEMA["properties"]["limits"]["properties"]
    assert {name: (x["minimum"], x["maximum"], x["default"]) for name, x in limits.items()} == {
        name: (least, most, getattr(Limits(), name) / (MEGABYTE if unit == "MB" else 1))
        for name, (unit, least, most) in signature.LIMIT_RANGES.items()
    }


def test_the_bundled_case_files_fit_the_schema():
    texts = [path.read_text() for path in (REPOSITORY / "cases").glob("*.yaml")]
    assert len(texts) >= 5
    for text in [*texts, COMPARE]:
        VALIDATOR.validate(yaml.safe_load(text))


GOOD = [
    "version: 1",
    "title: 2048",
    "cases:",
    "input: {}",
    "input: {a: [[text]], b: {integer: [any]}, c: {x: number, y: boolean}}",
    "output: truthy",
    "output: {text: integer}",
    "output: {one-of: [a, b, c, d]}",
    "output: {one-of: [a, b, c], sign: true}",
    "output: {type: {x: integer}, tolerance: 0.1, checker: false}",
    "output: {type: [text], unordered: true}",
    "output: {type: any, checker: true}",
    "output: {fields: {a: truthy, b: {one-of: [x, y]}, c: [integer]}}",
    "cases: [{name: n, input: {a: 1}, expected: 2}]",
]
BAD = [
    "version: 2",
    "titel: x",
    "title: [x]",
    "input: [integer]",
    "input: {a: int}",
    "input: {a: []}",
    "input: {a: [text, text]}",
    "input: {a: {}}",
    "output: {x: integer}",
    "output: {one-of: [a]}",
    "output: {one-of: [a, a]}",
    "output: {one-of: [a, b, c, d], sign: true}",
    "output: {one-of: [a, b], tolerance: 1}",
    "output: {tolerance: 1}",
    "output: {type: number, tolerance: -1}",
    "output: {type: text, unordered: true}",
    "output: {type: number, checker: true, tolerance: 1}",
    "output: {fields: {}}",
    "output: {fields: {a: {fields: {b: text}}}}",
    "output: {fields: {a: {type: text, checker: true}}}",
    "limits: {time: 0}",
    "limits: {processes: 1.5}",
    "limits: {cpu: 1}",
    "cases: [{input: [1]}]",
    "cases: [{input: 1, expected: 2}]",
    "cases: [{input: [1], expected: 2, why: x}]",
]


@pytest.mark.parametrize("line", GOOD + BAD)
def test_the_schema_and_the_loader_agree(line):
    document = {"input": {"a": "integer"}, "output": "integer"} | yaml.safe_load(line)
    try:
        loads = bool(casefile.parse(yaml.safe_dump(document)))
    except DocumentError:
        loads = False
    assert loads == VALIDATOR.is_valid(document) == (line in GOOD)
