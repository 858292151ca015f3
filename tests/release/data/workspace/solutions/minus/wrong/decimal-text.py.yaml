version: 1
verdict: wrong-answer
why: Returns decimal text.
