version: 1
verdict: wrong-answer
why: Leaves out the wins that rock cannot avoid.
