tio: [befunge]
