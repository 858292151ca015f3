title: House of Cards
source: The game House of Cards, https://github.com/VelbazhdSoftwareLLC/HouseOfCards
statement: |
  Play a scripted deal, and give the status and the score: [status, score].

  There are four houses, one for each suit, and any card may go on any open
  house. A move is a card and a house, such as ["7h", "s"]. A card is a rank
  from 23456789TJQKA and a suit from cdhs. If jokers is true, the deck also
  has a joker of each suit, with the rank X.

  A counts 11; T, J, Q and K count 10; the others count their face value.
  After each move, look at the house that took the card:

    It now has                      Effect
    a joker of its own suit         100 points, and the house empties
    a joker of another suit         the game is lost; the move scores nothing
    a total of exactly 31           the house's prize, and the house empties
    a total over 31                 the house closes for good
    six cards that total under 31   50 points, and the house empties

  The prizes are 10 for spades, 20 for clubs, 30 for diamonds and 40 for
  hearts. Closing the fourth house loses the game, and placing the whole deck
  without losing wins it. Any other game is still being played.

  The status is won, lost or playing: use any three consistent values, or a
  negative number, zero and a positive number. The score must be exact. Only
  a won game's score qualifies for the game's hall of fame.

  Every script is legal. It has at least one move, repeats no card, puts no
  card on a closed house, and does not go on after the game ends.

  Rulings:

  - The deck has 56 cards with jokers, and 52 without.
  - The 50 and the 100 come without the house's prize.
  - If the last card of the deck closes the fourth house, the game is lost.
  - A lost game keeps its score.
  - Six cards at exactly 31 earn the house's prize, and a joker of another
    suit earns nothing as a sixth card. The original program pays 50 for
    both, against its own written rules; here the written rules stand.
input: {moves: [[text]], jokers: boolean}
output:
  fields:
    status: {one-of: [won, lost, playing], sign: true}
    score: integer
cases:
  - name: one card scores nothing
    input:
      moves: [[7h, s]]
      jokers: false
    expected: [playing, 0]
  - name: 31 on spades pays 10
    input:
      moves: [[Ah, s], [Kd, s], [Qc, s]]
      jokers: false
    expected: [playing, 10]
  - name: 31 on clubs pays 20
    input:
      moves: [[Js, c], [Th, c], [As, c]]
      jokers: false
    expected: [playing, 20]
  - name: 31 on diamonds pays 30
    input:
      moves: [[9c, d], [8h, d], [7s, d], [7c, d]]
      jokers: false
    expected: [playing, 30]
  - name: 31 on hearts pays 40, and the house empties
    input:
      moves: [[Ac, h], [Ad, h], [9s, h], [Ks, h], [6d, h], [5c, h], [Tc, h]]
      jokers: false
    expected: [playing, 80]
  - name: six cards under 31 pay 50 without the prize, and the house empties
    input:
      moves:
        [[2c, h], [3c, h], [4c, h], [5c, h], [6c, h], [Tc, h], [Ad, h], [Kd, h],
         [Qd, h]]
      jokers: false
    expected: [playing, 90]
  - name: six cards at exactly 31 pay only the prize
    input:
      moves: [[2h, s], [3h, s], [4h, s], [5h, s], [7h, s], [Th, s]]
      jokers: false
    expected: [playing, 10]
  - name: six cards over 31 pay nothing
    input:
      moves: [[2h, s], [3h, s], [4h, s], [5h, s], [8h, s], [Th, s]]
      jokers: false
    expected: [playing, 0]
  - name: a joker of the house's suit pays 100 without the prize, and the house empties
    input:
      moves: [[9c, d], [Xd, d], [Ah, d], [Kh, d], [Qh, d]]
      jokers: true
    expected: [playing, 130]
  - name: a joker of the house's suit pays only 100 as a sixth card
    input:
      moves: [[2h, c], [3h, c], [4h, c], [5h, c], [6h, c], [Xc, c]]
      jokers: true
    expected: [playing, 100]
  - name: a joker of another suit loses
    input:
      moves: [[Xh, s]]
      jokers: true
    expected: [lost, 0]
  - name: a joker of another suit pays nothing as a sixth card
    input:
      moves: [[2h, c], [3h, c], [4h, c], [5h, c], [6h, c], [Xd, c]]
      jokers: true
    expected: [lost, 0]
  - name: a lost game keeps its score
    input:
      moves: [[Ac, h], [Kc, h], [Qc, h], [Xs, d]]
      jokers: true
    expected: [lost, 40]
  - name: three closed houses do not lose
    input:
      moves:
        [[Ts, s], [Js, s], [Qs, s], [2s, s], [Ac, c], [Ad, c], [Kc, c], [Td, d],
         [Jd, d], [Qd, d], [2d, d]]
      jokers: false
    expected: [playing, 0]
  - name: closing the fourth house loses
    input:
      moves:
        [[Ts, s], [Js, s], [Qs, s], [2s, s], [Ac, c], [Ad, c], [Kc, c], [Td, d],
         [Jd, d], [Qd, d], [2d, d], [Th, h], [Jh, h], [Kh, h], [2h, h]]
      jokers: false
    expected: [lost, 0]
  - name: all 52 cards win without jokers
    input:
      moves: &plain-deck
        [[9d, h], [Jh, c], [Tc, c], [As, c], [4s, d], [2h, s], [Jc, h], [3c, s],
         [6h, d], [4d, h], [Qs, s], [8s, h], [9h, c], [8h, d], [7d, s], [9s, s],
         [2d, s], [7s, h], [2c, s], [3s, h], [Jd, h], [Ac, h], [Th, c], [4c, c],
         [2s, d], [Kh, h], [5h, s], [Ad, d], [5d, h], [Td, h], [5s, s], [6s, h],
         [3h, s], [8c, c], [Qd, d], [Ah, h], [Kd, c], [Qc, h], [Ts, d], [6d, c],
         [5c, c], [6c, s], [9c, s], [Js, s], [Qh, d], [Ks, h], [7c, s], [7h, s],
         [4h, h], [Kc, d], [3d, c], [8d, c]]
      jokers: false
    expected: [won, 290]
  - name: 52 cards are not the whole deck with jokers
    input: {moves: *plain-deck, jokers: true}
    expected: [playing, 290]
  - name: one card short of the whole deck
    input:
      moves:
        [[9d, h], [Jh, c], [Tc, c], [As, c], [4s, d], [2h, s], [Jc, h], [3c, s],
         [6h, d], [4d, h], [Qs, s], [8s, h], [9h, c], [8h, d], [7d, s], [9s, s],
         [2d, s], [7s, h], [2c, s], [3s, h], [Jd, h], [Ac, h], [Th, c], [4c, c],
         [2s, d], [Kh, h], [5h, s], [Ad, d], [5d, h], [Td, h], [5s, s], [6s, h],
         [3h, s], [8c, c], [Qd, d], [Ah, h], [Kd, c], [Qc, h], [Ts, d], [6d, c],
         [5c, c], [6c, s], [9c, s], [Js, s], [Qh, d], [Ks, h], [7c, s], [7h, s],
         [4h, h], [Kc, d], [3d, c]]
      jokers: false
    expected: [playing, 290]
  - name: all 56 cards win with jokers
    input:
      moves:
        [[Xc, c], [Ac, s], [Qh, d], [9s, c], [Kc, c], [6d, h], [8h, h], [Kd, s],
         [3s, d], [9h, c], [Jd, h], [7s, h], [Ts, s], [3c, c], [4d, s], [6h, h],
         [7c, c], [7d, d], [Jc, c], [As, d], [Th, d], [5c, d], [2c, s], [9c, h],
         [8c, c], [Kh, d], [6s, c], [2d, c], [6c, d], [Td, c], [8d, c], [5h, d],
         [Ad, d], [Xd, d], [Ah, c], [Qs, c], [4s, h], [3d, h], [2s, d], [Ks, s],
         [9d, h], [Jh, c], [4h, d], [7h, d], [Xs, s], [Qd, c], [Xh, h], [3h, c],
         [2h, d], [Qc, h], [8s, s], [Js, s], [4c, h], [Tc, s], [5d, h], [5s, h]]
      jokers: true
    expected: [won, 610]
  - name: a last card that closes a house, but not the fourth, wins
    input:
      moves:
        [[7s, h], [6h, h], [8d, c], [9d, c], [2h, s], [Qh, s], [7h, c], [7c, c],
         [5d, s], [4h, h], [5h, c], [2d, c], [Qd, c], [6d, c], [8h, h], [6s, s],
         [8s, c], [8c, c], [Th, c], [6c, h], [Ts, h], [Kh, c], [Qc, h], [As, h],
         [3d, s], [3h, h], [3s, c], [5s, s], [3c, h], [2s, c], [Kc, h], [Tc, s],
         [Jd, h], [5c, h], [Ad, h], [4s, c], [Kd, h], [9c, c], [2c, s], [Td, c],
         [Jc, h], [4c, c], [9h, s], [9s, h], [Jh, s], [Ks, s], [Qs, s], [Ah, s],
         [Ac, d], [4d, d], [7d, d], [Js, d]]
      jokers: false
    expected: [won, 250]
  - name: a last card that closes the fourth house loses
    input:
      moves:
        [[Jd, s], [Ah, s], [Ts, s], [3s, h], [Kd, h], [3h, h], [Kc, s], [9h, d],
         [4c, s], [Js, d], [2c, d], [As, s], [9d, h], [Qs, h], [6s, s], [5h, s],
         [8c, s], [Tc, d], [8d, s], [Td, s], [7h, s], [2d, s], [Ac, d], [2s, s],
         [Jh, s], [Ks, d], [Jc, d], [Qc, s], [4h, s], [4d, s], [3d, s], [7s, d],
         [6h, s], [3c, d], [Kh, d], [2h, s], [Ad, d], [5c, d], [5d, s], [4s, s],
         [Qh, d], [6c, s], [8h, s], [6d, d], [9s, d], [9c, s], [8s, d], [7d, s],
         [5s, c], [Qd, c], [Th, c], [7c, c]]
      jokers: false
    expected: [lost, 180]
