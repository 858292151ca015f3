"""House of Cards: the status and the score after a scripted deal."""

POINTS = dict(zip("23456789TJQKA", [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))
JOKER = "X"
TARGET = 31
PRIZE = {"s": 10, "c": 20, "d": 30, "h": 40}


def house_of_cards(moves: list[list[str]], jokers: bool) -> list[str | int]:
    open_houses: dict[str, list[int]] = {suit: [] for suit in PRIZE}
    score = 0
    for card, house in moves:
        rank, suit = card[0], card[1]
        pile = open_houses[house]
        if rank == JOKER:
            if suit != house:
                return ["lost", score]
            score += 100
            pile.clear()
            continue

        pile.append(POINTS[rank])
        if sum(pile) == TARGET:
            score += PRIZE[house]
            pile.clear()
        elif sum(pile) > TARGET:
            del open_houses[house]
            if not open_houses:
                return ["lost", score]
        elif len(pile) == 6:
            score += 50
            pile.clear()

    deck_size = 56 if jokers else 52
    return ["won" if len(moves) == deck_size else "playing", score]
