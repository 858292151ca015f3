version: 1
verdict: wrong-answer
why: Looks for a low straight only among the four lowest faces.
