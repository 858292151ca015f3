"""Yacht: write a roll's score on the card."""

Boxes = dict[int | str, int]
Card = dict[str, dict[str, dict[str, Boxes]]]


def has_straight(dice: list[int], length: int) -> bool:
    return any(all(low + step in dice for step in range(length)) for low in dice)


def score(dice: list[int], category: int | str) -> int:
    if isinstance(category, int):
        return category * dice.count(category)
    counts = sorted(dice.count(face) for face in set(dice))
    scores = {
        "sem_combinacao": sum(dice),
        "quadra": sum(dice) if max(counts) >= 4 else 0,
        "full_house": sum(dice) if counts == [2, 3] else 0,
        "sequencia_baixa": 15 if has_straight(dice, 4) else 0,
        "sequencia_alta": 30 if has_straight(dice, 5) else 0,
        "cinco_iguais": 50 if counts == [5] else 0,
    }
    return scores[category]


def faz_jogada(player: str, dice: list[int], category: int | str, card: Card) -> Card:
    section = "regra_simples" if isinstance(category, int) else "regra_avancada"
    card[player]["pontos"][section][category] = score(dice, category)
    return card
