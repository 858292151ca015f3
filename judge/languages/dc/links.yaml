tio: [dc]
ato: [dc]
site_flags: {-e: []}
