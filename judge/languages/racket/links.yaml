tio: [racket]
