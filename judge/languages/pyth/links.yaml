tio: [pyth]
ato: [pyth]
