tio: [apl-dzaima]
