"""A solution that shows that the challenge can be met."""


def guess(lowest: int, highest: int) -> int:
    return (lowest + highest) // 2
