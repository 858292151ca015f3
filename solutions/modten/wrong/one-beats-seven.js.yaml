version: 1
verdict: wrong-answer
why: Ranks 1 above 7, though they draw.
