version: 1
verdict: wrong-answer
why: Counts steps of one without starting again at a gap.
