version: 1
verdict: wrong-answer
why: Takes the smaller count with sort(), which compares numbers as text.
