tio: [elixir]
ato: [elixir]
# TIO's version is years older.
tio_lacks: '^'
