"""The challenge's code. Every hook is optional, and so is this file."""

from collections.abc import Iterator
from random import Random

from judge.authoring import Hooks, IllegalInput, Input


def generate(rng: Random) -> Iterator[Input]:
    """Yields tuples of arguments, which the reference answers. Use no randomness but `rng`."""
    # Boundaries come first, so that even a short run has them.
    yield ([-99, 99],)
    yield ([-7, -3],)
    yield ([0] * 20,)
    while True:
        yield ([rng.randint(-99, 99) for _ in range(rng.randint(1, 20))],)


def validate(numbers: list[int]) -> None:
    """Refuses illegal input to `judge solve`, and keeps a shrunk counterexample legal."""
    if not 1 <= len(numbers) <= 20:
        raise IllegalInput(f"there must be 1 to 20 numbers, not {len(numbers)}")
    if max(map(abs, numbers)) > 99:
        raise IllegalInput("each number must be from -99 to 99")


def explain(numbers: list[int]) -> str:
    """Shown beside a failure, and by `judge solve --explain`."""
    return f"The largest is {max(numbers)}, and the smallest is {min(numbers)}."


hooks = Hooks(generate=generate, cases=100, validate=validate, explain=explain)
