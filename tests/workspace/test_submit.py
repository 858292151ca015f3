import hashlib
import resource
import signal
import sys

import pytest
import yaml
from contest_support import (
    ANN,
    FRAGILE,
    LONG,
    MEDIUM,
    SAFE_AND_LONGER,
    SHORT,
    WRONG,
    add_missing_language,
    add_trap,
    edit,
    place,
    snapshot,
    submit,
)
from support import need


def stored(judge, name=ANN):
    return (judge.folder / name).read_bytes().decode()


def record(judge, name=ANN):
    return yaml.safe_load(stored(judge, name + ".yaml"))


def names(judge):
    return sorted(path.name for path in (judge.folder / "solutions/compare").iterdir())


def test_it_stores_the_exact_bytes_and_a_record(compare):
    source = b"#coding:l1\r\n#\xe9\r\nf=lambda a,b:a-b\n"
    submit(compare, source, code=0)
    assert (compare.folder / ANN).read_bytes() == source
    kept = record(compare)
    assert (kept["version"], kept["language"], kept["bytes"]) == (1, "python", len(source))
    assert kept["sha256"] == hashlib.sha256(source).hexdigest()
    assert (kept["convention"]["as"], kept["convention"]["function"]) == ("function", "f")
    assert kept["judged"]["cases"] == 6 + 3 * 60
    assert names(compare) == ["ann.py", "ann.py.yaml", "reference.py"]


def test_trim_stores_what_was_run(compare):
    submit(compare, SHORT + "\n", "--trim", code=0)
    assert stored(compare) == SHORT


def test_each_submission_has_a_fresh_seed(compare):
    seeds = {0}
    for _ in range(2):
        submit(compare, SHORT, code=0)
        seeds.add(record(compare)["judged"]["seed"])
    assert len(seeds) == 3


def test_a_cheap_domain_is_run_whole(compare):
    edit(compare, "cases/compare.py", "import Hooks", "import Domain, Hooks")
    domain = "Domain('pairs', 2, lambda: [(1, 1), (501, 2)])"
    edit(compare, "cases/compare.py", "cases=60", f"cases=60, domain={domain}")
    assert compare.run("compare", FRAGILE)["verdict"] == "pass"
    submit(compare, FRAGILE, code=1)
    submit(compare, SHORT, code=0)
    assert record(compare)["judged"]["exhaustive"] is True


@pytest.mark.parametrize(
    ("source", "words", "code", "kept", "said"),
    [
        (SHORT, [], 0, SHORT, "4 shorter"),
        (MEDIUM.replace("2", "3"), [], 0, MEDIUM.replace("2", "3"), "same length"),
        (LONG, [], 1, MEDIUM, "Use --force"),
        (LONG, ["--force"], 0, LONG, "4 longer"),
        (WRONG, ["--force"], 1, MEDIUM, "Nothing was stored"),
    ],
)
def test_what_replaces_a_stored_entry(compare, source, words, code, kept, said):
    place(compare, "ann.py", MEDIUM)
    before = snapshot(compare.folder / "solutions")
    assert said in submit(compare, source, *words, code=code).stdout
    assert (stored(compare), record(compare)["bytes"]) == (kept, len(kept))
    assert (snapshot(compare.folder / "solutions") == before) == (code == 1)


def test_a_longer_entry_replaces_one_that_now_fails(compare):
    submit(compare, FRAGILE, code=0)
    submit(compare, SAFE_AND_LONGER, code=1)
    add_trap(compare)
    assert "now fails" in submit(compare, SAFE_AND_LONGER, code=0).stdout
    assert stored(compare) == SAFE_AND_LONGER


@pytest.mark.slow
def test_strict_does_not_unseat_a_stored_entry(compare):
    crashes = "print(int(input())-int(input()));x"
    place(compare, "ann.py", crashes, way="stdin")
    submit(compare, SHORT.ljust(50), "--strict", code=1)
    assert stored(compare) == crashes


def test_a_misleading_record_does_not_unseat_a_stored_entry(compare):
    place(compare, "ann.py", SHORT, way="stdin")
    submit(compare, LONG, code=1)
    assert stored(compare) == SHORT


def test_an_entry_under_another_extension_is_the_same_entry(compare):
    need("javascript")
    compare.write("solutions/compare/ann.cjs", "(a,b)=>a-b+0")
    submit(compare, "(a,b)=>a-b", name="try.js", code=0)
    assert names(compare) == ["ann.cjs", "ann.cjs.yaml", "reference.py"]


def test_flags_make_another_language(compare):
    need("perl")
    submit(compare, "$_-=<>", "--flags=-p", name="try.pl", code=0)
    submit(compare, "print<>-<>", name="try.pl", code=0)
    assert record(compare, "solutions/compare/ann.p.pl")["convention"]["flags"] == ["-p"]
    assert stored(compare, "solutions/compare/ann.pl") == "print<>-<>"
    assert "3 passed" in compare("check", code=0).stdout
    assert "Perl -p" in compare("run", "compare", "solutions/compare/ann.p.pl", code=0).stdout


def test_an_entry_edited_in_place_is_recorded_as_it_is(compare):
    place(compare, "ann.py", SHORT)
    assert "already holds these bytes" in submit(compare, LONG, name=ANN, code=0).stdout
    assert record(compare)["bytes"] == len(LONG)


@pytest.mark.parametrize(
    "author",
    [
        "",
        "../up",
        "a/b",
        "a.b",
        "-a",
        "a b",
        "a\n",
        "reference",
        "Reference",
        "BOB",
        "ｂob",
        "a" * 41,
    ],
)
def test_bad_author_names_are_refused(compare, author):
    place(compare, "bob.py", SHORT, challenge="rps")
    assert "author" in submit(compare, SHORT, author=author, code=2).stderr
    assert names(compare) == ["reference.py"]


@pytest.mark.parametrize("author", ["Zoë_2-b", "a" * 40])
def test_good_author_names_are_kept(compare, author):
    submit(compare, SHORT, author=author, code=0)
    assert f"{author}.py" in names(compare)


@pytest.mark.parametrize("option", ["--seed=0", "--cases=179", "--time-limit=3.1"])
def test_options_that_weaken_judging_are_refused(compare, option):
    assert "would weaken" in submit(compare, SHORT, option, code=2).stderr
    assert names(compare) == ["reference.py"]


def test_options_at_the_limit_are_taken(compare):
    submit(compare, SHORT, "--cases=180", "--time-limit=3", code=0)
    assert stored(compare) == SHORT


def test_it_needs_a_workspace(judge):
    assert "judge init" in submit(judge, SHORT, code=2).stderr


def test_a_missing_interpreter_stores_nothing(compare):
    add_missing_language(compare)
    assert "not installed" in submit(compare, "x", name="try.abs", code=2).stderr
    assert names(compare) == ["reference.py"]


@pytest.mark.parametrize("link", ["solutions", "solutions/compare", ANN])
def test_it_never_writes_through_a_link(compare, tmp_path, link):
    if link == ANN:
        compare.write(ANN, LONG)
    (tmp_path / "outside").mkdir()
    (compare.folder / link).symlink_to((compare.folder / link).rename(tmp_path / "outside/moved"))
    before = snapshot(tmp_path / "outside")
    assert "symbolic link" in submit(compare, SHORT, code=2).stderr
    assert snapshot(tmp_path / "outside") == before


@pytest.mark.slow
def test_submissions_at_once_keep_the_shortest_of_each_author(compare):
    racers = [("ann", LONG), ("ann", SHORT), ("ann", MEDIUM), ("bob", LONG)]
    processes = [
        compare.start("submit", "compare", "-l", "python", "-e", source, "--author", author)
        for author, source in racers
    ]
    errors = [process.communicate()[1] for process in processes]
    assert {process.returncode for process in processes} <= {0, 1}, errors
    assert (stored(compare), stored(compare, "solutions/compare/bob.py")) == (SHORT, LONG)
    assert "3 passed" in compare("check", code=0).stdout


def run_hooked(judge, hook, source, code):
    """Submit, with `hook(event, path)` called before each file operation on the entries."""
    usual = judge.command
    program = f"""
import os, resource, signal, sys
from judge.cli import main
{hook}
sys.addaudithook(lambda event, words: hook(event, str(words[0])) if words and event in
                 ("open", "os.rename") and "solutions/compare/." in str(words[0]) else None)
main()
"""
    judge.command = [sys.executable, "-Pc", program]
    try:
        return submit(judge, source, code=code)
    finally:
        judge.command = usual


def signal_before_move(number, name):
    return f"""
moves = []
def hook(event, path):
    if event == "os.rename":
        moves.append(path)
        if len(moves) == {number}:
            os.kill(os.getpid(), signal.{name})
"""


@pytest.mark.parametrize(("move", "kept"), [(1, LONG), (2, LONG), (3, MEDIUM)])
@pytest.mark.slow
def test_a_kill_between_the_steps_leaves_the_old_or_the_new(compare, move, kept):
    place(compare, "ann.py", LONG)
    run_hooked(compare, signal_before_move(move, "SIGKILL"), MEDIUM, -signal.SIGKILL)
    assert stored(compare) == kept
    assert "record" not in compare("check", code=0).stdout
    submit(compare, SHORT, code=0)
    assert names(compare) == ["ann.py", "ann.py.yaml", "reference.py"]
    assert record(compare)["bytes"] == len(SHORT)


def test_an_interrupt_while_storing_leaves_a_whole_entry(compare):
    place(compare, "ann.py", LONG)
    run_hooked(compare, signal_before_move(2, "SIGTERM"), MEDIUM, 130)
    assert stored(compare) in (LONG, MEDIUM)
    assert "record" not in compare("check", code=0).stdout


@pytest.mark.parametrize("room", [5, 100], ids=["not for the entry", "not for the record"])
def test_a_full_disk_changes_nothing(compare, room):
    place(compare, "ann.py", LONG)
    before = snapshot(compare.folder / "solutions")
    hook = f"""
def hook(event, path):
    if path.endswith(".tmp"):
        resource.setrlimit({resource.RLIMIT_FSIZE}, ({room}, {room}))
"""
    assert f"Cannot store {ANN}: File too large" in run_hooked(compare, hook, SHORT, 2).stderr
    assert snapshot(compare.folder / "solutions") == before
