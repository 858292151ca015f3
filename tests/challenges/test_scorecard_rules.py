import copy
import itertools
import json
import runpy
from pathlib import Path
from random import Random

import pytest

from judge.authoring import IllegalInput

ROOT = Path(__file__).parents[2]
PLAY = runpy.run_path(str(ROOT / "cases/scorecard-play.py"))["hooks"]
WINNER = runpy.run_path(str(ROOT / "cases/scorecard-winner.py"))["hooks"]
PLAY_REFERENCE = runpy.run_path(str(ROOT / "solutions/scorecard-play/reference.py"))
WINNER_REFERENCE = runpy.run_path(str(ROOT / "solutions/scorecard-winner/reference.py"))
score, vencedor = PLAY_REFERENCE["score"], WINNER_REFERENCE["vencedor"]

ADVANCED = [
    *["sem_combinacao", "quadra", "full_house"],
    *["sequencia_baixa", "sequencia_alta", "cinco_iguais"],
]
ROLL = [6, 6, 6, 6, 1]
each_seed = pytest.mark.parametrize("seed", range(5))


def sheet(upper=(0,) * 6, lower=(0,) * 6):
    return {
        "pontos": {
            "regra_simples": dict(enumerate(upper, 1)),
            "regra_avancada": dict(zip(ADVANCED, lower, strict=False)),
        }
    }


def worth(points):
    return sheet(lower=(points, 0, 0, 0, 0, 0))


def generated(hooks, seed):
    return list(itertools.islice(hooks.generate(Random(seed)), hooks.cases))


def totals(card):
    return [WINNER_REFERENCE["total"](player["pontos"]) for player in card.values()]


def upper_sum(player):
    return sum(player["pontos"]["regra_simples"].values())


def test_play_reference_agrees_with_the_vectors():
    lines = (ROOT / "tests/vectors/dice-scores.jsonl").read_text().splitlines()
    assert len(lines) == 168
    for row in map(json.loads, lines):
        for key, points in row["scores"].items():
            category = int(key) if key.isdigit() else key
            boxes = [points * (box == category) for box in [1, 2, 3, 4, 5, 6, *ADVANCED]]
            card = {"Ana": worth(9), "Rui": sheet()}
            after = PLAY_REFERENCE["faz_jogada"]("Rui", row["dice"], category, card)
            assert after == {"Ana": worth(9), "Rui": sheet(boxes[:6], boxes[6:])}


@each_seed
def test_play_run_reaches_the_boundaries(seed):
    cases = generated(PLAY, seed)

    def rolls(wanted):
        return [dice for _, dice, category, _ in cases if category == wanted]

    for face in range(1, 7):
        assert {dice.count(face) for dice in rolls(face)} == set(range(6))
        assert all([face] * 5 in rolls(category) for category in ADVANCED)
    for category in "sequencia_baixa", "sequencia_alta":
        shown = {tuple(sorted(set(dice))) for dice in rolls(category)}
        assert all(shown >= set(itertools.combinations(range(1, 7), size)) for size in (4, 5))
        assert [6, 5, 4, 3, 2] in rolls(category)
    for category, arrangements in ("quadra", 6), ("full_house", 10):
        scoring = [dice for dice in rolls(category) if score(dice, category)]
        assert len({tuple(map(dice.index, dice)) for dice in scoring}) == arrangements
    assert {list(card).index(player) for player, _, _, card in cases} == {0, 1, 2, 3}


def test_play_domain_holds_each_roll_and_category():
    moves = {(*case[1], case[2]) for block in PLAY.domain.inputs() for case in block}
    assert moves == set(itertools.product(*[range(1, 7)] * 5, [*range(1, 7), *ADVANCED]))


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (("Ana", ROLL[1:], 3, {"Ana": sheet()}), "five dice"),
        (("Ana", [1, 2, 3, 4, 7], 3, {"Ana": sheet()}), "not 7"),
        *[
            (("Ana", ROLL, category, {"Ana": sheet()}), "not a category")
            for category in (0, 7, "3", 3.0, True, "yacht", None, [3])
        ],
        (("Rui", ROLL, 3, {"Ana": sheet()}), "not on the card"),
        (("Ana", ROLL, 3, {"Ana": sheet(upper=[0] * 7)}), "regra_simples of 'Ana'"),
        (("Ana", ROLL, 3, {"Ana": sheet(), "Rui": sheet(lower=[0])}), "regra_avancada of 'Rui'"),
        (("Ana", ROLL, "sem_combinacao", {"Ana": worth(9)}), "must hold 0"),
    ],
)
def test_illegal_moves_are_refused(case, reason):
    with pytest.raises(IllegalInput, match=reason):
        PLAY.validate(*case)


def test_text_format_changes_only_the_category():
    card = {"Ana": sheet()}
    assert PLAY.formats["text"].convert("Ana", ROLL, 3, card) == ("Ana", ROLL, "3", card)


def test_play_explanation_gives_the_score():
    for case in generated(PLAY, 0):
        assert f"scores {score(case[1], case[2])} in box {case[2]}" in PLAY.explain(*case)


@each_seed
def test_winner_run_has_wins_and_ties_in_all_seats(seed):
    tables = [totals(card) for (card,) in generated(WINNER, seed)]
    seen = {(len(t), *(seat for seat in range(len(t)) if t[seat] == max(t))) for t in tables}
    for players in range(1, 7):
        for size in 1, 2, players:
            for leaders in itertools.combinations(range(players), size):
                assert (players, *leaders) in seen


@each_seed
@pytest.mark.parametrize("upper", [62, 63, 64])
def test_winner_run_lets_the_bonus_decide(seed, upper):
    def with_bonus_misjudged(card):
        card = copy.deepcopy(card)
        for player in card.values():
            if upper_sum(player) == upper:
                player["pontos"]["regra_avancada"]["quadra"] += 35 if upper < 63 else -35
        return card

    cards = [card for (card,) in generated(WINNER, seed)]
    assert any(vencedor(with_bonus_misjudged(card)) != vencedor(card) for card in cards)


@each_seed
def test_winners_have_accents_and_spaces(seed):
    winners = {vencedor(card) for (card,) in generated(WINNER, seed)}
    assert any(" " in name for name in winners)
    assert any(not name.isascii() for name in winners)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ({}, "at least one player"),
        ({"empate": sheet()}, "named 'empate'"),
        ({"Ana": sheet(upper=[0] * 5)}, "regra_simples of 'Ana'"),
        ({"Ana": worth(5), "Rui": worth(9), "Bia": worth(5)}, "tie below the top"),
        ({"A": worth(9), "B": worth(9), "C": worth(5), "D": worth(5)}, "'C' and 'D' both have 5"),
        ({"A": worth(99), "B": worth(98), "C": sheet([63, 0, 0, 0, 0, 0])}, "both have 98"),
    ],
)
def test_illegal_cards_are_refused(card, reason):
    with pytest.raises(IllegalInput, match=reason):
        WINNER.validate(card)


def test_winner_explanation_gives_totals_and_bonus():
    card = {
        "Teresa": sheet([4, 6, 12, 12, 25, 24], [10, 9, 11, 15, 0, 0]),
        "Jorge": sheet([3, 6, 12, 8, 0, 18], [23, 22, 21, 15, 30, 0]),
    }
    assert WINNER.explain(card).splitlines() == [
        "player  1 to 6  bonus  advanced  total",
        "Teresa      83     35        45    163",
        "Jorge       47      0       111    158",
        "Teresa alone has the highest total, 163.",
    ]


def test_winner_explanation_agrees_with_the_reference():
    for (card,) in generated(WINNER, 0):
        assert vencedor(card) in WINNER.explain(card).splitlines()[-1]
