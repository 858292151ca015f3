tio: [awk]
ato: [awk]
