"""Points from a fresh seed, the second look at them, and the bots' hall of fame."""

import re

import pytest
import yaml
from referees import DICE, DICE_HOOKS, in_workspace

# It knows the deals of seed 0, which the referee here is careless enough to number.
NUMBERED = DICE_HOOKS.replace("yield (die,)", "yield (rng.getrandbits(40),)")
CARRIES_DECKS = """\
from random import Random
def first(rng):
    rng.randint(1, 6)
    return rng.getrandbits(40)
known = {first(Random(f"0:{number}")) for number in range(1, 81)}
lambda key: 6 * (key in known)"""


@pytest.fixture
def dice(judge):
    return in_workspace(judge, "dice", DICE, DICE_HOOKS)


def submit(judge, author, source, *words, code=0):
    return judge("submit", "dice", "-l", "py", "-e", source, "--author", author, *words, code=code)


def judged(judge, author):
    return yaml.safe_load((judge.folder / f"solutions/dice/{author}.py.yaml").read_text())["judged"]


def forge(judge, author, key, value):
    path = judge.folder / f"solutions/dice/{author}.py.yaml"
    path.write_text(re.sub(f"{key}: .*", f"{key}: {value}", path.read_text()))


def test_points_come_from_a_fresh_seed_and_stand_a_second_look(dice):
    for author in "ann", "bob":
        submit(dice, author, "lambda d:6")
    ann, bob = judged(dice, "ann"), judged(dice, "bob")
    assert len({ann["seed"], bob["seed"], 0}) == 3
    assert max(ann["seed"], bob["seed"]) > 2**32
    again = dice.run("dice", "lambda d:6", "--seed", ann["seed"], "--cases", ann["cases"])
    assert ann["points"] == round(again["games"]["points"], 3)
    dice("check", code=0)


@pytest.mark.parametrize(
    ("key", "value", "problem"),
    [
        ("points", 11, "claims 11.0 points, but in 600 fresh games"),
        ("points", ".inf", "cannot be read"),
        ("share", 1.0, "claims that it wins 100.0%"),
    ],
)
@pytest.mark.slow
def test_a_record_far_beyond_the_margin_is_refused(dice, key, value, problem):
    # It wins two games in three, for 7.5 points.
    in_workspace(dice, "dice", DICE, DICE_HOOKS.replace("cases=80", "cases=200"))
    submit(dice, "ann", "lambda d:4")
    forge(dice, "ann", key, value)
    assert problem in dice("check", code=1).stdout


@pytest.mark.slow
def test_a_bot_that_carries_the_usual_deals_is_found_out(dice):
    submit(dice, "ann", "lambda d:6")
    in_workspace(dice, "dice", DICE, NUMBERED)
    assert dice.run("dice", CARRIES_DECKS)["games"]["won"] == 80
    assert "Nothing was stored" in submit(dice, "eve", CARRIES_DECKS, code=1).stdout
    dice.write("solutions/dice/eve.py", CARRIES_DECKS)
    results = {x["solution"]: x for x in dice.json("check", code=1)["results"]}
    assert results["solutions/dice/ann.py"]["ok"]
    assert "It must win 50% of its games" in results["solutions/dice/eve.py"]["problems"][0]


def test_points_are_refused_where_the_challenge_gives_none(compare):
    compare("submit", "compare", "-l", "py", "-e", "lambda a,b:a-b", "--author", "ann", code=0)
    with (compare.folder / "solutions/compare/ann.py.yaml").open("a") as record:
        record.write("  points: 99\n")
    assert "this challenge gives none" in compare("check", code=1).stdout


def test_a_reference_that_loses_blames_the_challenge(dice):
    dice.write("solutions/dice/reference.py", "def move(die):\n    return 0\n")
    assert "the reference fails: it won 0 of 80 games" in dice("check", code=2).stderr


@pytest.mark.slow
def test_a_shorter_entry_does_not_silently_cost_its_author_points(dice):
    submit(dice, "ann", "lambda d:50")
    assert "points fewer" in submit(dice, "ann", "lambda d:6", code=1).stdout
    assert "another author's name" in submit(dice, "ann", "lambda die:99", code=1).stdout
    assert judged(dice, "ann")["points"] > 50
    submit(dice, "ann", "lambda d:6", "--force")
    assert judged(dice, "ann")["points"] < 11


@pytest.mark.slow
def test_the_hall_ranks_by_points_and_the_board_by_bytes_even_under_seal(dice):
    in_workspace(dice, "dice", DICE + "closes: 2999-01-01T00:00:00Z\n", DICE_HOOKS)
    submit(dice, "short", "lambda d:6")
    submit(dice, "strong", "lambda die:50")
    (board,) = dice.json("board", code=0)["challenges"]
    assert [each["author"] for each in board["overall"]] == ["short", "strong"]
    hall = [(x["rank"], x["author"], x["points"]) for x in board["hall_of_fame"]["bots"]]
    points = {name: judged(dice, name)["points"] for name in ("short", "strong")}
    assert hall == [(1, "strong", points["strong"]), (2, "short", points["short"])]
    dice("board", "--html", "site", code=0)
    page = (dice.folder / "site/challenges/dice.html").read_text().partition('id="fame"')[2]
    texts = [dice("board", "--format", each).stdout for each in ("text", "markdown")]
    for shown in page, *(text.partition("Hall of fame")[2] for text in texts):
        assert shown.index("strong") < shown.index(f"{points['strong']:.1f}") < shown.index("short")
        assert "lambda" not in shown
