title: Yacht, scoring a move
source: The Yacht dice exercise of a programming course at Insper, function faz_jogada
statement: |
  A player has rolled five dice, given in any order, and chosen a category.
  Give back the card with the roll's score in that player's box for the
  category, and everything else unchanged.

  A card holds one or more players, each with twelve boxes:

    {"Teresa": {"pontos": {
      "regra_simples": {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0},
      "regra_avancada": {"sem_combinacao": 0, "quadra": 0, "full_house": 0,
        "sequencia_baixa": 0, "sequencia_alta": 0, "cinco_iguais": 0}}}}

  The keys 1 to 6 are integers in every language that has integer keys. The
  order of keys never matters.

    Category          Score, otherwise 0
    1 to 6            the face times the number of dice that show it
    sem_combinacao    the sum of the dice
    quadra            the sum of all five dice, if at least four are equal
    full_house        the sum, for three of one face and two of another
    sequencia_baixa   15, if the roll holds four faces in a row
    sequencia_alta    30, if the roll holds five faces in a row
    cinco_iguais      50, if all five dice are equal

  Rulings:

  - The category is the box's own key, such as 3 or "quadra". The input format
    named text gives "3" for 3; the card's keys stay as they are.
  - The move is always valid: the player is on the card, and the chosen box
    holds 0 before the move.
  - Five equal dice are not a full house.
function: faz_jogada
input:
  player: text
  dice: [integer]
  category: any
  card:
    text:
      pontos:
        regra_simples: {integer: integer}
        regra_avancada: {text: integer}
output:
  text:
    pontos:
      regra_simples: {integer: integer}
      regra_avancada: {text: integer}
cases:
  # The source shows this result but not its roll, so the roll is one that fits.
  - name: the published example
    input:
      player: Teresa
      dice: [6, 6, 6, 6, 1]
      category: quadra
      card: &empty
        Teresa:
          pontos:
            regra_simples: {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0}
            regra_avancada: {sem_combinacao: 0, quadra: 0, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
    expected:
      Teresa:
        pontos:
          regra_simples: {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0}
          regra_avancada: {sem_combinacao: 0, quadra: 25, full_house: 0,
            sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
  - name: a face times its count
    input:
      player: Teresa
      dice: [3, 1, 3, 5, 3]
      category: 3
      card: *empty
    expected:
      Teresa:
        pontos:
          regra_simples: {1: 0, 2: 0, 3: 9, 4: 0, 5: 0, 6: 0}
          regra_avancada: {sem_combinacao: 0, quadra: 0, full_house: 0,
            sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
  - name: five equal dice are not a full house
    input:
      player: Teresa
      dice: [4, 4, 4, 4, 4]
      category: full_house
      card: *empty
    expected: *empty
  - name: a low straight in any order
    input:
      player: Teresa
      dice: [6, 1, 4, 3, 5]
      category: sequencia_baixa
      card: *empty
    expected:
      Teresa:
        pontos:
          regra_simples: {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0}
          regra_avancada: {sem_combinacao: 0, quadra: 0, full_house: 0,
            sequencia_baixa: 15, sequencia_alta: 0, cinco_iguais: 0}
  - name: a gap breaks a straight
    input:
      player: Teresa
      dice: [1, 2, 3, 5, 6]
      category: sequencia_baixa
      card: *empty
    expected: *empty
  - name: only the chosen player's box changes
    input:
      player: Jorge
      dice: [2, 5, 2, 5, 5]
      category: full_house
      card:
        Teresa: &teresa
          pontos:
            regra_simples: {1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0}
            regra_avancada: {sem_combinacao: 0, quadra: 25, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
        Jorge:
          pontos:
            regra_simples: {1: 0, 2: 6, 3: 0, 4: 0, 5: 0, 6: 0}
            regra_avancada: {sem_combinacao: 0, quadra: 0, full_house: 0,
              sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
    expected:
      Teresa: *teresa
      Jorge:
        pontos:
          regra_simples: {1: 0, 2: 6, 3: 0, 4: 0, 5: 0, 6: 0}
          regra_avancada: {sem_combinacao: 0, quadra: 0, full_house: 19,
            sequencia_baixa: 0, sequencia_alta: 0, cinco_iguais: 0}
