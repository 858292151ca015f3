"""When an entry counts as having arrived, and what follows from that."""

import copy
import os
import shutil

import pytest
from contest_support import (
    ANN,
    MEDIUM,
    SHORT,
    add_to_case_file,
    commit,
    edit,
    git,
    place,
    snapshot,
    submit,
)

BEFORE, CLOSE, AFTER = "2020-01-01T00:00:00Z", "2020-06-01T00:00:00Z", "2020-06-01T00:00:01Z"


@pytest.fixture
def closed(compare):
    """With one entry that came at the last moment."""
    add_to_case_file(compare, f"closes: {CLOSE}")
    place(compare, "ann.py", MEDIUM)
    commit(compare.folder, CLOSE)
    return compare


def ranking(judge):
    return judge.json("board", "compare", code=0)["challenges"][0]


def authors(judge):
    return [each["author"] for each in ranking(judge)["overall"]]


def date_record(judge, name, when):
    edit(judge, f"solutions/compare/{name}.yaml", "judged:", f"submitted: {when}\njudged:")


def merge_a_late_entry(judge):
    git(judge.folder, "switch", "-c", "request")
    place(judge, "bob.py", SHORT)
    date_record(judge, "bob.py", BEFORE)
    commit(judge.folder, BEFORE)
    git(judge.folder, "switch", "main")
    git(judge.folder, "merge", "--no-ff", "request", "-m", "Merge", when=AFTER)


def test_backdating_a_commit_and_a_record_gains_nothing_once_it_is_merged(closed):
    merge_a_late_entry(closed)
    assert authors(closed) == ["ann"]
    assert "committed at 2020-06-01 00:00:01 UTC" in ranking(closed)["unranked"][0]["problem"]


def test_ties_follow_the_history_and_not_its_dates(compare):
    for name, when in ("zed.py", AFTER), ("ann.py", BEFORE):
        place(compare, name, SHORT)
        date_record(compare, name, when)
        commit(compare.folder, when)
    place(compare, "abe.py", SHORT)
    board = compare.json("board", code=0)
    assert [each["author"] for each in board["challenges"][0]["overall"]] == ["zed", "ann", "abe"]
    assert [each["author"] for each in board["standings"]] == ["zed", "ann", "abe"]


def test_a_workspace_inside_a_repository_is_dated_too(compare):
    add_to_case_file(compare, f"closes: {CLOSE}")
    for name, when in ("zoë.py", BEFORE), ("åsa.py", AFTER):
        place(compare, name, SHORT)
        commit(compare.folder.parent, when)
    assert authors(compare) == ["zoë"]


def test_without_git_a_copy_still_follows_its_original(compare):
    assert "identical" not in submit(compare, SHORT, author="zed", code=0).stdout
    assert "identical to zed's entry" in submit(compare, SHORT, code=0).stdout
    # Recording the same bytes again keeps an entry's place.
    submit(compare, SHORT, author="zed", code=0)
    assert authors(compare) == ["zed", "ann"]


def test_without_git_the_record_says_what_is_late(compare):
    add_to_case_file(compare, f"closes: {CLOSE}")
    for name, when in ("ann.py", AFTER), ("bob.py", CLOSE), ("cy.py", "0001-01-01T00:00+05:00"):
        place(compare, name, SHORT)
        date_record(compare, name, when)
    found = ranking(compare)
    assert [each["author"] for each in found["overall"]] == ["bob"]
    assert [each["late"] for each in found["unranked"]] == [True, False]


def test_a_late_entry_that_replaced_another_can_be_undone(closed):
    place(closed, "ann.py", SHORT)
    assert "would take the entry" in closed("check", "--against", "HEAD", code=1).stdout
    commit(closed.folder, AFTER)
    (late,) = ranking(closed)["unranked"]
    git(closed.folder, *late["problem"].partition(": git ")[2].split())
    commit(closed.folder, AFTER)
    assert [each["bytes"] for each in ranking(closed)["overall"]] == [len(MEDIUM)]


def test_check_notes_a_late_copy_and_passes_it(closed):
    place(closed, "late/bob.py", MEDIUM)
    said = closed("check", "--against", "HEAD", code=0).stdout
    assert said.count("identical to") == said.count("It is late") == 1
    assert f"identical to ann's entry, {ANN}" in said


def test_after_the_close_the_same_bytes_are_recorded_in_place(closed):
    assert "late" not in submit(closed, MEDIUM, code=0).stdout
    commit(closed.folder, AFTER)
    assert authors(closed) == ["ann"]


def test_a_shallow_clone_is_refused_rather_than_misread(closed):
    place(closed, "bob.py", SHORT)
    commit(closed.folder, AFTER)
    shallow = copy.copy(closed)
    shallow.folder = closed.folder.with_name("shallow")
    git(closed.folder.parent, "clone", "--depth=1", closed.folder.as_uri(), "shallow")
    assert "git fetch --unshallow" in shallow("board", code=2).stderr
    git(shallow.folder, "fetch", "--unshallow")
    assert authors(shallow) == ["ann"]


def test_a_history_that_cannot_be_read_is_not_replaced_by_records(closed):
    assert "git cannot read" in closed("board", env={"PATH": ""}, code=2).stderr


def with_git_that(judge, script):
    """An environment whose git first runs this shell script."""
    path = judge.write("../bin/git", f'#!/bin/sh\n{script}\nexec {shutil.which("git")} "$@"\n')
    path.chmod(0o755)
    return {"PATH": f"{path.parent}:{os.environ['PATH']}"}


def test_an_older_git_gives_the_same_winner(closed):
    merge_a_late_entry(closed)
    older = with_git_that(closed, 'case "$*" in *--diff-merges*) exit 128; esac')
    assert closed.json("board", env=older, code=0)["winners"] == ["ann"]


def test_a_users_git_settings_hide_no_merge(closed):
    merge_a_late_entry(closed)
    git(closed.folder, "config", "log.diffMerges", "off")
    assert authors(closed) == ["ann"]


@pytest.mark.parametrize("refused", ["*", "*log*", "*--timestamp*", "*--is-shallow*"])
def test_a_failure_of_git_is_never_an_empty_history(compare, refused):
    add_to_case_file(compare, f"closes: {CLOSE}")
    for name, source, when in ("ann.py", MEDIUM, BEFORE), ("bob.py", SHORT, AFTER):
        place(compare, name, source)
        commit(compare.folder.parent, when)
    script = f'case "$*" in {refused}) echo fatal: dubious ownership >&2; exit 128; esac'
    assert (
        "dubious ownership" in compare("board", env=with_git_that(compare, script), code=2).stderr
    )
    assert compare.json("board", code=0)["winners"] == ["ann"]


def test_a_damaged_branch_is_refused_and_one_with_no_commit_is_not(compare):
    place(compare, "ann.py", SHORT)
    git(compare.folder, "init", "-b", "main")
    assert authors(compare) == ["ann"]
    commit(compare.folder)
    compare.write(".git/refs/heads/main", "")
    assert "git cannot read" in compare("board", code=2).stderr


@pytest.mark.parametrize(("parent", "ranked"), [(AFTER, ["ann"]), (CLOSE, ["bob", "ann"])])
def test_no_commit_arrives_before_its_parent(closed, parent, ranked):
    closed.write("README.md", "A change to no entry.")
    commit(closed.folder, parent)
    place(closed, "bob.py", SHORT)
    commit(closed.folder, BEFORE)
    assert authors(closed) == ranked
    said = closed("check", "--against", "HEAD^", code=0).stdout
    assert ("It is late" in said) == ("bob" not in ranked)


def test_a_shallow_clone_cannot_hide_a_late_parent(closed):
    git(closed.folder, "commit", "--allow-empty", "-m", "Close", when=AFTER)
    place(closed, "bob.py", SHORT)
    commit(closed.folder, BEFORE)
    git(closed.folder.parent, "clone", "--depth=1", closed.folder.as_uri(), "shallow")
    done = closed("board", cwd=closed.folder.with_name("shallow"), code=2)
    assert "git fetch --unshallow" in done.stderr


def test_an_uncommitted_entry_needs_a_date_to_be_in_time(closed):
    place(closed, "bob.py", SHORT)
    assert "not committed before" in ranking(closed)["unranked"][0]["problem"]
    date_record(closed, "bob.py", BEFORE)
    assert authors(closed) == ["bob", "ann"]


def test_a_later_deadline_takes_the_sources_off_the_site(closed):
    place(closed, "bob.py", SHORT)
    closed.write("solutions/compare/bob.py.yaml", "lambda secret: 1")
    edit(closed, f"{ANN}.yaml", "as:", "function: secret, as:")

    def site():
        said = closed("board", "rps", "compare", "--html", "site", "--format=json", code=0).stdout
        return said.encode() + b"".join(snapshot(closed.folder / "site").values())

    assert all(each in site() for each in (MEDIUM.encode(), b"lambda secret", b"function secret"))
    edit(closed, "cases/compare.yaml", "2020", "9000")
    closed("board", "rps", "--html", "site", code=0)
    assert MEDIUM.encode() not in b"".join(snapshot(closed.folder / "site").values())
    assert b"secret" not in site()


def test_a_bundled_challenge_gives_no_points_in_a_contest_with_a_deadline(closed):
    place(closed, "bob.py", SHORT, challenge="rps")
    board = closed.json("board", code=0)
    assert [each["author"] for each in board["standings"]] == board["winners"] == ["ann"]
    closed.challenge("next", "input: {}\noutput: text\ncloses: 9000-01-01T00:00Z")
    assert closed.json("board", code=0)["winners"] == []


def test_under_chars_an_entry_with_fewer_characters_is_the_shorter(compare):
    add_to_case_file(compare, "score: chars")
    wide, narrow = "lambda 甲,乙:甲-乙", MEDIUM
    assert len(wide) < len(narrow) < len(wide.encode())
    place(compare, "ann.py", narrow)
    place(compare, "bob.py", narrow)
    commit(compare.folder)
    assert "4 shorter" in submit(compare, wide, code=0).stdout
    compare("check", "--against", "HEAD", code=0)
    assert "4 longer" in submit(compare, narrow, code=1).stdout
    assert "     1          14  ann" in compare("board", code=0).stdout
