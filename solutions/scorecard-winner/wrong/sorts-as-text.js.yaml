version: 1
verdict: wrong-answer
why: Finds the highest total with sort(), which puts 99 above 100.
