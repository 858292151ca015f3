"""Rock, scissors, paper: the fewest and the most rounds that you can win."""

ROCK, SCISSORS, PAPER = range(3)
BEATS = {ROCK: SCISSORS, SCISSORS: PAPER, PAPER: ROCK}


def rps(n: int, you: list[int], friend: list[int]) -> list[int]:
    fewest = most = 0
    for move, victim in BEATS.items():
        most += min(you[move], friend[victim])
        # A move has to win once your friend runs out of other moves to meet it with.
        harmless_rounds = n - friend[victim]
        fewest += max(0, you[move] - harmless_rounds)
    return [fewest, most]
