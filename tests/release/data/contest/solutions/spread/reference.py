"""The answer key. It answers the generated cases, so write it to be read."""


def spread(numbers: list[int]) -> int:
    return max(numbers) - min(numbers)
