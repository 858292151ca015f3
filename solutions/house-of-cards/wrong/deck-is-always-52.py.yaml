version: 1
verdict: wrong-answer
why: Declares a win after 52 cards, even with jokers in the deck.
