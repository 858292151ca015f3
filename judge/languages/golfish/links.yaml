tio: [golfish]
