tio: [tinylisp]
