version: 1
verdict: wrong-answer
why: Ranks 2s above 4s, though they draw; no published case holds a 2s.
