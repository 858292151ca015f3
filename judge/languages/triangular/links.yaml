tio: [triangular]
