"""`pytest --judge`, run as a user runs it."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

RIGHT, WRONG = "lambda a,b:a-b", "lambda a,b:a>b"
UNINSTALLED = "version: 1\nprograms: {ruby: ./no/such/ruby}\n"


def run_pytest(judge, *words, env=None):
    """The process, with `tests`: each test's outcome and message, by its name."""
    report = judge.temporary.parent / "report.xml"
    report.unlink(missing_ok=True)
    done = subprocess.run(
        [
            sys.executable,
            "-P",
            "-m",
            "pytest",
            "-p",
            "no:cacheprovider",
            f"--junitxml={report}",
            *words,
        ],
        cwd=judge.folder,
        env=judge.environment | (env or {}),
        capture_output=True,
        text=True,
        timeout=600,
    )
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else []
    done.tests = [(x[0].tag, x[0].text) if len(x) else ("passed", "") for x in cases]
    done.outcomes = sorted(outcome for outcome, _ in done.tests)
    return done


def collected(judge, *words):
    lines = run_pytest(judge, "--judge", "--collect-only", "-q", *words).stdout.splitlines()
    return [
        line.removeprefix("solutions/compare/") for line in lines if line.startswith("solutions/")
    ]


def test_without_the_option_the_plugin_loads_nothing(compare):
    compare.write("solutions/compare/ann.py", WRONG)
    compare.write(
        "test_mine.py",
        "import sys\ndef test_it():\n"
        "    loaded = {name for name in sys.modules if name.split('.')[0] == 'judge'}\n"
        "    assert loaded == {'judge', 'judge.pytest_plugin'}\n",
    )
    assert run_pytest(compare).outcomes == ["passed"]


def test_each_solution_is_a_test_with_the_judges_report(compare):
    compare.write("solutions/compare/ann.py", RIGHT)
    compare.write("solutions/compare/bob.py", WRONG)
    compare.write("solutions/compare/wrong/no-ties.py", WRONG)
    done = run_pytest(compare, "--judge")
    assert (done.returncode, done.outcomes) == (1, ["failure", "passed", "passed", "passed"])
    assert "FAILED solutions/compare/bob.py" in done.stdout
    report = dict(done.tests)["failure"]
    assert report.startswith("FAIL  wrong-answer  compare  solutions/compare/bob.py")
    assert report in compare("check", code=1).stdout


@pytest.mark.slow
def test_entries_are_never_imported_by_pytest(compare):
    mark = compare.folder / "imported"
    for name in ("conftest.py", "test_x.py"):
        compare.write(f"solutions/compare/{name}", f"open({str(mark)!r},'w')")
    assert collected(compare, "solutions/compare") == ["reference.py", "conftest.py", "test_x.py"]
    compare.write("mine/solutions/test_mine.py", "def test_it(): pass")
    assert run_pytest(compare).outcomes == ["passed"]
    assert not mark.exists()


@pytest.mark.slow
def test_shards_and_paths_divide_the_solutions(compare):
    names = [f"author{number}.py" for number in range(8)]
    for name in names:
        compare.write(f"solutions/compare/{name}", RIGHT)
    first, second = (collected(compare, "--shard", f"{part}/2") for part in (1, 2))
    assert min(len(first), len(second)) > 0
    assert sorted(first + second) == [*names, "reference.py"]
    assert collected(compare, "solutions/compare/author3.py") == ["author3.py"]


def test_outside_a_workspace_nothing_is_collected(judge):
    done = run_pytest(judge, "--judge")
    assert (done.returncode, "not in a workspace" in done.stdout) == (2, True)


def test_an_empty_shard_is_no_failure(compare):
    done = run_pytest(compare, "--judge", "--shard", "1/999999")
    assert (done.returncode, done.outcomes) == (0, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--judge", "--shard", "3/2"], "K from 1 to N"),
        (["--shard", "1/2"], "go with --judge"),
        (["--judge", "--judge-time-limit", "0"], "above 0"),
        (["--judge", "cases"], "holds no solution"),
    ],
)
@pytest.mark.slow
def test_bad_usage_is_explained(compare, words, cause):
    done = run_pytest(compare, *words)
    assert done.returncode in (2, 4)
    assert cause in done.stdout + done.stderr


@pytest.mark.slow
def test_a_missing_language_is_a_skip_except_in_ci(compare):
    compare.write("judge.yaml", UNINSTALLED)
    compare.write("solutions/compare/ann.rb", "->a,b{a<=>b}")
    done = run_pytest(compare, "--judge")
    assert (done.returncode, done.outcomes) == (0, ["passed", "skipped"])
    done = run_pytest(compare, "--judge", "--judge-ci", "--judge-sandbox", "off")
    assert (done.returncode, done.outcomes) == (1, ["failure", "passed"])
    assert "Ruby" in dict(done.tests)["failure"]


@pytest.mark.slow
def test_a_missing_sandbox_fails_in_ci(compare):
    compare.write("solutions/compare/ann.py", RIGHT)
    no_programs = {"PATH": str(compare.temporary)}
    assert run_pytest(compare, "--judge", env=no_programs).returncode == 0
    done = run_pytest(compare, "--judge", "--judge-ci", env=no_programs)
    assert done.returncode in (1, 2)
    assert "sandbox" in done.stdout


def test_a_broken_challenge_fails_its_tests(compare):
    compare.write("cases/compare.yaml", "titel: x\n")
    assert "Did you mean 'title'?" in dict(run_pytest(compare, "--judge").tests)["failure"]


@pytest.mark.slow
def test_two_workers_each_judge_their_own_copy(compare, tmp_path):
    for number in range(5):
        compare.write(f"solutions/compare/author{number}.py", RIGHT)
    # The challenge's code is trusted, so it may log which copy was loaded, and by whom.
    with (compare.folder / "cases/compare.py").open("a") as hooks:
        hooks.write(
            "import os\nwith open(__file__ + '.log', 'a') as log:\n"
            "    print(os.environ['PYTEST_XDIST_WORKER'], file=log)\n"
        )
    copies = [shutil.copytree(compare.folder, tmp_path / name) for name in ("one", "two")]
    for entry in (compare.folder / "solutions/compare").glob("author*"):
        entry.write_text(WRONG)
    workers = [f"--tx=popen//chdir={copy}" for copy in copies]
    done = run_pytest(compare, "--judge", "--dist=load", *workers)
    assert done.outcomes == ["passed"] * 6, done.stdout
    logs = [(copy / "cases/compare.py.log").read_text().split() for copy in copies]
    assert list(map(set, logs)) == [{"gw0"}, {"gw1"}]
    assert sum(map(len, logs)) == 6
    assert not (compare.folder / "cases/compare.py.log").exists()
