tio: [befunge-98]
