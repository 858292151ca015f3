def total(sheet):
    upper = sum(sheet["pontos"]["regra_simples"].values())
    lower = sum(sheet["pontos"]["regra_avancada"].values())
    return upper + lower + upper // 63 * 35


def vencedor(card):
    totals = [total(sheet) for sheet in card.values()]
    best = max(totals)
    if totals.count(best) > 1:
        return "empate"
    return list(card)[totals.index(best)]
