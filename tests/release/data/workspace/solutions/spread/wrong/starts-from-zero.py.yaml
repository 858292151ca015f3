version: 1
verdict: wrong-answer
why: Takes the largest number to be at least zero.
