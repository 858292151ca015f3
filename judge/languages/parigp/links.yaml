tio: [pari-gp]
ato: [pari_gp]
# TIO's version is years older.
tio_lacks: '^'
