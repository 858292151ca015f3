tio: [mathematica]
