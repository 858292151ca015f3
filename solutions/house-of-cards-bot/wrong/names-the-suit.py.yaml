version: 1
verdict: wrong-answer
why: It answers with the house's suit, and not its position.
