"""Yacht: name the winner of a finished card."""

Sections = dict[str, dict[int | str, int]]
Card = dict[str, dict[str, Sections]]

BONUS = 35
BONUS_FROM = 63


def total(sections: Sections) -> int:
    upper = sum(sections["regra_simples"].values())
    lower = sum(sections["regra_avancada"].values())
    return upper + lower + (BONUS if upper >= BONUS_FROM else 0)


def vencedor(card: Card) -> str:
    totals = {player: total(sheet["pontos"]) for player, sheet in card.items()}
    best = max(totals.values())
    leaders = [player for player in totals if totals[player] == best]
    return leaders[0] if len(leaders) == 1 else "empate"
