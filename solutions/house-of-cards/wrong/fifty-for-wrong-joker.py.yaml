version: 1
verdict: wrong-answer
why: Pays 50 for a wrong joker as a sixth card, as the original program does.
