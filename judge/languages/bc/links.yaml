tio: [bc]
ato: [bc]
