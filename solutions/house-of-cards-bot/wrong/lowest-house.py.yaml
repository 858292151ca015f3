version: 1
verdict: wrong-answer
why: Every move is legal, but it never aims at 31, and wins far under half.
