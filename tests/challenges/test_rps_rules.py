import itertools
import json
import runpy
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.authoring import IllegalInput

ROOT = Path(__file__).parents[2]
HOOKS = runpy.run_path(str(ROOT / "cases/rps.py"))["hooks"]
rps = runpy.run_path(str(ROOT / "solutions/rps/reference.py"))["rps"]

MOVES = ["rock", "scissors", "paper"]
WINS = {("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")}


def generated(seed):
    return list(itertools.islice(HOOKS.generate(Random(seed)), HOOKS.cases))


@cache
def possible_wins(yours, theirs):
    """Tries every reply to your next move."""
    if not yours:
        return {0}
    return {
        ((yours[0], reply) in WINS) + later
        for place, reply in enumerate(theirs)
        for later in possible_wins(yours[1:], theirs[:place] + theirs[place + 1 :])
    }


def test_reference_agrees_with_the_vectors():
    rows = list(map(json.loads, (ROOT / "tests/vectors/rps.jsonl").read_text().splitlines()))
    assert len(rows) == 135
    assert [rps(*row["input"]) for row in rows] == [row["expected"] for row in rows]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from(MOVES)), min_size=1, max_size=14))
def test_reference_agrees_with_brute_force(rounds):
    yours, theirs = (tuple(sorted(moves)) for moves in zip(*rounds, strict=True))
    wins = possible_wins(yours, theirs)
    you, friend = ([moves.count(move) for move in MOVES] for moves in (yours, theirs))
    assert rps(len(rounds), you, friend) == [min(wins), max(wins)]


@pytest.mark.parametrize("seed", range(5))
def test_default_run_reaches_the_boundaries(seed):
    games = generated(seed)
    assert len({str(game) for game in games if game[0] == 1}) == 9
    assert {(0, 0), (10**9, 10**9)} <= {tuple(rps(*game)) for game in games if game[0] == 10**9}
    for move in range(3):
        forced = {you[move] + friend[move - 2] - n for n, you, friend in games if n == 10**9}
        assert {-1, 0, 1} <= forced


def test_domain_is_every_small_game_once():
    games = [game for block in HOOKS.domain.inputs() for game in block]
    assert len(set(map(str, games))) == 4916
    assert all(sum(you) == sum(friend) == n <= 8 for n, you, friend in games)
    assert min(min(you + friend) for _, you, friend in games) == 0


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ((0, [0, 0, 0], [0, 0, 0]), "n must be from 1"),
        ((10**9 + 1, [10**9, 1, 0], [10**9, 1, 0]), "n must be from 1"),
        ((2, [1, 1], [1, 1, 0]), "you must have three counts"),
        ((2, [1, 1, 0], [3, -1, 0]), "negative"),
        ((2, [1, 1, 0], [1, 1, 1]), "friend must sum to n = 2"),
    ],
)
def test_illegal_games_are_refused(game, reason):
    with pytest.raises(IllegalInput, match=reason):
        HOOKS.validate(*game)


def test_formats_keep_you_before_friend():
    assert {name: f.convert(6, [1, 2, 3], [0, 6, 0]) for name, f in HOOKS.formats.items()} == {
        "flat": (6, 1, 2, 3, 0, 6, 0),
        "no-n": ([1, 2, 3], [0, 6, 0]),
        "flat-no-n": (1, 2, 3, 0, 6, 0),
        "list": ([6, 1, 2, 3, 0, 6, 0],),
        "list-no-n": ([1, 2, 3, 0, 6, 0],),
    }


def test_explained_pairings_use_every_move_and_reach_the_answer():
    small = [game for block in HOOKS.domain.inputs() for game in block if game[0] <= 5]
    for n, you, friend in small + generated(0):
        _, *rows, total = map(str.split, HOOKS.explain(n, you, friend).splitlines())
        assert all((row[2] == "win") == (tuple(row[:2]) in WINS) for row in rows)
        for column, answer in zip((-2, -1), rps(n, you, friend), strict=True):
            rounds = {(row[0], row[1]): int(row[column]) for row in rows}
            assert min(rounds.values()) >= 0
            for side, counts in enumerate((you, friend)):
                assert [sum(rounds[p] for p in rounds if p[side] == m) for m in MOVES] == counts
            assert sum(rounds.get(pair, 0) for pair in WINS) == int(total[column]) == answer


def test_shrinking_offers_only_shorter_legal_games():
    for game in generated(0):
        for n, you, friend in HOOKS.shrink(*game):
            assert 0 < sum(you) == sum(friend) == n < game[0]
            assert min(you + friend) >= 0
