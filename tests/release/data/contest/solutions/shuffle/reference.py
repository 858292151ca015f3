"""The answer key. Any one right answer will do."""


def shuffled(items: list[int]) -> list[int]:
    return items[::-1]
