from hypothesis import given
from hypothesis import strategies as st

from judge.workspace.standings import Award, points, standings


def test_par_is_drawn_towards_the_best_of_all():
    # Alone, par is 100 - 80 / 4. Among four, it is 100 - 80 / 5.
    assert points([("jelly", 20), ("c", 100)]) == [1000, 800]
    assert points([("jelly", 20), *[("c", 100)] * 3, ("c", 200)]) == [1000, 840, 840, 840, 420]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 300)), min_size=1))
def test_the_shortest_gets_the_most_and_shorter_is_never_worse_in_a_language(entries):
    earned = dict(zip(entries, points(entries), strict=True))
    assert earned[min(entries, key=lambda each: each[1])] == max(earned.values()) == 1000
    for one in entries:
        assert all(earned[one] >= earned[x] for x in entries if x[0] == one[0] and x[1] > one[1])


def test_only_the_best_in_each_challenge_counts_and_equals_share_a_rank():
    awards = [
        Award("ann", "one", 900, (3,)),
        Award("ann", "one", 800, (1,)),
        Award("bob", "one", 400, (1,)),
        Award("bob", "two", 500, (2,)),
        Award("cy", "two", 899, (0,)),
    ]
    assert [each[:3] for each in standings(awards)] == [
        (1, "bob", 900),
        (1, "ann", 900),
        (3, "cy", 899),
    ]
