"""`judge play`, and people's games in the hall of fame."""

import os
import pty
import runpy
import signal

import pytest
import yaml
from referees import DICE, DICE_HOOKS, in_workspace
from support import REPOSITORY

from judge.challenge.catalog import Catalog
from judge.challenge.game import Game

BOT = "house-of-cards-bot"
choose = runpy.run_path(str(REPOSITORY / "solutions" / BOT / "reference.py"))["choose"]


@pytest.fixture
def dice(judge):
    hooks = DICE_HOOKS.replace("def play(rng):", "def play(rng, loaded=False):")
    hooks = hooks.replace("must_win=0.5", "options={'loaded': 'for a cheat'}")
    return in_workspace(judge, "dice", DICE, hooks)


def unfinished(judge):
    return list(judge.folder.parent.glob("state/golf-judge/unfinished/*/*.yaml"))


def people(judge):
    (board,) = judge.json("board", code=0)["challenges"]
    return [(x["rank"], x["author"], x["options"]) for x in board["hall_of_fame"]["people"]]


def winning(options):
    """A seed, with the moves that win its game and their score."""
    for seed in range(100):
        game, moves = Game(Catalog(None).load(BOT), seed, 1, options), []
        while game.turn:
            card, houses = game.turn
            is_own = card[0] == "X" and houses["scdh".index(card[1])][0] <= 31
            moves.append(
                "scdh".index(card[1]) if is_own else choose(card.replace("X", "2"), houses)
            )
            game.move(moves[-1])
        if game.outcome.won:
            return seed, moves, game.outcome.points
    raise AssertionError("no game was won")


@pytest.mark.parametrize("options", [[], ["jokers"]])
def test_a_game_goes_on_after_a_break_and_into_the_hall_of_fame(judge, options):
    words = ["play", BOT, "--author", "ann", *(f"--{each}" for each in options)]
    first = judge(*words, code=0).stdout
    assert f"Card 1 of {52 + 4 * len(options)}" in first
    assert "♥ hearts" in first
    (path,) = unfinished(judge)
    seed, moves, score = winning(options)
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"seed": seed}))
    judge(*words, stdin="".join(f"{move}\n" for move in moves[:20]), code=0)
    rest = judge(*words, stdin="".join(f"{'SCDH'[move]}\n" for move in moves[20:]), code=0).stdout
    assert "Card 21 of" in rest
    assert "Card 20 of" not in rest
    assert f"You won, with {score} points" in rest
    assert not unfinished(judge)
    (board,) = judge.json("board", BOT, code=0)["challenges"]
    (person,) = board["hall_of_fame"]["people"]
    assert (person["author"], person["points"], person["options"]) == ("ann", score, options)


def test_ctrl_c_at_a_terminal_loses_no_move(judge):
    ours, theirs = pty.openpty()
    words = ("play", BOT, "--author", "ann")
    with judge.start(*words, stdin=theirs, stdout=theirs, env={"TERM": "xterm"}) as process:
        os.close(theirs)
        os.write(ours, b"0\nh\n")
        screen = b""
        while b"Your move" not in screen.partition(b"Card 3 of")[2]:
            screen += os.read(ours, 9999)
        assert "another terminal" in judge(*words, code=2).stderr
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert b"The game is saved" in os.read(ours, 9999)
    os.close(ours)
    assert b"\x1b[H" in screen
    assert "Card 3 of" in judge(*words, code=0).stdout
    assert "Card 1 of" in judge(*words, "--new", code=0).stdout


def test_a_slip_of_the_finger_costs_nothing(judge):
    said = judge("play", BOT, "--seed", "0", stdin="2\n2\n2\n2\n2\n7\nx\x1b\n\n0\n", code=0).stdout
    for complaint in "(diamonds) is closed", "7 is not a position", r"'x\x1b' is no move":
        assert complaint in said
    assert "Card 6 of" in said
    assert "Card 7 of" not in said


def test_a_question_mark_shows_the_rules_and_q_leaves(judge):
    words = ("play", BOT, "--author", "ann")
    said = judge(*words, stdin="0\n?\nq\n0\n", code=0).stdout
    assert Catalog(None).load(BOT).file.statement.split("\n")[0] in said
    assert "is no move" not in said
    assert "The game is saved" in said
    assert "Card 2 of" in judge(*words, code=0).stdout


def test_where_q_is_a_move_it_is_played(judge):
    hooks = """\
from judge.authoring import Hooks, Outcome, Referee
def play(rng):
    return Outcome(won=(yield (1,)) == "q")
hooks = Hooks(referee=Referee(play))
"""
    in_workspace(judge, "letter", "statement: Say it.\ninput: {n: integer}\noutput: text", hooks)
    words = ("play", "letter", "--seed", "1")
    assert "You won" in judge(*words, stdin="q\n", code=0).stdout
    said = judge(*words, stdin=":?\n:q\nq\n", code=0).stdout
    assert ":q to leave" in said
    assert "Say it." in said
    assert "You won" not in said


def test_only_a_won_game_on_a_secret_deal_is_stored(dice):
    assert "You lost" in dice("play", "dice", "--author", "ann", stdin="0\n", code=0).stdout
    assert "You won" in dice("play", "dice", "--seed", "1", stdin="9\n", code=0).stdout
    assert not (dice.folder / "games").exists()
    assert not unfinished(dice)


def test_people_are_ranked_by_replaying_their_games(dice):
    for author, move, *words in ("ann", 10), ("bob", 50), ("cat", 90, "--loaded"):
        dice("play", "dice", "--author", author, *words, stdin=f"{move}\n", code=0)
    assert people(dice) == [(1, "bob", []), (2, "ann", []), (1, "cat", ["loaded"])]
    for name, moves in ("lost", [0]), ("illegal", [999]), ("long", [9, 9]), ("junk", "no"):
        dice.write(f"games/dice/{name}.1.yaml", f"seed: 1\noptions: []\nmoves: {moves}\n")
    assert len(people(dice)) == 3
    board = dice("board", code=0).stdout
    for problem in "do not win", "move 1 is illegal", "already over", "cannot be read":
        assert problem in board.partition("Not ranked")[2]
    dice("board", "--html", "site", code=0)
    assert "with loaded" in (dice.folder / "site/challenges/dice.html").read_text()


def test_a_won_game_that_cannot_be_stored_is_kept(dice):
    obstacle = dice.write("games", "")
    assert "kept" in dice("play", "dice", "--author", "ann", stdin="9\n", code=2).stderr
    obstacle.unlink()
    dice("play", "dice", "--author", "ann", code=0)
    assert people(dice) == [(1, "ann", [])]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rps"], "not interactive. To judge an answer"),
        (["house-of-cards"], f"judge play {BOT}"),
        ([BOT, "--joker"], "Did you mean '--jokers'?"),
        ([BOT, "--author", "../x"], "cannot be an author's name"),
    ],
)
def test_bad_usage_is_explained(judge, words, message):
    assert message in judge("play", *words, code=2).stderr
