tio: [japt]
tio_flags: input
