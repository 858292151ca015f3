# yaml-language-server: $schema=.case-file.schema.json
title: "guess"
statement: |
  Guess the referee's number, from 1 to 100, in at most 7 tries. Each turn
  you are told the lowest and the highest that it can still be, and answer
  with a guess. A game is worth a point for each try that is left.

# What a solution gets each turn, and the type of its move. There are no
# cases: the referee in the challenge's code deals the games.
input: {lowest: integer, highest: integer}
output: integer
