version: 1
verdict: wrong-answer
why: Is off by one at the point where a single win is forced.
