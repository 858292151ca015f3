version: 1
verdict: wrong-answer
why: Marks a hand as suited if its cards share a suit or a rank.
