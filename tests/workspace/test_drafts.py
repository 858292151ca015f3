"""A killed command leaves a draft, and the next run removes it."""

import sys

import pytest
from contest_support import SHORT, place

from judge.model.files import draft_of, remove_stale_drafts, write_atomically

# The real command, killed just before it renames a draft whose new path matches.
KILLED = """\
import os, runpy, signal, sys
def kill(event, arguments):
    if event == "os.rename" and {part!r} in str(arguments[1]):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
runpy.run_module("judge", run_name="__main__")
"""


def drafts(judge):
    return list(judge.folder.parent.rglob(".*.tmp"))


def kill_while_writing(judge, part, *words):
    usual, judge.command = judge.command, [sys.executable, "-P", "-c", KILLED.format(part=part)]
    judge(*words, code=-9)
    judge.command = usual
    assert drafts(judge)


@pytest.mark.parametrize("part", ["index.html", "authors/ann", "sources/compare/ann"])
def test_the_site_keeps_no_draft_even_of_a_file_that_it_no_longer_has(compare, part):
    entry = place(compare, "ann.py", SHORT)
    kill_while_writing(compare, part, "board", "--html", "site")
    entry.unlink()
    entry.with_suffix(".py.yaml").unlink()
    compare("board", "--html", "site", code=0)
    assert not drafts(compare)


def test_the_next_game_removes_any_players_draft(judge):
    kill_while_writing(judge, "unfinished", "play", "house-of-cards-bot", "--author", "ann")
    judge("play", "house-of-cards-bot", "--author", "bob", code=0)
    assert not drafts(judge)


def test_the_next_import_removes_a_half_done_one(judge):
    judge.write("double.txt", "1 -> 2\n2 -> 4\n")
    kill_while_writing(judge, "double.yaml", "import", "text", "double.txt")
    judge("import", "text", "double.txt", code=0)
    assert not drafts(judge)


def test_a_draft_that_is_being_written_and_other_files_are_left(tmp_path):
    stale, *others = (tmp_path / x for x in (".a[1].0123abcd.tmp", ".b.0123abcd.tmp", ".a[1].tmp"))
    for path in (stale, *others):
        path.touch()
    target = tmp_path / "a[1]"
    with draft_of(target, lambda path: path.touch()) as live:
        write_atomically(target, b"new")
        assert set(tmp_path.iterdir()) == {live, target, *others}
    assert not live.exists()


def test_a_draft_that_is_removed_before_it_is_locked_is_made_again(tmp_path):
    made = []

    def create(path):
        path.touch()
        made.append(path)
        if len(made) == 1:
            remove_stale_drafts(tmp_path)

    with draft_of(tmp_path / "a", create) as draft:
        assert list(tmp_path.iterdir()) == [draft] == made[1:]


def test_the_next_audit_removes_a_draft_of_the_case_file(compare):
    compare.write("cases/.compare.yaml.0123abcd.tmp", "half")
    compare("audit", "compare", "--write", "--seconds", 1e-6, code=0)
    assert not drafts(compare)
