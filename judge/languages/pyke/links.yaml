tio: [pyke]
