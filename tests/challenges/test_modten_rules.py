import itertools
import runpy
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import pytest

from judge.authoring import IllegalInput
from judge.challenge.catalog import Catalog

ROOT = Path(__file__).parents[2]
HOOKS = runpy.run_path(str(ROOT / "cases/modten.py"))["hooks"]
REFERENCE = runpy.run_path(str(ROOT / "solutions/modten/reference.py"))
modten = REFERENCE["modten"]

DECK = [face + suit for face in "23456789TJQKA" for suit in "cdhs"]
HANDS = list(itertools.combinations(DECK, 2))
# The published table, strongest first: each rank's values, and the share of hands for each value.
PUBLISHED = [
    *[("9s", 0.30), ("3s", 0.60), ("1s", 0.90), ("7s", 1.21), ("5s", 1.51), ("3", 1.81)],
    *[("9", 2.26), ("8s", 2.71), ("6s", 3.02), ("1 7", 3.62), ("2s 4s", 3.92), ("5", 4.98)],
    *[("0s", 5.43), ("8", 8.14), ("6", 9.95), ("2", 11.76), ("4", 13.57), ("0", 16.74)],
]


def value(hand):
    return REFERENCE["hand_value"](*hand)


def rank(hand):
    return REFERENCE["RANK"][hand[0]][hand[1]]


def kind(hand):
    return "".join(sorted(card[0] for card in hand)), hand[0][1] == hand[1][1]


RANK_OF_KIND = {kind(hand): rank(hand) for hand in HANDS}


@pytest.fixture(scope="module", params=range(5))
def deals(request):
    return list(itertools.islice(HOOKS.generate(Random(request.param)), HOOKS.cases))


def is_caught(ranks, deals):
    def outcome(first, second):
        a, b = ranks[kind(first)], ranks[kind(second)]
        return "first" if a < b else "second" if a > b else "draw"

    return any(outcome(*deal) != modten(*deal) for deal in deals)


def test_all_hands_give_the_published_table():
    counts = Counter((rank(hand), value(hand)) for hand in HANDS)
    assert len(HANDS) == 1326
    assert {key: round(100 * count / 1326, 2) for key, count in counts.items()} == {
        (place, name): share
        for place, (names, share) in enumerate(PUBLISHED, 1)
        for name in names.split()
    }


def test_all_deals_give_the_published_totals():
    everyone = Counter(map(rank, HANDS))
    holding = {card: Counter(rank(hand) for hand in HANDS if card in hand) for card in DECK}
    totals = Counter()
    for hand in HANDS:
        mine = rank(hand)
        for theirs, count in everyone.items():
            # The hand itself holds both cards, so it is taken away twice.
            rivals = count - holding[hand[0]][theirs] - holding[hand[1]][theirs] + (theirs == mine)
            totals[(mine > theirs) - (mine < theirs)] += 4 * rivals
    assert totals == {-1: 2_958_368, 0: 580_664, 1: 2_958_368}


def test_the_true_ranking_is_not_caught(deals):
    assert not is_caught(RANK_OF_KIND, deals)


def test_every_swap_of_neighbouring_ranks_is_caught(deals):
    for upper in range(1, 18):
        swap = {upper: upper + 1, upper + 1: upper}
        assert is_caught({key: swap.get(r, r) for key, r in RANK_OF_KIND.items()}, deals), upper


def test_every_one_rank_error_in_one_kind_is_caught(deals):
    deals_with = defaultdict(list)
    for deal in deals:
        for hand in deal:
            deals_with[kind(hand)].append(deal)
    assert len(RANK_OF_KIND) == 169
    for key, right in RANK_OF_KIND.items():
        for wrong in {right - 1, right + 1} & set(range(1, 19)):
            assert is_caught(RANK_OF_KIND | {key: wrong}, deals_with[key]), (key, wrong)


def test_default_run_covers_all_pairs_of_values(deals):
    assert len({(value(first), value(second)) for first, second in deals}) == 400


def test_default_run_puts_each_kind_in_a_draw(deals):
    draws = [{kind(first), kind(second)} for first, second in deals if rank(first) == rank(second)]
    only_9s = ("3J", True)
    assert {only_9s} in draws
    assert set().union(*(pair for pair in draws if len(pair) == 2)) == set(RANK_OF_KIND) - {only_9s}


def test_domain_pairs_each_ordered_hand_with_every_other():
    ordered = set(itertools.permutations(DECK, 2))
    firsts = []
    for number, block in enumerate(HOOKS.domain.inputs()):
        orders, seconds = block.columns
        firsts += map(tuple, orders)
        if number % 53 == 0:
            assert set(map(tuple, seconds)) == {h for h in ordered if not set(h) & set(orders[0])}
    assert sorted(firsts) == sorted(ordered)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("7c", "8s Ks", "first has 1"),
        ("7c Qh", "8s Ks 2c", "second has 3"),
        ("7c 10h", "8s Ks", "'10h' is not a card"),
        ("7c QH", "8s Ks", "'QH' is not a card"),
        ("7c 7c", "8s Ks", "7c is repeated"),
        ("7c Qh", "8s Qh", "Qh is repeated"),
    ],
)
def test_illegal_deals_are_refused(first, second, reason):
    with pytest.raises(IllegalInput, match=reason):
        HOOKS.validate(first.split(), second.split())


def test_formats():
    def shapes(ten):
        return {
            "hands": (["7c", f"{ten}h"], [f"{ten}s", "Ks"]),
            "nested": ([["7c", f"{ten}h"], [f"{ten}s", "Ks"]],),
            "cards": ("7c", f"{ten}h", f"{ten}s", "Ks"),
            "string": (f"7c {ten}h {ten}s Ks",),
            "flat": (["7c", f"{ten}h", f"{ten}s", "Ks"],),
            "hand-strings": (f"7c {ten}h", f"{ten}s Ks"),
            "hand-words": (f"7c{ten}h", f"{ten}sKs"),
            "split": ([["7", "c"], [ten, "h"]], [[ten, "s"], ["K", "s"]]),
        }

    expected = shapes("T") | {f"{name}-10": shape for name, shape in shapes("10").items()}
    formats = Catalog(None).load("modten").formats
    assert {name: formats[name].convert(*expected["hands"]) for name in expected} == expected


def test_explanation_gives_both_values_and_ranks():
    assert HOOKS.explain(["7c", "Qh"], ["8s", "Ks"]).splitlines() == [
        "first   7c Qh  7 x 8 = 56, two suits, value 6,  rank 15",
        "second  8s Ks  8 x 8 = 64, one suit,  value 4s, rank 11",
        "Rank 1 is the strongest of 18, so the second hand wins.",
    ]


def test_explanation_agrees_with_the_reference(deals):
    assert all(modten(*deal) in HOOKS.explain(*deal).splitlines()[-1] for deal in deals)
