function play(moves, jokers) {
  const houses = { s: [], c: [], d: [], h: [] };
  let score = 0, closed = 0;
  for (const [[rank, suit], house] of moves) {
    if (rank == "X" && suit != house) return ["lost", score];
    const size = houses[house].push(Number(rank) || (rank == "A" ? 11 : 10));
    const total = houses[house].reduce((a, b) => a + b);
    const prize = rank == "X" ? 100
      : total == 31 ? { s: 10, c: 20, d: 30, h: 40 }[house]
      : size == 6 ? 50 : 0;
    score += prize;
    if (prize) houses[house] = [];
    else if (total > 31 && ++closed == 4) return ["lost", score];
  }
  return [moves.length == 52 + 4 * jokers ? "won" : "playing", score];
}
