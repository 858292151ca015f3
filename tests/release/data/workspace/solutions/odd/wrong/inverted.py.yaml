version: 1
verdict: wrong-answer
why: Swaps truthy and falsy.
