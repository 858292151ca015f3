version: 1
verdict: wrong-answer
why: Pays the bonus only above 63.
