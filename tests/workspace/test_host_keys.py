"""`opens` in a case file, and `trim` and `points` in judge.yaml."""

import pytest
from contest_support import (
    ANN,
    LONG,
    SHORT,
    WRONG,
    add_to_case_file,
    commit,
    edit,
    place,
    snapshot,
    submit,
)

OPENED = "2020-06-01T00:00:00Z"


def ranking(judge):
    return judge.json("board", code=0)["challenges"][0]


def test_before_it_opens_the_site_has_only_the_title_and_the_date(compare):
    place(compare, "ann.py", SHORT)
    compare("board", "--html", "site", code=0)
    add_to_case_file(compare, "opens: 9000-01-01T10:00:00+01:00")
    report = compare.json("board", "--html", "site", code=0)
    assert report["challenges"][0]["opens"] == "9000-01-01T10:00:00+01:00"
    assert report["standings"] == []
    files = {path.name: text.decode() for path, text in snapshot(compare.folder / "site").items()}
    assert files.keys() == {"index.html", "compare.html"}
    for page in files.values():
        assert "Compare two numbers" in page
        assert "9000-01-01 09:00 UTC" in page
    for text in (*files.values(), str(report)):
        assert not any(secret in text for secret in ("Say whether", "[3, 2]", "greater", "lambda"))


def test_before_it_opens_submit_refuses(compare):
    add_to_case_file(compare, "opens: 9000-01-01T00:00:00Z")
    assert "until it opens, at 9000-01-01 00:00 UTC" in submit(compare, SHORT, code=2).stderr
    assert not (compare.folder / ANN).exists()


def test_it_must_open_before_it_closes(compare):
    add_to_case_file(compare, f"opens: {OPENED}\ncloses: {OPENED}")
    assert "Make `opens` earlier" in compare("show", "compare", code=2).stderr


def test_an_early_entry_does_not_count_and_keeps_no_longer_one_out(compare):
    add_to_case_file(compare, f"opens: {OPENED}")
    place(compare, "ann.py", SHORT)
    commit(compare.folder, "2020-05-31T23:59:59Z")
    place(compare, "bob.py", LONG)
    place(compare, "cy.py", SHORT)
    edit(compare, "solutions/compare/cy.py.yaml", "judged", "submitted: 2020-01-01T00:00Z\njudged")
    commit(compare.folder, OPENED)
    found = ranking(compare)
    assert [each["author"] for each in found["overall"]] == ["bob"]
    assert [each["problem"][:11] for each in found["unranked"]] == ["It is early"] * 2
    assert "will not be ranked" in submit(compare, SHORT, code=0).stdout
    submit(compare, LONG, code=0)
    assert [each["author"] for each in ranking(compare)["overall"]] == ["bob", "ann"]
    assert "came too early" in compare("check", "compare", "--against", "main", code=0).stdout


@pytest.mark.parametrize(
    ("settings", "ending", "words", "kept"),
    [
        ("trim: true", "\r\n", (), ""),
        ("trim: true", "\n\n", (), "\n"),
        ("trim: true", "\n\n", ("--trim",), "\n"),
        ("version: 1", "\n", (), "\n"),
    ],
)
def test_trim_drops_one_line_end(compare, settings, ending, words, kept):
    compare.write("judge.yaml", settings)
    submit(compare, (SHORT + ending).encode(), *words, code=0)
    assert (compare.folder / ANN).read_bytes() == (SHORT + kept).encode()
    assert ranking(compare)["overall"][0]["bytes"] == len(SHORT + kept)


def test_a_wrong_entry_fails_trimmed_or_not(compare):
    compare.write("judge.yaml", "trim: true")
    submit(compare, WRONG + "\n", code=1)
    assert not (compare.folder / ANN).exists()


def test_trim_leaves_a_quine_the_line_end_that_it_prints(judge):
    quine = "s='s=%r;print(s%%s)';print(s%s)\n"
    judge.write("judge.yaml", "trim: true")
    judge.write("cases/self.yaml", "output: quine")
    judge.write("try.py", quine)
    assert (
        "is kept"
        in judge("submit", "self", "try.py", "--author=ann", "--sandbox=off", code=0).stdout
    )
    assert (judge.folder / "solutions/self/ann.py").read_text() == quine


def test_trim_does_not_make_a_stored_entry_late(compare):
    compare.write("judge.yaml", "trim: true")
    add_to_case_file(compare, f"closes: {OPENED}")
    place(compare, "ann.py", SHORT + "\n")
    assert "already holds these bytes" in submit(compare, SHORT + "\n", code=0).stdout


@pytest.mark.parametrize(
    ("settings", "points"), [("points: bytes", 100), ("points: language", 775), ("title: A", 775)]
)
def test_points_for_an_ungolfed_entry_in_an_unused_language(compare, settings, points):
    compare.write("judge.yaml", settings)
    place(compare, "ann.py", "x" * 10)
    place(compare, "bob.js", "x" * 100, "javascript")
    assert [each["points"] for each in ranking(compare)["overall"]] == [1000, points]


@pytest.mark.parametrize("settings", ["points: byte", "trim: sometimes"])
def test_a_bad_setting_is_named(compare, settings):
    compare.write("judge.yaml", settings)
    assert "judge.yaml:1" in compare("board", code=2).stderr


def test_a_new_contest_trims_and_gives_points_by_bytes(judge):
    (judge.folder / "judge.yaml").unlink(missing_ok=True)
    judge("init", code=0)
    assert {"points: bytes", "trim: true"} <= {
        *(judge.folder / "judge.yaml").read_text().split("\n")
    }


def test_a_workspaces_own_challenges_come_first(compare):
    compare.write("cases/zebra.yaml", "title: Zebra\noutput: quine")
    place(compare, "ann.py", SHORT, challenge="zebra")
    place(compare, "ann.py", SHORT, challenge="modten")
    listed = compare.json("list", code=0)["challenges"]
    assert [each["name"] for each in listed[:2]] == ["compare", "zebra"]
    board = compare.json("board", "--html", "site", code=0)
    assert [each["name"] for each in board["challenges"]] == ["zebra", "modten"]
    index = (compare.folder / "site/index.html").read_text()
    assert index.index("zebra.html") < index.index("modten.html")
