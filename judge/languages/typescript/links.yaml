tio: [typescript]
