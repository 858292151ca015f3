tio: [fish]
tio_flags: arguments
