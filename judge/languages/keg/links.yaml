tio: [keg]
tio_flags: arguments
