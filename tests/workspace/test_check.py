import shlex
import sys

import pytest
from contest_support import (
    ANN,
    FRAGILE,
    SHORT,
    WRONG,
    add_missing_language,
    add_trap,
    edit,
    git,
    place,
    results,
)
from junitparser import Error, Failure, JUnitXml, Skipped
from support import COMPARE

CATCH = "solutions/compare/wrong/no-tie.py"


def add_wrong(judge, source=WRONG, verdict="wrong-answer"):
    judge.write(CATCH, source)
    judge.write(CATCH + ".yaml", f"verdict: {verdict}\n")


def test_a_sound_workspace_passes(compare):
    place(compare, "ann.py", SHORT)
    add_wrong(compare)
    assert "2 passed, 0 failed, 1 wrong solution caught." in compare("check", code=0).stdout


def test_an_entry_that_no_longer_passes_fails(compare):
    place(compare, "ann.py", FRAGILE)
    compare("check", code=0)
    add_trap(compare)
    assert results(compare.json("check", code=1))["ann.py"]["verdict"] == "wrong-answer"


@pytest.mark.parametrize(
    ("source", "verdict", "said"),
    [(SHORT, "wrong-answer", "no longer caught"), (WRONG, "timeout", "must get timeout")],
)
def test_a_wrong_solution_must_get_its_verdict(compare, source, verdict, said):
    add_wrong(compare, source, verdict)
    assert said in compare("check", code=1).stdout


def test_a_reference_that_disagrees_is_the_challenges_fault(compare):
    place(compare, "ann.py", SHORT)
    edit(compare, "solutions/compare/reference.py", "a < b", "a <= b")
    compare.challenge("sound", "input: {a: text}\noutput: text\ncases: [{input: [a], expected: a}]")
    place(compare, "bob.py", "lambda a:a", challenge="sound")
    report = compare.json("check", code=2)
    assert "reference" in report["errors"][0]
    assert {name: each["ok"] for name, each in results(report).items()} == {"bob.py": True}


def test_an_outcome_with_one_case_is_the_challenges_fault(compare):
    (compare.folder / "cases/compare.py").unlink()
    edit(compare, "cases/compare.yaml", "  - {input: [-4, -4], expected: equal}\n", "")
    assert "fewer than two cases" in compare("check", code=2).stderr
    words = ["compare", "-l", "python", "-e", SHORT, "--author=ann"]
    assert "fewer than two cases" in compare("submit", *words, code=2).stderr


def test_nothing_to_check_is_an_error(judge):
    judge("init", code=0)
    assert "nothing to check" in judge("check", code=2).stderr


def test_a_challenge_with_no_solutions_is_said_to_have_none(judge):
    judge.challenge("compare", COMPARE)
    assert "no solution here to judge" in judge("check", code=0).stdout


def test_the_bundled_solutions_never_stand_in_for_a_workspaces(judge):
    words = ("check", "scorecard-winner", "--cases=0", "--shard=1/500")
    assert "these are the bundled solutions" in judge(*words).stdout
    assert "not in a workspace" in judge(*words, "--ci", code=2).stderr
    judge.write("solutions/scorecard-winner/house.py", "lambda card:0")
    assert "not in a workspace" in judge(*words, code=2).stderr
    assert "not in a workspace" in judge("board", code=2).stderr


@pytest.mark.parametrize("name", ["ann.py", "compare/ann/ann.py", "compare/wrong/old/ann.py"])
def test_an_entry_in_the_wrong_folder_fails(compare, name):
    compare.write(f"solutions/{name}", SHORT)
    compare.write("solutions/README.md", "Entries go in a challenge's folder.")
    (problem,) = results(compare.json("check", code=1))["ann.py"]["problems"]
    assert "Move it to solutions/CHALLENGE/AUTHOR.EXT" in problem
    assert "Move it to" in compare("board", code=0).stdout
    compare("board", "--html", "site", code=0)


def test_entries_come_only_from_a_workspace(compare):
    compare.write("request/golf/solutions/compare/ann.py", WRONG)
    assert "has no solutions/" in compare("check", "--entries", "request", code=2).stderr


def test_a_failure_is_run_again_from_the_file_that_failed(compare):
    place(compare, "ann.py", SHORT)
    compare.write("request/solutions/compare/ann.py", WRONG)
    inside = compare.folder / "cases"
    report = compare.json("check", "--entries", "../request", cwd=inside, code=1)
    command = results(report)["ann.py"]["failure"]["reproduce"]
    compare(*shlex.split(command)[1:], cwd=inside, code=1)


def test_an_entry_to_a_bundled_challenge_is_judged(judge):
    judge("init", code=0)
    judge.write("solutions/rps/ann.py", "lambda*a:0")
    assert results(judge.json("check", "--cases=0", code=1))["ann.py"]["verdict"] == "wrong-answer"


def test_an_entry_with_no_record_is_detected_and_the_advice_records_it(compare):
    compare.write(ANN, SHORT)
    (note,) = results(compare.json("check", code=0))["ann.py"]["notes"]
    compare(*shlex.split(note.partition("To record it: judge ")[2]), code=0)
    assert results(compare.json("check", code=0))["ann.py"]["notes"] == []


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("compare/ann.xyz", "names no language"),
        ("compare/ann.secret.py", "no set of Python flags"),
        ("compare/Reference.py", "answer key"),
        ("compare/BOB.py", "letter case"),
        ("nowhere/ann.py", "no challenge 'nowhere'"),
        pytest.param(f"compare/{'a' * 252}.py", "cannot be an author", id="long name"),
    ],
)
def test_a_misnamed_entry_fails(compare, name, said):
    place(compare, "bob.py", SHORT)
    compare.write(f"solutions/{name}", SHORT)
    assert said in compare("check", code=1).stdout


def test_exhaustive_passes_over_a_challenge_with_no_domain(compare):
    place(compare, "ann.py", SHORT)
    assert "2 passed" in compare("check", "--exhaustive", code=0).stdout


@pytest.mark.slow
def test_shards_lose_nothing_double_nothing_and_stay_put(compare):
    def shards():
        return [set(results(compare.json("check", f"--shard={k}/3", code=0))) for k in (1, 2, 3)]

    entries = [f"player{number}.py" for number in range(6)]
    for name in entries:
        place(compare, name, SHORT)
    add_wrong(compare)
    before = shards()
    everything = [*entries, "reference.py", "no-tie.py"]
    assert sorted(name for part in before for name in part) == sorted(everything)
    assert max(map(len, before)) < len(everything)
    place(compare, "ann.py", SHORT)
    assert [part - {"ann.py"} for part in shards()] == before


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "1/0", "a/b"])
def test_a_bad_shard_is_refused(compare, shard):
    assert "K/N" in compare("check", "--shard", shard, code=2).stderr


def test_a_missing_interpreter_is_a_skip_but_an_error_in_ci(compare):
    add_missing_language(compare)
    compare.write("solutions/compare/ann.abs", "x")
    assert "1 skipped" in compare("check", code=0).stdout
    assert "not installed" in compare("check", "--ci", "--sandbox=off", code=2).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap needs Linux")
def test_a_missing_sandbox_is_a_warning_but_an_error_in_ci(compare):
    place(compare, "ann.py", SHORT)
    bare = {"PATH": str(compare.temporary)}
    assert "no sandbox" in compare("check", env=bare, code=0).stderr
    assert "sandbox is required" in compare("check", "--ci", env=bare, code=2).stderr


@pytest.mark.parametrize("room", [1100, 50])
@pytest.mark.slow
def test_a_step_summary_is_cut_to_fit_with_failures_first(compare, tmp_path, room):
    for letter in "abcdefgh":
        place(compare, f"{letter * 40}.py", SHORT)
    place(compare, "zed.py", WRONG)
    summary, taken = tmp_path / "summary.md", 2**20 - room
    summary.write_text("x" * taken)
    actions = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    compare("check", "--ci", "--sandbox=off", "--cases=0", env=actions, code=1)
    added = summary.read_bytes()[taken:]
    assert len(added) <= room
    if room > 50:
        assert b"cut to fit" in added
        assert b"--|\n| FAIL | solutions/compare/zed.py |" in added
        assert added.count(b"<pre>") == added.count(b"</pre>") == 1


def test_on_github_it_annotates_and_appends_a_summary(compare, tmp_path):
    git(tmp_path, "init")
    place(compare, "ann.py", WRONG)
    summary = tmp_path / "summary.md"
    summary.write_text("earlier\n")
    actions = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    annotation = f"\n::error file=work/{ANN},title=judge::wrong-answer"
    assert annotation not in compare("check", env=actions, code=1).stdout
    assert summary.read_text() == "earlier\n"
    assert annotation in compare("check", "--ci", "--sandbox=off", env=actions, code=1).stdout
    assert summary.read_text().startswith("earlier\n## judge check")
    assert f"| FAIL | {ANN} | Python | 14 | wrong-answer |" in summary.read_text()
    assert compare.json("check", "--ci", "--sandbox=off", env=actions, code=1)["ok"] is False


def test_junit_is_read_back_by_a_real_parser(compare):
    add_missing_language(compare)
    place(compare, "ann.py", SHORT)
    place(compare, "bob.py", WRONG)
    compare.write("solutions/compare/cy.abs", "x")
    compare.challenge("broken", "input: [")
    report = JUnitXml.fromstring(compare("check", "--format=junit", code=2).stdout.encode())
    assert (report.tests, report.failures, report.errors, report.skipped) == (5, 1, 1, 1)
    cases = {case.name.rpartition("/")[2]: case.result for suite in report for case in suite}
    assert {name: list(map(type, found)) for name, found in cases.items()} == {
        "reference.py": [],
        "ann.py": [],
        "bob.py": [Failure],
        "cy.abs": [Skipped],
        "error 1": [Error],
    }
    assert cases["bob.py"][0].type == "wrong-answer"
    assert "judge run compare" in cases["bob.py"][0].text
