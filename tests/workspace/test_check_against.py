import re
import shutil

import pytest
from contest_support import (
    ANN,
    FRAGILE,
    LONG,
    MEDIUM,
    SAFE_AND_LONGER,
    SHORT,
    WRONG,
    add_trap,
    commit,
    edit,
    git,
    place,
    results,
    submit,
)

from judge.challenge.challenge import Challenge


def against(judge, *words, code, base="HEAD"):
    return results(judge.json("check", "--against", base, *words, code=code))["ann.py"]


def remove(judge, *suffixes):
    for suffix in suffixes:
        (judge.folder / (ANN + suffix)).unlink()


@pytest.mark.slow
def test_a_contest_from_submission_to_regression(compare):
    compare("init", code=0)
    commit(compare.folder)
    submit(compare, LONG, code=0)
    entry = against(compare, code=0)
    assert (entry["change"], entry["cases"]["run"]) == ("new", 186)
    commit(compare.folder)
    entry = against(compare, code=0)
    assert (entry["change"], entry["cases"]["run"], entry["cases"]["seed"]) == (None, 66, 0)

    submit(compare, SHORT, code=0)
    said = compare("check", "--against", "HEAD", code=0).stdout
    seed = re.search(r"judged with seed (\d+)", said)[1]
    assert f"8 bytes saved, 6 published + 180 sampled (seed {seed})" in said
    assert compare("check", "--against", "HEAD", "--seed", seed, code=0).stdout == said
    commit(compare.folder)

    submit(compare, MEDIUM, "--force", code=0)
    compare("check", code=0)
    assert "grown from 14 bytes" in against(compare, code=1)["problems"][0]
    assert against(compare, "--allow-regression", code=0)["bytes_saved"] == -4
    assert against(compare, base="HEAD~1", code=0)["bytes_saved"] == 4


@pytest.mark.parametrize(
    ("regress", "said", "is_allowable"),
    [
        (lambda judge: remove(judge, "", ".yaml"), "It has gone", True),
        (lambda judge: remove(judge, ".yaml"), "Its record has gone", True),
        (lambda judge: remove(judge, ""), "Its record is still there", False),
        (lambda judge: place(judge, "ann.py", WRONG), "wrong-answer", False),
        (lambda judge: judge.write(ANN, SHORT), "Its record says bytes", False),
        (lambda judge: edit(judge, ANN + ".yaml", "function", "stdin"), "wrong-answer", False),
    ],
    ids=["gone", "record gone", "half gone", "wrong", "stale record", "wrong convention"],
)
def test_each_kind_of_regression_is_caught(compare, regress, said, is_allowable):
    place(compare, "ann.py", MEDIUM)
    commit(compare.folder)
    regress(compare)
    assert said in compare("check", "--against", "HEAD", code=1).stdout
    compare("check", "--against", "HEAD", "--allow-regression", code=int(not is_allowable))


@pytest.mark.parametrize(
    "regress",
    [
        lambda judge: remove(judge, "", ".yaml"),
        lambda judge: place(judge, "ann.py", SAFE_AND_LONGER),
    ],
    ids=["gone", "grown"],
)
@pytest.mark.slow
def test_an_entry_that_fails_todays_cases_may_grow_or_go(compare, regress):
    place(compare, "ann.py", FRAGILE)
    commit(compare.folder)
    regress(compare)
    against(compare, code=1)
    add_trap(compare)
    assert "fails today's cases" in against(compare, code=0)["notes"][-1]


def test_removing_the_challenge_does_not_hide_a_lost_entry(compare):
    place(compare, "ann.py", "")
    commit(compare.folder)
    shutil.rmtree(compare.folder / "cases")
    shutil.rmtree(compare.folder / "solutions")
    assert "so has its challenge" in against(compare, code=1)["problems"][0]


def test_a_table_of_the_default_run_fails_as_a_new_entry(compare):
    commit(compare.folder)
    challenge = Challenge(compare.folder / "cases/compare.yaml")
    sample = challenge.generate(0)
    known = [case.input for case in challenge.file.cases] + [next(sample) for _ in range(60)]
    place(compare, "ann.py", f"lambda a,b:(a-b)*((a,b)in{known})")
    compare("check", code=0)
    assert against(compare, code=1)["verdict"] == "wrong-answer"


def test_a_workspace_may_be_a_folder_of_its_repository(compare, tmp_path):
    place(compare, "ann.py", SHORT)
    git(tmp_path, "init")
    commit(tmp_path)
    place(compare, "ann.py", LONG)
    assert against(compare, code=1)["bytes_saved"] == -8


def test_a_base_with_no_solutions_in_this_folder_is_pointed_out(compare, tmp_path):
    place(compare, "ann.py", SHORT)
    commit(tmp_path)
    compare.folder = compare.folder.rename(tmp_path / "moved")
    assert "so all count as new" in compare("check", "--against", "HEAD", code=0).stdout


def test_moving_a_misplaced_entry_into_place_is_no_regression(compare):
    misplaced = compare.write("solutions/ann.py", SHORT)
    commit(compare.folder)
    misplaced.rename(compare.folder / ANN)
    compare("check", "--against", "HEAD", code=0)


def test_a_crlf_entry_is_unchanged_in_an_autocrlf_clone(compare, tmp_path):
    compare("init", code=0)
    submit(compare, "def f(a,b):\r\n return a-b", code=0)
    git(compare.folder, "init")
    git(compare.folder, "config", "core.autocrlf", "input")
    commit(compare.folder)
    git(tmp_path, "clone", "-c", "core.autocrlf=true", compare.folder, "clone")
    compare.folder = tmp_path / "clone"
    entry = against(compare, code=0)
    assert (entry["bytes"], entry["change"]) == (24, None)


@pytest.mark.parametrize("base", ["nowhere", "--all"])
def test_an_unknown_base_is_an_error(compare, base):
    commit(compare.folder)
    assert "Cannot compare against" in compare("check", f"--against={base}", code=2).stderr


def test_allowing_a_regression_needs_a_base(compare):
    assert "goes with --against" in compare("check", "--allow-regression", code=2).stderr
