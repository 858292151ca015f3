tio: [nim]
ato: [nim]
tio_flags: cflags
# TIO's version is years older.
tio_lacks: '^'
