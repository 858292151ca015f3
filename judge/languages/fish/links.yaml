tio: [fish]
tio_flags: arguments
before_arguments: -v
site_flags: {-v: [], -s: []}
