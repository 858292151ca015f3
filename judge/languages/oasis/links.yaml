tio: [oasis]
