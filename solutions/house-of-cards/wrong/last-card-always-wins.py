def play(moves, jokers):
    houses = {house: [] for house in "scdh"}
    score = 0
    for (rank, suit), house in moves:
        pile = houses[house]
        pile.append(int(rank) if rank.isdigit() else 11 if rank == "A" else 10)
        prize = 0
        if rank == "X":
            if suit != house:
                return ["lost", score]
            prize = 100
        elif sum(pile) > 31:
            del houses[house]
        elif sum(pile) == 31:
            prize = {"s": 10, "c": 20, "d": 30, "h": 40}[house]
        elif len(pile) == 6:
            prize = 50
        if prize:
            score += prize
            pile.clear()
    if not houses and len(moves) < 52 + 4 * jokers:
        return ["lost", score]
    return ["won" if len(moves) == 52 + 4 * jokers else "playing", score]
