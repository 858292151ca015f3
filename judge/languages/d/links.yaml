tio: [d]
