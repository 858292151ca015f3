"""The challenge's code."""

import itertools
from collections.abc import Iterator
from random import Random

from judge.authoring import Hooks, Input


def generate(rng: Random) -> Iterator[Input]:
    yield ([5],)
    while True:
        yield ([rng.randint(0, 99) for _ in range(rng.randint(5, 6))],)


def answers(items: list[int]) -> Iterator[list[int]]:
    """Every right answer. Repeats do no harm."""
    return map(list, itertools.permutations(items))


hooks = Hooks(generate=generate, cases=20, answers=answers)
