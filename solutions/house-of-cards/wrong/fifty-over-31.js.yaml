version: 1
verdict: wrong-answer
why: Pays 50 for a sixth card that takes the house over 31.
