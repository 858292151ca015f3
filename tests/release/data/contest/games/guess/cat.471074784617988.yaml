version: 1
seed: 471074784617988
options: []
moves: [50, 25, 37, 43, 46, 48, 47]
