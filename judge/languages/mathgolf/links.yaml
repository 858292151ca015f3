tio: [mathgolf]
