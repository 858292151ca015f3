"""Hidden cases are judged, and a problem package's secret ones import as hidden."""

import shutil

import pytest

from judge.challenge import casefile
from judge.importers import pairs


@pytest.fixture
def package(judge):
    judge.write("add/problem.yaml", "name: Add\n")
    for name, given, answer in (("sample/1", "1 2", "3"), ("secret/big/1", "5 5", "10")):
        judge.write(f"add/data/{name}.in", given)
        judge.write(f"add/data/{name}.ans", answer)
    return judge.folder / "add"


def test_secret_cases_are_hidden_and_still_judged(judge, package):
    assert "(1 of 2) are hidden" in judge("import", "pairs", package, code=0).stderr
    cases = casefile.load(judge.folder / "cases/add.yaml").cases
    assert [case.hidden for case in cases] == [False, True]
    assert judge.run("add", "print(3)")["failure"]["expected"] == "10"


def test_they_are_hidden_from_wherever_the_package_is_entered(package, tmp_path):
    flat = shutil.make_archive(tmp_path / "flat", "zip", package)
    nested = shutil.make_archive(tmp_path / "nested", "zip", package.parent, "add")
    for place in (package / "data", tmp_path / flat, tmp_path / nested, package.parent):
        assert [case.hidden for case in pairs.read(place).cases] == [False, True]
    assert [case.hidden for case in pairs.read(package / "data/secret/big").cases] == [True]
    assert [case.hidden for case in pairs.read(package / "data/sample").cases] == [False]
