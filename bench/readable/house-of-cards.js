const PRIZES = { s: 10, c: 20, d: 30, h: 40 };

function cardPoints(rank) {
  if (rank === "A") return 11;
  if ("TJQK".includes(rank)) return 10;
  return Number(rank);
}

function play(moves, withJokers) {
  const piles = { s: [], c: [], d: [], h: [] };
  let score = 0;
  let closedHouses = 0;
  for (const [card, house] of moves) {
    if (card[0] === "X") {
      if (card[1] !== house) return ["lost", score];
      score += 100;
      piles[house] = [];
      continue;
    }
    piles[house].push(cardPoints(card[0]));
    const total = piles[house].reduce((sum, points) => sum + points, 0);
    if (total === 31) {
      score += PRIZES[house];
      piles[house] = [];
    } else if (total > 31) {
      closedHouses += 1;
      if (closedHouses === 4) return ["lost", score];
    } else if (piles[house].length === 6) {
      score += 50;
      piles[house] = [];
    }
  }
  const deckSize = withJokers ? 56 : 52;
  return [moves.length === deckSize ? "won" : "playing", score];
}
