tio: [jellyfish]
