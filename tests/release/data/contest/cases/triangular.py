"""The challenge's code."""

from collections.abc import Iterator
from random import Random

from judge.authoring import Hooks, IllegalInput, Input

LAST = 100


def generate(rng: Random) -> Iterator[Input]:
    """There are so few indices that every one is judged."""
    return ((n,) for n in range(LAST + 1))


def validate(n: int) -> None:
    if not 0 <= n <= LAST:
        raise IllegalInput(f"n must be from 0 to {LAST}")


hooks = Hooks(generate=generate, cases=LAST + 1, validate=validate)
