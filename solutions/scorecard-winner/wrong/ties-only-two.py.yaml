version: 1
verdict: wrong-answer
why: Misses a tie of three or more players.
