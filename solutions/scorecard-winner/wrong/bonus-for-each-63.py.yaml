version: 1
verdict: wrong-answer
why: Pays the bonus again for each further 63 points.
