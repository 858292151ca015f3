tio: [brainfuck]
ato: [brainfuck]
