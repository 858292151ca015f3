tio: [dart]
