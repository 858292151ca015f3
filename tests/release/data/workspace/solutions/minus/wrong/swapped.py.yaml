version: 1
verdict: wrong-answer
why: Takes its arguments in another order.
