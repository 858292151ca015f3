import itertools
import json
import runpy
from pathlib import Path
from random import Random

import pytest

from judge.authoring import IllegalInput

ROOT = Path(__file__).parents[2]
MODULE = runpy.run_path(str(ROOT / "cases/house-of-cards.py"))
HOOKS = MODULE["hooks"]
SOLUTIONS = ROOT / "solutions/house-of-cards"
reference = runpy.run_path(str(SOLUTIONS / "reference.py"))["house_of_cards"]
VECTORS = list(
    map(json.loads, (ROOT / "tests/vectors/house-of-cards.jsonl").read_text().splitlines())
)


def script(text):
    return [[move[:2], move[2:]] for move in text.split()]


@pytest.fixture(scope="module", params=range(5))
def deals(request):
    return list(itertools.islice(HOOKS.generate(Random(request.param)), HOOKS.cases))


def events(moves, jokers):
    """For each move: its rule, its house, and that house's cards and total with the new card."""
    table = MODULE["Table"](jokers)
    for card, house in moves:
        size, total = table.sizes[house] + 1, table.totals[house] + MODULE["POINTS"][card]
        yield table.play(card, house), house, size, total


def test_reference_agrees_with_the_vectors():
    assert len(VECTORS) == 399
    assert [reference(*row["input"]) for row in VECTORS] == [row["expected"] for row in VECTORS]


def test_vectors_are_legal_and_explained_with_their_result():
    for row in VECTORS:
        HOOKS.validate(*row["input"])
        status, score = row["expected"]
        assert HOOKS.explain(*row["input"]).endswith(f": {status}, with {score} points.")


def test_default_run_meets_each_rule_on_each_house(deals):
    seen = {event for deal in deals for event in events(*deal)}
    for house in "cdhs":
        for size in 3, 4, 5, 6:
            assert ("six cards" if size == 6 else "", house, size, 30) in seen
            assert ("exactly 31", house, size, 31) in seen
            assert ("over 31", house, size, 32) in seen
        for rule in "own joker", "wrong joker":
            assert {event[2] for event in seen if event[:2] == (rule, house)} == {1, 2, 3, 4, 5, 6}


def test_default_run_reaches_the_ends_of_the_deck(deals):
    ends = {(len(moves), jokers, reference(moves, jokers)[0]) for moves, jokers in deals}
    assert ends >= {(51, False, "playing"), (55, True, "playing"), (52, True, "playing")}


def test_default_run_ends_whole_decks_in_every_way(deals):
    endings = {
        (list(events(moves, jokers))[-1][0], jokers, reference(moves, jokers)[0])
        for moves, jokers in deals
        if len(moves) == 52 + 4 * jokers
    }
    assert endings >= {("own joker", True, "won"), ("wrong joker", True, "lost")}
    for jokers in False, True:
        assert ("over 31", jokers, "lost") in endings
        assert endings >= {(rule, jokers, "won") for rule in ("exactly 31", "six cards", "over 31")}


@pytest.mark.parametrize(
    ("moves", "jokers", "reason"),
    [
        ([], False, "at least one move"),
        ([["7h"]], False, "move 1 must be a card and a house"),
        (script("7hs 1hs"), False, "move 2: '1h' is not a card"),
        (script("7hx"), False, "'x' is not a house"),
        (script("7hsc"), False, "'sc' is not a house"),
        (script("Xhh"), False, "no jokers"),
        (script("7hs 7hc"), False, "7h is repeated"),
        (script("Ahs Ads Acs 2cs"), False, "move 4: house s is closed"),
        (script("Xhs 2cc"), True, "move 2: the game is already lost"),
        ([*VECTORS[0]["input"][0], ["2c", "c"]], False, "move 53: the game is already won"),
    ],
)
def test_illegal_scripts_are_refused(moves, jokers, reason):
    with pytest.raises(IllegalInput, match=reason):
        HOOKS.validate(moves, jokers)


def test_strings_format():
    assert HOOKS.formats["strings"].convert(script("7hs Xcc"), True) == (["7hs", "Xcc"], True)


def test_explanation_is_a_table_of_the_houses():
    assert HOOKS.explain(script("Ahc Kdc Qcc Ass Ads Tcs Xhd"), True).splitlines() == [
        "move  card  on      s      c      d      h  score",
        "   1  Ah    c     0/0   11/1    0/0    0/0      0",
        "   2  Kd    c     0/0   21/2    0/0    0/0      0",
        "   3  Qc    c     0/0    0/0    0/0    0/0     20  exactly 31: +20",
        "   4  As    s    11/1    0/0    0/0    0/0     20",
        "   5  Ad    s    22/2    0/0    0/0    0/0     20",
        "   6  Tc    s  closed    0/0    0/0    0/0     20  32 is over 31",
        "   7  Xh    d  closed    0/0    0/0    0/0     20  wrong joker",
        "Each house shows its total/cards after the move.",
        "A joker went on another suit's house: lost, with 20 points.",
    ]


def test_fifty_at_31_shrinks_to_its_six_cards_within_a_few_tries(deals):
    wrong = runpy.run_path(str(SOLUTIONS / "wrong/fifty-at-31.py"))["play"]
    failing = [deal for deal in deals if wrong(*deal) != reference(*deal) and len(deal[0]) > 6]
    assert failing
    for deal in failing:
        tries = itertools.islice(HOOKS.shrink(*deal), 25)
        smaller = next(other for other in tries if wrong(*other) != reference(*other))
        HOOKS.validate(*smaller)
        assert len(smaller[0]) == 6
