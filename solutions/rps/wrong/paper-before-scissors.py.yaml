version: 1
verdict: wrong-answer
why: Reads the counts as rock, paper, scissors.
