tio: [hexagony]
