version: 1
verdict: wrong-answer
why: Keeps the counts in 32-bit floats, which round large games.
