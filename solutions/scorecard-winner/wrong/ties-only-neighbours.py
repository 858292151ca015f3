def total(sheet):
    upper = sum(sheet["pontos"]["regra_simples"].values())
    lower = sum(sheet["pontos"]["regra_avancada"].values())
    return upper + lower + (35 if upper >= 63 else 0)


def vencedor(card):
    totals = [total(sheet) for sheet in card.values()]
    best = max(totals)
    if (best, best) in zip(totals, totals[1:]):
        return "empate"
    return list(card)[totals.index(best)]
