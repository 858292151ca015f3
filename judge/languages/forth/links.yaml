tio: [forth-gforth]
