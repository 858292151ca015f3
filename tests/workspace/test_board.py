import pytest
from contest_support import ANN, LONG, SHORT, edit, place, snapshot


@pytest.fixture
def contest(compare):
    place(compare, "cy.py", LONG)
    place(compare, "bob.py", SHORT)
    place(compare, "ann.py", SHORT)
    place(compare, "bob.pl", "print<>-<>", "perl", way="stdin")
    place(compare, "ann.p.pl", "$_-=<>", "perl", "-p", way="stdin")
    compare.write("solutions/compare/wrong/zero.py", "0")
    return compare


def ranks(places):
    return [(each["rank"], each["author"], each["bytes"]) for each in places]


def test_ties_share_a_rank_and_flags_make_a_language(contest):
    (standing,) = contest.json("board", code=0)["challenges"]
    overall = [(1, "ann", 6), (2, "bob", 10), (3, "ann", 14), (3, "bob", 14), (5, "cy", 22)]
    assert ranks(standing["overall"]) == overall
    assert [(each["title"], ranks(each["entries"])) for each in standing["languages"]] == [
        ("Perl -p", [(1, "ann", 6)]),
        ("Perl", [(1, "bob", 10)]),
        ("Python", [(1, "ann", 14), (1, "bob", 14), (3, "cy", 22)]),
    ]
    assert standing["unranked"] == []


def test_text_and_markdown_show_both_rankings(contest):
    text = contest("board", code=0).stdout
    assert "\n     5     22  cy      Python\n" in text
    assert "\n  Python       3     22  cy\n" in text
    markdown = contest("board", "--format=markdown", code=0).stdout
    assert "\n| 5 | 22 | cy | Python |\n" in markdown
    assert "\n| Python | 3 | 22 | cy |\n" in markdown


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda judge: (judge.folder / f"{ANN}.yaml").unlink(), "It has no record"),
        (lambda judge: judge.write(ANN, "0"), "says bytes: 14, but the file has 1"),
        (lambda judge: edit(judge, f"{ANN}.yaml", "bytes: 14", "bytes: 1"), "says bytes: 1,"),
        (lambda judge: judge.write(f"{ANN}.yaml", "["), "cannot be read"),
    ],
)
def test_an_unverified_entry_is_listed_apart(compare, spoil, said):
    place(compare, "ann.py", SHORT)
    spoil(compare)
    (standing,) = compare.json("board", code=0)["challenges"]
    assert standing["overall"] == standing["languages"] == []
    assert said in standing["unranked"][0]["problem"]
    assert f"judge submit compare {ANN} --author ann" in compare("board", code=0).stdout


def test_a_link_is_not_ranked_or_published(compare, tmp_path):
    entry = place(compare, "ann.py", "private words")
    entry.symlink_to(entry.rename(tmp_path / "private"))
    assert "symbolic link" in compare("board", "--html", "site", code=0).stderr
    assert b"private words" not in b"".join(snapshot(compare.folder / "site").values())


def test_names_choose_challenges(contest):
    assert "No entries yet" in contest("board", "rps", code=0).stdout
    assert [each["name"] for each in contest.json("board", "rps")["challenges"]] == ["rps"]
    assert "Did you mean 'compare'" in contest("board", "compar", code=2).stderr


def test_outside_a_workspace_it_ranks_the_bundled_entries(judge):
    standings = {each["name"]: each for each in judge.json("board", code=0)["challenges"]}
    assert len(standings["rps"]["languages"]) > 10
    assert [each["unranked"] for each in standings.values()] == [[]] * len(standings)


def test_a_broken_challenge_does_not_hold_up_the_board(contest):
    contest.write("cases/compare.py", "1/0")
    contest.challenge("idle", "title: Not yet played\ncases: [")
    assert "idle" not in contest("board", code=0).stdout
    said = contest("board", "--html", "site", code=0).stderr
    assert "The page of compare lacks" in said
    assert "The page of idle lacks" in said
    assert "Not yet played" in (contest.folder / "site/index.html").read_text()


@pytest.mark.parametrize(
    "name",
    [
        "index.html",
        "challenges/compare.html",
        "challenges",
        "authors/ann.html",
        "sources",
        "sources/compare/ann~py.txt",
        "sources/golf-judge.json",
    ],
)
def test_the_site_never_replaces_another_file(contest, name):
    path = contest.write(f"site/{name}", "mine")
    assert "in the way" in contest("board", "--html", "site", code=2).stderr
    assert snapshot(contest.folder / "site") == {path: b"mine"}


def files(site):
    return sorted(str(path.relative_to(site)) for path in snapshot(site))


def test_a_new_site_removes_only_what_the_old_one_wrote(compare):
    site, mine = compare.folder / "site", ["challenges/notes.html", "sources/compare/notes.txt"]
    for name in mine:
        compare.write(f"site/{name}", "mine")
    entry = place(compare, "ann.py", SHORT)
    compare("board", "--html", "site", code=0)
    assert {"authors/ann.html", "sources/compare/ann~py.txt"} < {*files(site)}
    entry.unlink()
    compare("board", "--html", "site", code=0)
    assert files(site) == sorted(["index.html", "challenges/compare.html", *mine])


def test_naming_a_challenge_keeps_the_others_on_the_site(contest):
    site = contest.folder / "site"
    contest("board", "--html", "site", code=0)
    before = files(site)
    contest("board", "rps", "--html", "site", code=0)
    assert files(site) == sorted([*before, "challenges/rps.html"])
    assert "challenges/compare.html" in (site / "index.html").read_text()
    assert "Removed the page of rps" in contest("board", "--html", "site", code=0).stderr
    contest("board", "rps", "--html", "other", code=0)
    assert files(contest.folder / "other") == ["challenges/rps.html", "index.html"]
