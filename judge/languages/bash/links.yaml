tio: [bash]
ato: [bash]
