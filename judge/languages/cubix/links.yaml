tio: [cubix]
