"""`judge audit`, on challenges with weak cases."""

import json
import runpy

import pytest
from support import COMPARE, COMPARE_REFERENCE, REPOSITORY, need

from judge.challenge import casefile

# The search ends by itself, long before this.
UNHURRIED = ("--seconds", "3000")

BRACKETS = """\
# Are the brackets balanced?
input: {text: text}
output: truthy
cases:
  - {input: ["()"], expected: true}   # the plainest
  - {input: ["([]){}"], expected: true}
  - {input: ["(]"], expected: false}
  - {input: [")("], expected: false}
"""
BRACKETS_HOOKS = """\
from judge.authoring import Hooks, IllegalInput

def generate(rng):
    while True:
        yield ("".join(rng.choices("()[]{}", k=rng.randint(1, 20))),)

def validate(text):
    if set(text) - set("()[]{}") or not 1 <= len(text) <= 20:
        raise IllegalInput("give 1 to 20 brackets")

hooks = Hooks(generate=generate, validate=validate)
"""
BRACKETS_REFERENCE = """\
def balanced(text):
    stack = []
    for character in text:
        if character in "([{":
            stack.append(character)
        elif not stack or stack.pop() + character not in ("()", "[]", "{}"):
            return False
    return not stack
"""
PEELS = """\
def f(s):
 for _ in range({}):s=s.replace("()","").replace("[]","").replace("{{}}","")
 return not s
"""
TABLE = 'lambda s:s in"() [] {} ([]){} (()) ()() ([]) {}[] [()] {()} []()".split()'

FEE = """\
input: {age: integer}
output: integer
cases:
  - {input: [5], expected: 0}
  - {input: [30], expected: 10}
"""
FEE_REFERENCE = """\
def fee(age):
    if age < 12:
        return 0
    if age >= 65:
        return 6
    return 10
"""
FEE_HOOKS = """\
from judge.authoring import Domain, Hooks, IllegalInput, Product

def validate(age):
    if not 0 <= age <= 120:
        raise IllegalInput("an age is from 0 to 120")

def generate(rng):
    while True:
        yield (rng.randint(0, 120),)

domain = Domain("ages", 121, lambda: [Product(range(121))])
hooks = Hooks({})
"""


@pytest.fixture
def home(judge):
    judge.write("judge.yaml", "version: 1\n")
    return judge


def fee(home, hooks="validate=validate", reference=FEE_REFERENCE, case_file=FEE):
    home.challenge("fee", case_file, FEE_HOOKS.format(hooks), reference)


def audit(home, name, *words, code):
    return home.json("audit", name, *UNHURRIED, *words, code=code)


@pytest.mark.slow
def test_modten_without_its_generator_comes_to_catch_every_swap_of_ranks(home):
    cases = REPOSITORY / "cases"
    hooks = (cases / "modten.py").read_text().replace("generate=generate,", "")
    reference = (REPOSITORY / "solutions/modten/reference.py").read_text()
    home.challenge("modten", (cases / "modten.yaml").read_text(), hooks, reference)
    assert audit(home, "modten", "--write", code=0)["holes"]

    # A swap of two neighbouring ranks changes the answer to just those deals that set them apart.
    rules = runpy.run_path(cases / "modten.py")
    deals = [case.input for case in casefile.load(home.folder / "cases/modten.yaml").cases]
    ranks = [{rules["RANK"][rules["value_of"](hand)] for hand in deal} for deal in deals]
    assert [rank for rank in range(1, 18) if {rank, rank + 1} not in ranks] == []
    assert len(deals) < 60


@pytest.mark.slow
def test_brackets_come_to_catch_wrong_answers_that_the_audit_never_saw(home):
    home.challenge("brackets", BRACKETS, BRACKETS_HOOKS, BRACKETS_REFERENCE)
    wrong = [PEELS.format(3), TABLE]
    assert [home.run("brackets", source)["verdict"] for source in wrong] == ["pass"] * 2
    assert "'true' is rare" in home("check", "brackets", code=0).stdout

    report = audit(home, "brackets", "--write", code=0)
    (outcome,) = report["outcomes"]
    assert "'true' is rare" in outcome
    assert "only small cases" in outcome
    assert report["table"]["rows"] < 5
    assert len(report["cases"]) < 40
    assert [home.run("brackets", source)["verdict"] for source in wrong] == ["wrong-answer"] * 2
    assert home.run("brackets", PEELS.format(10))["verdict"] == "pass"
    assert (home.folder / "cases/brackets.yaml").read_text().startswith(BRACKETS)
    assert "rare" not in home("check", "brackets", code=0).stdout
    assert "((((" not in home("show", "brackets").stdout


@pytest.mark.slow
def test_each_hole_is_real_and_writing_closes_them_all(home):
    fee(home)
    report = audit(home, "fee", code=1)
    assert (home.folder / "cases/fee.yaml").read_text() == FEE
    assert {11, 12, 64, 65} <= {case["input"][0] for case in report["cases"]}
    assert report["branches"] == [{"line": 4, "text": "age >= 65", "side": True, "input": [65]}]
    counts = report["changes"]
    assert counts["tried"] == counts["caught"] + counts["let_through"] + counts["undecided"]
    for hole in report["holes"][:3]:
        assert home.run("fee", hole["source"])["verdict"] == "pass"
        failed = home.run("fee", hole["source"], "--case", json.dumps(hole["input"]))
        assert failed["failure"]["expected"] == hole["expected"]

    text = home("audit", "fee", "--write", "-j", "1", *UNHURRIED, code=0).stdout
    assert "holes, now closed" in text
    assert f"Added {len(report['cases'])} hidden cases to cases/fee.yaml" in text
    again = audit(home, "fee", code=0)
    assert (again["holes"], again["cases"], again["branches"]) == ([], [], [])


@pytest.mark.parametrize("hooks", ["generate=generate, cases=3", "domain=domain"])
@pytest.mark.slow
def test_other_seeds_and_the_domain_need_no_validator(home, hooks):
    fee(home, hooks)
    report = audit(home, "fee", code=1)
    assert {11, 12, 64, 65} <= {case["input"][0] for case in report["cases"]}
    assert all(0 <= case["input"][0] <= 120 for case in report["cases"])


def test_without_a_validator_nothing_is_invented_and_nothing_is_called_a_hole(home):
    fee(home, "")
    report = audit(home, "fee", "--write", code=0)
    assert (report["inputs"], report["holes"], report["written_to"]) == (0, [], None)
    assert "if age <= 12:" in [each["after"] for each in report["undecided"]]
    assert "validator" in report["notes"][0]
    assert (home.folder / "cases/fee.yaml").read_text() == FEE


@pytest.mark.slow
def test_entries_are_changed_and_a_wrong_one_is_a_hole_as_it_stands(home):
    need("javascript")
    fee(home, "domain=domain")
    # The reference has no boundary at 99.
    home.write("solutions/fee/ann.js", "a=>[10,6,0,6][a<12?2:a>99?3:+(a>64)]")
    home.write("solutions/fee/bob.py", "lambda a:(a>11)*(10-4*(64<a!=77))")
    home.write("solutions/fee/cy.py", "lambda a:1")
    home.write("solutions/fee/wrong/old.py", "lambda a:(a>11)*(10-4*(64<a!=88))")
    report = audit(home, "fee", code=1)
    unchanged = {x["solution"]: x["input"] for x in report["holes"] if x["line"] is None}
    assert unchanged["solutions/fee/bob.py"] == [77]
    assert unchanged["solutions/fee/wrong/old.py"] == [88]
    assert report["solutions"] == ["solutions/fee/reference.py", "solutions/fee/ann.js"]
    assert any("cy.py is left out" in note for note in report["notes"])
    ann = [x["after"] for x in report["undecided"] if x["solution"].endswith("ann.js")]
    assert any("a>=99" in after for after in ann)


def test_other_labels_for_the_outcomes_are_no_hole(home):
    hooks = FEE_HOOKS.format("domain=Domain('pairs', 4, lambda: [Product([1, 2], [1, 2])])")
    close = "  - {input: [6, 7], expected: less}\n"
    home.challenge("compare", COMPARE + close, hooks, COMPARE_REFERENCE)
    home.write("solutions/compare/ann.py", "lambda a,b:[5,7,9][(a>b)+(a>=b)]")
    report = audit(home, "compare", code=1)
    assert [hole["kind"] for hole in report["holes"]] == ["table"]
    assert "lambda a,b:[5,8,9][(a>b)+(a>=b)]" in [each["after"] for each in report["undecided"]]


def test_rules_on_the_source_do_not_keep_the_reference_out(home):
    rules = "forbid: '[0-9]'\nlanguages: [c]\nrequires: {function: p}\n"
    fee(home, "check_source=lambda *_: 'no'", case_file=rules + FEE)
    assert audit(home, "fee", code=0)["solutions"] == ["solutions/fee/reference.py"]


@pytest.mark.slow
def test_an_input_that_breaks_the_reference_is_named_and_never_written(home):
    fee(home, reference=FEE_REFERENCE.replace("return 0", "return 0 // (age - 3)"))
    report = audit(home, "fee", code=1)
    assert "no answer to [3]" in " ".join(report["notes"])
    assert [3] not in [case["input"] for case in report["cases"]]


def test_with_no_reference_it_says_that_nothing_could_be_tried(home):
    home.challenge("fee", FEE)
    home.write("solutions/fee/ann.py", "lambda a:(a>11)*10")
    done = home("audit", "fee", *UNHURRIED, code=2)
    assert "Nothing could be tried" in done.stderr
    assert "Write solutions/fee/reference.py" in done.stderr
    assert not done.stdout


def test_what_there_was_no_time_for_is_said(home):
    fee(home)
    report = home.json("audit", "fee", "--seconds", "0.000001", code=0)
    assert report["changes"]["tried"] == 0
    assert "reference.py. Raise --seconds." in report["notes"][-1]


REFEREE = """\
from judge.authoring import Hooks, Outcome, Referee

def play(rng):
    return Outcome((yield (1,)) == 1)

hooks = Hooks(referee=Referee(play))
"""
ANSWERS = "from judge.authoring import Hooks\nhooks = Hooks(answers=lambda age: [0, 10])"


@pytest.mark.parametrize(
    ("case_file", "hooks", "why"),
    [
        ("output: quine\n", None, "is a quine"),
        ("random: true\n" + FEE, ANSWERS, "`random: true`"),
        ("input: {n: integer}\noutput: integer\n", REFEREE, "is interactive"),
        ("input: {}\noutput: integer\ncases: [{input: [], expected: 1}]\n", None, "no input"),
    ],
)
def test_a_kind_that_it_cannot_audit_is_refused(home, case_file, hooks, why):
    home.challenge("odd", case_file, hooks)
    error = home("audit", "odd", code=2).stderr
    assert why in error
    assert "solutions/odd/wrong/" in error


def test_a_bundled_challenge_is_never_written_to(home):
    assert "bundled" in home("audit", "rps", "--write", code=2).stderr


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_senseless_time_is_refused(home, seconds):
    assert "--seconds" in home("audit", "rps", "--seconds", seconds, code=2).stderr
