tio: [groovy]
