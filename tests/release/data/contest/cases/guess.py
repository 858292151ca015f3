"""The challenge's code."""

from collections.abc import Generator
from random import Random

from judge.authoring import Hooks, IllegalMove, Input, Outcome, Referee

TRIES = 7


def play(rng: Random) -> Generator[Input, int, Outcome]:
    """One game. The solution sees only what is yielded."""
    secret, lowest, highest = rng.randint(1, 100), 1, 100
    for left in reversed(range(TRIES)):
        guess = yield lowest, highest
        if not 1 <= guess <= 100:
            raise IllegalMove(f"{guess} is not from 1 to 100")
        if guess == secret:
            return Outcome(won=True, points=left)
        if guess < secret:
            lowest = max(lowest, guess + 1)
        else:
            highest = min(highest, guess - 1)
    return Outcome(won=False, points=0, remark=f"the number was {secret}")


# `cases` is the number of games, and `must_win` the share of them to be won.
hooks = Hooks(referee=Referee(play, must_win=1), cases=300)
