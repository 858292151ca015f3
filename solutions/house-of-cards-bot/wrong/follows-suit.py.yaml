version: 1
verdict: wrong-answer
why: It plays on the card's own suit, even once that house has closed.
