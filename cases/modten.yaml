title: ModTen
source: >-
  Code Golf Stack Exchange question 190732,
  https://codegolf.stackexchange.com/q/190732
statement: |
  Two players hold two cards each, and the four cards differ. Say whether the
  first hand wins, the second wins, or they draw.

  A card is an upper-case rank from 23456789TJQKA and a lower-case suit from
  cdhs, such as 7c or Qh. Each card counts as a digit:

    Card    2 to 9       T   J   Q   K   A
    Digit   face value   0   3   8   8   9

  A hand's value is the last digit of the product of its two digits, marked s
  if both cards have the same suit. So 7c Qh is 6, and 8s Ks is 4s. The values
  fall into 18 ranks, and rank 1 is the strongest:

    Rank     1       2       3    4    5    6   7   8    9
    Value    9s      3s      1s   7s   5s   3   9   8s   6s

    Rank     10      11      12   13   14   15  16  17   18
    Value    1, 7    2s, 4s  5    0s   8    6   2   4    0

  The stronger rank wins. Hands of equal rank draw, even if their values
  differ: 1 draws with 7, and 2s with 4s.

  Answer with any three consistent values, or with a negative number, zero and
  a positive number. Take the cards in any of the input formats, with the usual
  freedoms. 10 may stand for T, but no other substitution is allowed.
io: open
input: {first: [text], second: [text]}
output: {one-of: [first, second, draw], sign: true}
cases:
  - {input: [[Js, 3s], [Ks, Kh]], expected: first}
  - {input: [[7h, 9h], [9s, 7c]], expected: first}
  - {input: [[Ah, 5s], [Ts, 8s]], expected: first}
  - {input: [[Ts, 8s], [Jh, 2s]], expected: first}
  - {input: [[4h, 8s], [Qh, Ks]], expected: first}
  - {input: [[Th, 8d], [6s, Kd]], expected: second}
  - {input: [[Jc, 5c], [3s, 9s]], expected: second}
  - {input: [[Jc, Jd], [9h, Ah]], expected: second}
  - {input: [[2d, 4d], [3h, 3s]], expected: second}
  - {input: [[5c, 4c], [3c, 2c]], expected: second}
  - {input: [[Js, 3s], [3d, Jd]], expected: draw}
  - {input: [[Ah, Ac], [3d, 9s]], expected: draw}
  - {input: [[Qc, Kc], [6d, 4d]], expected: draw}
  - {input: [[2d, 3d], [3s, 2s]], expected: draw}
  - {input: [[Ts, 9c], [4h, 5d]], expected: draw}
