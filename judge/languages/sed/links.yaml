tio: [sed, sed-gnu]
ato: [sed]
