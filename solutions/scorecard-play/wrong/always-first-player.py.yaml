version: 1
verdict: wrong-answer
why: Writes the score for the first player on the card.
