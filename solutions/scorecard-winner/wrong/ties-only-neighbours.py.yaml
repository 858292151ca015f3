version: 1
verdict: wrong-answer
why: Sees a tie only between neighbouring seats.
