tio: [whitespace]
ato: [whitespace]
