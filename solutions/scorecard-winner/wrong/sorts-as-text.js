const sum = boxes => Object.values(boxes).reduce((a, b) => a + b);

function total({ pontos }) {
  const upper = sum(pontos.regra_simples);
  return upper + sum(pontos.regra_avancada) + (upper >= 63 ? 35 : 0);
}

function vencedor(card) {
  const best = Object.values(card).map(sheet => total(sheet)).sort().pop();
  const leaders = Object.keys(card).filter(name => total(card[name]) == best);
  return leaders.length > 1 ? "empate" : leaders[0];
}
