"""The bundled referee, held to the scripted challenge's reference, which shares no code with it."""

import runpy
from random import Random

import pytest
from support import REPOSITORY

from judge.authoring import IllegalMove
from judge.challenge.catalog import Catalog
from judge.challenge.game import Game

CHALLENGE = Catalog(None).load("house-of-cards-bot")
SOLUTIONS = REPOSITORY / "solutions"
choose = runpy.run_path(str(SOLUTIONS / "house-of-cards-bot/reference.py"))["choose"]
scripted = runpy.run_path(str(SOLUTIONS / "house-of-cards/reference.py"))["house_of_cards"]


def played(number, bot, options=()):
    game, moves = Game(CHALLENGE, 7, number, options), []
    while game.turn:
        position = bot(*game.turn)
        moves.append([game.turn[0], "scdh"[position]])
        game.move(position)
    return game.outcome, moves


@pytest.mark.parametrize("options", [(), ("jokers",)])
def test_a_game_ends_as_its_script_does(options):
    rng, statuses = Random(0), set()

    def careless(card, houses):
        usable = [at for at, (total, _) in enumerate(houses) if total <= 31]
        if card[0] == "X":
            own = "scdh".index(card[1])
            return own if own in usable else usable[0]
        return rng.choice(usable) if rng.random() < 0.05 else choose(card, houses)

    for number in range(1, 301):
        outcome, moves = played(number, careless, options)
        status, score = scripted(moves, bool(options))
        assert outcome[:2] == ((True, score) if status == "won" else (False, 0))
        assert len({card for card, _ in moves}) == len(moves)
        statuses.add(status)
    assert statuses == {"won", "lost"}


def test_a_closed_house_keeps_its_total_and_takes_no_card():
    game, dealt = Game(CHALLENGE, 0), []
    while game.turn[1][2][0] <= 31:
        dealt.append(game.turn[0])
        game.move(2)
    assert dealt == ["Ac", "4c", "9s", "Tc"]
    assert game.turn[1] == [[0, 0], [0, 0], [34, 4], [0, 0]]
    with pytest.raises(IllegalMove, match="diamonds"):
        game.move(2)


@pytest.mark.parametrize("position", [-1, 4])
def test_only_a_position_is_a_move(position):
    with pytest.raises(IllegalMove, match="0 to 3"):
        Game(CHALLENGE, 0).move(position)


def test_the_reference_wins_at_least_85_in_100():
    assert sum(played(number, choose)[0].won for number in range(1, 2001)) >= 0.87 * 2000


def test_a_late_fault_is_reported_under_the_format_that_wins(judge):
    # Given pairs, it plays legally and loses. Given totals, it plays well until it slips.
    house = (SOLUTIONS / "house-of-cards-bot/house.py").read_text()
    source = f"""\
def f(c, h, calls=[]):
    calls.append(c)
    if type(h[0]) is list:
        return h.index(min(h))
    return 4 if len(calls) > 1500 else ({house})(c, h)"""
    result = judge.run("house-of-cards-bot", source, "--cases", "50")
    assert (result["convention"]["input"], result["failure"]["cause"]) == ("totals", "illegal-move")
