version: 1
verdict: wrong-answer
why: Misranks one kind of hand, a suited jack and seven, by one place, as a hash might.
