tio: [retina1]
