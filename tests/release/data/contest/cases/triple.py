"""The challenge's code."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from judge.authoring import Hooks, Input


def generate(rng: Random) -> Iterator[Input]:
    while True:
        yield (rng.randint(-999, 999),)


def check_source(source: str, language: str) -> str | None:
    """Returns the rule that a source breaks, or None. The reference is not held to it."""
    for character, count in Counter(source).items():
        if count > 4:
            return f"{character!r} is used {count} times, and four is the most"
    return None


hooks = Hooks(generate=generate, cases=50, check_source=check_source)
