version: 1
verdict: wrong-answer
why: Leaves a house's cards in place after its joker.
