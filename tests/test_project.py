"""The project as a whole: its stored solutions, its wheel and its layers."""

import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from support import REPOSITORY, need, need_sandbox

from judge.challenge.catalog import Catalog
from judge.languages.registry import Languages

CHALLENGES = [
    "house-of-cards",
    "house-of-cards-bot",
    "modten",
    "rps",
    "scorecard-play",
    "scorecard-winner",
]
ENTRIES = sorted(path for path in REPOSITORY.glob("solutions/*/house.*") if path.suffix != ".yaml")


def test_the_bundled_challenges():
    assert list(Catalog(None).paths()) == CHALLENGES


@pytest.mark.parametrize("name", CHALLENGES)
@pytest.mark.slow
def test_every_stored_solution_gets_its_verdict(judge, name):
    results = judge.json("check", name, cwd=REPOSITORY, code=0)["results"]
    wrong = [each["verdict"] for each in results if each["role"] == "wrong"]
    assert wrong.count("wrong-answer") >= 4
    passed = {each["language"] for each in results if each["verdict"] == "pass"}
    assert "python" in passed
    assert not [each for each in results if "no record" in " ".join(each["notes"])]


@pytest.mark.parametrize("path", ENTRIES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_sandbox_changes_no_verdict(judge, path):
    need(Languages().for_file(path.name).name)
    words = ["run", path.parent.name, path, "--cases", "12", *["--flags=-p"] * (".p." in path.name)]
    inside, outside = (
        judge.json(*words, "--sandbox", mode, code=0)["results"][0] for mode in ("auto", "off")
    )
    assert inside["verdict"] == "pass"
    assert inside | {"sandbox": "none"} == outside


def test_a_missing_language_is_skipped_with_how_to_install_it(judge):
    report = judge("check", "scorecard-winner", cwd=REPOSITORY, env={"PATH": ""}, code=0).stdout
    (line,) = (each for each in report.splitlines() if "SKIP" in each or "install" in each)
    assert "javascript" in line.partition("judge languages --install ")[2].split()


def test_the_wheel_works_from_any_folder(judge, tmp_path):
    need_sandbox()
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    subprocess.run(build, cwd=REPOSITORY, check=True, capture_output=True)
    (wheel,) = (tmp_path / "dist").iterdir()
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    env = {"PYTHONPATH": str(tmp_path / "installed")}
    entry = (REPOSITORY / "solutions/rps/house.py").read_bytes()
    result = judge.run("rps", entry, "--sandbox", "require", env=env)
    assert (result["verdict"], result["sandbox"]) == ("pass", "bubblewrap")
    assert result["cases"]["run"] == 205
    assert (tmp_path / "installed/judge/py.typed").is_file()
    assert judge("solve", "modten", "Js 3s Ks Kh", env=env).stdout == "first\n"
    assert (
        str(tmp_path / "installed/judge/bundled") in judge("show", "house-of-cards", env=env).stdout
    )
    for command in (["init"], ["new", "mine"], ["check"]):
        judge(*command, env=env, code=0)


def lint_imports(folder):
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_layers_import_only_from_those_below():
    done = lint_imports(REPOSITORY)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("line", ["from judge import cli", "from ..reports import text"])
def test_an_import_against_the_layers_is_caught(tmp_path, line):
    shutil.copytree(REPOSITORY / "judge", tmp_path / "judge")
    shutil.copy(REPOSITORY / "pyproject.toml", tmp_path)
    (tmp_path / "judge/model/stray.py").write_text(line)
    assert "judge.model.stray" in lint_imports(tmp_path).stdout


def test_no_two_classes_share_a_name():
    sources = (path.read_text("utf-8") for path in REPOSITORY.glob("judge/**/*.py"))
    names = Counter(
        name for text in sources for name in re.findall(r"(?m)^ *class (\w+)[(:]", text)
    )
    assert names["Verdict"] == 1
    assert [name for name, count in names.items() if count > 1] == []
