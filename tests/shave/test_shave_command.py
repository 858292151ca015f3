"""`judge shave`, as a user runs it."""

import json
import os
import pty
import re
import shutil
import signal

import pytest
from support import need, need_program

DOUBLE = """\
input: {n: integer}
output: integer
cases:
  - {input: [1], expected: 2}
  - {input: [4], expected: 8}
  - {input: [7], expected: 14}
"""
HOOKS = """\
from judge.authoring import Domain, Hooks

def generate(rng):
    while True:
        yield (rng.randint(0, 99),)

hooks = Hooks(generate=generate, cases=20{more})
"""
WITH_DOMAIN = ', domain=Domain("numbers", 200, lambda: ((n,) for n in range(200)))'
READABLE = '''\
def double(number: int) -> int:
    """Twice the number."""
    result = number * 2
    return result
'''
# Of the cases, only the domain reaches 150, so with --cases-only the search drops that branch.
CAPPED = "def capped(number):\n    return 0 if number == 150 else number * 2\n"


def shave(judge, source, *words, name="entry.py", candidates=300, code=0, invents=False, **options):
    """Most of these tests are not about invented inputs, and are quicker without them."""
    words += () if invents else ("--cases-only",)
    judge.write(name, os.fsencode(source))
    words = ("shave", "double", name, "--to", "out", "--candidates", candidates, *words)
    report = judge.json(*words, code=code, **options)
    assert (judge.folder / name).read_bytes() == os.fsencode(source)
    return report


def written(judge):
    return os.fsdecode((judge.folder / "out").read_bytes())


@pytest.fixture
def double(judge):
    judge.challenge("double", DOUBLE, HOOKS.format(more=""), READABLE)
    return judge


def test_a_readable_entry_is_shortened_and_each_step_is_listed(double):
    report = shave(double, READABLE, invents=True)
    assert written(double) == "lambda n:n*2"
    steps, (result,) = report["shave"]["steps"], report["results"]
    assert sum(step["saved"] for step in steps) == len(READABLE) - 12
    assert steps[-1]["size"] == report["shave"]["after"] == 12
    marks = {step["name"]: step["rests_on_cases"] for step in steps}
    assert marks["shorter names"] is False
    assert any(marks.values())
    assert result["cases"]["generated"] >= 60
    assert result["cases"]["seed"] != 0
    assert not report["notes"]


@pytest.mark.slow
def test_a_seed_and_a_count_repeat_the_result_on_any_number_of_cores(double):
    source = "def f(n):\n t=0\n for i in range(n):t=t+1+1\n return t"
    first, second = (
        shave(double, source, "--seed", 5, "-j", jobs, invents=True) for jobs in (1, 2)
    )
    assert first == second
    assert first["shave"]["steps"]


def test_what_cannot_be_shortened_is_written_as_it_is(double):
    double.write("entry.py", "2 .__mul__")
    done = double("shave", "double", "entry.py", "--to", "out", "--candidates", 100, code=0)
    assert done.stdout.startswith("KEPT")
    assert written(double) == "2 .__mul__"


def test_a_counterexample_undoes_the_wrong_step_and_keeps_the_others(judge):
    judge.challenge("double", DOUBLE, HOOKS.format(more=WITH_DOMAIN), CAPPED)
    report = shave(judge, CAPPED)
    assert report["shave"]["counterexamples"] >= 1
    assert report["shave"]["after"] < 30
    assert judge.run("double", written(judge), "--exhaustive")["verdict"] == "pass"


def test_an_entry_that_only_the_last_judging_shows_wrong_is_not_written(judge):
    judge.challenge("double", DOUBLE, HOOKS.format(more=WITH_DOMAIN), CAPPED)
    report = shave(judge, READABLE, code=1)
    assert report["results"][0]["failure"]["input"] == [150]
    assert report["results"][0]["bytes"] == len(READABLE)
    assert not (judge.folder / "out").exists()


def test_a_wrong_entry_is_refused(double):
    double.write("out", "precious")
    done = double("shave", "double", "-e", "lambda n:n*3", "-l", "python", "--to", "out", code=1)
    assert "wrong-answer" in done.stdout
    assert written(double) == "precious"


@pytest.mark.parametrize("to", ["entry.py", "link.py", "missing/out.py", ".", "-"])
def test_a_bad_place_for_the_result_is_refused_first(double, to):
    (double.folder / "link.py").symlink_to(double.write("entry.py", READABLE))
    assert to in double("shave", "double", "entry.py", "--to", to, code=2).stderr
    assert (double.folder / "entry.py").read_text() == READABLE


def test_a_huge_source_is_refused(double):
    double.write("entry.py", READABLE.ljust(20_001, "#"))
    assert "20,000 bytes" in double("shave", "double", "entry.py", "--to", "out", code=2).stderr


@pytest.mark.slow
def test_the_report_says_what_the_result_rests_on(judge):
    judge.challenge("double", DOUBLE)
    judge.write("entry.py", READABLE)
    done = judge("shave", "double", "entry.py", "--to", "out", "--candidates", 200, code=0)
    assert re.search(r"with the original on \d\d,\d{3} invented inputs", done.stdout)
    assert "* relies on the tests alone" in done.stdout


def test_a_required_name_and_a_forbidden_character_are_respected(judge):
    judge.challenge("double", DOUBLE + "requires: {function: double}\nforbid: '[*]'\n")
    report = shave(judge, READABLE.replace("* 2", "+ number"))
    assert written(judge) == "double=lambda n:n+n"
    assert report["shave"]["counterexamples"] == 0


@pytest.mark.slow
def test_a_program_becomes_a_function_unless_it_is_pinned(double):
    source = "n=int(input());print(n*2)"
    assert shave(double, source, candidates=250)["results"][0]["convention"]["as"] == "function"
    pinned = shave(double, source, "--as", "stdin", candidates=100)
    assert pinned["results"][0]["convention"]["as"] == "stdin"


def test_packing_is_used_where_it_wins(judge):
    text = "".join(f"{n} green bottles hanging on the wall, " for n in range(12))
    cases = [{"input": [n], "expected": text[n:]} for n in (0, 1, 2)]
    judge.challenge(
        "double", json.dumps({"input": {"n": "integer"}, "output": "text", "cases": cases})
    )
    source = f'f=lambda n:"{text}"[n:]'
    assert shave(judge, source, "--no-pack", candidates=40)["shave"]["after"] > 400
    report = shave(judge, source, candidates=40)
    assert "packed" in report["shave"]["steps"][-1]["name"]
    packed = written(judge)
    assert report["shave"]["after"] == len(os.fsencode(packed)) < 200
    assert shave(judge, packed, candidates=40)["shave"]["after"] <= report["shave"]["after"]


SCRIPT = "// Twice.\nfunction double(number) {\n  const result = number * 2;\n  return result;\n}\n"


@pytest.mark.slow
def test_javascript_goes_through_terser(double):
    need("javascript")
    need_program("terser", installer="npm install -g")
    report = shave(double, SCRIPT, name="entry.js", candidates=150)
    assert report["shave"]["steps"][0]["name"] == "terser"
    assert report["shave"]["after"] == len("n=>n*2")


def test_javascript_without_terser_says_how_to_get_it(double, tmp_path):
    (tmp_path / "bin").mkdir()
    for tool in filter(None, map(shutil.which, ("bwrap", "setpriv", "unshare"))):
        (tmp_path / "bin" / os.path.basename(tool)).symlink_to(tool)
    env = {"PATH": str(tmp_path / "bin"), "GOLF_JUDGE_JAVASCRIPT": need("javascript").program}
    report = shave(double, SCRIPT, name="entry.js", env=env)
    assert "npm install" in report["notes"][0]
    assert report["shave"]["after"] < len(SCRIPT) / 2


def test_a_failure_of_terser_is_said(double):
    need("javascript")
    terser = double.write("bin/terser", "#!/bin/sh\necho Parse error at 0:1 >&2; exit 1\n")
    terser.chmod(0o755)
    env = {"PATH": f"{terser.parent}:{os.environ['PATH']}"}
    report = shave(double, "n => n * 2", name="entry.js", candidates=20, env=env)
    assert "terser failed" in report["notes"][0]
    assert "Parse error at 0:1" in report["notes"][0]
    assert written(double) == "n=>n*2"


def test_any_other_language_is_searched_by_token(double):
    need("awk")
    source = "{\n    number = $1  # the input\n    print number * 2\n}\n"
    assert shave(double, source, name="entry.awk", candidates=120)["shave"]["after"] < 20
    assert double.run("double", written(double), name="out.awk")["verdict"] == "pass"


@pytest.mark.slow
def test_progress_is_shown_and_ctrl_c_keeps_the_best(double):
    double.write("entry.py", CAPPED.replace("150", "-1") + "unused = [1, 2, 3]\n")
    ours, theirs = pty.openpty()
    words = ("shave", "double", "entry.py", "--to", "out", "--seconds", 600)
    with double.start(*words, stderr=theirs, env={"TERM": "xterm"}) as process:
        os.close(theirs)
        try:
            shown = b""
            while b"candidates" not in shown or b"-> 84," in shown[-90:]:
                shown += os.read(ours, 4096)
            process.send_signal(signal.SIGINT)
            with pytest.raises(OSError, match="Input/output"):
                b"".join(iter(lambda: os.read(ours, 4096), None))
            report = process.communicate()[0]
        finally:
            process.kill()
            os.close(ours)
    assert process.returncode == 130
    assert "interrupted" in report
    assert len(written(double)) < 84
    assert double.run("double", written(double))["verdict"] == "pass"


REFEREE = """\
from judge.authoring import Hooks, Outcome, Referee

def play(rng):
    n = rng.randint(0, 99)
    return Outcome((yield (n,)) == 2 * n, {points})

hooks = Hooks(referee=Referee(play), cases=4)
"""


def test_a_bot_is_judged_by_its_games_but_not_shaved_if_they_give_points(judge):
    case_file = "input: {n: integer}\noutput: integer\n"
    judge.challenge("double", case_file, REFEREE.format(points=None))
    shave(judge, "lambda n: n * 2", candidates=3)
    assert written(judge) == "lambda n:n*2"
    judge.challenge("double", case_file, REFEREE.format(points="n"))
    assert "gives points" in judge("shave", "double", "entry.py", "--to", "out", code=2).stderr


def test_a_fault_that_screening_cannot_see_is_traced_by_the_full_judge(judge):
    judge.challenge("double", DOUBLE + "requires: {function: f}\n")
    # Screening takes any function, and `exec` hides from a look at the text which name is bound.
    report = shave(judge, 'f=lambda n: n*2 if n else"exec"', candidates=40)
    assert report["shave"]["counterexamples"] >= 1
    assert written(judge).startswith("f=lambda n:n")
