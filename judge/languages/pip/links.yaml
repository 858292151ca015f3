tio: [pip]
ato: [pip]
tio_flags: arguments
# TIO's version is years older.
tio_lacks: '^'
