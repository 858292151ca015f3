function faz_jogada(player, dice, category, card) {
  const count = face => dice.filter(die => die == face).length;
  const sum = dice.reduce((a, b) => a + b);
  const counts = dice.map(count);
  const row = [1, 2, 3, 4, 5, 6].map(face => count(face) ? "x" : " ").join("");
  const points = card[player].pontos;
  if (category in points.regra_simples) points.regra_simples[category] = category * count(category);
  else points.regra_avancada[category] = {
    sem_combinacao: sum,
    quadra: Math.max(...counts) >= 4 ? sum : 0,
    full_house: counts.includes(1) ? 0 : sum,
    sequencia_baixa: row.includes("xxxx") ? 15 : 0,
    sequencia_alta: row.includes("xxxxx") ? 30 : 0,
    cinco_iguais: counts[0] == 5 ? 50 : 0,
  }[category];
  return card;
}
