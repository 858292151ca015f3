tio: [alice]
