title: Yacht, naming the winner
source: The Yacht dice exercise of a programming course at Insper, function vencedor
statement: |
  The game is over and the card is filled in. Give the name of the player with
  the highest total, or empate if two or more players share the highest total.

  A player's total is the sum of all twelve boxes, plus a bonus of 35 if boxes
  1 to 6 add up to 63 or more.

  A card holds one or more players, whose names may have accents and spaces:

    {"Teresa": {"pontos": {
      "regra_simples": {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0},
      "regra_avancada": {"sem_combinacao": 0, "quadra": 0, "full_house": 0,
        "sequencia_baixa": 0, "sequencia_alta": 0, "cinco_iguais": 0}}}}

  The keys 1 to 6 are integers in every language that has integer keys. The
  order of keys never matters.

  Rulings:

  - No card has a tie below the highest total. The source can be read in two
    ways there, so such a card is illegal input.
  - No player is named empate.
  - A box may hold a value that no roll could give, so boxes 1 to 6 may add up
    to more than real dice allow. The bonus is still paid only once.
function: vencedor
input:
  card:
    text:
      pontos:
        regra_simples: {integer: integer}
        regra_avancada: {text: integer}
output: text
cases:
  - name: the published example
    input:
      card:
        Teresa:
          pontos:
            regra_simples: {1: 4, 2: 6, 3: 12, 4: 12, 5: 25, 6: 24}
            regra_avancada: {sem_combinacao: 10, quadra: 9, full_house: 11,
              sequencia_baixa: 15, sequencia_alta: 0, cinco_iguais: 0}
        Jorge:
          pontos:
            regra_simples: {1: 3, 2: 6, 3: 12, 4: 8, 5: 0, 6: 18}
            regra_avancada: {sem_combinacao: 23, quadra: 22, full_house: 21,
              sequencia_baixa: 15, sequencia_alta: 30, cinco_iguais: 0}
    expected: Teresa
  - name: the bonus starts at 63
    input:
      card:
        João:
          pontos:
            regra_simples: {1: 2, 2: 6, 3: 9, 4: 12, 5: 15, 6: 18}
            regra_avancada: {sem_combinacao: 20, quadra: 0, full_house: 0,
              sequencia_baixa: 15, sequencia_alta: 0, cinco_iguais: 0}
        Ana Luísa:
          pontos:
            regra_simples: {1: 3, 2: 6, 3: 9, 4: 12, 5: 15, 6: 18}
            regra_avancada: {sem_combinacao: 20, quadra: 0, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
    expected: Ana Luísa
  - name: a tie at the top
    input:
      card:
        Teresa:
          pontos:
            regra_simples: {1: 3, 2: 6, 3: 9, 4: 12, 5: 15, 6: 18}
            regra_avancada: {sem_combinacao: 20, quadra: 0, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
        Jorge:
          pontos:
            regra_simples: {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12}
            regra_avancada: {sem_combinacao: 26, quadra: 0, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 50}
    expected: empate
