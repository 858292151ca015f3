version: 1
verdict: wrong-answer
why: Returns trailing white space.
