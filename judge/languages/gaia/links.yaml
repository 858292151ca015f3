tio: [gaia]
