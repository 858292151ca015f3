tio: [pascal-fpc]
tio_flags: cflags
