const BONUS = 35;
const BONUS_FROM = 63;

function sumOf(boxes) {
  return Object.values(boxes).reduce((sum, points) => sum + points, 0);
}

function totalOf(sections) {
  const upper = sumOf(sections.regra_simples);
  const lower = sumOf(sections.regra_avancada);
  return upper + lower + (upper >= BONUS_FROM ? BONUS : 0);
}

function winner(card) {
  let best = -Infinity;
  let leader = null;
  for (const player of Object.keys(card)) {
    const total = totalOf(card[player].pontos);
    if (total > best) {
      best = total;
      leader = player;
    } else if (total === best) {
      leader = "empate";
    }
  }
  return leader;
}
