title: House of Cards, the player
source: The game House of Cards, https://github.com/VelbazhdSoftwareLLC/HouseOfCards
statement: |
  Play House of Cards, and win at least half of 1,000 games.

  The dealer shuffles 52 cards, with no jokers, and deals them one at a time.
  For each you get the card and the four houses, and answer with the position
  of the house that takes it: 0 for spades, 1 for clubs, 2 for diamonds and 3
  for hearts. Any card may go on any open house.

  A card is a rank from 23456789TJQKA and a suit from cdhs, such as "7h". A
  counts 11; T, J, Q and K count 10; the others count their face value. A
  house is its total and its number of cards, such as [17, 2]. After each
  move, look at the house that took the card:

  - At exactly 31 it pays its prize, and empties. The prizes are 10 for
    spades, 20 for clubs, 30 for diamonds and 40 for hearts.
  - Over 31 it closes for good, and keeps its total.
  - With six cards that total under 31 it pays 50, and empties.

  Closing the fourth house loses the game, and placing the whole deck without
  losing wins it. A move onto a closed house, or anything but a position, is
  a wrong answer.

  A function is called once for each card. It may remember the game so far,
  but its process may serve several games. A program is started for each
  game. It reads a line for each card, and answers with a line, which it must
  flush.

  Rulings:

  - The games are dealt from the seed, and you never learn a card early.
  - If the last card of the deck closes the fourth house, the game is lost.
  - The hall of fame ranks by the mean score on a fresh seed, not by bytes,
    with a lost game as 0.
input: {card: text, houses: [[integer]]}
output: integer
