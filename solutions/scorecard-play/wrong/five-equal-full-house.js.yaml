version: 1
verdict: wrong-answer
why: Takes five equal dice for a full house.
