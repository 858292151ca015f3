tio: [matl]
