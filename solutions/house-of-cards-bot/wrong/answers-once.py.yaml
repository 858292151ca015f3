version: 1
verdict: runtime-error
why: A program must answer every line of a game.
