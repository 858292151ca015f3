def faz_jogada(player, dice, category, card):
    points = card[player]["pontos"]
    if category in range(1, 7):
        points["regra_simples"][category] = category * dice.count(category)
        return card
    faces = set(dice)
    most = max(map(dice.count, dice))
    low = any({n, n + 1, n + 2, n + 3} <= faces for n in (1, 2, 3))
    high = faces in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})
    points["regra_avancada"][category] = {
        "sem_combinacao": sum(dice),
        "quadra": sum(dice) if most == 4 else 0,
        "full_house": sum(dice) if most == 3 and len(faces) == 2 else 0,
        "sequencia_baixa": 15 if low else 0,
        "sequencia_alta": 30 if high else 0,
        "cinco_iguais": 50 if most == 5 else 0,
    }[category]
    return card
