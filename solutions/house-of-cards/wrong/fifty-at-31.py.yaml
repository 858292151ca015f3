version: 1
verdict: wrong-answer
why: Pays 50 for six cards at exactly 31, as the original program does.
