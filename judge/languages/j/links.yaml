tio: [j]
ato: [j]
