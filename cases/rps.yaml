title: Rock, scissors, paper
source: >-
  The Pedra_Papel_Tesoura calculator by Ana Carvalho and Jonathan Oliveira;
  Codeforces problem 1426E, https://codeforces.com/problemset/problem/1426/E
statement: |
  You and a friend play n rounds, where n is from 1 to 1,000,000,000. Rock
  beats scissors, scissors beat paper, and paper beats rock. Equal moves draw.

  Each of you has already decided how often to play each move, but may play
  those moves in any order. The lists you and friend give the counts of

    rock, scissors, paper

  in that order, and each list sums to n.

  Give the fewest rounds that you can win, and then the most: [min, max].

  On standard input the default format is three lines: n, your counts, and
  your friend's counts. Your counts come first in every format.
input: {n: integer, you: [integer], friend: [integer]}
output: {fields: {min: integer, max: integer}}
cases:
  - {input: [2, [0, 1, 1], [1, 1, 0]], expected: [0, 1]}
  - {input: [15, [5, 5, 5], [5, 5, 5]], expected: [0, 15]}
  - {input: [3, [0, 0, 3], [3, 0, 0]], expected: [3, 3]}
  - {input: [686, [479, 178, 29], [11, 145, 530]], expected: [22, 334]}
  - {input: [319, [10, 53, 256], [182, 103, 34]], expected: [119, 226]}
