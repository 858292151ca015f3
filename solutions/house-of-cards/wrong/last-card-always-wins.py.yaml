version: 1
verdict: wrong-answer
why: Declares a win when the last card closes the fourth house.
