tio: [v]
