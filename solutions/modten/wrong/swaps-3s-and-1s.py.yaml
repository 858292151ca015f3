version: 1
verdict: wrong-answer
why: Ranks 1s above 3s, which shows on only one deal in 11,000.
