import re

import pytest
from contest_support import commit, git, snapshot

FILES = ["judge.yaml", ".gitattributes", ".github/workflows/judge.yml"]


def test_it_makes_a_workspace_and_says_what_comes_next(judge):
    said = judge("init", code=0).stdout
    assert set(snapshot(judge.folder)) == {judge.folder / name for name in FILES}
    assert all(f"Made {name}\n" in said for name in FILES)
    assert "judge submit" in said
    assert "No entries yet" in judge("board", code=0).stdout


def test_a_second_run_changes_nothing(judge):
    judge("init", code=0)
    before = snapshot(judge.folder)
    assert "Made" not in judge("init", code=0).stdout
    assert snapshot(judge.folder) == before


def test_it_never_overwrites(judge):
    names = [*FILES, "solutions/.gitattributes"]
    for name in names:
        judge.write(name, "# mine\n")
    done = judge("init", code=0)
    assert set(snapshot(judge.folder).values()) == {b"# mine\n"}
    assert all(f"Left {name} alone" in done.stdout for name in names)
    assert "Git may rewrite entries" in done.stderr


def test_it_does_not_write_through_a_dangling_link(judge, tmp_path):
    (judge.folder / "judge.yaml").symlink_to(tmp_path / "elsewhere")
    assert "Left judge.yaml alone" in judge("init", code=0).stdout
    assert not (tmp_path / "elsewhere").exists()


def test_a_file_in_the_way_is_named(judge):
    judge.write(".github", "")
    assert "Cannot make .github/workflows/judge.yml" in judge("init", code=2).stderr


def test_it_warns_that_a_nested_workflow_does_not_run(judge):
    git(judge.folder.parent, "init")
    assert "top of a repository" in judge("init", code=0).stderr


def test_the_commented_examples_are_valid_settings(judge):
    judge("init", code=0)
    text = (judge.folder / "judge.yaml").read_text()
    judge.write(
        "judge.yaml",
        re.sub(r"(?m)^# (?=title:|repository:|contact:|languages:|programs:| )", "", text),
    )
    judge.write("solutions/rps/ann.tcl", "x")
    (unranked,) = judge.json("board", code=0)["challenges"][0]["unranked"]
    assert unranked["problem"].startswith("It has no record")


RULE = "solutions/** -text -ident -filter -working-tree-encoding\n"


@pytest.mark.parametrize("attributes", [None, "* text=auto\n", RULE + "*.py text eol=lf\n"])
def test_git_keeps_line_ends_under_autocrlf(judge, tmp_path, attributes):
    if attributes:
        judge.write(".gitattributes", attributes)
    judge("init", code=0)
    entries = {"solutions/x/crlf.py": b"a\r\nb", "solutions/x/lf.py": b"a\nb"}
    for name, content in {**entries, "control.c": b"a\nb"}.items():
        judge.write(name, content)
    git(judge.folder, "init")
    git(judge.folder, "config", "core.autocrlf", "true")
    commit(judge.folder)
    git(tmp_path, "clone", "-c", "core.autocrlf=true", judge.folder, "clone")
    assert {name: (tmp_path / "clone" / name).read_bytes() for name in entries} == entries
    assert (tmp_path / "clone/control.c").read_bytes() == b"a\r\nb"
