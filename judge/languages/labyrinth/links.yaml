tio: [labyrinth]
ato: [labyrinth]
