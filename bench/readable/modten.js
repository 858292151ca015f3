const FACES = "23456789TJQKA";
const POINTS = [2, 3, 4, 5, 6, 7, 8, 9, 0, 3, 8, 8, 9];
// For each last digit, its rank. Lower is stronger.
const SUITED_RANKS = [13, 3, 11, 2, 11, 5, 9, 4, 8, 1];
const MIXED_RANKS = [18, 10, 16, 6, 17, 12, 15, 10, 14, 7];

function points(card) {
  return POINTS[FACES.indexOf(card[0])];
}

function rank(hand) {
  const [one, other] = hand;
  const digit = (points(one) * points(other)) % 10;
  const isSuited = one[1] === other[1];
  return isSuited ? SUITED_RANKS[digit] : MIXED_RANKS[digit];
}

function strongerHand(first, second) {
  const firstRank = rank(first);
  const secondRank = rank(second);
  if (firstRank < secondRank) {
    return "first";
  }
  if (firstRank > secondRank) {
    return "second";
  }
  return "draw";
}
