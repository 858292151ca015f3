version: 1
verdict: wrong-answer
why: Sees a high straight only if the dice come sorted.
