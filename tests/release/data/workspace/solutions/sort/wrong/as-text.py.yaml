version: 1
verdict: wrong-answer
why: Returns the list as text.
