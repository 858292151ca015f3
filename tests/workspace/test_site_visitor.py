"""What the site tells a visitor: how to enter, who has won, and how points are given."""

import html
import re

import pytest
from contest_support import LONG, MEDIUM, SHORT, add_to_case_file, place

from judge.challenge import casefile
from judge.challenge.challenge import Challenge
from judge.reports import entering
from judge.workspace.standings import PointsRule, points

PAGE = "challenges/compare.html"


@pytest.fixture(autouse=True)
def no_source_in_the_environment(monkeypatch):
    monkeypatch.delenv("JUDGE_SOURCE", raising=False)


def build(judge, *names):
    return judge("board", *names, "--html", "site", code=0).stderr


def markup(judge, page="index.html"):
    return (judge.folder / "site" / page).read_text().partition("<body>")[2]


def words(judge, page="index.html"):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup(judge, page))).split())


@pytest.mark.parametrize(
    ("source", "command", "warns"),
    [
        ("https://a.invalid/j.git@v1\r\n", "pip install git+https://a.invalid/j.git@v1", False),
        ("git+https://me:token@a.invalid/j", "pip install git+https://a.invalid/j", False),
        ("ssh://git@a.invalid/j", "pip install git+ssh://git@a.invalid/j", False),
        ("https://a.invalid/$(x)", "pip install 'git+https://a.invalid/$(x)'", False),
        ("vendor", "pip install ./vendor", False),
        ("..", "pip install ./..", True),
        ("golf-judge", "", True),
        ("", "", True),
    ],
)
def test_the_install_command_is_the_workflows(tmp_path, source, command, warns):
    for folder in ("vendor", ".github"):
        (tmp_path / folder).mkdir()
    (tmp_path / entering.SOURCE_FILE).write_text(source)
    found = entering.installation(tmp_path)
    assert (found.command, bool(found.warning)) == (command, warns)


def test_the_judges_own_repository_comes_before_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_SOURCE", "https://a.invalid/j")
    assert entering.installation(tmp_path).command == "pip install git+https://a.invalid/j"
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "golf-judge"\n')
    assert entering.installation(tmp_path).command == "pip install ."


def test_how_to_enter_goes_from_installing_to_the_pull_request(compare):
    assert "cannot say how to install" in build(compare)
    assert "A final newline counts" in words(compare, PAGE)
    assert "Ruby .rb" in words(compare, PAGE)
    compare.write(entering.SOURCE_FILE, "https://a.invalid/<b>\n")
    compare.write("judge.yaml", "trim: true")
    add_to_case_file(compare, "languages: [python, python2]")
    assert build(compare) == ""
    page = words(compare, PAGE)
    for wanted in (
        "pip install 'git+https://a.invalid/<b>'",
        "git push",
        "Open a pull request",
        "A function or a whole program will do",
        "One final newline is dropped",
        "Given 3, 2, a program reads this on standard input: Plain 3 2",
        "Python .py, Python 2 ",
    ):
        assert wanted in page
    assert not any(unwanted in page for unwanted in ("io: declared", "the default", "Ruby"))


@pytest.mark.parametrize(
    ("requires", "allowed", "shown"),
    [
        ("{}", (True, True), {"Plain": "a b\n1", "JSON": '["a","b"]\n1'}),
        ("{as: json}", (False, True), {"JSON": '["a","b"]\n1'}),
        ("{as: argv}", (False, True), {}),
        ("{as: function}", (True, False), {}),
        ("{result: return}", (True, False), {}),
    ],
)
def test_only_what_the_challenge_takes_is_offered(tmp_path, requires, allowed, shown):
    file = casefile.parse(
        f"input: {{a: [text], n: integer}}\noutput: text\nrequires: {requires}\ncases:\n"
        "- {input: [[secret], 0], expected: a, hidden: true}\n- {input: [[a, b], 1], expected: b}"
    )
    forms = entering.entry_forms(Challenge(tmp_path / "task.yaml", file))
    assert (forms.allows_function, forms.allows_program) == allowed
    assert dict(forms.standard_input) == shown


def test_it_names_each_winner_and_what_is_still_open(compare):
    add_to_case_file(compare, "closes: 2020-01-01T00:00:00Z")
    compare.write("cases/a.yaml", "title: Now\noutput: quine\ncloses: 9000-01-01T00:00:00Z")
    compare.write("cases/b.yaml", "title: Later\noutput: quine\nopens: 9000-01-01T00:00:00Z")
    for name, source in {"ann.py": SHORT, "bob.py": SHORT, "cy.py": LONG}.items():
        place(compare, name, source)
    place(compare, "dee.py", SHORT, challenge="a")
    place(compare, "eve.py", SHORT, challenge="rps")
    build(compare)
    for page in ("index.html", PAGE):
        assert "Won by ann and bob, with 14 bytes" in words(compare, page)
    assert words(compare).count("Won by") == words(compare).count("Gives no points") == 1
    assert "Still open: Now Yet to open: Later" in words(compare)
    assert "Gives no points" in words(compare, "challenges/rps.html")
    assert "Gives no points" not in words(compare, PAGE)


@pytest.mark.parametrize("rule", PointsRule)
def test_the_worked_example_follows_the_contests_rule(compare, rule):
    compare.write("judge.yaml", f"points: {rule}")
    build(compare)
    _, earned = points([("Python", 40), ("C", 100)], rule)
    assert f"÷ 100 = {earned} points" in words(compare)


def test_a_card_never_splits_a_tie(compare):
    sources = {"a": SHORT, "b": MEDIUM, "c": MEDIUM, "d": MEDIUM, "e": LONG}
    for name, source in sources.items():
        place(compare, f"{name}.py", source)
    build(compare)
    card = markup(compare).partition('class="cards"')[2]
    assert re.findall(r'href="authors/(\w).html"', card) == ["a", "b", "c", "d"]


def test_the_hall_of_fame_is_linked_from_the_index_and_the_games_pages(judge):
    judge("board", "house-of-cards", "house-of-cards-bot", "rps", "--html", "site", code=0)
    link = 'challenges/house-of-cards-bot.html#fame"'
    assert link in markup(judge)
    assert link in markup(judge, "challenges/house-of-cards.html")
    assert link not in markup(judge, "challenges/rps.html")
    page = markup(judge, "challenges/house-of-cards-bot.html")
    assert 'href="#fame"' in page
    assert 'href="https://github.com/' in page
    hall = page.partition('id="fame"')[2].partition("</section>")[0]
    assert "game's own score" in hall
    assert "points" not in hall.lower()
