"""The project as a whole: its stored solutions, its wheel and its layers."""

import ast
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import REPOSITORY, need

from judge.challenge.catalog import Catalog
from judge.languages.registry import Languages

CHALLENGES = ["house-of-cards", "modten", "rps", "scorecard-play", "scorecard-winner"]
ENTRIES = sorted(path for path in REPOSITORY.glob("solutions/*/house.*") if path.suffix != ".yaml")
LAYERS = [
    {"authoring"},
    {"model"},
    {"challenge", "languages", "checkers"},
    {"execution", "posts"},
    {"engine"},
    {"search"},
    {"workspace", "importers"},
    {"reports"},
    {"cli", "pytest_plugin", "pytest_collection", "__main__"},
]


def test_the_bundled_challenges():
    assert list(Catalog(None).paths()) == CHALLENGES


@pytest.mark.parametrize("name", CHALLENGES)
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
    assert "SKIP" in report
    assert "apt install nodejs" in report


def test_the_wheel_works_from_any_folder(judge, tmp_path):
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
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


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_layers_import_only_from_those_above():
    height = {name: number for number, layer in enumerate(LAYERS) for name in layer}
    for path in (REPOSITORY / "judge").rglob("*.py"):
        own = path.relative_to(REPOSITORY / "judge").parts[0].removesuffix(".py")
        if own == "__init__" or "templates" in path.parts:
            continue
        for name in imports(path):
            assert name != "click" or own == "cli", path
            if name.startswith("judge."):
                assert "inside" not in path.parts, path
                assert height[name.split(".")[1]] <= height[own], f"{path} imports {name}"
