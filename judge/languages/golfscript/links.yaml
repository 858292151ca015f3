tio: [golfscript]
tio_flags: nowhere
