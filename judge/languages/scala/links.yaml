tio: [scala]
ato: [scala2]
