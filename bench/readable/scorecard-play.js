function countOf(dice, face) {
  return dice.filter((die) => die === face).length;
}

function hasStraight(dice, length) {
  return dice.some((low) => {
    for (let step = 0; step < length; step++) {
      if (!dice.includes(low + step)) return false;
    }
    return true;
  });
}

function advancedScore(dice, category) {
  const total = dice.reduce((sum, die) => sum + die, 0);
  const counts = dice.map((die) => countOf(dice, die));
  const scores = {
    sem_combinacao: total,
    quadra: Math.max(...counts) >= 4 ? total : 0,
    full_house: counts.includes(2) && counts.includes(3) ? total : 0,
    sequencia_baixa: hasStraight(dice, 4) ? 15 : 0,
    sequencia_alta: hasStraight(dice, 5) ? 30 : 0,
    cinco_iguais: counts.includes(5) ? 50 : 0,
  };
  return scores[category];
}

function writeScore(player, dice, category, card) {
  const sections = card[player].pontos;
  if (typeof category === "number") {
    sections.regra_simples[category] = category * countOf(dice, category);
  } else {
    sections.regra_avancada[category] = advancedScore(dice, category);
  }
  return card;
}
