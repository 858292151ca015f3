"""ModTen: which of two hands is the stronger?"""

POINTS = dict(zip("23456789TJQKA", [2, 3, 4, 5, 6, 7, 8, 9, 0, 3, 8, 8, 9], strict=True))
CARDS = [face + suit for face in POINTS for suit in "cdhs"]

# Strongest first. Values joined by a comma share a rank.
RANKING = "9s 3s 1s 7s 5s 3 9 8s 6s 1,7 2s,4s 5 0s 8 6 2 4 0"
RANK_OF_VALUE = {
    value: rank for rank, values in enumerate(RANKING.split(), 1) for value in values.split(",")
}


def hand_value(one: str, other: str) -> str:
    digit = POINTS[one[0]] * POINTS[other[0]] % 10
    return f"{digit}s" if one[1] == other[1] else f"{digit}"


# An exhaustive run asks 6.5 million times, so each hand is ranked once, here.
RANK = {
    one: {other: RANK_OF_VALUE[hand_value(one, other)] for other in CARDS if other != one}
    for one in CARDS
}


def modten(first: list[str], second: list[str]) -> str:
    first_rank = RANK[first[0]][first[1]]
    second_rank = RANK[second[0]][second[1]]
    if first_rank < second_rank:
        return "first"
    if second_rank < first_rank:
        return "second"
    return "draw"
