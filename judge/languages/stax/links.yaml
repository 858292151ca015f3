tio: [stax]
