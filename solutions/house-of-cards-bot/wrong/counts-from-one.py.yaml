version: 1
verdict: wrong-answer
why: Positions count from 0.
