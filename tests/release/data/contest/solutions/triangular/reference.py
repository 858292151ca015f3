"""The answer key. It answers the generated cases, so write it to be read."""


def triangular(n: int) -> int:
    return sum(range(n + 1))
