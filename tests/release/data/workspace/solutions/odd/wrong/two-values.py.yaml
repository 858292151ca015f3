version: 1
verdict: wrong-answer
why: Gives two consistent values, both truthy.
