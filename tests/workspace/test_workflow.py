"""Runs the workflow's own scripts. Only the programs that install things are stand-ins."""

import copy
import os
import shlex
import subprocess

import pytest
import yaml
from contest_support import ANN, LONG, MEDIUM, SHORT, WRONG, commit, git, place
from support import REPOSITORY, need_program, need_sandbox

WORKFLOW = ".github/workflows/judge.yml"
TESTS = ".github/workflows/tests.yml"
PAGES = ".github/workflows/pages.yml"
DOCUMENT = yaml.safe_load((REPOSITORY / WORKFLOW).read_text())
STEPS = DOCUMENT["jobs"]["check"]["steps"]


def test_this_repository_uses_the_workflow_that_init_writes(judge):
    judge("init", code=0)
    assert (judge.folder / WORKFLOW).read_bytes() == (REPOSITORY / WORKFLOW).read_bytes()


@pytest.mark.parametrize("path", [WORKFLOW, TESTS, PAGES])
@pytest.mark.slow
def test_actionlint_accepts_it(judge, path):
    need_program("actionlint", installer="conda install -c conda-forge")
    if path == PAGES:
        judge("init", "--pages", code=0)
    folder = judge.folder if path == PAGES else REPOSITORY
    done = subprocess.run(["actionlint", path], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_holds_no_power_and_pastes_nothing_into_a_script():
    # YAML 1.1 reads the key `on` as true.
    assert set(DOCUMENT[True]) == {"pull_request", "push"}
    assert DOCUMENT["permissions"] == {"contents": "read"}
    checkouts = [step for step in STEPS if "checkout" in step.get("uses", "")]
    assert [step["with"]["persist-credentials"] for step in checkouts] == [False, False]
    assert not any("${{" in step.get("run", "") for step in STEPS)


class Runner:
    """The job's folder, with the base and the request side by side."""

    def __init__(self, judge, folder):
        self.folder = folder
        self.base, self.request = copy.copy(judge), copy.copy(judge)
        self.base.folder, self.request.folder = folder / "base", folder / "request"
        git(folder, "clone", judge.folder, "base")
        git(folder, "clone", judge.folder, "request")
        stand_ins = ("pip", "pipx", "sudo", "apt-get", "python")
        programs = {name: f'echo {name} "$@"' for name in stand_ins}
        programs["judge"] = f'exec {shlex.join(judge.command)} "$@"'
        (folder / "bin").mkdir()
        for name, script in programs.items():
            (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / "bin" / name).chmod(0o755)
        self.environment = judge.environment | {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "GITHUB_ACTIONS": "true",
            "GITHUB_ENV": str(folder / "env"),
            "GITHUB_PATH": str(folder / "path"),
            "GITHUB_OUTPUT": str(folder / "output"),
        }

    def step(self, name, code=0, steps=STEPS, **variables):
        (step,) = (each for each in steps if each.get("name") == name)
        done = subprocess.run(
            [need_program("bash"), "-ec", step["run"]],
            cwd=self.folder / step.get("working-directory", ""),
            env=self.environment | dict.fromkeys(step.get("env", ()), "") | variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout

    def check(self, code, **variables):
        need_sandbox()
        return self.step("Judge the request's entries", code, **variables)


@pytest.fixture
def runner(compare, tmp_path):
    compare("init", code=0)
    place(compare, "ann.py", MEDIUM)
    commit(compare.folder)
    (tmp_path / "job").mkdir()
    return Runner(compare, tmp_path / "job")


def test_a_request_that_improves_and_adds_passes(runner):
    place(runner.request, "ann.py", SHORT)
    runner.request.write("solutions/compare/bob.py", LONG)
    said = runner.check(0)
    assert f"::notice file={ANN},title=judge::14 bytes, 4 bytes saved\n" in said
    assert "::notice file=solutions/compare/bob.py,title=judge::22 bytes, new\n" in said
    assert "bob" not in runner.step("Judge everything")


@pytest.mark.slow
def test_only_the_label_allows_a_regression(runner):
    place(runner.request, "ann.py", LONG)
    assert f"::error file={ANN},title=judge::It has grown" in runner.check(
        1, ALLOW_REGRESSION="false"
    )
    assert "allows that" in runner.check(0, ALLOW_REGRESSION="true")


def test_a_requests_own_code_and_cases_neither_run_nor_count(runner, tmp_path):
    marker, request = tmp_path / "ran", runner.request
    tripwire = f"open({str(marker)!r}, 'w')\n"
    lax = (
        "input: {a: integer, b: integer}\noutput: truthy\ncases: [{input: [3, 2], expected: true}]"
    )
    hooks = tripwire + "from judge.authoring import Hooks\nhooks = Hooks()\n"
    request.challenge("compare", lax, hooks, "compare = lambda a, b: a > b\n")
    request.challenge("extra", lax, hooks)
    request.write("judge.yaml", "languages: {easy: {extensions: [easy], run: [echo, '1']}}\n")
    place(request, "bob.py", WRONG)
    place(request, "bob.py", WRONG, challenge="extra")
    request.write("solutions/compare/bob.easy", "")

    said = runner.check(1)
    assert "file=solutions/compare/bob.py,title=judge::wrong-answer" in said
    assert "file=solutions/compare/bob.easy,title=judge::Its extension names no language" in said
    assert "file=solutions/extra/bob.py,title=judge::There is no challenge 'extra'" in said
    assert "2 passed, 3 failed." in said
    assert not marker.exists()
    # Judged by its own rules, the request would have had its way.
    request("check", "--sandbox=off", code=0)
    assert marker.exists()


@pytest.mark.parametrize("link", [ANN, "solutions/compare", "solutions"])
def test_a_link_in_a_request_is_never_followed(runner, link):
    path = runner.request.folder / link
    path.rename(runner.folder / "moved")
    path.symlink_to(runner.base.folder / link)
    said = runner.check(1, ALLOW_REGRESSION="true")
    assert f"{link.removeprefix('solutions/compare/')} is a symbolic link" in said
    assert "1 passed" in said


def test_the_base_is_the_commit_that_the_request_is_merged_into(runner):
    request = runner.request
    git(request.folder, "switch", "-c", "topic")
    place(request, "bob.py", SHORT)
    commit(request.folder)
    git(request.folder, "switch", "main")
    place(request, "cy.py", SHORT)
    commit(request.folder)
    base = git(request.folder, "rev-parse", "HEAD")
    git(request.folder, "merge", "topic", "-m", "Merge")
    runner.step("Find the commit that it is merged into")
    assert (runner.folder / "output").read_text() == f"commit={base}"


def test_the_pages_workflow_publishes_only_what_passes(runner):
    need_sandbox()
    runner.base("init", "--pages", code=0)
    document = yaml.safe_load((runner.base.folder / PAGES).read_text())
    build, name = document["jobs"]["build"], "Judge everything, and build the site"
    steps = build["steps"]
    assert set(document[True]) == {"push", "schedule", "workflow_dispatch"}
    assert build.get("permissions", document["permissions"]) == {"contents": "read"}
    assert steps[0]["with"]["fetch-depth"] == 0
    assert steps[1:4] == STEPS[3:6]
    site = runner.folder / steps[-1]["with"]["path"]
    place(runner.base, "bob.py", WRONG)
    runner.step(name, 1, steps)
    assert not site.exists()
    place(runner.base, "bob.py", SHORT)
    runner.step(name, 0, steps)
    assert (site / "sources/compare/bob~py.txt").read_text() == SHORT


URL = "https://example.invalid/golf-judge"


@pytest.mark.parametrize(
    ("files", "variable", "installed"),
    [
        ({"pyproject.toml": (REPOSITORY / "pyproject.toml").read_text()}, URL, "{base}"),
        ({"pyproject.toml": 'name = "other"\n'}, URL, f"git+{URL}"),
        ({}, f"git+{URL}@v1", f"git+{URL}@v1"),
        ({"golf-judge/pyproject.toml": ""}, "golf-judge", "{base}/golf-judge"),
        ({".github/judge-source": f"{URL}\r\n"}, "", f"git+{URL}"),
    ],
)
def test_where_the_judge_is_installed_from(runner, files, variable, installed):
    for name, content in files.items():
        runner.base.write(name, content)
    said = runner.step("Install the judge", JUDGE_SOURCE=variable)
    assert said == f"pip install {installed.format(base=runner.base.folder.resolve())}\n"


@pytest.mark.parametrize("variable", ["", "golf-judge"])
def test_the_judge_never_comes_from_pypi_or_from_the_request(runner, variable):
    runner.request.write("pyproject.toml", 'name = "golf-judge"\n')
    runner.request.write(".github/judge-source", URL)
    said = runner.step("Install the judge", 2, JUDGE_SOURCE=variable)
    assert said.startswith("::error")
    assert "JUDGE_SOURCE" in said


def test_only_the_interpreters_that_entries_need_are_installed(runner):
    step = "Install the sandbox and the interpreters"
    said = runner.step(step)
    assert "--no-install-recommends bubblewrap\n" in said
    assert "apparmor_restrict_unprivileged_userns=0" in said
    assert "pipx" not in said
    runner.base.write("solutions/compare/wrong/old.lua", "")
    for name in ("bob.p6", "bob.vy", "bob.jelly", "bob.sh", "bob.mine"):
        runner.request.write(f"solutions/compare/{name}", "")
    mine = "{extensions: [mine], run: mine, packages: {apt: [unwanted]}}"
    runner.request.write("judge.yaml", f"languages: {{mine: {mine}}}\n")
    absent = ("LUA", "RAKU", "VYXAL", "JELLY", "RUBY")
    said = runner.step(step, **{f"GOLF_JUDGE_{name}": "/nowhere" for name in absent})
    assert "--no-install-recommends lua5.4 rakudo\n" in said
    installed = [line.split()[-1] for line in said.splitlines() if line.startswith("pipx")]
    assert installed == ["git+https://github.com/DennisMitchell/jellylanguage", "vyxal"]
