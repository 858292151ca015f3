version: 1
verdict: wrong-answer
why: Refuses five equal dice as a quadra.
