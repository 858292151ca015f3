version: 1
verdict: wrong-answer
why: Returns a list of characters.
