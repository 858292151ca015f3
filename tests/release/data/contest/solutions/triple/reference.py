"""The answer key. It answers the generated cases, so write it to be read."""


def triple(n: int) -> int:
    return 3 * n
