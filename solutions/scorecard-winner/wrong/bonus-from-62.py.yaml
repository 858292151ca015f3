version: 1
verdict: wrong-answer
why: Pays the bonus from 62.
