"""What `judge shave` writes agrees with the original where the cases say nothing."""

import json

import pytest
from edge_functions import FUNCTIONS, Function
from support import REPOSITORY, need

ROOT, LEAP = FUNCTIONS["digital-root"], FUNCTIONS["leap-year"]
VALIDATED = """\
from judge.authoring import Hooks, IllegalInput

def validate(n):
    if not 0 <= n <= 10**9:
        raise IllegalInput("give 0 to a billion")

hooks = Hooks(generate=lambda rng: iter(lambda: (rng.randint(0, 10**9),), 0), validate=validate)
"""


def shaved(judge, source, *words, name="entry.py", candidates=3000):
    judge.write(name, source)
    out = f"out.{name.rpartition('.')[2]}"
    words = ("shave", "task", name, "--to", out, "--candidates", candidates, *words)
    report = judge.json(*words, code=0)
    assert report["shave"]["after"] < report["shave"]["before"]
    return report, (judge.folder / out).read_text()


def brute_force(judge, function, source, inputs=None, name="out.py"):
    judge.challenge("whole", function.case_file(inputs or function.brute_force))
    return judge.run("whole", source, name=name)["verdict"]


@pytest.mark.slow
@pytest.mark.parametrize("has_generator", [False, True], ids=["cases", "generator"])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_an_edge_that_the_cases_miss_is_kept(judge, name, has_generator):
    function = FUNCTIONS[name]
    more = (function.hooks(), function.source) if has_generator else ()
    judge.challenge("task", function.case_file(function.published), *more)
    _, source = shaved(judge, function.source)
    assert brute_force(judge, function, source) == "pass"


@pytest.mark.slow
def test_leap_years_stay_right_unless_the_cases_are_the_whole_task(judge):
    judge.challenge("task", LEAP.case_file(LEAP.published))
    report, source = shaved(judge, LEAP.source, candidates=500)
    assert report["shave"]["invented_inputs"] > 5000
    assert not report["notes"]
    assert brute_force(judge, LEAP, source) == "pass"
    report, fitted = shaved(judge, LEAP.source, "--cases-only", candidates=500)
    assert report["shave"]["invented_inputs"] == 0
    assert "may be wrong on any input but the cases" in report["notes"][0]
    assert brute_force(judge, LEAP, fitted) == "wrong-answer"


@pytest.mark.slow
def test_a_validator_frees_illegal_inputs_and_keeps_zero(judge):
    source = ROOT.source.replace("return 0", "return 12345 if n < 0 else 0")
    judge.challenge("task", ROOT.case_file(ROOT.published), VALIDATED, ROOT.source)
    _, short = shaved(judge, source, candidates=1000)
    assert len(short) < 26
    assert brute_force(judge, ROOT, short) == "pass"


@pytest.mark.slow
def test_a_constant_that_only_the_result_has_is_tried(judge):
    source = "def f(l):\n b=float('inf')\n for x in l:b=x if x<b else b\n return b"
    least = Function({"l": ["integer"]}, "integer", source, [([3, 1],), ([2, 9, 5],)], "", [])
    judge.challenge("task", least.case_file(least.published))
    _, short = shaved(judge, source, candidates=600)
    assert brute_force(judge, least, short, [([10**n],) for n in range(12)]) == "pass"


@pytest.mark.slow
def test_an_original_that_hangs_or_crashes_on_some_inputs_is_shaved_on_the_rest(judge):
    source = (
        "def f(n):\n steps = 0 // (n % 7 + 1) // (n - 50)\n while n != 1:\n"
        "  n = 3 * n + 1 if n % 2 else n // 2\n  steps += 1\n return steps"
    )
    steps = Function({"n": "integer"}, "integer", source, [(2,), (6,), (27,)], "", [])
    judge.challenge("task", steps.case_file(steps.published))
    report, short = shaved(judge, source, candidates=300)
    assert report["shave"]["invented_inputs"] > 5000
    assert brute_force(judge, steps, short, [(n,) for n in range(1, 50)]) == "pass"


def test_an_original_that_answers_nothing_else_needs_cases_only(judge):
    source = "lambda n: [5, 9, 2, 6][[5, 18, 38, 942].index(n)] if n < 1e3 else 6 // (n == 132189)"
    judge.challenge("task", ROOT.case_file(ROOT.published))
    judge.write("entry.py", source)
    assert "--cases-only" in judge("shave", "task", "entry.py", "--to", "out", code=2).stderr
    shaved(judge, source, "--cases-only", candidates=20)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "language", "source", "candidates"),
    [
        ("entry.py", "python", "y = int(input())\nprint(y%4==0 and (y%100!=0 or y%400==0))", 400),
        ("entry.js", "javascript", "year => year%4==0 && (year%100!=0 || year%400==0)", 1500),
        ("entry.awk", "awk", "{ print ($1%4==0 && ($1%100!=0 || $1%400==0)) }", 300),
        ("entry.c", "c", "int f(int y) { return y%4==0 && (y%100!=0 || y%400==0); }", 60),
    ],
)
def test_programs_and_other_languages_are_held_to_it(judge, name, language, source, candidates):
    need(language)
    judge.challenge("task", LEAP.case_file(LEAP.published))
    pins = ["--as", "stdin"] if language == "python" else []
    _, short = shaved(judge, source, *pins, name=name, candidates=candidates)
    years = [(year,) for year in range(1500, 2500)]
    assert brute_force(judge, LEAP, short, years, name=name.replace("entry", "out")) == "pass"


MODTEN = """\
def value(hand):
    points = ["T?23456789".find(card[0]) if card[0] not in "JQKA" else
              {"J": 3, "Q": 8, "K": 8, "A": 9}[card[0]] for card in hand]
    name = str(points[0] * points[1] % 10) + "s" * (hand[0][1] == hand[1][1])
    name = {"7": "1", "4s": "2s"}.get(name, name)
    return "9s 3s 1s 7s 5s 3 9 8s 6s 1 2s 5 0s 8 6 2 4 0".split().index(name)
def f(first, second):
    return value(first) - value(second)
"""


@pytest.mark.slow
def test_modten_with_its_published_cases_alone(judge):
    judge.challenge("task", (REPOSITORY / "cases/modten.yaml").read_text())
    _, short = shaved(judge, MODTEN, "--no-pack", candidates=20_000)
    assert judge.run("modten", short, "--cases", 20_000)["verdict"] == "pass"


@pytest.mark.slow
def test_several_right_answers_leave_the_result_free_to_give_another(judge):
    cases = [{"input": [n], "expected": 2} for n in (4, 10, 12)]
    case_file = {"input": {"n": "integer"}, "output": {"type": "integer", "checker": True}}
    hooks = (
        "from judge.authoring import Hooks\n"
        "hooks = Hooks(check=lambda given, expected, got: got > 1 and given[0] % got == 0)"
    )
    judge.challenge("task", json.dumps(case_file | {"cases": cases}), hooks)
    source = "lambda n:n//2 if n>2 and n%2==0 else n"
    assert shaved(judge, source, candidates=300)[1] in ("lambda n:n", "abs", "int")
