tio: [jq]
ato: [jq]
# TIO's version is years older.
tio_lacks: '^'
