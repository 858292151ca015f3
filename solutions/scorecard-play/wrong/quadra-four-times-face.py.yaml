version: 1
verdict: wrong-answer
why: Pays four times the face for a quadra, and not the sum of all five dice.
