tio: [retina]
