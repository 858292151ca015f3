tio: [charcoal]
ato: [charcoal]
tio_flags: arguments
