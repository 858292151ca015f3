tio: [husk]
ato: [husk]
