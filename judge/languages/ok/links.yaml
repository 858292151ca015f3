tio: [k-ok]
ato: [k_ok]
