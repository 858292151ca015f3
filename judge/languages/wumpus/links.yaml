tio: [wumpus]
