tio: [go]
ato: [go, go_gcc]
# TIO's version is years older.
tio_lacks: '^'
